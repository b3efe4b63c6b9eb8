"""Training examples of calls: their labels are sound, give nothing away, and are worded as the parser asks."""

import re
from collections import Counter
from dataclasses import fields

import pytest
from test_augmentation import draw, record, said
from test_parser import CallScript

from slotwise import Parser
from slotwise.dataset_scripts.corpora.builder import whole_call
from slotwise.processing.slots import as_slot_texts
from slotwise.processing.words import split_words
from slotwise.schema import Choice, Intent, Schema, Slot
from slotwise.trainers.filler.augmentation import Augmentation, AugmentedRecords
from slotwise.trainers.sources import TrainingData, call_source

BEDS = ("beans", "herbs", "peas", "roses")
SLOTS = [
    Slot("bed", "which bed", choices=tuple(map(Choice, BEDS))),
    Slot("length", "how long", type="integer", json_type="integer", unit="minutes"),
    Slot("litres", "how much", type="number", json_type="number"),
    Slot("mist", "a fine spray", type="boolean", json_type="boolean"),
]
TOOLS = {
    "water": Intent("water", "Water a bed.", slots={slot.name: slot for slot in SLOTS}, required=frozenset(["bed"])),
    **{name: Intent(name, f"Start to {name}.") for name in ("mow", "rake", "prune")},
}
TEXT = "water the herbs, gently, for 10 minutes."
EVERYTHING = {field.name: 0.3 for field in fields(Augmentation) if field.type is float}


def called(text, values):
    spans = [{"start": (at := text.index(w)), "end": at + len(w), "slot": s, "value": v} for w, s, v in values]
    return {"text": text, "domain": "garden", "calls": [whole_call("water", text, spans)]}


def garden(records):
    return TrainingData("garden", "", {}, records, tools={"garden": {name: [tool] for name, tool in TOOLS.items()}})


def examples(source=None, size=300, **settings):
    values = [("herbs", "bed", "herbs"), ("gently", "mist", "true"), ("10 minutes", "length", None)]
    mixture = [(source or garden([called(TEXT, values)]), 1, Augmentation(**settings))]
    return list(AugmentedRecords(mixture, size=size, seed=0))


def labels(example):
    return list(zip(said(example), (span["slot"] for span in example["spans"]), strict=True))


def check_labels(source):
    drawn = examples(source, 1500, **EVERYTHING)
    cut_words = 0
    for example in drawn:
        text, spans = example["text"], sorted(example["spans"], key=lambda span: span["start"])
        assert as_slot_texts(example["slots"]) and set(example.get("expecting", ())) <= set(example["slots"])
        assert all(span["slot"] in (*example["slots"], "?") for span in spans), example
        edges = [edge for span in spans for edge in (span["start"], span["end"])]
        assert edges == sorted(edges) and all(map(str.strip, said(example))), example
        cut_words += any(start < edge < end for start, end in split_words(text) for edge in edges)
        if "focus" not in example:
            assert re.sub(r"\W", "", "".join(said(example))) == re.sub(r"\W", "", text), example
    assert cut_words <= len(drawn) / 200  # as the corpora's own labels do, in "40:31"
    return drawn


def test_the_assistants_examples_are_sound_and_seeded():
    source = call_source("assistants")
    assert check_labels(source) == examples(source, 1500, **EVERYTHING)


@pytest.mark.parametrize("name", ["top", "sgd_calls", "seal_tools", "nestools", "hammerbench", "clinc150"])
def test_a_public_corpus_examples_are_sound(mirror, name):
    check_labels(call_source(name))


def test_training_words_its_queries_as_the_parser_does():
    Parser(Schema(intents=TOOLS), fill := CallScript({TEXT: "tool: water"}))(TEXT)
    drawn = [example["slots"] for example in examples()]
    assert fill.tool_queries[0]["slots"] in drawn and fill.queries[0]["slots"] in drawn


def test_edits_move_the_spans_with_them():
    for example in examples(ask_tools=0, swap_values=1, drop_marks=0.5, join_requests=0.5):
        for words, slot in labels(example):
            assert re.fullmatch({"mist = true": "gently", "length": r"\d\d minutes"}.get(slot, "herbs"), words)


def test_a_prohibition_or_a_request_for_an_absent_tool_asks_for_none():
    for settings in ({"forbid_requests": 1}, {"drop_tools": 1}):
        drawn = examples(ask_tools=1, **settings)
        assert {slot for example in drawn for _, slot in labels(example)} == {"?"}
        assert any("tool: water" in example["slots"] for example in drawn) == ("forbid_requests" in settings)


def test_a_choice_that_is_left_out_is_an_other_choice():
    drawn = [example for example in examples(ask_tools=0, drop_choices=1) if "bed = peas" in example["slots"]]
    assert drawn and all(("herbs", "bed") in labels(e) and "bed = herbs" not in e["slots"] for e in drawn)


def test_other_values_make_more_calls_that_share_the_rest():
    records = [called(f"water the {bed}, gently", [(bed, "bed", bed), ("gently", "mist", "true")]) for bed in BEDS]
    counts = set()
    for example in examples(garden(records), repeat_calls=1):
        counts.add(count := sum(bed in example["text"] for bed in BEDS))
        if "focus" not in example:
            assert [slot for _, slot in labels(example)] == ["tool: water", *["?", "tool: water"] * (count - 1)]
        elif example["focus"]:
            (bed, slot), mist = labels(example)
            assert slot in ("bed", f"bed = {bed}") and mist == ("gently", "mist = true")
            assert count == 1 or bed in example["text"][slice(*example["focus"])]
    assert counts == {1, 2, 3}


