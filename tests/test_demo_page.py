"""The page of `slotwise demo`, in a browser."""

import json
import re
from functools import partial
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
import yaml
from demo_steps import (
    LOGS,
    MARKUP,
    PHONE,
    adapt,
    check,
    corrections,
    download,
    go,
    labelled,
    load_logs,
    names,
    open_corrections,
    press,
    suggest,
    upload,
    values,
    verdicts,
)
from playwright.sync_api import expect
from test_schema_round_trips import random_schema

import slotwise
from slotwise.formats.schemas.reading import read_schema
from slotwise.formats.schemas.writing import write_tools
from slotwise.serving.page import adapting, session
from slotwise.workflows.discover import DiscoveredSchema
from slotwise.workflows.segment import load_probe

pytest_plugins = ["demo_server", "demo_browser"]


def test_typing_in_the_schema_loses_no_letter_and_commas_part_names(visit):
    page = visit("schema")
    for label in ("Description", "Examples"):
        (field := page.get_by_role("textbox", name=label, exact=True).first).click()
        page.keyboard.type("rome")
        expect(field).to_have_value("rome")

    press(page, "Add a slot")
    page.keyboard.type(",,,")
    expect(page.get_by_role("alert")).to_contain_text("type a name")
    page.keyboard.type("origin, destination, day")
    assert values(names(page)) == ["city", "date", "origin", "destination", "day"]
    expect(page.get_by_role("alert")).to_have_count(0)
    names(page).first.fill("a,, b، c")
    assert values(names(page))[:4] == ["a", "b", "c", "date"]
    names(page).first.fill("b")
    expect(page.get_by_role("alert")).to_contain_text('"b" is there twice')


def test_a_parse_is_the_parsers(visit, fill):
    page, text = visit("schema"), f"😀 fly to {MARKUP} at two"
    names(page).first.fill(MARKUP)
    page.get_by_label("Type").last.select_option("integer")
    page.get_by_label("Sentence", exact=True).fill(text)
    page.keyboard.press("Enter")
    parse = slotwise.Parser({"slots": {MARKUP: {}, "date": {"type": "integer"}}}, fill)(text)
    assert parse["spans"]
    expect(page.locator("#tried mark")).to_have_text([span["word"] + span["slot"] for span in parse["spans"]])
    assert json.loads(page.locator("#tried pre").text_content()) == parse


def test_a_file_that_is_chosen_while_another_is_read_is_read_next(visit):
    page, held = visit(), []
    page.route(re.compile(r"api/logs\?name=first"), lambda route: held.append(route))
    upload(page, "Choose a file", "first.txt", LOGS)
    expect(page.get_by_text("Reading…")).to_be_visible()
    upload(page, "Choose a file", "second.txt", LOGS[:2])
    (route,) = held
    route.continue_()
    expect(page.locator("#loaded h3")).to_have_text("second.txt: 2 utterances")


def test_a_text_column_belongs_to_its_file(visit):
    page = visit()
    upload(page, "Choose a file", "a.csv", ["id,said", *(f'{i},"{line}"' for i, line in enumerate(LOGS))])
    expect(page.get_by_role("alert")).to_contain_text('"id", "said": choose one with "Text column"')
    page.get_by_label("Text column").fill("said")
    press(page, "Read again")
    expect(page.locator("#loaded h3")).to_have_text("a.csv: 40 utterances")
    upload(page, "Choose a file", "b.jsonl", [{"text": "fly"}])
    expect(page.locator("#loaded h3")).to_have_text("b.jsonl: 1 utterance")

    page.get_by_label("Text column").fill("said")
    load_logs(page)
    expect(page.locator("#loaded li")).to_have_text(LOGS[:8])
    go(page, "Schema")
    press(page, "Discover from the logs")
    expect(page.get_by_text(re.compile("^Added [1-9]"))).to_be_visible()


