"""From logged calls to labels, with a script as the filler; and `adapt` on a log, with random weights."""

import json

import pytest
import torch
from test_parser import MENU, CallScript, Script

import slotwise
from slotwise.formats.labelled import as_records
from slotwise.parsing.weights import UNFITTED
from slotwise.trainers.filler import fine_tuning
from slotwise.workflows.adapt import _as_calls, _exact_calls
from slotwise.workflows.labelled_calls import call_data
from slotwise.workflows.parser_training import ParserTrainer, _examples
from slotwise_cli.main import main


def tool(name, *required, **properties):
    parameters = {"type": "object", "properties": properties, "required": list(required)}
    return {"type": "function", "function": {"name": name, "parameters": parameters}}


TEXT, COUNT, DAY = {"type": "string"}, {"type": "integer"}, {"type": "string", "format": "date"}
TOOLS = [
    tool("timer", "minutes", minutes=COUNT, label=TEXT, loud={"type": "boolean", "default": False}),
    tool("light", room={"enum": ["kitchen", "hall"]}, on={"type": "boolean"}),
    tool("book", "city", "guests", city=TEXT, guests=COUNT, nights=COUNT, day=DAY, at=TEXT | {"format": "time"}),
    tool("spending", start_date=DAY, end_date=DAY),
    tool("help"),
]


def call(name, **arguments):
    return {"name": name, "arguments": arguments}


def chat(*turns, tools=TOOLS):
    """Each turn is a text, and then the assistant's calls or its words."""
    messages = []
    for text, *answers in turns:
        made = [{"type": "function", "function": own} for own in answers if isinstance(own, dict)]
        reply = {"tool_calls": made} if made else {"content": answers[0]}
        messages += [{"role": "user", "content": text}, {"role": "assistant", **reply}]
    return {"messages": messages, "tools": tools}


def aligned(*items, fill=None, schema=None):
    trainer = ParserTrainer(schema, as_records(items), origin="the log")
    parser = trainer.align(fill or CallScript(), trainer.slots)
    return trainer.records, parser


def labels(record):
    """Each call's clause, and the words of each slot, with any choice."""
    text = record["text"]
    return [
        (
            text[own["start"] : own["end"]],
            {s["slot"] + f"={s['value']}" * bool(s["value"]): text[s["start"] : s["end"]] for s in own["spans"]},
        )
        for own in record["calls"]
    ]


def words(text, made, **spans):
    [record], _ = aligned(chat((text, made)), fill=CallScript(spans=spans))
    return labels(record)[0][1], record["without_words"]


@pytest.mark.parametrize(
    ("text", "made", "expected"),
    [
        ("a quarter of an hour for Tea", call("timer", minutes=15, label="tea"), ["a quarter of an hour", "Tea"]),
        ("five minutes", call("timer", minutes="5", label=None, loud=False), ["five"]),
        ("Chicgo at 7 pm", call("book", city="Chicago", at="19:00"), ["Chicgo", "7 pm"]),
        ("Rome tomorrow", call("book", city="Rome", day="2021-06-09"), ["Rome", "tomorrow"]),
        ("next Friday", call("book", day="2021-06-11"), ["next Friday"]),
        ("spent last month", call("spending", start_date="2021-05-01", end_date="2021-05-31"), ["last month"]),
    ],
)
def test_values_are_found_through_the_readers(text, made, expected):
    found, lacking = words(text, made)
    assert (list(found.values()), lacking) == (expected, 0)


def test_an_argument_with_no_words_is_counted_and_its_tool_is_still_taught():
    [record], parser = aligned(chat(("the usual for 3", call("book", city="Rome", guests=3, account=7))))
    assert (labels(record), record["without_words"]) == ([("the usual for 3", {"guests": "3"})], 2)
    assert "city" in call_data([record], parser).train[0]["calls"][0]["unknown"]
    assert words("on Monday", call("book", day="2021-06-09")) == ({}, 1)  # a Wednesday


def test_the_filler_settles_ties_and_supplies_implied_choices():
    made = call("book", guests=2, nights=2)
    assert words("two nights for 2", made, guests="2", nights="two")[0] == {"nights": "two", "guests": "2"}
    made, implied = call("light", room="hall", on=False), {"room=hall": "hall", "on=false": "kill"}
    assert words("kill the hall light", made, **{"on = false": "kill"}) == (implied, 0)
    assert words("kill the hall light", made, **{"on = true": "kill"}) == (implied, 0)
    assert words("kill the hall light", made) == ({"room=hall": "hall"}, 1)


