import json
from itertools import pairwise
from statistics import median

import pytest
import torch
from scipy.spatial.distance import jensenshannon
from transformers import AutoConfig, AutoModel, AutoTokenizer

import slotwise
from slotwise import SlotInductionPipeline, UPLConfig, UPLProcessor, UPLSegmenterForSlotInduction
from slotwise.modeling.attention_upl import attention_distances
from slotwise.modeling.tree_upl import build_tree, cut_costs, distance_matrix, leaves, tree_breaks
from slotwise.processing.processing_upl import join_gaps
from slotwise.processing.words import split_words

# bert-base-uncased on "make me a reservation in south carolina".
RESERVATION = torch.tensor(
    [
        [0.0, 10.324, 8.938, 6.043, 1.250, 1.262, 2.299],
        [7.926, 0.0, 8.044, 5.291, 1.760, 1.660, 2.962],
        [9.511, 7.851, 0.0, 6.751, 1.299, 1.787, 3.615],
        [6.316, 7.653, 7.282, 0.0, 3.027, 1.516, 4.726],
        [1.950, 3.850, 3.449, 5.603, 0.0, 6.129, 7.729],
        [0.830, 2.667, 1.260, 2.517, 4.833, 0.0, 9.974],
        [2.839, 6.188, 1.930, 3.154, 4.146, 4.882, 0.0],
    ]
)


def segmenter(encoder, window_size=32, **config):
    model = UPLSegmenterForSlotInduction.from_encoder(encoder, **config)
    return SlotInductionPipeline(
        model=model, processor=UPLProcessor(AutoTokenizer.from_pretrained(encoder), window_size)
    )


@pytest.fixture(scope="module", params=["probe", "boundary", "attention"])
def segment(request, tiny_encoder):
    torch.manual_seed(0)
    return segmenter(tiny_encoder, method=request.param)


def lengths(breaks):
    return [b - a for a, b in pairwise([0, *(i for i, cut in enumerate(breaks, 1) if cut), len(breaks) + 1])]


def test_the_worked_example_gives_the_released_codes_costs_and_phrases():
    costs = cut_costs(distance_matrix(RESERVATION))
    assert costs.tolist() == pytest.approx([-0.128, -0.339, -0.512, -0.235, 0.468, 1.591], abs=1e-3)
    tree = build_tree(RESERVATION)
    assert tree == [[0, [1, 2]], [3, [4, [5, 6]]]]
    assert [lengths(tree_breaks(tree, depth)) for depth in (1, 2, 3)] == [[3, 4], [1, 2, 1, 3], [1, 1, 1, 1, 1, 2]]


def test_no_impact_branches_right_and_a_first_word_split_off_is_no_level():
    assert lengths(tree_breaks(build_tree(torch.zeros(9, 9)), 3)) == [1, 1, 1, 1, 5]


@pytest.mark.parametrize("count", [1, 2, 3, 20])
def test_a_tree_holds_every_word_in_order(count):
    assert leaves(build_tree(torch.rand(count, count))) == list(range(count))


def test_the_probe_equals_masking_every_ordered_pair_but_reads_half_as_much(tiny_encoder):
    probe = segmenter(tiny_encoder, probe_batch_tokens=40)
    inputs = probe.processor("fly to bergen at 19")
    ids, words, encoder = inputs["input_ids"], inputs["word_ids"][0], probe.model.encoder

    def state(i, j):
        masked = ids.masked_fill((words == i) | (words == j), probe.processor.tokenizer.mask_token_id)
        return encoder(masked)[0][0, words == i][0]

    expected = torch.tensor([[(state(i, i) - state(i, j)).norm().item() for j in range(1, 6)] for i in range(1, 6)])
    shapes = []
    encoder.register_forward_hook(lambda _, __, output: shapes.append(output[0].shape))
    impact = probe.model.train()(**inputs).impact[0]
    torch.testing.assert_close(impact, expected, atol=1e-4, rtol=1e-4)
    assert sum(shape[0] for shape in shapes) == 5 * 6 // 2
    assert max(shape[0] * shape[1] for shape in shapes) <= 40
    assert encoder.training


@pytest.mark.parametrize("tokens", [1, 50, 100_000])
def test_texts_probed_together_have_the_impact_that_each_has_alone(tiny_encoder, tokens):
    probe = segmenter(tiny_encoder, probe_batch_tokens=tokens)
    texts = ["play jazz", "fly to bergen at 19", "", "oslo", "fly to oslo"]
    for text, together in zip(texts, probe.model(**probe.processor(texts)).impact, strict=True):
        (alone,) = probe.model(**probe.processor(text)).impact
        padding = len(together) - len(alone)
        torch.testing.assert_close(together, torch.nn.functional.pad(alone, (0, padding) * 2), atol=1e-4, rtol=1e-4)