def test_edits_of_a_discovered_schema_are_kept_until_cleared(visit, fill, tmp_path):
    page, lines = visit(), [f"{line} {MARKUP}" for line in LOGS]
    found = slotwise.discover(lines, model=fill)
    load_logs(page, lines)
    go(page, "Schema")
    press(page, "Empty the schema")
    press(page, "Discover from the logs")
    expect(names(page)).to_have_count(len(found))
    expect(page.locator("#slots .hint")).to_contain_text([MARKUP] * len(found))
    assert values(names(page)) == list(found)

    names(page).first.fill("no")
    page.get_by_role("textbox", name="Examples", exact=True).first.fill('7, "a, b"')
    edited = ["no", *list(found)[1:]]
    page.reload()
    press(page, "Discover from the logs")
    expect(page.get_by_text("Added 0 slots")).to_be_visible()
    assert values(names(page)) == edited
    saved = download(page, "Download schema", tmp_path)
    slots = yaml.safe_load(saved.read_text("utf-8"))["slots"]
    assert list(slots) == edited and slots["no"]["examples"] == ["7", "a, b"]

    with page.expect_navigation():
        press(page, "Clear all")
    go(page, "Schema")
    expect(names(page).first).to_have_value("city")
    assert values(names(page)) == ["city", "date"]
    expect(page.locator("#loaded")).to_be_empty()
    upload(page, "Open a schema", saved.name, saved.read_bytes())
    expect(names(page).first).to_have_value("no")
    assert download(page, "Download schema", tmp_path / "again").read_bytes() == saved.read_bytes()


def test_merging_two_slots_keeps_their_examples_and_labels(visit, tmp_path):
    page = visit()
    open_corrections(page, [labelled("from oslo to rome", city="oslo", town="rome")])
    go(page, "Schema")
    examples = page.get_by_role("textbox", name="Examples", exact=True)
    examples.first.fill("oslo")
    examples.last.fill("rome")
    names(page).last.fill("city")
    press(page, "Merge them")
    assert (values(names(page)), values(examples)) == (["city", "date"], ["oslo, rome", ""])
    go(page, "Correct")
    assert corrections(page, tmp_path) == [[("oslo", "city"), ("rome", "city")]]


def test_tools_are_downloaded_as_they_were_opened(visit, tmp_path):
    page = visit("schema")
    for seed in range(3):
        write_tools(schema := random_schema(seed, has_intents=True), tools := tmp_path / f"{seed}.json")
        upload(page, "Open a schema", tools.name, tools.read_bytes())
        expect(page.get_by_role("textbox", name="Intent", exact=True).first).to_have_value(next(iter(schema.intents)))
        assert read_schema(download(page, "Download schema", tmp_path)) == schema


def test_merging_keeps_the_second_slots_type_limits_and_synonyms(visit, tmp_path):
    page = visit("schema")
    slots = "slots:\n  size:\n  inches: {type: integer, maximum: 20, choices: {12: [big]}}\n"
    upload(page, "Open a schema", "a.yml", slots + "intents: {buy: {slots: [size]}, ask: {slots: [inches]}}")
    expect(names(page).last).to_have_value("inches")
    names(page).last.fill("size")
    press(page, "Merge them")
    saved = yaml.safe_load(download(page, "Download schema", tmp_path).read_text("utf-8"))
    assert saved["slots"] == {"size": {"type": "integer", "maximum": 20, "choices": {"12": ["big"]}}}


def test_a_schema_of_intents_alone_is_not_replaced_unasked(visit):
    page, asked = visit("schema"), []
    upload(page, "Open a schema", "a.yml", "intents: [greet]")
    expect(page.get_by_role("textbox", name="Intent", exact=True)).to_have_value("greet")
    page.on("dialog", lambda dialog: asked.append(dialog.message))
    press(page, "Empty the schema")
    expect(page.get_by_role("textbox", name="Intent", exact=True)).to_have_count(0)
    assert asked == ["Replace the schema?"]


