import re
from random import Random

import pytest

from slotwise.dataset_scripts.constructions.draft import RETRACTED, Draft, plain, table
from slotwise.dataset_scripts.constructions.quantities import amount
from slotwise.dataset_scripts.corpora.constructions import SHARES, generate
from slotwise.dataset_scripts.corpora.synthetic import read_domains
from slotwise.formats.chunks import Chunk
from slotwise.processing.slots import as_slot_texts


@pytest.fixture(scope="module")
def rows():
    return list(generate(2000))


def values(row):
    return [(span["slot"], row["text"][span["start"] : span["end"]]) for span in row["spans"]]


def of_kind(rows, kind):
    return [row for row in rows if row["intent"] == kind]


def draft(seed=0):
    return Draft("taxi", read_domains()["taxi"], Random(seed))


def test_every_span_is_of_a_slot_that_can_be_asked(rows):
    assert sum(SHARES.values()) == 100 and len(rows) == 2000
    assert len({row["domain"] for row in rows}) == len(read_domains())
    for row in rows:
        own = {slot["name"] for slot in row["own_slots"]}
        schema = as_slot_texts((set(read_domains()[row["domain"]].slots) - set(row["unknown"])) | own)
        assert set(row["expecting"]) <= own and bool(row["expecting"]) == bool(row["context"])
        assert all(slot in {*schema, RETRACTED} and value == value.strip() != "" for slot, value in values(row)), row
        assert not re.search(r"[{}|]", row["text"] + (row["context"] or "")), row


def test_the_rows_are_seeded(rows):
    assert of_kind(generate(100), "listing") == of_kind(rows, "listing")[:9]


def test_a_list_repeats_a_slot_and_a_correction_retracts_a_value(rows):
    for row in of_kind(rows, "listing"):
        assert len({slot for slot, _ in values(row)}) < len(row["spans"])
    for row in of_kind(rows, "correction"):
        [old] = {value for slot, value in values(row) if slot == RETRACTED}
        [settled] = [value for slot, value in values(row) if slot == row["own_slots"][0]["name"]]
        assert old != settled
    assert not any(row["spans"] for row in of_kind(rows, "small_talk"))


def test_the_lower_end_of_a_range_goes_to_the_lower_slot(rows):
    ranges = [
        [dict(values(row)).get(slot["name"]) for slot in row["own_slots"]] for row in of_kind(rows, "measured_range")
    ]
    whole = [[float(re.search(r"[\d,.]+", end)[0].replace(",", "")) for end in ends] for ends in ranges if all(ends)]
    assert len(whole) > 30 and all(low < high for low, high in whole)


def test_a_measure_in_words_goes_to_a_slot_named_for_it(rows):
    fitting = {
        (name, saying)
        for grade in table("things")["grades"]
        for name in grade["names"].split("|")
        for saying in f"{grade['words']}|{grade['phrases']}".split("|")
    }
    assert len(graded := of_kind(rows, "graded")) > 100 and all(fitting & set(values(row)) for row in graded)


def test_a_terse_turn_is_only_values(rows):
    for row in of_kind(rows, "terse"):
        assert re.fullmatch("( |, | and )".join(re.escape(value) for _, value in values(row)), row["text"])


def test_a_sign_comes_before_the_currency():
    assert {amount(draft(seed), {"numbers": [-5, -5, 1], "formats": ["${n}"]}) for seed in range(40)} == {
        "-$5",
        "minus $5",
        "negative $5",
    }


def test_a_phrase_keeps_its_parts_as_they_are_and_its_articles_agree():
    chunks = draft().write("(a|a) {x} or a {y}", x=Chunk("egg (large|small)", "food"), y="apple")
    assert plain(chunks) == "an egg (large|small) or an apple" and chunks[1].slot == "food"


def test_the_tables_name_real_domains_and_slots():
    things, domains = table("things"), read_domains()
    assert {*things["counted"], *(name for group in things["measures"] for name in group["domains"])} <= set(domains)
    for domain, menu in things["orders"].items():
        assert {menu["item"], *menu["before"]} <= set(domains[domain].slots)
