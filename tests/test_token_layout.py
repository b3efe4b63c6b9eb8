"""The `token` layout's cache of queries, and what a parser asks of a filler: a focus, and segments."""

import itertools

import pytest
import torch
from test_filler import SLOTS, approx
from test_ways_in import run
from transformers import AutoConfig, AutoModel

import slotwise
from slotwise import HiCLConfig
from slotwise.modeling import query_cache

TEXT = "fly from Oslo to Rome at two"


@pytest.fixture
def fill(make_filler):
    return make_filler("token", SLOTS, query_tokens=2)


@pytest.fixture
def encoded(fill):
    """How many queries each call of the encoder was given."""
    counts, encode = [], fill.model._encode_queries
    fill.model._encode_queries = lambda ids: counts.append(len(ids)) or encode(ids)
    return counts


def uncached(fill):
    inputs = fill.processor(TEXT)
    with torch.enable_grad():
        return approx(fill.processor.post_process(fill.model(**inputs), inputs)[0])


def test_a_query_is_encoded_once_whatever_schema_it_is_in(fill, encoded):
    first = fill(TEXT)
    fill(["call me", "play jazz"], slots=SLOTS[::-1])
    fill(TEXT, slots=["date", "the time"])
    assert (fill(TEXT), encoded) == (first, [3, 1])
    assert first == uncached(fill)


def test_a_row_may_be_longer_than_the_encoders_positions_since_slots_have_none(fill):
    fill.processor.window_size = 160
    text, slots = "fly to Oslo " * 50, [f"city {number}" for number in range(200)]
    inputs = fill.processor(text, slots=slots)
    assert inputs["input_ids"].shape[1] > fill.model.encoder.config.max_position_embeddings
    assert fill.model(**inputs).logits.shape == (1, 150, 201, 2)


def test_a_full_cache_starts_again(fill, encoded, monkeypatch):
    monkeypatch.setattr(query_cache, "_MOST_KEPT", 2)
    assert (fill(TEXT), encoded) == (fill(TEXT), [3, 3])


@pytest.mark.parametrize("change", ["training", "load_state_dict", "training the encoder alone", "in place", "dtype"])
def test_queries_are_encoded_again_when_the_weights_change(fill, make_filler, change):
    before, model = fill(TEXT), fill.model
    if change == "load_state_dict":
        model.load_state_dict({name: 0.8 * weights for name, weights in model.state_dict().items()})
    elif change == "in place":
        with torch.no_grad():
            model.head.meaning.weight.normal_()
    elif change == "dtype":
        model.bfloat16().float()
    else:
        inputs = fill.processor(TEXT)
        model.train()
        if change == "training":
            model(**inputs, labels=torch.tensor([[0, 0, 3, 0, 5, 0, 7]])).loss.backward()
            assert model.head.pooling.weight.grad.any() and model.head.meaning.weight.grad.any()
        else:
            model.encoder(inputs["input_ids"])[0][..., 0].sum().backward()
        torch.optim.SGD(model.parameters(), 0.01).step()
        model.eval()
    assert before != fill(TEXT) == uncached(fill)


def test_it_loads_with_its_weights_for_calls_and_runs_without_slotwise(fill, tmp_path):
    fill.processor.calls = {"tools": [0.5, 0, 1, *[0] * 9]}
    fill.save_pretrained(folder := tmp_path / "model")
    loaded = slotwise.load(folder)
    assert (loaded.processor.calls, loaded.model.config.format_version) == (fill.processor.calls, 3)
    code = """
import json, sys
from transformers import pipeline
sys.modules["slotwise"] = None
print(json.dumps(pipeline("token-classification", model=sys.argv[1], trust_remote_code=True)(sys.argv[2])))
"""
    assert run(["-c", code, folder, TEXT], tmp_path / "home") == approx(fill(TEXT)) == loaded(TEXT)


@pytest.mark.parametrize("attention", ["sdpa", "eager"])
@pytest.mark.parametrize("family", ["bert", "roberta", "xlm-roberta"])
def test_a_row_with_no_query_is_read_as_the_plain_encoder_reads_it(fill, family, attention):
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
    encoder = AutoConfig.for_model(family, vocab_size=200, initializer_range=0.2, **sizes).to_dict()
    config = HiCLConfig(encoder_config=encoder, query_layout="token", query_tokens=2)
    model = AutoModel.from_config(config, attn_implementation=attention).eval()
    inputs = fill.processor.encode([fill.processor.query(text, None) for text in (TEXT, "fly to rome at two")])
    summaries = model(**inputs, summaries_only=True).summaries
    for summary, ids, real in zip(summaries, inputs["input_ids"], inputs["attention_mask"] > 0, strict=True):
        torch.testing.assert_close(summary, model.encoder(ids[None, real])[0][0].mean(0), atol=1e-4, rtol=0)


def test_settings_that_cannot_work_are_refused(fill, make_filler):
    for settings in ({"query_layer": 2}, {"query_tokens": 0}, {"encoder_type": "bilstm"}):
        with pytest.raises(ValueError, match=r"query_layer from 0 to 1|token layout needs"):
            make_filler("token", **settings)
    fill.processor.query_tokens = 1
    with pytest.raises(ValueError, match="query_tokens=2"):
        fill(TEXT)


@pytest.mark.parametrize("layout", ["joint", "token"])
def test_words_out_of_focus_are_read_as_context_is(make_filler, layout):
    fill = make_filler(layout, SLOTS)
    inputs = fill.processor({"text": "fly to rome at two", "focus": (4, 9)})
    assert inputs["token_type_ids"][inputs["word_ids"] > 0].tolist() == [1, 0, 0, 1, 1]
    whole, part = (fill({"text": TEXT, "focus": focus}) for focus in ((0, len(TEXT)), (0, 8)))
    assert fill(TEXT) == whole != part


@pytest.mark.parametrize("layout", ["joint", "token"])
@pytest.mark.parametrize("biases", [{}, {"value_bias": 0.0, "no_slot_bias": 2.0}], ids=["values", "gaps"])
def test_segments_cover_the_words_and_are_the_spans_and_what_lies_between(make_filler, layout, biases):
    fill, texts = make_filler(layout, SLOTS, **biases), [TEXT, "call me " * 50 + "in paris", "jazz"]
    for text, segments in zip(texts, fill.segments(texts), strict=True):
        assert " ".join(text[start:end] for start, end, _ in segments) == text
        assert all(set(segment.scores) == {None, *SLOTS} for segment in segments)
        spans = {(entity["start"], entity["end"]) for entity in fill(text)}
        places = [segment[:2] for segment in segments]
        assert spans <= set(places) and all(a in spans or b in spans for a, b in itertools.pairwise(places))
    assert fill.segments(["", "?"]) == [[], []]