def test_several_calls_are_cut_into_clauses(caplog):
    text, made = "what can you do, and light the hall", [call("light", room="hall"), call("help")]
    fill = CallScript(spans={"tool: help": "what can you do", "tool: light": "light the hall"})
    [record], _ = aligned(chat((text, *made, made[1])), fill=fill)
    assert labels(record) == [("what can you do", {}), ("light the hall", {"room=hall": "hall"})]
    made = [call("book", city=city, guests=4) for city in ("Rome", "Oslo")]
    [record], _ = aligned(chat(("for 4 in Rome, Oslo", *made)))
    assert labels(record) == [
        ("for 4 in Rome", {"guests": "4", "city": "Rome"}),
        ("Oslo", {"guests": "4", "city": "Oslo"}),
    ]
    [record], parser = aligned(chat(("the usual", call("help"), call("light"))))
    assert call_data([record], parser) is None and "1 utterances that cannot be cut" in caplog.text


def test_a_call_goes_on_if_it_keeps_what_it_does_not_say():
    first = ("Rome for 2", call("book", city="Rome", guests=2))
    records, _ = aligned(
        chat(first, ("make it 3", call("book", city="Rome", guests=3)), ("thanks", "You are welcome.")),
        chat(first, ("now one in Oslo", call("book", city="Oslo"))),
    )
    continued = [[own["continues"] for own in record["calls"]] for record in records]
    assert continued == [[False], [True], [], [False], [False]]
    assert sum(record["without_words"] for record in records) == 0


def test_a_call_that_lacked_a_value_is_gone_on_with():
    record = {"text": "Oslo", "calls": [call("book", city="Oslo")], "previous": [call("book", city="Rome")]}
    [record], _ = aligned(record, schema=TOOLS)
    assert record["calls"][0]["continues"]


def test_a_kept_value_takes_no_words_from_a_new_one():
    made = call("book", city="Big 4", guests=4)
    turns = ("Rome for 4", call("book", city="Rome", guests=4)), ("make it Big 4", made)
    (_, record), _ = aligned(chat(*turns), fill=CallScript(guests="4"))
    assert labels(record)[0][1] == {"city": "Big 4"}


def test_a_turn_that_got_a_question_is_the_start_of_the_call_that_follows():
    def dialogue(text):
        answer = {"text": "three", "calls": [call("book", city="Rome", guests=3)], "earlier_turns": [{"text": text}]}
        return aligned({"text": text, "calls": []}, answer, schema=TOOLS)[0]

    first, second = dialogue("a room in Rome")
    assert (labels(first), labels(second)) == ([("a room in Rome", {"city": "Rome"})], [("three", {"guests": "three"})])
    assert second["calls"][0]["continues"] and second["earlier"] == [{"name": "book", "missing": ["guests"]}]
    assert dialogue("good morning")[0]["calls"] == []


def test_line_items_get_their_groups():
    pizzas = [{"size": "large", "topping": ["ham", "olives"]}, {"size": "small"}]
    record = {"text": "large ham and olives, and a small", "calls": [call("order", pizzas=pizzas)]}
    [record], _ = aligned(record, schema={"slots": MENU, "intents": ["order"]}, fill=Script())
    groups = [span["group"] for span in record["spans"]]
    assert list(map(groups.index, groups)) == [0, 0, 0, 3]


def test_every_form_of_label_gives_the_same_call():
    text, made = "hall light off", call("light", room="hall", on=False)
    spans = [{"start": 0, "end": 4, "slot": "room"}, {"start": 11, "end": 14, "slot": "on", "value": False}]
    forms = [
        {"text": text, "calls": [made]},
        {"text": text, "calls": [made], "spans": [span | {"call": 0} for span in spans]},
        {"text": text, "intent": "light", "spans": spans},
    ]
    records, _ = aligned(*forms, schema=TOOLS, fill=CallScript(spans={"on = false": "off"}))
    assert [labels(record) for record in records] == [[(text, {"room=hall": "hall", "on=false": "off"})]] * 3
    assert [record["calls"][0]["arguments"] for record in records] == [made["arguments"]] * 3


def test_a_slot_that_the_tool_lacks_is_kept():
    record = {"text": "timer in Rome", "intent": "timer", "spans": [{"start": 9, "end": 13, "slot": "city"}]}
    [record], parser = aligned(record, schema=TOOLS)
    assert labels(record)[0][1] == {"city": "Rome"} and "city" in parser.schema.intents["timer"].slots