def test_an_intent_is_edited_into_the_schema_and_the_corrections(visit, tmp_path):
    page = visit("schema")
    press(page, "Add an intent")
    page.keyboard.type("fly")
    page.get_by_label("Example sentences").fill("fly me, please\nto rome")
    page.get_by_role("checkbox", name="date").uncheck()
    expect(page.locator("#schema-says")).to_contain_text('no intent takes "date"')
    intents = yaml.safe_load(download(page, "Download schema", tmp_path).read_text("utf-8"))["intents"]
    assert intents == {"fly": {"examples": ["fly me, please", "to rome"], "slots": ["city"]}}

    open_corrections(page, [labelled("a") | {"intent": "fly"}, labelled("b") | {"intent": "other"}, labelled("c")])
    page.locator("#queue button").last.click()
    page.get_by_label("Add a call").select_option(label="fly")
    go(page, "Schema")
    page.get_by_role("textbox", name="Intent", exact=True).fill("travel")
    go(page, "Correct")
    assert list(slotwise.read(download(page, "Download corrections", tmp_path))["intent"]) == [
        "travel",
        "other",
        "travel",
    ]


def test_two_tabs_share_their_edits(visit, address):
    first = visit("schema")
    (second := first.context.new_page()).goto(f"{address}#schema")
    names(second).last.fill("day")
    expect(names(first).last).to_have_value("day")


def test_suggestions_are_the_workflows_and_never_repeat(visit, fill):
    page = visit()
    load_logs(page)
    go(page, "Correct")
    page.get_by_label("How many").fill("3")
    press(page, "Suggest")
    records = slotwise.suggest(LOGS, n=3, model=fill)
    marks = [span["word"] + span["slot"] for record in records for span in record["spans"]]
    assert marks
    expect(page.locator("#queue mark")).to_have_text(marks)
    press(page, "Accept")
    press(page, "Skip")
    page.get_by_label("How many").fill("39")
    press(page, "Suggest")
    expect(page.get_by_role("alert")).to_contain_text("(38) to pick 39: add more, or ask for fewer")


def test_correcting_by_mouse_and_by_keys(visit, tmp_path):
    page = visit()
    first = labelled("😀 fly to new york on friday", date="fly to") | {"id": 2**63 + 1}
    open_corrections(page, [first, labelled("rome in two days")])
    word = page.get_by_role("listbox").get_by_role("option")
    word.get_by_text("to").click()
    press(page, "No slot")
    word.get_by_text("new").drag_to(word.get_by_text("york"))
    press(page, "city")
    word.get_by_text("friday").click()
    word.get_by_text("on").click(modifiers=["Shift"])
    press(page, "date")

    page.locator("#queue button").last.press("Enter")
    for key in ["ArrowRight", "1", "ArrowRight", "1", "Delete", "End", "Shift+ArrowLeft", "2", "Enter"]:
        page.keyboard.press(key)
    go(page, "Schema")
    names(page).first.fill("town")
    page.reload()
    go(page, "Correct")
    expected = [[("new york", "town"), ("on friday", "date")], [("rome", "town"), ("two days", "date")]]
    assert corrections(page, tmp_path) == expected
    assert f'"id": {2**63 + 1}' in (tmp_path / "corrections.jsonl").read_text("utf-8")

    press(page, "Undo accept")
    go(page, "Schema")
    page.get_by_label("Remove this slot").last.click()
    go(page, "Correct")
    assert corrections(page, tmp_path) == [[("new york", "town")]]


def test_labels_stay_beside_their_values_in_any_direction(visit):
    page = visit()
    records = [
        labelled("أريد رحلة إلى القاهرة غدا 4 pm", city="القاهرة", date="غدا", time="4 pm"),
        labelled("חיפה מחר", city="חיפה", date="מחר"),
        labelled("fly to חיפה מחר ok", עיר="חיפה", יום="מחר"),
    ]
    open_corrections(page, records)
    assert check(page, "tornLabels") == []
    for row in page.locator("#queue li").all()[:2]:
        lefts = [mark.bounding_box()["x"] for mark in row.locator("mark").all()]
        assert len(lefts) > 1 and lefts == sorted(lefts, reverse=True)
    page.locator("#words").press("Home")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("listbox").get_by_role("option", selected=True)).to_have_text("رحلة")


