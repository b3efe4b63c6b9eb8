"""What must hold of the filler whatever its weights."""

import itertools
import json
import random
from concurrent.futures import ThreadPoolExecutor

import pandas
import pytest
import torch
from transformers import AutoConfig, AutoModel
from transformers.pipelines.pt_utils import KeyDataset

import slotwise
from slotwise import HiCLConfig, HiCLForSlotFilling
from slotwise.modeling.micro_batches import TOKEN_INPUTS, by_length

SLOTS = ["origin", "destination", "date"]
KINDS = [*itertools.product(["joint", "per_slot"], ["transformer", "bilstm"]), ("token", "transformer")]


@pytest.fixture(params=KINDS, ids="-".join)
def fill(request, make_filler):
    layout, encoder_type = request.param
    return make_filler(layout, encoder_type=encoder_type, query_tokens=2 if layout == "token" else 1)


def approx(entities):
    assert entities, "a comparison of no spans would show nothing"
    return [entity | {"score": pytest.approx(entity["score"], abs=1e-4)} for entity in entities]


def forced(fill, text, values):
    """What the pipeline returns if the model's word scores favour these (value, slot) pairs, in order."""
    spans, end = [], 0
    for value, slot in values:
        start = text.index(value, end)
        spans.append({"start": start, "end": (end := start + len(value)), "slot": slot})
    slots = list(dict.fromkeys(slot for _, slot in values))
    labels = torch.tensor(
        fill.processor.labels(fill.processor.query(text, fill.processor.tokenize_schema(slots)), spans)
    )
    wanted = torch.nn.functional.one_hot(labels, 3 + 2 * len(slots))[:, 1:].view(1, len(labels), -1, 2)
    fill.model.score_texts = lambda *_: 20.0 * wanted - 10
    return [(entity["word"], entity["entity_group"]) for entity in fill(text, slots=slots)]


def test_slot_order_changes_nothing(fill):
    first, *rest = (fill("fly from Oslo to Rome", slots=list(order)) for order in itertools.permutations(SLOTS))
    assert all(result == approx(first) for result in rest)


def test_slot_spelling_changes_nothing_but_the_key(fill):
    plain = fill("a table for two", slots=["party_size"])
    for name in ("Party Size", "partySize"):
        assert fill("a table for two", slots=[name]) == approx([entity | {"entity_group": name} for entity in plain])


def test_a_batch_equals_single_calls(fill):
    items = [{"text": "play jazz", "slots": ["genre"]}, "fly to rome " * 20, "call me"]
    assert fill(items, slots=SLOTS) == [approx(fill(item, slots=SLOTS)) for item in items]


@pytest.mark.parametrize("layout", ["joint", "per_slot"])
def test_micro_batches_equal_one_padded_batch(make_filler, layout):
    fill = make_filler(layout)
    model, inputs = fill.model, fill.processor(["call me " * n for n in (3, 1, 20, 2, 3, 9)], slots=SLOTS)
    tokens = [inputs[name] for name in TOKEN_INPUTS]
    plain = model.score_rows(*tokens, torch.arange(1, 41), torch.arange(1, 4))[2]
    assert len(list(by_length(inputs["attention_mask"].sum(1).numpy()))) > 1
    torch.testing.assert_close(model(**inputs, output_embeddings=True).word_states, plain, atol=1e-4, rtol=0)


def test_sorted_batches_come_back_in_input_order(make_filler):
    fill, rng = make_filler(), random.Random(0)
    texts = [" ".join(rng.choices(["fly", "to", "rome", "at", "two"], k=rng.randint(2, 12))) for _ in range(40)]
    assert fill(texts, slots=iter(SLOTS), batch_size=2) == [approx(fill(text, slots=SLOTS)) for text in texts]


def test_a_schema_changed_in_place_is_read_anew(make_filler):
    fill, slots = make_filler(), {"city": "the city"}
    before = fill("fly to rome", slots=slots)
    slots["city"] = "a time"
    assert before != fill("fly to rome", slots=slots) == fill("fly to rome", slots={"city": "a time"})