def test_a_slot_with_no_label_is_unlearned_only_where_the_model_gives_it():
    fill = CallScript({"5 minutes please": "tool: timer", "9 minutes": "tool: timer"}, label="please")
    turns = [("5 minutes please", call("timer", minutes=5)), ("9 minutes", call("timer", minutes=9))]
    rejected, unseen, *described = call_data(*aligned(*map(chat, turns), fill=fill)).train
    assert [record["calls"][0]["unknown"] for record in (rejected, unseen)] == [["loud"], ["label", "loud"]]
    assert [record["text"] for record in described] == ["book", "help", "light", "spending"]


def test_calls_need_their_tools():
    with pytest.raises(ValueError, match='has calls but no "tools"'):
        aligned({"text": "to Rome", "calls": [call("book", city="Rome")]})
    with pytest.raises(ValueError, match=r"the schema lacks \(fly\)"):
        aligned(chat(("to Rome", call("fly"))))


@pytest.fixture
def caller(make_filler):
    fill = make_filler("token", learned_hints=True)
    fill.processor.context_size, fill.processor.calls = 16, {}
    return fill


@pytest.fixture
def log(save):
    chats = [
        chat((f"zanzibar {n} in {city}", call("book", city=city, guests=n, nights=99)), (f"thanks {city}{n}", "Bye."))
        for city in ("oslo", "rome")
        for n in range(2, 6)
    ]
    return save("chats.jsonl", "\n".join(map(json.dumps, chats)))


def test_adapt_trains_the_whole_call_and_says_on_what(caller, log, tmp_path, monkeypatch):
    trained, train = [], fine_tuning._train
    monkeypatch.setattr(fine_tuning, "_train", lambda *args, **rest: trained.extend(args[2]) or train(*args, **rest))
    results = slotwise.adapt(log, output=tmp_path / "m", model=caller, steps=2, holdout=0.25)
    assert (results["trained"], results["held_out"], results["without_words"]) == (12, 4, 8)
    assert all(0 <= results[when]["exact_calls"] <= 1 for when in ("before", "after"))
    assert {"tool: book", "city", "?"} <= {span["slot"] for example in trained for span in example["spans"] or ()}

    fill = slotwise.load(tmp_path / "m")
    assert slotwise.Parser(model=fill).intents == ["book", "help", "light", "spending", "timer"]
    assert sum(map(len, fill.processor.parsing["vectors"].values())) == 12
    assert fill.processor.calls["tools"] != UNFITTED["tools"] and caller.processor.calls == {}
    assert "12 labelled utterances" in fill.model.card and "4 more were held out" in fill.model.card
    assert not [path for path in (tmp_path / "m").iterdir() if path.is_file() and b"zanzibar" in path.read_bytes()]


@pytest.mark.parametrize(("prior", "kept"), [(5, 20 / 25), (50, 0.6)])  # 16 turns, and 4 uncalled tools
def test_fewer_calls_move_the_weights_less(caller, log, tmp_path, monkeypatch, prior, kept):
    changes = []
    for count in (0, prior):
        monkeypatch.setattr(fine_tuning, "_PRIOR_CALLS", count)
        slotwise.adapt(log, output=tmp_path / str(count), model=caller, steps=2)
        changes.append(slotwise.load(tmp_path / str(count)).model.head.word.weight - caller.model.head.word.weight)
    assert changes[0].abs().max() > 1e-4
    torch.testing.assert_close(changes[1], kept * changes[0], atol=1e-6, rtol=0)


def test_a_model_that_was_trained_on_no_calls_learns_a_logs_spans(tiny_filler, log, tmp_path, capsys):
    output = tmp_path / "m"
    assert main(f"adapt {log} --model {tiny_filler} --steps 1 --holdout 0.25 --output {output}".split()) == 0
    shown = capsys.readouterr().out
    assert "Trained on 12 utterances, and not on 4 held-out" in shown and "No words give 8 of" in shown
    assert "Exactly right calls on 4" in shown and "slotwise parse" in shown
    assert slotwise.load(output).processor.calls is None


def test_intents_alone_train_the_tools_and_leave_the_slots(caller, tmp_path, monkeypatch, caplog):
    trained, train = [], fine_tuning._train
    monkeypatch.setattr(fine_tuning, "_train", lambda *args, **rest: trained.extend(args[2]) or train(*args, **rest))
    records = [{"text": f"{name} {n}", "intent": name, "spans": []} for name in ("book", "timer") for n in range(4)]
    options = {"schema": TOOLS, "unlabelled": ["book it"], "steps": 1, "holdout": 0.25}
    results = slotwise.adapt(records, output=tmp_path, model=caller, **options)
    assert trained and all(name.startswith(("tool: ", "more of: ")) for own in trained for name in own["slots"])
    assert set(results["after"]) == {"exact_calls"}
    assert slotwise.load(tmp_path).processor.calls["call"] == UNFITTED["call"]
    assert "2 more were held out, to score on." in slotwise.load(tmp_path).model.card
    assert "leaving out the unlabelled utterances" in caplog.text