def test_phrases_come_from_the_probe_or_the_logs(visit, tiny_encoder):
    page, text = visit(), "订 机票 😀 " + "book a table in rome for two " * 5
    sentence = page.get_by_label("Sentence", exact=True)
    sentence.fill(text)
    press(page, "See phrases")
    spans = slotwise.segment([text], model=load_probe(tiny_encoder))[0]["spans"]
    expect(page.locator("#tried mark")).to_have_text([span["word"] for span in spans])
    figures = page.get_by_role("figure")
    assert figures.count() > 1 and figures.first.locator("bdi").all_text_contents()[:4] == ["订", "机", "票", "😀"]
    expect(figures.last.locator("bdi").last).to_have_text("two")

    load_logs(page)
    sentence.fill(LOGS[1])
    press(page, "See phrases")
    spans = slotwise.segment([LOGS[1], *LOGS])[0]["spans"]
    expect(page.locator("#tried mark")).to_have_text([span["word"] for span in spans])


def test_adapting_shows_its_progress_and_ends_in_a_model(visit, gate, trips, tmp_path):
    page = visit()
    load_logs(page)
    open_corrections(page, trips)
    go(page, "Schema")
    page.get_by_label("Type").last.select_option("time")
    go(page, "Adapt")
    press(page, "Adapt")
    expect(page.get_by_text("Step 1 of 3")).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_text("Stopping")).to_be_visible()
    gate.set()
    expect(page.get_by_text("Stopped.")).to_be_visible()
    expect(page.get_by_text("Download model")).to_be_hidden()

    gate.clear()
    press(page, "Adapt")
    expect(page.get_by_text("Step 1 of 3")).to_be_visible()
    page.reload()
    expect(page.get_by_role("progressbar")).to_have_js_property("position", 1 / 3)
    gate.set()
    expect(page.locator("#report")).to_contain_text("F1 on 6 held-out utterances")
    expect(page.locator("#report tbody tr")).to_have_text([re.compile(p) for p in ("^city18", "^date0", "^time18")])
    expect(page.locator("#report")).to_contain_text(re.compile("Label next: .*date.* of 40 utterances"))

    ZipFile(download(page, "Download model", tmp_path)).extractall(tmp_path)
    parser = slotwise.Parser(model=tmp_path / "my-model")
    assert "type: time" in (tmp_path / "my-model/schema.yml").read_text("utf-8")
    page.get_by_label("Sentence", exact=True).fill("fly to rome at two")
    press(page, "Parse")
    expect(page.locator("#tried h3")).to_have_text(["After adapting", "Before"])
    after, before = map(json.loads, page.locator("#tried pre").all_text_contents())
    assert after == parser("fly to rome at two") != before

    marks = page.locator(".change").first.locator(".sentence").last.locator("mark").all_text_contents()
    page.get_by_role("button", name="Correct this one").first.click()
    expect(page.locator("#words")).to_be_focused()
    expect(page.locator("#words mark")).to_have_text(marks)


def test_on_a_phone_all_fits_and_has_contrast(visit, gate, trips, tmp_path):
    page, long = visit(**PHONE), "w" * 60
    load_logs(page, [*LOGS, long])
    open_corrections(page, [labelled(f"to new york {long}", **{long: long}), *trips[:8]])
    for word in ("new", "york"):
        page.get_by_role("listbox").get_by_text(word).tap()
    page.get_by_role("button", name="city", exact=True).tap()
    assert corrections(page, tmp_path)[0] == [("new york", "city"), (long, long)]
    go(page, "Schema")
    press(page, "Discover from the logs")
    expect(page.locator("#slots .hint").first).to_be_visible()
    gate.set()
    go(page, "Adapt")
    press(page, "Adapt")
    expect(page.locator("#report table")).to_be_visible()
    page.get_by_label("Sentence", exact=True).fill(f"fly to rome {long} " * 3)
    press(page, "Parse")
    expect(page.locator("#tried .parse")).to_have_count(2)
    go(page, "Schema")
    press(page, "Add an intent")

    def inspect(step):
        go(page, step)
        expect(page.locator(f"[data-step={step.lower()}]")).to_be_visible()
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert check(page, "faintTexts", 4.5) == []
        assert check(page, "cutOff", PHONE["viewport"]["width"]) == []

    for step in ("Logs", "Schema", "Correct", "Adapt"):
        inspect(step)
    press(page, "See phrases")
    page.get_by_label("Find phrases with").select_option("probe")
    expect(page.get_by_role("figure").first).to_be_visible()
    go(page, "Logs")
    upload(page, "Choose a file", f"{long}.txt", b"\xff")
    expect(page.locator("[data-step=logs]").get_by_role("alert")).to_be_visible()
    inspect("Logs")