def test_closing_marks_and_case_change_nothing(fill):
    first, *rest = (
        [(e["start"], e["end"], e["score"]) for e in fill(text, slots=SLOTS)]
        for text in ("call Priya", "call Priya.", "CALL PRIYA?")
    )
    assert first
    assert rest == [first, first]


def test_the_end_of_a_long_text_is_read(fill):
    text = "call me " * 450 + "to Lisbon"
    found = fill(text, slots=["city"])
    assert found[-1]["end"] == len(text)
    assert all(text[e["start"] : e["end"]] == e["word"] and 0 <= e["score"] <= 1 for e in found)


def test_a_large_schema_loses_no_slot_and_no_word(fill):
    slots = {f"slot {i}": "the city to fly to" for i in range(60 if fill.processor.query_layout == "per_slot" else 300)}
    inputs = fill.processor("fly from Oslo to Rome", slots=slots)
    assert len(inputs["row_offsets"]) > 1
    with torch.no_grad():
        logits = fill.model(**inputs).logits
    assert logits.shape == (1, 5, len(slots) + 1, 2)
    assert logits[:, :, 1:].min() > -100


def test_empty_texts(fill):
    empty, blank, full = fill(["", "  ", "call Ana"], slots=SLOTS)
    assert (empty, blank, full) == ([], [], approx(fill("call Ana", slots=SLOTS)))
    assert fill([], slots=SLOTS) == fill("", slots=SLOTS) == fill("?", slots=SLOTS) == []


def any_text(rng, most):
    """Awkward sequences, mixed with code points from every plane."""
    awkward = ["❤️", "👩‍🚒", "Zürich", "上海", "दिल्ली", "[SEP]", "1,5", ".", "'s", "a" * 40]
    awkward += [" ", "\t", "\r\n", "\u200b", "\x00", "\x1c", "\u0600", "\ud800"]
    parts = [*awkward, *(chr(rng.randrange(limit)) for limit in (0x80, 0x800, 0x10000, 0x110000) * 4)]
    return "".join(rng.choices(parts, k=rng.randint(1, most)))


def test_any_text_and_schema_give_true_ordered_offsets(fill):
    rng = random.Random(0)
    queries = []
    for _ in range(60):
        text = any_text(rng, 30)
        names = (f"{i} {any_text(rng, 3)}" for i in range(rng.randint(1, 4)))
        slots = {name: {"description": any_text(rng, 4), "examples": [text[:3], any_text(rng, 2)]} for name in names}
        queries.append({"text": text, "slots": slots})
    results = fill(queries)
    assert sum(map(len, results)) > 60
    for query, found in zip(queries, results, strict=True):
        assert all(query["text"][e["start"] : e["end"]] == e["word"] == e["word"].strip() for e in found)
        assert all(e["word"] and e["entity_group"] in query["slots"] for e in found)
        assert all(a["end"] <= b["start"] for a, b in itertools.pairwise(found))
        assert all(0 <= e["score"] <= 1 for e in found)
    assert len(json.loads(json.dumps(results, allow_nan=False))) == len(results)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("明天去上海", [("上海", "city")]),
        ("from Paris back to Paris", [("Paris", "city"), ("Paris", "city")]),
        ("cheap thai downtown", [("cheap", "price"), ("thai", "cuisine"), ("downtown", "area")]),
        ("olives ham", [("olives", "topping"), ("ham", "topping")]),
        ("play AC/DC , LIVE now", [("AC/DC , LIVE", "album")]),
        ("Mia's alarm", [("Mia", "name")]),
        ("read " + "the time " * 100 + "end", [("the time " * 99 + "the", "title")]),
    ],
)
def test_spans_that_must_be_possible(fill, text, values):
    assert forced(fill, text, values) == values


