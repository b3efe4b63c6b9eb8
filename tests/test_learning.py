"""What `adapt` saves for the parser. In all but the last tests the filler is a script, so that no weights decide."""

import json
from types import SimpleNamespace

import pytest
from test_parser import MENU, NOW, Script

import slotwise
from slotwise import Parser
from slotwise.formats.markup import parse_markup
from slotwise.processing.slots import as_slot_texts
from slotwise.workflows.discover import DiscoveredSchema
from slotwise.workflows.inputs import given_slots
from slotwise.workflows.parser_training import ParserTrainer
from slotwise_cli.main import main

INTENTS = {"slots": {"day": {"type": "date"}}, "intents": ["collect", "repair"]}
SAID = {
    "repair": ["my chain came off", "the chain is off again", "my brakes squeak"],
    "collect": ["is my bike ready", "is it ready yet"],
    None: ["my hat came off"],
}


def records(said):
    return [parse_markup(text, intent=intent) for intent, texts in said.items() for text in texts]


def taught(labelled, schema=None, *, base=None, slots=None, held_out=(), **spans):
    fill, slots = Script(**spans), as_slot_texts(slots) if slots else given_slots(schema)
    fill.processor = SimpleNamespace(slots=slots, context_size=0, parsing=None, calls=None)
    parsing = ParserTrainer(schema, labelled, origin="the data").train(base or Script(), fill, held_out)
    fill.processor.parsing = json.loads(json.dumps(parsing))
    return fill


def kept(fill):
    return {intent: len(vectors) for intent, vectors in fill.processor.parsing["vectors"].items()}


def intents(parser, *texts):
    return [parse["intent"] for parse in parser(texts)]


def grouped(*items):
    """Words are marked as `words:slot`; each item is a group."""

    def marked(part, group):
        words, _, slot = part.partition(":")
        return f"[{words}]{json.dumps({'entity': slot, 'group': str(group)})}" if slot else words

    return parse_markup(" ".join(marked(part, group) for group, item in enumerate(items) for part in item.split()))


def test_utterances_are_examples_and_those_with_no_intent_count_against():
    texts = ("chain came off", "is my tandem ready", "my hat came off again")
    fill = taught(records(SAID), INTENTS, day="tomorrow")
    assert intents(Parser(INTENTS, Script()), *texts) == [None, None, None]
    assert intents(Parser(INTENTS, fill), *texts) == intents(Parser(model=fill), *texts) == ["repair", "collect", None]
    assert intents(Parser(model=taught(records(SAID)[:-1], INTENTS)), texts[2]) == ["repair"]
    assert intents(Parser(model=fill, require_intent=True), texts[2]) == ["repair"]
    assert intents(Parser({"intents": ["hat_off"]}, fill), texts[2]) == ["hat_off"]
    assert Parser(model=fill)("is it ready tomorrow", now=NOW)["values"] == {"day": "2027-03-02"}


def test_a_labelled_utterance_counts_as_an_example_does_and_only_once():
    written = {"intents": {name: {"examples": texts} for name, texts in SAID.items() if name}}
    labelled, texts = records(SAID)[:-1], ["the chain came off", "is it ready", "my brakes"]
    parsers = (
        Parser(written, Script()),
        Parser(model=taught(labelled, INTENTS)),
        Parser(written, taught(labelled, INTENTS)),
    )
    expected, *others = ([parse["intent_score"] for parse in parser(texts, require_intent=True)] for parser in parsers)
    assert others == [pytest.approx(expected, abs=1e-3)] * 2


def test_a_file_with_only_some_intents_has_no_counter_examples(caplog):
    fill = taught(records(SAID | {None: ["my hat came off", "come on [Monday](day)"]}), INTENTS)
    assert set(kept(fill)) == {"repair", "collect"} and "none is a counter-example" in caplog.text


def test_intents_and_their_slots_come_from_the_records():
    labelled = records({"repair": ["fix my [chain](part)"], "collect": ["is it ready [today](day)"]})
    fill = taught(labelled, ["part", "day", "shop"], part="chain", day="today", shop="Leith")
    parses = Parser(model=fill)(["fix my chain today Leith", "is it ready today chain"])
    assert [(parse["intent"], parse["values"]) for parse in parses] == [
        ("repair", {"part": "chain", "shop": "Leith"}),
        ("collect", {"day": "today"}),
    ]
    assert Parser(["part"], fill)("fix my chain")["intent"] is None