def test_suggest_picks_the_least_confident_calls(monkeypatch):
    chances = {"sure": 0.99, "torn": 0.55, "likely": 0.8, "certain": 0.999}
    fill = CallScript({text: {"tool: help": chance} for text, chance in chances.items()})
    monkeypatch.setattr("slotwise.workflows.suggest.load_filler", lambda model: fill)
    chosen = slotwise.suggest(list(chances), schema=TOOLS, n=2)
    assert [(record["text"], record["intent"]) for record in chosen] == [("torn", "help"), ("likely", "help")]


ROME, OSLO = call("book", city="Rome", guests=2), call("book", city="Oslo", guests=2)


@pytest.fixture
def booker():
    clauses = dict.fromkeys(("book Rome for 2", "book Rome tomorrow"), "tool: book")
    clauses |= dict.fromkeys(("three", "a pair"), "more of: book")
    return CallScript(clauses, city="Rome", guests=["2", "a pair"], nights="three", day="tomorrow", at="7 pm")


@pytest.fixture
def scored(booker, monkeypatch):
    monkeypatch.setattr("slotwise.workflows.evaluate.load_filler", lambda model: booker)

    def scored(*chats, **options):
        scores = slotwise.evaluate(list(chats), **options)["calls"]
        return scores["requests"], scores["exact"]

    return scored


def test_a_confirmed_call_belongs_to_its_request(booker, scored):
    log = chat(("book Rome for 2", "Shall I book?"), ("yes", ROME))
    (request, answer), _ = aligned(log, fill=booker)
    assert labels(request) == [("book Rome for 2", {"city": "Rome", "guests": "2"})]
    assert (answer["calls"], answer["intent"]) == (None, None)
    assert scored(log) == (1, 1)


def test_what_the_assistant_may_have_offered_is_not_taught(booker):
    records, _ = aligned(chat(("is Rome good for 2", "Yes. Shall I book?"), ("yes", ROME)), chat(("hi", "Hi.")))
    assert [(record["calls"], record["intent"]) for record in records] == [(None, None), (None, None), ([], None)]
    (request, _), _ = aligned(chat(("don't book Rome for 2 yet", "Very well."), ("go ahead", ROME)), fill=booker)
    assert request["calls"] == []


def test_a_question_about_an_optional_slot_leaves_the_request_its_call(booker, scored):
    log = chat(("book Rome for 2", "How many nights?"), ("three", call("book", city="Rome", guests=2, nights=3)))
    (request, answer), _ = aligned(log, fill=booker)
    assert labels(request) == [("book Rome for 2", {"city": "Rome", "guests": "2"})]
    assert labels(answer) == [("three", {"nights": "three"})] and answer["calls"][0]["continues"]
    assert scored(log) == (2, 1)


def test_one_question_may_hold_up_several_calls():
    (request, _), _ = aligned(chat(("book Rome, Oslo", "For how many?"), ("2", ROME, OSLO)))
    assert labels(request) == [("book Rome", {"city": "Rome"}), ("Oslo", {"city": "Oslo"})]


def test_a_log_is_scored_on_the_day_that_its_dates_imply(scored):
    made = call("book", city="Rome", guests=2, day="2021-06-09")
    at_once, asked = [("book Rome for 2 tomorrow", made)], [("book Rome tomorrow", "Guests?"), ("a pair", made)]
    assert scored(chat(("book Rome tomorrow", call("book", city="Rome", day="2021-06-09")))) == (1, 1)
    assert scored(chat(*asked)) == (2, 1)
    assert scored(chat(*at_once), now="2022-01-01")[1] == 0


@pytest.mark.parametrize("logged", [{"nights": None}, {"at": "19:00"}])
def test_a_null_or_a_time_without_seconds_does_not_end_a_call(logged, booker):
    first = call("book", city="Rome", guests=2, **logged)
    second = call("book", **first["arguments"] | {"nights": 3})
    (_, record), parser = aligned(chat(("book Rome for 2", first), ("three", second)), fill=booker)
    expected = {"city": "Rome", "guests": 2, "nights": 3} | ({"at": "19:00:00"} if "at" in logged else {})
    assert record["calls"][0]["continues"] and record["calls"][0]["arguments"] == expected
    assert parser("three", previous=[first])["values"] == expected