@pytest.mark.parametrize("layout", ["joint", "token"])
def test_threads_get_the_serial_results(make_filler, layout):
    fill = make_filler(layout)
    texts = [f"fly to rome at {i}" for i in range(50)]
    serial = [fill(text, slots=SLOTS) for text in texts]
    with ThreadPoolExecutor(8) as pool:
        runs = list(pool.map(lambda _: [fill(text, slots=SLOTS) for text in texts], range(8)))
    assert runs == [list(map(approx, serial))] * 8


def test_pipeline_options(make_filler):
    fill = make_filler(slots=SLOTS)
    found = fill("fly from Oslo to Rome", aggregation_strategy="simple")
    assert found == fill("fly from Oslo to Rome", slots=SLOTS)
    assert list(found[0]) == ["entity_group", "word", "start", "end", "score"]
    best = max(found, key=lambda entity: entity["score"])
    assert fill("fly from Oslo to Rome", threshold=best["score"]) == [best]
    assert fill(KeyDataset([{"said": "fly from Oslo to Rome"}], "said")) == [found]
    assert next(fill(itertools.repeat("fly from Oslo to Rome"))) == approx(found)


def test_processor_and_model_equal_the_pipeline(fill):
    inputs = fill.processor(["fly to Rome", "call me"], slots=SLOTS, return_tensors="pt").to("cpu")
    expected = fill(["fly to Rome", "call me"], slots=SLOTS)
    assert fill.processor.post_process(fill.model(**inputs), inputs) == list(map(approx, expected))


def test_calls_that_cannot_work_say_what_to_do(make_filler):
    fill = make_filler()
    with pytest.raises(ValueError, match="name the slots"):
        fill("call me")
    with pytest.raises(ValueError, match="needs slots"):
        fill.model(**fill.processor.tokenizer("call me", return_tensors="pt"))
    with pytest.raises(ValueError, match="shorten its description"):
        fill("call me", slots={"city": "the city " * 300})
    with pytest.raises(TypeError, match="expected a text"):
        fill(["call me", None], slots=SLOTS)
    fill.processor.query_layout = "per_slot"
    with pytest.raises(ValueError, match='give the processor query_layout="joint"'):
        fill("call me", slots=SLOTS)


def test_rows_that_name_no_other_slot_score_a_slot_alike_in_any_schema(make_filler, tmp_path):
    fill = make_filler("per_slot")
    fill.processor.name_other_slots = False
    fill.save_pretrained(tmp_path)
    fill = slotwise.load(tmp_path)
    both, alone = (fill.processor("fly to oslo", slots=slots) for slots in (["city", "date"], ["city"]))
    assert fill.processor.tokenizer.decode(both["input_ids"][0]) == "[CLS] city [SEP] fly to oslo [SEP]"
    torch.testing.assert_close(*(fill.model(**inputs).logits[:, :, 1] for inputs in (both, alone)))
    assert fill.model.config.format_version == 3


def test_per_slot_rows_are_the_papers(make_filler):
    processor = make_filler("per_slot").processor
    rows = processor.tokenizer.batch_decode(processor("to rome", slots=["city", "date", "time"])["input_ids"])
    assert rows[1] == "[CLS] date [SEP] city time [SEP] to rome [SEP]"
    assert len(rows) == 3


def test_every_example_value_is_looked_up(make_filler):
    examples = [*(f"town {i}" for i in range(5000)), "New York"]
    inputs = make_filler().processor("to new york", slots={"city": {"examples": examples}})
    assert inputs["example_tags"][0, :, 0].tolist() == [0, 1, 2]


@pytest.mark.parametrize("attention", ["sdpa", "eager"])
@pytest.mark.parametrize("family", ["albert", "bert", "distilbert", "electra", "roberta", "xlm-roberta"])
def test_in_the_joint_layout_a_slots_place_in_the_row_does_not_matter(make_filler, family, attention):
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
    encoder = AutoConfig.for_model(family, vocab_size=200, initializer_range=0.2, **sizes)
    model = AutoModel.from_config(HiCLConfig(encoder_config=encoder.to_dict()), attn_implementation=attention).eval()
    processor = make_filler().processor
    forwards = model(**processor("fly to rome", ["city", "date", "the time"])).logits[0, :, 1:]
    inputs = processor(["fly to rome", "fly to rome at"], ["city", "date", "the time"])
    places = inputs["slot_ids"][0].nonzero()[:, 0]
    for name in ("input_ids", "slot_ids"):
        inputs[name][0, places] = inputs[name][0, places[[2, 3, 1, 0]]]
    torch.testing.assert_close(model(**inputs).logits[0, :3, 1:], forwards, atol=1e-4, rtol=0)