def test_plain_labels_and_held_out_utterances_are_not_kept():
    assert taught(records({None: ["fix my [chain](part)", "hello"]}), ["part"]).processor.parsing is None
    labelled = records(SAID)
    assert kept(taught(labelled, INTENTS, held_out=labelled[:2])) == {"repair": 1, "collect": 2, "": 1}


def test_a_second_lesson_adds_to_the_first():
    first = taught(records(SAID), INTENTS)
    more = records({"collect": ["my brakes squeak"], "buy": ["sell me a [bell](item)"], "repair": ["a [hub](item)"]})
    parser = Parser(model=taught(more, base=first, slots=["day", "item"], item="bell", day="tomorrow"))
    assert intents(parser, "chain came off", "my brakes squeak", "sell me one") == ["repair", "collect", "buy"]
    assert parser("chain came off bell tomorrow", now=NOW)["values"] == {"day": "2027-03-02", "item": "bell"}
    assert kept(first) == {"repair": 3, "collect": 2, "": 1}
    assert kept(taught(more, base=first, slots=["day", "item"])) == {"repair": 3, "collect": 3, "buy": 1, "": 1}
    assert taught(records({None: ["to [Oslo](city)"]}), base=first, slots=["city"]).processor.parsing is None


def test_an_utterance_of_several_intents_is_an_example_of_neither_nor_of_none():
    labelled = records({"repair": ["fix it"], "repair+collect": ["fix it and fetch it"]})
    assert kept(taught(labelled, INTENTS)) == kept(taught(labelled[:1], INTENTS))


def test_an_intent_that_the_schema_lacks_is_refused():
    assert intents(Parser(model=taught(records({"repair/chain": ["fix it"]}), INTENTS)), "fix it") == ["repair"]
    with pytest.raises(ValueError, match=r"intents that the schema lacks \(repare\)"):
        taught(records({"repare": ["fix it"]}), INTENTS)


def test_the_filler_is_trained_on_the_slots_that_the_parser_asks_for():
    schema = {"slots": MENU | {"day": None}, "intents": {"order": {"slots": list(MENU)}, "hours": {"slots": ["day"]}}}
    labelled = records({"order": ["a [ham](topping) pizza"], "hours": ["open [today](day)"]})
    fill, slots = taught(labelled, schema), set(given_slots(schema))
    Parser(model=fill)([record["text"] for record in labelled])
    trained = [slots - set(row["unknown"]) for row in ParserTrainer(schema, labelled, origin="").as_asked(labelled)]
    assert [{name.replace(" ", "_") for name in query["slots"]} for query in fill.queries] == trained
    assert trained[1] == {"day"}


def test_groups_make_line_items_of_plain_slots():
    labelled = [
        grouped("milk:product in pints:pack", "then eggs:product"),
        grouped("tea:product", "then jam:product in jars:pack organic:note fresh:note"),
    ]
    spans = {"product": {"rice": 0.9, "oats": 0.9}, "pack": "bags", "note": "cheap", "day": "today"}
    parse = Parser(model=taught(labelled, ["product", "pack", "note", "day"], **spans))("rice then cheap oats in bags")
    assert parse["values"] == {"items": [{"product": "rice"}, {"product": "oats", "pack": "bags", "note": ["cheap"]}]}


def test_what_opens_an_item_is_learned():
    """In this shop, "also" begins another pizza, and a size comes after its toppings."""
    labelled = [
        grouped("pizza with ham:topping", "also olives:topping"),
        grouped("pizza with onions:topping and ham:topping", "also pepperoni:topping large:size"),
        grouped("olives:topping and ham:topping small:size", "also onions:topping and ham:topping"),
    ]
    text, schema = "pizza with pepperoni and onions also ham small", {"slots": MENU}
    spans = {"topping": ["pepperoni", "onions", "ham"], "size": "small"}
    fills = Script(**spans), taught(labelled, schema, **spans)
    before, after = (Parser(schema, fill)(text)["values"] for fill in fills)
    assert before == {"pizzas": [{"size": "small", "topping": ["pepperoni", "onions", "ham"]}]}
    assert after == {"pizzas": [{"topping": ["pepperoni", "onions"]}, {"size": "small", "topping": ["ham"]}]}


def test_orders_that_are_cut_rightly_teach_nothing():
    labelled = [grouped("two:count large:size pizzas", "and one:count small:size ham:topping pizza")]
    assert "breaks" not in taught(labelled, {"slots": MENU}).processor.parsing


def test_a_labelled_value_is_a_synonym():
    schema = {"slots": {"size": {"choices": ["small", "large"]}}}
    fill = taught(
        records({None: ["a [Family](size:large) one", "a [vast](size:huge) one"]}), schema, size=["family", "vast"]
    )
    assert [parse["values"] for parse in Parser(schema, fill)(["family please", "vast"])] == [{"size": "large"}, {}]