def test_a_flag_that_is_added_has_the_side_that_its_words_say():
    source = garden([called("water the herbs.", [("herbs", "bed", "herbs")])])
    found = {e["text"]: labels(e)[1:] for e in examples(source, 1500, ask_tools=0, add_values=0.7)}
    assert found["water the herbs with mist."] == [("with mist", "mist = true")]
    assert found["water the herbs, mist is not needed."] == [("mist is not needed", "mist = false")]
    assert found["water the herbs, mist makes no difference."] == []


def test_a_value_that_is_taken_back_or_ruled_out_has_no_span():
    source = garden([called(f"water the {bed} now", [(bed, "bed", bed)]) for bed in ("herbs", "peas")])
    found = {e["text"]: said(e) for e in examples(source, 1500, ask_tools=0, correct_values=1)}
    texts = ("herbs, not peas now", "not peas, herbs now", "peas, sorry, herbs now", "peas now, no, make it herbs")
    assert [found[f"water the {text}"] for text in texts] == [["herbs"]] * 4


def test_examples_in_a_row_share_a_wording_and_nothing_is_lost():
    def different_queries(drawn):
        batches = (drawn[start : start + 32] for start in range(0, len(drawn), 32))
        return sum(len({repr(query) for e in batch for query in e["slots"].items()}) for batch in batches)

    source = call_source("assistants")
    alone, shared = (examples(source, 640, **EVERYTHING, share_wordings=count) for count in (1, 8))
    assert len(shared) == len(alone) == 640 and len({example["text"] for example in shared}) > 600
    assert different_queries(shared) < 0.6 * different_queries(alone)


def test_an_answer_goes_on_with_the_call_that_needs_it():
    for example in examples(split_turns=1):
        assert len(example["spans"]) == 1
        if "focus" not in example:
            assert example["spans"][0]["slot"] == "more of: water" and "tool: water" in example["slots"]
        elif example["expecting"]:
            assert example["spans"][0]["slot"] in example["expecting"]


def test_a_corrected_answer_gives_one_value_though_the_call_may_lack_several():
    answers = [e for e in examples(split_turns=1, correct_values=0.5, ask_tools=0) if e["expecting"]]
    assert all(len(example["spans"]) == 1 for example in answers)
    lacking = ({query.partition(" = ")[0] for query in example["expecting"]} for example in answers)
    assert {len(slots) > 1 for slots in lacking} == {False, True}


def test_neither_a_blank_name_nor_a_described_value_gives_the_answer_away():
    called = [e["spans"][0]["slot"] for e in examples(ask_tools=1, blank_names=1) if len(e["slots"]) == len(TOOLS)]
    assert len({name for name in called if "function" in name}) > 10
    described = (example["slots"]["bed"]["description"] for example in examples(size=1000, ask_tools=0))
    first = Counter(bed for text in described for bed in re.findall(r"e\.g\. (\w+)", text))
    assert first["herbs"] < first.total() / 2


def test_a_coarse_schema_never_has_the_exact_slots_beside_it():
    schemas = {"trips": as_slot_texts(["from_city", "to_city", "leaving_day", "leaving_time"])}
    values = {"from_city": "oslo", "to_city": "rome", "leaving_day": "friday", "leaving_time": "two"}
    drawn = draw([record("oslo to rome friday two", values=values)], schemas=schemas, coarsen_slots=1, crowd_slots=1)
    assert all(len(e["slots"]) < 4 and labels(e)[:2] == [("oslo", "city"), ("rome", "city")] for e in drawn)
    assert ("friday two", "time") in [pair for example in drawn for pair in labels(example)]


def test_typed_slots_keep_their_spans():
    records = [record(f"{n} to {city}", values={"seats": n, "city": city}) for n in "234" for city in BEDS]
    drawn = draw(records, show_types=1)
    assert all("integer" in example["slots"]["seats"]["description"] for example in drawn)
    assert {slot for e in drawn for _, slot in labels(e)} == {"seats", "city", *(f"city = {bed}" for bed in BEDS)}
    assert all(slot in e["slots"] and slot.endswith(("seats", "city", w)) for e in drawn for w, slot in labels(e))


def test_what_a_list_must_not_hold_goes_to_its_opposite():
    beds = Slot("beds", many=True, choices=tuple(map(Choice, BEDS)))
    records = [called(f"water the {bed}", [(bed, "beds", bed)]) for bed in ("herbs", "peas")]
    source = TrainingData(
        "garden", "", {}, records, tools={"garden": {"water": [Intent("water", slots={"beds": beds})]}}
    )
    found = {}
    for example in examples(source, 1500, ask_tools=0, exclude_values=1):
        found[example["text"]] = [(words, slot.partition(" = ")[0] == "beds") for words, slot in labels(example)]
        assert len({name.partition(" = ")[0] for name in example["slots"] if " for: " not in name}) == 2
    assert found["water the herbs without peas"] == [("herbs", True), ("peas", False)]
    assert found["water the herbs with peas"] == [("herbs", True), ("peas", True)]