@pytest.mark.parametrize("family", ["deberta-v2", "modernbert", "mpnet"])
def test_encoders_unfit_for_the_joint_layout_are_refused_by_name(make_filler, family):
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    encoder = AutoConfig.for_model(family, **sizes).to_dict()
    with pytest.raises(ValueError, match=f'"{family}" encoder'):
        HiCLConfig(encoder_config=encoder)
    model = HiCLForSlotFilling(HiCLConfig(encoder_config=encoder, query_layout="per_slot")).eval()
    assert model(**make_filler("per_slot").processor("fly to rome", slots=SLOTS)).tags.shape == (1, 3)


def test_a_schema_is_checked_and_tokenised_once(make_filler):
    processor = make_filler().processor
    assert processor.tokenize_schema({"city": "where to"}) is processor.tokenize_schema({"city": "where to"})


def test_truncation_that_a_caller_left_on_cuts_nothing(make_filler):
    fill = make_filler(slots=SLOTS)
    found = fill("fly from Oslo to Rome")
    fill.processor.tokenizer("fly", truncation=True, max_length=3, padding="max_length")
    assert fill("fly from Oslo to Rome") == found


def test_too_many_words_times_slots_are_refused(make_filler):
    with pytest.raises(ValueError, match="split the text or the schema"):
        make_filler()("a " * 99_000, slots=[f"slot {i}" for i in range(200)])


def test_the_stock_pipelines_arguments(make_filler):
    fill = make_filler(slots=SLOTS)
    found = fill("fly from Oslo to Rome", stride=8, ignore_labels=["O"])
    ignored = found[0]["entity_group"]
    assert fill("fly from Oslo to Rome", ignore_labels=[ignored]) == [e for e in found if e["entity_group"] != ignored]


def test_a_data_frame_fills_its_rows(make_filler):
    fill, frame = make_filler(slots=SLOTS), pandas.DataFrame({"id": [7, 8], "text": ["to rome", "call me"]})
    assert fill(frame) == fill(frame["text"]) == fill(["to rome", "call me"])
    with pytest.raises(ValueError, match='no "text" column'):
        fill(frame.rename(columns={"text": "said"}))


def test_a_torch_dataset_gives_a_list_and_its_iterator_is_read_lazily(make_filler):
    fill, read = make_filler(slots=SLOTS), []

    class Texts(torch.utils.data.Dataset):
        def __getitem__(self, i):
            read.append(range(20)[i])
            return f"to rome at {i}"

    assert (next(fill(iter(Texts()), batch_size=1)), len(read)) == (fill("to rome at 0"), 8)
    assert fill(Texts(), batch_size=1) == fill([f"to rome at {i}" for i in range(20)], batch_size=1)


def test_a_temperature_lowers_the_scores_of_the_same_spans_and_leaves_training_alone(make_filler):
    plain, warm = make_filler(), make_filler(score_temperature=2.0)
    sure, unsure = (fill("fly from oslo to rome", slots=SLOTS) for fill in (plain, warm))
    assert [span | {"score": 0} for span in sure] == [span | {"score": 0} for span in unsure]
    assert sum(span["score"] for span in unsure) < sum(span["score"] for span in sure)
    inputs = plain.processor("fly to rome", slots=SLOTS)
    assert plain.model.train()(**inputs).logits.equal(warm.model.train()(**inputs).logits)
    assert (plain.model.config.format_version, warm.model.config.format_version) == (1, 2)
    with pytest.raises(ValueError, match="above 0"):
        make_filler(score_temperature=0.0)