def test_a_time_without_seconds_is_scored_as_the_same_time(booker, scored):
    booker.clauses = {"book Rome for 2 at 7 pm": "tool: book"}
    results = [scored(chat((*booker.clauses, call("book", city="Rome", guests=2, at=at)))) for at in ("19:00", "07:00")]
    assert results == [(1, 1), (1, 0)]


def test_a_given_schema_is_scored_in_place_of_the_logs_tools(scored):
    log = chat(("book Rome for 2", ROME))
    assert (scored(log), scored(log, schema=TOOLS[:1])) == ((1, 1), (1, 0))


def test_a_turn_that_cannot_be_parsed_is_left_out_of_the_score(scored, caplog):
    long = chat(("word " * 1001, "Hm."))
    assert scored(chat(("book Rome for 2", ROME)), long) == (1, 1)
    assert "left out the calls of 1 utterances" in caplog.text
    with pytest.raises(ValueError, match="1,001 words"):
        scored(long)


@pytest.mark.parametrize("tools", [TOOLS[:1], []])
def test_a_turn_is_no_counter_example_for_a_tool_that_it_was_not_offered(tools):
    records, _ = aligned(chat(("book Oslo for 2", "I cannot."), tools=tools), chat(("hi", "Hi."), ("Rome, 2", ROME)))
    assert [text for text, _ in _examples(records)] == ["hi", "Rome, 2"]


def test_a_logged_item_of_the_wrong_type_is_an_argument_with_no_words():
    items = {"type": "array", "items": {"type": "object", "properties": {"dish": TEXT}, "required": ["dish"]}}
    turns = ("a pizza", "Name?"), ("Bob", call("order", items=["pizza"], guest="Bob"))
    (_, answer), _ = aligned(chat(*turns, tools=[tool("order", "guest", items=items, guest=TEXT)]))
    assert labels(answer) == [("Bob", {"guest": "Bob"})]


@pytest.mark.parametrize("again", [{"city": "Paris"}, {"city": "Paris, Texas", "nights": 1}])
def test_a_retry_with_other_arguments_is_not_taught_as_a_second_request(again, caplog):
    log = chat(("a room in Paris, Texas", call("book", city="Paris, Texas"), call("book", **again)))
    fill = CallScript(spans={"tool: book": ["a room", "in Paris, Texas"]})
    assert call_data(*aligned(log, fill=fill)) is None and "cannot be cut" in caplog.text


@pytest.mark.parametrize(("spans", "unknown"), [([{"start": 8, "end": 9, "slot": "guests"}], []), ([], ["guests"])])
def test_an_argument_with_no_label_is_not_taught_as_absent(spans, unknown):
    made = call("book", city="New York", guests=2)
    [record], _ = aligned({"text": "NYC for 2", "calls": [made], "spans": spans}, schema=TOOLS)
    assert record["calls"][0]["arguments"] == made["arguments"]
    assert record["calls"][0]["unknown"] == record["unknown_slots"] == ["city", *unknown]
    assert record["without_words"] == 1 + len(unknown)


@pytest.mark.parametrize("after", [[], [("thanks anyway", "Anything else?")]])
def test_a_request_whose_question_got_no_answer_is_no_counter_example(booker, after, caplog):
    records, _ = aligned(chat(("book Rome tomorrow", "For how many?"), *after), fill=booker)
    assert [record["calls"] for record in records] == [None, *([] for _ in after)]
    assert "left out 1 requests that got a question" in caplog.text
    [refused], _ = aligned(chat(("book Rome tomorrow", "I cannot.")), fill=booker)
    assert refused["calls"] == []


def test_a_tool_is_as_it_was_last_defined_and_has_the_choices_of_every_chat(caplog):
    north, south = [tool("go", to={"enum": ["Oslo"]})], [tool("go", to={"enum": ["Rome"]}, by=TEXT)]
    logs = [chat((city, call("go", to=city)), tools=own) for city, own in (("Oslo", north), ("Rome", south))]
    records, parser = aligned(*logs, logs[0])
    slots = parser.schema.intents["go"].slots
    assert list(slots) == ["to"] and [choice.value for choice in slots["to"].choices] == ["Oslo", "Rome"]
    assert labels(records[1]) == [("Rome", {"to=Rome": "Rome"})] and 'the parameters of "go"' in caplog.text


def test_a_held_out_turn_is_scored_with_the_tools_that_it_was_offered(booker):
    logs = chat(("book Rome for 2", "I cannot."), tools=TOOLS[:1]), chat(("book Rome for 2", ROME))
    records, parser = aligned(*logs, fill=booker)
    assert len(held_out := _as_calls(records, parser)) == 2 and _exact_calls(parser, held_out) == 1