def test_opened_corrections_replace_suggestions_but_not_the_users_labels(visit, tmp_path):
    page, texts = visit(), ["fly to rome", "fly to oslo", "fly to paris"]
    load_logs(page, texts)
    suggest(page, 3)
    page.locator("#words").press("Home")
    for key in ["Shift+End", "2", "Enter"]:
        page.keyboard.press(key)
    press(page, "Skip")
    [[(own, _)]] = corrections(page, tmp_path)
    upload(page, "Open corrections", "done.jsonl", [labelled(text, city=text[7:]) for text in texts])
    expect(page.get_by_text("Added 2 utterances, and kept this page's labels for 1")).to_be_visible()
    expect(verdicts(page)).to_have_text(["✓ accepted"] * 3)
    assert corrections(page, tmp_path) == [[(own, "date")], *([(text[7:], "city")] for text in texts if text != own)]


@pytest.mark.parametrize("slot", ["day", "city"])
def test_opened_corrections_keep_the_example_schema_whole_if_they_use_it(visit, monkeypatch, tmp_path, slot):
    monkeypatch.setattr(session.Session, "saved_schema", lambda _: None)
    page = visit("schema")
    example = download(page, "Download schema", tmp_path).read_text("utf-8")
    open_corrections(page, [labelled("on friday", **{slot: "friday"})])
    go(page, "Schema")
    if slot == "day":
        assert download(page, "Download schema", tmp_path).read_text("utf-8") == example
    else:
        assert values(names(page)) == ["city"]


def test_correct_this_one_follows_renamed_merged_and_removed_slots(visit, gate, trips):
    page = visit()
    gate.set()
    load_logs(page)
    open_corrections(page, trips)
    adapt(page)
    shown = [change.locator(".sentence").last.locator("small") for change in page.locator(".change").all()]
    shown = [labels.all_text_contents() for labels in shown]
    both = [i for i, labels in enumerate(shown) if {"city", "time"} <= set(labels)]

    def correct(i, **new):
        slots = values(names(page))
        go(page, "Adapt")
        page.get_by_role("button", name="Correct this one").nth(i).click()
        expect(page.locator("#words")).to_be_focused()
        expect(page.locator("#words small")).to_have_text([n for name in shown[i] if (n := new.get(name, name))])
        go(page, "Schema")
        expect(names(page).first).to_be_visible()
        assert values(names(page)) == slots

    go(page, "Schema")
    names(page).first.fill("town")
    page.reload()
    expect(names(page).first).to_have_value("town")
    correct(both[0], city="town")
    names(page).last.fill("town")
    press(page, "Merge them")
    correct(both[0], city="town", time="town")
    page.get_by_label("Remove this slot").first.click()
    correct(both[0], city=None, time=None)


def test_a_slot_renamed_while_suggesting_does_not_come_back(visit):
    page, held = visit(), []
    load_logs(page)
    page.route("**/api/suggest*", lambda route: held.append(route))
    go(page, "Correct")
    press(page, "Suggest")
    go(page, "Schema")
    names(page).first.fill("town")
    held[0].continue_()
    expect(page.locator("#queue small").filter(has_text="town")).not_to_have_count(0)
    assert values(names(page)) == ["town", "date"]


def test_a_slot_whose_labels_are_all_removed_is_unlearned(visit, fill, trips, tmp_path):
    page, texts = visit(), [record["text"] for record in trips]
    load_logs(page, texts)
    suggest(page, 8)
    for _ in range(8):
        while (dates := page.locator("#words small").filter(has_text="date")).count():
            dates.first.click()
            press(page, "No slot")
        press(page, "Accept")
    adapt(page)
    ZipFile(download(page, "Download model", tmp_path)).extractall(tmp_path)
    adapted = slotwise.load(tmp_path / "my-model")
    before, after = ({span["entity_group"] for spans in f(texts) for span in spans} for f in (fill, adapted))
    assert list(adapted.processor.slots) == ["city", "date"]
    assert (before, after) == ({"city", "date"}, {"city"})