def test_adapt_saves_it_and_the_commands_need_no_schema(tiny_filler, trips, save, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    labelled = [record | {"intent": "fly" if record["text"].startswith("fly") else "dine"} for record in trips]
    slotwise.write(labelled, "nlu.yml")
    save("bot.yml", "slots:\n  city: {choices: [oslo, rome]}\n  time: {type: time}\nintents: [dine, fly, play]\n")
    assert (
        main(["adapt", "nlu.yml", "--schema", "bot.yml", "--output", "m", "--steps", "1", "--model", tiny_filler]) == 0
    )
    assert json.loads((tmp_path / "m/config.json").read_text())["format_version"] == 3
    capsys.readouterr()
    assert main(["parse", "fly to rome at 7 pm", "--model", "m", "--json", "--require-intent"]) == 0
    assert json.loads(capsys.readouterr().out)["values"] == {"city": "rome", "time": "19:00:00"}
    assert slotwise.evaluate(labelled, model="m")["parse"]["intent"] is not None

    first = slotwise.load("m")
    first.save_pretrained("copy")
    assert slotwise.adapt(records({"play": ["play jazz"]}), output="again", model="copy")["per_slot"] == {}
    second = slotwise.load("again")
    assert second.processor.parsing["tools"] == first.processor.parsing["tools"]
    assert kept(second) == kept(first) | {"play": 1}
    assert second.model.crf.transitions.equal(first.model.crf.transitions)


@pytest.mark.parametrize("encoder_type", ["transformer", "bilstm"])
def test_new_intents_with_slots_of_their_own_join_the_earlier_ones(make_filler, encoder_type, trips, tmp_path):
    flights = [record | {"intent": "fly"} for record in trips if record["text"].startswith("fly")]
    songs = records({"play": ["play [jazz](genre)", "play me [soul](genre)", "[rock](genre) for two"]})
    slotwise.adapt(flights, output=tmp_path / "a", model=make_filler(encoder_type=encoder_type), steps=2)
    slotwise.adapt(songs, output=tmp_path / "b", model=tmp_path / "a", steps=2)
    fill = slotwise.load(tmp_path / "b")
    assert set(fill.processor.slots) == {"city", "time", "genre"}
    assert intents(Parser(model=fill), "fly to rome at 7", "play jazz") == ["fly", "play"]


def test_new_slots_with_no_intents_leave_the_schemas_intents(make_filler, trips, tmp_path):
    schema = {"slots": ["city", "time"], "intents": ["fly", "dine"]}
    songs = [record | {"intent": None} for record in records({"play": [f"play [{g}](genre)" for g in "abc"]})]
    slotwise.adapt(trips, output=tmp_path / "a", schema=schema, model=make_filler(), steps=1)
    slotwise.adapt(songs, output=tmp_path / "b", model=tmp_path / "a", steps=1)
    assert Parser(model=tmp_path / "b").intents == ["dine", "fly"]


def test_discovered_intents_keep_their_utterances_as_vectors(make_filler, tmp_path):
    found = DiscoveredSchema({"city": {}})
    found.intents = {"fly": {"examples": ["fly me to zanzibar", "a flight please"]}, "greet": {"examples": ["hello"]}}
    slotwise.adapt(records({"greet": ["hi there"]}), output=tmp_path / "m", schema=found.whole(), model=make_filler())
    assert kept(slotwise.load(tmp_path / "m")) == {"fly": 2, "greet": 2}
    assert "zanzibar" not in (tmp_path / "m/processor_config.json").read_text()


def test_a_stored_pattern_past_a_limit_is_named(make_filler, caplog):
    fill, slots = make_filler(), {"code": {"type": "string", "pattern": "(a{99}){99}"}, "city": {"type": "string"}}
    fill.processor.parsing = {"tools": [{"name": None, "parameters": {"type": "object", "properties": slots}}]}
    Parser(model=fill)
    assert '"code" is never filled' in caplog.text


def test_intents_alone_need_no_slots(make_filler, save, tmp_path):
    slotwise.write(records(SAID), tmp_path / "said.jsonl")
    schema = save("domain.yml", "intents: [collect, repair]")
    slotwise.adapt(tmp_path / "said.jsonl", output=tmp_path / "m", schema=schema, model=make_filler())
    parser = Parser(model=tmp_path / "m")
    assert (parser.intents, parser("my hat came off")["intent"]) == (["collect", "repair"], None)
