import pytest

from slotwise.errors import SlotwiseError
from slotwise.processing.slots import as_slot_texts
from slotwise.trainers.filler.augmentation import Augmentation, AugmentedRecords
from slotwise.trainers.sources import TrainingData

SCHEMA = {"city": "where to go", "date": "when to go", "seats": "how many travel"}


def record(text, domain="trips", values=None, **more):
    places = [(text.index(value), value, slot) for slot, value in (values or {}).items()]
    spans = [{"start": start, "end": start + len(value), "slot": slot} for start, value, slot in places]
    return {"text": text, "spans": spans, "intent": None, "domain": domain, **more}


def trip(**more):
    return record("please, take me over to santa maria.", values={"city": "santa maria"}, **more)


def source(records, schemas=None):
    return TrainingData(None, "", schemas or {"trips": as_slot_texts(SCHEMA)}, records)


def draw(records, *others, schemas=None, **settings):
    mixture = [(source(records, schemas), 1), *((other, 0) for other in others)]
    return list(AugmentedRecords([(*pair, Augmentation(**settings)) for pair in mixture], size=200, seed=0))


def said(example):
    return [example["text"][span["start"] : span["end"]] for span in example["spans"]]


@pytest.fixture
def others():
    """Eighty harmless slots, and two that the trip's city would fit."""
    values = {f"thing{i}": f"value{i}" for i in range(80)} | {"home_city": "rome", "town": "santa maria"}
    records = [record(value, "other", {slot: value}) for slot, value in values.items()]
    return source(records, {"other": as_slot_texts(list(values))})


def test_own_slots_are_always_asked_by_their_names_and_unknown_ones_never():
    own = [{"name": name, "description": ""} for name in ("city", "excluded_city")]
    for example in draw([trip(own_slots=own, unknown=["seats"])], drop_slots=1, reword_names=1, crowd_slots=0.5):
        assert {"city", "excluded city"} <= set(example["slots"]) and example["spans"][0]["slot"] == "city"
        assert not any("seats" in name for name in example["slots"])


def test_a_crowd_holds_up_to_fifty_slots_and_none_that_fits(others):
    examples = draw([trip()], others, crowd_slots=1, max_slots=2)
    assert 40 < max(len(example["slots"]) for example in examples) <= 50
    assert not any({"town", "home city"} & set(example["slots"]) for example in examples)


def test_names_as_in_code_keep_their_spans_and_never_merge_two_slots():
    schemas = {"trips": as_slot_texts(["arrival_city", "arrival_time", "arrivalcity"])}
    examples = draw([record("to rome", values={"arrival_city": "rome"})], schemas=schemas, code_names=1)
    assert all(len(example["slots"]) == 3 and example["spans"][0]["slot"] in example["slots"] for example in examples)
    assert {"arri city", "arrcity", "trips arrival city"} <= {example["spans"][0]["slot"] for example in examples}


def test_a_corpus_with_no_slots_borrows_some(others):
    examples = draw([record("thanks")], others, schemas={"trips": {}}, max_slotless=0.1, add_slots=1)
    assert all(example["slots"] and not example["spans"] for example in examples)


def test_context_is_off_by_default_and_expects_the_examples_own_names():
    answer = record("4", values={"seats": "4"}, context="How many?", expecting=["seats"])
    assert {key for example in draw([answer]) for key in example} == {"text", "spans", "intent", "domain", "slots"}
    examples = draw([answer], show_context=0.01, reword_names=1, drop_slots=1)
    assert {("context" in e, "expecting" in e) for e in examples} == {(True, True), (True, False), (False, True)}
    assert all(e["expecting"] == [e["spans"][0]["slot"]] for e in examples if "expecting" in e)


def test_examples_match_or_mislead_as_asked():
    def shown(**settings):
        return {value for e in draw([trip()], show_examples=1, **settings) for value in e["slots"]["city"]["examples"]}

    assert shown(match_examples=1) == {"santa maria"}
    assert shown(mislead_examples=1) == {"santa", "maria", "take", "me", "over", "to"}


def test_blank_names_keep_their_descriptions():
    for example in draw([trip()], show_descriptions=1, blank_names=1):
        assert not set(example["slots"]) & set(SCHEMA)
        assert example["slots"][example["spans"][0]["slot"]]["description"] == "where to go"


def test_typos_and_lost_marks_move_the_spans_with_them():
    examples = draw([trip()], add_typos=1, drop_marks=1)
    assert len({value for example in examples for value in said(example)}) > 10
    assert all(e["text"].endswith(f" to {said(e)[0]}") and "," not in e["text"] for e in examples)


def test_long_utterances_are_left_out():
    assert {e["text"] for e in draw([trip(), record("thanks")], max_words=3)} == {"thanks"}
    with pytest.raises(SlotwiseError, match="raise max_words"):
        draw([trip()], max_words=3)


@pytest.mark.parametrize(("power", "share"), [(0, 0.1), (1, 0.5)])
def test_balancing_draws_a_rare_slot_as_often_as_a_common_one(power, share):
    records = [trip()] * 180 + [record("leave today", values={"date": "today"})] * 20
    texts = [example["text"] for example in draw(records, balance_slots=power)]
    assert texts.count("leave today") / len(texts) == pytest.approx(share, abs=0.1)


def test_domains_that_are_left_out_give_no_record():
    both = source([trip(), record("leave today", domain="trains")])
    assert both.without(["trains"]).train == [trip()]
    with pytest.raises(SlotwiseError, match="no domain Trains"):
        both.without(["Trains"])