@pytest.mark.parametrize("button", ["Accept", "Adapt"])
def test_the_page_asks_about_a_slot_that_the_intent_lacks(visit, gate, trips, tmp_path, button):
    asked = []
    page = visit("schema", agrees=lambda question: "lacks" not in question or asked.append(question) or len(asked) > 1)
    gate.set()
    upload(page, "Open a schema", "a.yml", "slots: [city, time]\nintents: {fly: {slots: [city]}, wake: {}}")
    expect(names(page).last).to_have_value("time")
    open_corrections(page, [record | {"intent": "fly"} for record in trips[:4]])
    press(page, "Undo accept")
    if button == "Adapt":
        go(page, "Adapt")
    press(page, button)
    expect(page.get_by_role("alert")).to_contain_text("“fly” lacks “time”: remove such labels")
    expect(verdicts(page).first).to_have_text("to check")
    press(page, button)
    expect(page.locator("#report") if button == "Adapt" else verdicts(page).first).to_contain_text(
        "Trained on" if button == "Adapt" else "accepted"
    )
    assert len(asked) == 2 and "“fly” lacks “time”" in asked[0]
    go(page, "Schema")
    assert list(read_schema(download(page, "Download schema", tmp_path)).intents["fly"].slots) == ["city", "time"]


def test_a_double_click_or_a_held_key_acts_once(visit):
    page = visit()
    load_logs(page, [f"fly to {number}" for number in range(6)])
    suggest(page, 6)
    for name in ("Accept", "Skip"):
        page.get_by_role("button", name=name, exact=True).dblclick()
        expect(page.locator("#words")).to_be_focused()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(verdicts(page)).to_have_text(["✓ accepted", "skipped", "✓ accepted", *["to check"] * 3])
    page.get_by_role("button", name="Previous").dblclick()
    expect(page.locator("#place")).to_contain_text("Utterance 2 of 6")
    go(page, "Schema")
    page.get_by_label("Remove this slot").first.dblclick()
    assert values(names(page)) == ["date"]


def test_moving_on_from_an_accepted_utterance_keeps_it(visit):
    page = visit()
    load_logs(page)
    suggest(page, 3)
    press(page, "Accept")
    for name in ("Next", "Skip"):
        press(page, "Previous")
        expect(page.locator("#place")).to_have_text("Utterance 1 of 3 · 1 accepted")
        press(page, name)
        expect(page.locator("#place")).to_have_text("Utterance 2 of 3 · 1 accepted")
    press(page, "Previous")
    press(page, "Undo accept")
    expect(verdicts(page)).to_have_text(["to check"] * 3)


def test_discovering_again_undoes_no_merge_or_removal(visit, monkeypatch, tmp_path):
    def discover(logs, model):
        count = len(slotwise.read(logs))
        found = DiscoveredSchema({name: {"examples": [name], "count": count} for name in ("city", "town", "noise")})
        found.intents = {"fly": {"slots": ["city"]}, "chat": {}} | ({"stay": {"slots": ["town"]}} if count < 40 else {})
        return found

    monkeypatch.setattr(session, "discover", discover)
    page = visit()
    load_logs(page)
    go(page, "Schema")
    press(page, "Empty the schema")
    press(page, "Discover from the logs")
    names(page).nth(1).fill("city")
    press(page, "Merge them")
    page.get_by_label("Remove this slot").last.click()
    page.get_by_label("Remove this intent").last.click()
    edited = download(page, "Download schema", tmp_path).read_text("utf-8")
    page.reload()
    press(page, "Discover from the logs")
    expect(page.get_by_text("5 proposals came before")).to_be_visible()
    assert download(page, "Download schema", tmp_path).read_text("utf-8") == edited

    load_logs(page, LOGS[:30])
    go(page, "Schema")
    press(page, "Discover from the logs")
    expect(page.get_by_text("Added 0 slots and 1 intent")).to_be_visible()
    intents = read_schema(download(page, "Download schema", tmp_path)).intents
    assert {name: list(intent.slots) for name, intent in intents.items()} == {"fly": ["city"], "stay": ["city"]}
    press(page, "Empty the schema")
    press(page, "Discover from the logs")
    expect(names(page)).to_have_count(3)