def test_attention_ties_the_neighbours_whose_divergence_is_under_the_median(tiny_encoder, tmp_path):
    segmenter(tiny_encoder, method="attention", attention_layer=1).save_pretrained(tmp_path)
    segment = slotwise.load(tmp_path, device="cpu")
    inputs = segment.processor(["fly to bergen at 19 to call", "play jazz"])
    ids, words = inputs["input_ids"][:1], inputs["word_ids"][0]
    plain = AutoModel.from_pretrained(tiny_encoder, attn_implementation="eager")
    tokens = plain(ids, output_attentions=True).attentions[0][0].mean(0).detach()
    shares = [[tokens[words == i][:, words == j].sum(1).mean().item() for j in range(1, 8)] for i in range(1, 8)]
    expected = [jensenshannon(left, right) ** 2 for left, right in pairwise(shares)]

    layer = segment.model.attentions(inputs["input_ids"], inputs["attention_mask"])[0]
    assert attention_distances(layer, inputs["word_ids"])[0].tolist() == pytest.approx(expected, abs=1e-5)
    breaks = segment.model.train()(**inputs).breaks.tolist()
    assert breaks == [[distance > median(expected) for distance in expected], [1, 0, 0, 0, 0, 0]]
    assert segment.model.encoder.training and segment.model.config.format_version == 2


def test_states_read_by_length_equal_those_of_one_pass(tiny_encoder):
    probe = segmenter(tiny_encoder)
    inputs = probe.processor(["to rome " * (i * 7 % 11) for i in range(40)])
    plain = probe.model.encoder(inputs["input_ids"], attention_mask=inputs["attention_mask"])[0]
    real = inputs["attention_mask"].bool()
    torch.testing.assert_close(probe.model(**inputs, states_only=True).last_hidden_state[real], plain[real])


@pytest.mark.parametrize("kind", ["distilbert", "roberta", "mpnet", "deberta-v2"])
@pytest.mark.parametrize("method", ["probe", "attention"])
def test_other_masked_language_models_serve(kind, method, tiny_encoder, tmp_path):
    tokenizer = AutoTokenizer.from_pretrained(tiny_encoder)
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "vocab_size": len(tokenizer)}
    AutoModel.from_config(AutoConfig.for_model(kind, **sizes)).save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    assert (
        " ".join(phrase["word"] for phrase in segmenter(str(tmp_path), method=method)("play me jazz")) == "play me jazz"
    )


@pytest.mark.parametrize("text", ["❤️👩‍🚒 go to\t Zürich!", "明天去上海", "send $1,250.50", "jazz", "fly to rome " * 15])
def test_phrases_are_slices_that_cover_every_word_once(segment, text):
    phrases = json.loads(json.dumps(segment(text)))
    assert all(p["word"] == text[p["start"] : p["end"]] and p["entity_group"] == "phrase" for p in phrases)
    words = split_words(text)
    assert [word for p in phrases for word in words if p["start"] <= word[0] and word[1] <= p["end"]] == words


def test_a_text_gives_the_same_in_any_batch(segment):
    alone = segment("play jazz in the city")
    blank, spaces, beside, _ = segment(["", "  ", "play jazz in the city", "book a table " * 12])
    assert blank == spaces == segment("") == []
    assert beside == [{**phrase, "score": pytest.approx(phrase["score"], abs=1e-4)} for phrase in alone]


def test_each_gap_of_a_long_text_comes_from_a_window_that_sees_both_its_words(tiny_encoder):
    inputs = UPLProcessor(AutoTokenizer.from_pretrained(tiny_encoder), 16)(["to lyon a " * 20, "", "call me"])
    assert inputs["input_ids"].shape[1] <= 18
    rows = torch.full((len(inputs["input_ids"]), 16), -1)
    for row, (seen, _) in zip(rows, (w for source in inputs.sources for w in source.windows), strict=True):
        row[: len(seen[:-1])] = torch.tensor(seen[:-1])
    assert join_gaps(rows, inputs.sources) == [list(range(59)), [], [0]]


def test_pretokenized_text_is_cut_only_at_spaces(tiny_encoder):
    probe = segmenter(tiny_encoder, depth=9)
    assert [phrase["word"] for phrase in probe("play a/b", pretokenized=True)] == ["play", "a/b"]
    assert [phrase["word"] for phrase in probe("play a/b")] == ["play", "a", "/", "b"]


def test_misuse_is_explained(segment):
    with pytest.raises(ValueError, match="own processor"):
        segment.model(torch.tensor([[2, 5, 3]]))
    with pytest.raises(ValueError, match="depth must be 1 or more"):
        UPLConfig(depth=0)
    with pytest.raises(ValueError, match="mask token"):
        segment.model.probe(**{key: value for key, value in segment.processor("a b").items() if key != "mask_token_id"})