@pytest.mark.parametrize("button", ["Parse", "Download model"])
def test_a_restart_of_the_server_is_told_and_leaves_nothing_stale(visit, running, gate, trips, button):
    gate.set()
    with running() as address:
        page = visit(address=address)
        load_logs(page, LOGS[:2])
        open_corrections(page, trips[:4])
        adapt(page)
        page.get_by_label("Sentence", exact=True).fill("fly to rome")
        press(page, "Parse")
        expect(page.locator("#tried .parse")).to_have_count(2)
    press(page, button)
    expect(page.get_by_role("alert")).to_contain_text("the server does not answer")
    with running(urlsplit(address).port):
        press(page, button)
        expect(page.locator("#page-says")).to_contain_text(re.compile("restarted.*load the logs and adapt again"))
        expect(page.locator("#tried .parse")).to_have_count(1)
        for stale in ("#report", "#loaded"):
            expect(page.locator(stale)).to_be_empty()
        expect(page.get_by_text("Download model")).to_be_hidden()
        expect(page.get_by_text("the server does not answer")).to_have_count(0)
        press(page, "OK")
        adapt(page)


@pytest.mark.parametrize(("n", "told"), [(49, "49 utterances"), (50, "40 utterances, and not on 10 held out")])
def test_adapting_says_what_it_learns_from(visit, monkeypatch, n, told):
    monkeypatch.setattr(adapting, "adapt", partial(slotwise.adapt, steps=1))
    page = visit()
    open_corrections(page, [labelled(f"fly to rome at {i}", city="rome") for i in range(n)])
    adapt(page)
    expect(page.locator("#adapt-hint")).to_contain_text("Of 50 or more, a fifth is held out")
    expect(page.locator("#report h3").first).to_have_text(f"Trained on {told}")


def test_a_csv_in_another_encoding_is_refused_with_its_cure(visit):
    page, content = visit(), "text,annotated\r\nto Orléans,to [Orléans](city)\r\n"
    for step, button in {"Logs": "Choose a file", "Schema": "Open a schema", "Correct": "Open corrections"}.items():
        go(page, step)
        for encoding in ("cp1252", "utf-16"):
            upload(page, button, f"{encoding}.csv", content.encode(encoding))
            alert = page.locator(f"[data-step={step.lower()}]").get_by_role("alert")
            expect(alert).to_contain_text(re.compile(rf'^{encoding}\.csv:\d: .*Excel, as "CSV UTF-8"'))


def test_no_word_is_broken_at_a_narrow_width(visit, gate, trips):
    page, text = visit(), "book an appointment in Birmingham for the international team"
    gate.set()
    load_logs(page, LOGS[:3])
    open_corrections(page, trips[:4])
    go(page, "Schema")
    for i, name in enumerate(["destination_city_name", "appointment_date", "departure_time"]):
        names(page).nth(i).fill(name)
    press(page, "Add an intent")
    page.keyboard.type("book_an_appointment")
    page.get_by_label("Example sentences").fill(text)
    page.get_by_label("Type").nth(1).select_option("date")
    adapt(page)
    page.get_by_label("Sentence", exact=True).fill(text)
    press(page, "Parse")
    expect(page.locator("#tried table")).to_have_count(2)
    for step in ("Logs", "Schema", "Correct", "Adapt"):
        go(page, step)
        expect(page.locator(f"[data-step={step.lower()}]")).to_be_visible()
        for width in (320, 360, 710, 1010):
            page.set_viewport_size({"width": width, "height": 740})
            assert (check(page, "brokenWords"), check(page, "cutOff", width)) == ([], [])
