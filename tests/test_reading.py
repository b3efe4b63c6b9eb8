import io
import json
from datetime import date

import pytest

from slotwise.dataset_scripts.errors import SlotwiseError
from slotwise.dataset_scripts.files.formats.snips import read_templates
from slotwise.dataset_scripts.files.labelled import labelled_records
from slotwise.dataset_scripts.files.reading import iter_records, read
from slotwise.dataset_scripts.files.schemas import read_schema
from slotwise.dataset_scripts.files.writing import write

TRIP = "ride from Oslo to New York"
STOPS = [("from", "Oslo"), ("to", "New York")]
CHUNKS = [("ride from ", None), ("Oslo", "from"), (" to ", None), ("New York", "to")]
TAGS = "O O B-from O B-to I-to"
OFFSETS = [(10, 14, "from"), (18, 26, "to")]


def conll(tags, template="{token}\t{tag}\n"):
    pairs = zip(TRIP.split(), tags.split(), strict=True)
    return "".join(template.format(n=n, token=token, tag=tag) for n, (token, tag) in enumerate(pairs, 1))


def task(text, *spans, **annotation):
    results = [
        {"type": "labels", "value": {"start": start, "end": end, "text": word, "labels": [slot]}}
        for start, end, word, slot in spans
    ]
    return {"data": {"body": text}, "annotations": [{"result": results, **annotation}]}


def spans(*keys):
    return [dict(zip(keys, span, strict=True)) for span in OFFSETS]


def table(**cells):
    return ",".join(cells) + "\n" + ",".join('"' + cell.replace('"', '""') + '"' for cell in cells.values())


def rasa(*examples):
    return "nlu:\n- intent: ride\n  examples: |\n" + "".join(f"    - {example}\n" for example in examples)


def values(record):
    return [(span["slot"], record["text"][span["start"] : span["end"]]) for span in record["spans"]]


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def load(save):
    return lambda name, content, **options: list(iter_records(save(name, content), **options))


LABELLED = {
    "rasa.yml": rasa('ride from [Oslo](from) to [New York]{"entity": "to", "group": "1"}'),
    "listed.yml": "nlu:\n- intent: ride\n  examples:\n  - text: |\n      ride from [Oslo](from) to [New York](to)\n",
    "snips.yaml": "type: intent\nname: ride\nutterances:\n- ride from [from:city](Oslo) to [to](New York)\n",
    "snips.json": {"intents": {"ride": {"utterances": [{"data": [{"text": t, "slot_name": s} for t, s in CHUNKS]}]}}},
    "ride_usersays_en.json": [
        {"data": [{"text": t, "alias": s or "x", "meta": s or "@sys.ignore"} for t, s in CHUNKS]}
    ],
    "iob2.conll": conll("O O B-from O B-to I-to"),
    "iob1.txt": "-DOCSTART- -X- O\n\n" + conll("O O I-from O I-to I-to", "{token} B-NP {tag}\n"),
    "bioes.bmes": conll("O O S-from O B-to E-to"),
    "bilou.train": conll("O O U-from O B-to L-to"),
    "tag_first.bio": conll("O O B-from O B-to I-to", "{tag}\t{token}\n").strip(),
    "numbered.conll": "# id: 7\n" + conll("O O B-from O B-to I-to", "{n}\t{token}\t{tag}\n"),
    "ours.jsonl": {"text": TRIP, "spans": [{"start": a, "end": b, "slot": s} for a, b, s in OFFSETS]},
    "doccano.jsonl": {"text": TRIP, "label": [[17, 26, "to"], [10, 15, "from"]]},
    "relations.jsonl": {
        "text": TRIP,
        "entities": [{"start_offset": a, "end_offset": b, "label": s} for a, b, s in OFFSETS],
    },
    "prodigy.jsonl": {
        "text": TRIP,
        "spans": [{"start": a, "end": b, "label": s} for a, b, s in OFFSETS],
        "answer": "accept",
    },
    "spacy.json": [[TRIP, {"entities": OFFSETS}]],
    "list.jsonl": [{"text": TRIP, "entities": OFFSETS}],
    "massive.jsonl": {"utt": TRIP, "annot_utt": "ride from [from : Oslo] to [to : New York]"},
    "studio.json": [task(TRIP, (10, 14, "Oslo", "from"), (18, 26, "New York", "to"))],
    "rasa.md": "<!-- a\nnote -->\n## intent: ride\n* ride from [Oslo](from) to [New York](to:NYC) <!-- ok -->\n",
    "rasa.json": {"rasa_nlu_data": {"common_examples": [{"text": TRIP, "entities": spans("start", "end", "entity")}]}},
    "luis.json": {
        "luis_schema_version": "7.0.0",
        "utterances": [
            {"text": TRIP, "entities": [{"entity": s, "startPos": a, "endPos": b - 1} for a, b, s in OFFSETS]}
        ],
    },
    "clu.json": {
        "assets": {
            "utterances": [
                {"text": TRIP, "entities": [{"category": s, "offset": a, "length": b - a} for a, b, s in OFFSETS]}
            ]
        }
    },
    "wit.json": {
        "utterances": [
            {
                "text": TRIP,
                "entities": [{"entity": f"{s}:{s}", "start": a, "end": b, "body": TRIP[a:b]} for a, b, s in OFFSETS],
            }
        ]
    },
    "cx.json": {"trainingPhrases": [{"parts": [{"text": t, "parameterId": s} for t, s in CHUNKS]}]},
    "benchmark.json": {"Ride": [{"data": [{"text": t, "entity": s} for t, s in CHUNKS]}]},
    "tokens.jsonl": {"id": 1, "tokens": TRIP.split(), "pos_tags": [1] * 6, "ner_tags": TAGS.split()},
    "bare_tags.jsonl": {"tokens": TRIP.split(), "labels": ["O", "O", "from", "O", "to", "to"]},
    "text_tags.jsonl": {"text": TRIP, "ner_tags": TAGS.split()},
    "text_labels.jsonl": {"text": TRIP, "labels": TAGS.split()},
    "tags.csv": f"sentence,slots\n{TRIP},{TAGS}\n",
    "tokens.csv": f'tokens,ner_tags\n{str(TRIP.split()).replace(",", "")},"{TAGS.split()}"\n',
    "conll.tsv": conll(TAGS),
    "gliner.json": [{"tokenized_text": TRIP.split(), "ner": [[2, 2, "from"], [4, 5, "to"]]}],
    "gliner2.jsonl": {"input": TRIP, "output": {"entities": {"from": ["Oslo"], "to": ["new york"], "via": []}}},
    "values.jsonl": {"text": TRIP, "entities": dict(STOPS)},
    "doc.json": {"text": TRIP, "ents": spans("start", "end", "label"), "sents": [{"start": 0, "end": 26}], "spans": {}},
    "annotator.json": {"classes": ["to"], "annotations": [None, [TRIP, {"entities": [*OFFSETS, [4, 5, "to"]]}]]},
    "columns.jsonl": {"text": TRIP, "entities": {"start": [10, 18], "end": [14, 26], "label": ["from", "to"]}},
    "spelled.jsonl": {"text": TRIP, "entities": [[10.0, "14", "from"], ["18.0", 26, "to"]]},
    "slots.jsonl": {"text": TRIP, "slots": spans("start", "exclusive_end", "slot")},
    "entities.csv": f'text,Entities\n{TRIP},"{OFFSETS}"\n',
    "studio.csv": table(text=TRIP, label=json.dumps([{"start": a, "end": b, "labels": [s]} for a, b, s in OFFSETS])),
    "studio_min.json": [{"text": TRIP, "stops": [{"start": a, "end": b, "labels": [s]} for a, b, s in OFFSETS]}],
    "collapsed.json": [task(TRIP, (10, 14, "Oslo", "from"), (18, 26, "New\\n  York", "to"))],
    "spaced.csv": f'text , annotated\n{TRIP}, " ride from [Oslo](from) to [New York](to) " \n',
    "ours.csv": f"text,annotated\n{TRIP},ride from [Oslo](from) to [New York](to)\n",
}


@pytest.mark.parametrize("windows", [False, True])
@pytest.mark.parametrize("name", LABELLED)
def test_each_labelled_format(load, name, windows):
    content = LABELLED[name] if isinstance(LABELLED[name], str) else json.dumps(LABELLED[name])
    [record] = load(name, "\ufeff" + f"\n{content}\n\n".replace("\n", "\r\n") if windows else content)
    assert (record["text"], values(record)) == (TRIP, STOPS)


@pytest.mark.parametrize("name", ["rasa.md", "rasa.json", "luis.json", "clu.json", "wit.json", "annotator.json"])
def test_an_export_serves_as_a_schema(save, name):
    assert read_schema(save(name, LABELLED[name]))["to"]["examples"] == ["New York"]


def test_read_gives_a_dataset_in_which_unlabelled_differs_from_slot_free(save):
    lines = [{"text": "hi"}, {"text": "hi", "spans": []}, {"text": "Oslo", "label": [[0, 4, "to"]], "cats": ["ride"]}]
    rows = read(save("lines.json", "\n".join(map(json.dumps, lines))))
    assert list(rows["spans"]) == [None, [], [{"start": 0, "end": 4, "slot": "to", "value": None}]]
    assert list(rows["intent"]) == [None, None, "ride"]


def test_plain_text_is_kept_as_typed(load, monkeypatch):
    lines = ["e-mail me", "i-phone o", " [a](b), c "]
    assert [record["text"] for record in load("log.txt", "\n\n".join(lines))] == lines
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\ufeffcafé\r\n".encode()), encoding="ascii"))
    assert list(iter_records("-")) == [{"text": "café", "spans": None, "intent": None, "domain": None}]


def test_format_overrides_the_ending(load):
    assert [record["text"] for record in load("log.csv", "a,b\n", format="text")] == ["a,b"]
    with pytest.raises(SlotwiseError, match='unknown format "xml": choose from text, csv'):
        load("log.csv", "a", format="xml")


@pytest.mark.parametrize(
    "content",
    [
        'text,intent\n"hi, you",greet\nbye,leave\n',
        '\ufeffText,INTENT\r\n\r\n"hi, you",greet\r\n,\r\nbye,leave',
        "Label;User Message\ngreet;hi, you\nleave;bye\n",
        "utterance\tintent\nhi, you\tgreet\nbye\tleave\n",
        'Messages,\ntext,intent\n"hi, you",greet\nbye,leave\n',
        ',text,intent\n0,"hi, you",greet\n1,bye,leave\n',
        'text,annotated,label\n"hi, you",,greet\nbye,,leave\n',
        "Chats, May\n\nid;text;intent\n1;hi, you;greet\n2;bye;leave\n",
        'intent, text\ngreet, "hi, you"\nintent, text\nleave, bye\n',
    ],
)
@pytest.mark.parametrize("name", ["log.csv", "log.tsv"])
def test_tables_as_spreadsheets_save_them(load, name, content):
    assert [(row["text"], row["intent"]) for row in load(name, content)] == [("hi, you", "greet"), ("bye", "leave")]


@pytest.mark.parametrize("top", ["text\n", "Chats\ntext\n", ""])
def test_one_column_keeps_its_commas(load, top):
    assert [row["text"] for row in load("log.csv", f'{top}hi, you\n"two\nlines"\nbye\n')] == [
        "hi, you",
        "two\nlines",
        "bye",
    ]


@pytest.mark.parametrize(
    ("content", "columns", "choice"),
    [
        ("said,reply\nhi,hello\n", '"said", "reply"', "Said"),
        ("question,text\nhi,hello\n", '"question", "text"', "question"),
        ("Messages\nsaid,reply\nhi,hello\n", '"said", "reply"', "said"),
        ("hi,hello\n", '"hi", "hello"', "1"),
    ],
)
def test_an_unclear_text_column_is_asked_for(load, content, columns, choice):
    with pytest.raises(SlotwiseError, match=f"the columns are {columns}: choose one with --text-column"):
        load("log.csv", content)
    assert [record["text"] for record in load("log.csv", content, text_column=choice)] == ["hi"]


@pytest.mark.parametrize("content", [",text,intent\n0,hi,question\n1,text,chat\n", "text\nhi\ntext\n"])
def test_a_row_that_looks_like_a_header_is_still_a_row(load, content):
    assert [record["text"] for record in load("log.csv", content)] == ["hi", "text"]


def test_a_quote_left_open_over_other_rows_is_not_skipped(load):
    with pytest.raises(SlotwiseError, match=r"log\.csv:2: a quoted cell"):
        load("log.csv", 'text\n"hi\nyou\nbye\n', on_error=print)


def test_intents_of_spacy_and_prodigy(load):
    items = [["hi", {"cats": {"leave": 0.0, "greet": 1.0}}], {"text": "hi", "label": "leave", "answer": "Reject"}]
    assert [record["intent"] for record in load("items.json", items)] == ["greet", None]


def test_json_lines_read_as_text_are_pointed_out(load, caplog):
    load("log.txt", '{"text": "hi"}\n', format="text")
    assert "--format jsonl" in caplog.text


def test_a_rasa_project(save, tmp_path, caplog):
    examples = ['[NYC]{"entity": "city", "role": "to"} [oslo](city:Oslo)', "yes", "[Mia](name)'s [sic] bike"]
    save("data/nlu.yml", rasa(*examples) + "- regex: zip\n  examples: |\n    - [1-9](?:0)\n")
    save("data/more/synonyms.yaml", "nlu:\n- synonym: New York\n  examples: |\n    - nyc\n")
    save("domain.yml", "intents: [ride]\n")
    save("endpoints.yml", "nlu:\n  url: a\n")
    save("env/pyvenv.cfg", "")
    for other in (".cache/old.yml", "tests/nlu.yml", "env/lib/nlu.yml"):
        save(other, rasa("old"))
    cities, yes, bike = iter_records(tmp_path)
    assert [(span["slot"], span["value"]) for span in cities["spans"]] == [("city.to", "New York"), ("city", "Oslo")]
    assert yes == {"text": "yes", "spans": [], "intent": "ride", "domain": None}
    assert (bike["text"], values(bike)) == ("Mia's [sic] bike", [("name", "Mia")])
    assert ("tests/nlu.yml" in caplog.text, '"regex"' in caplog.text) == (True, True)


def test_a_dialogflow_agent_is_read_in_its_own_language(save, tmp_path, caplog):
    save("agent.json", {"language": "en"})
    save("intents/Get a ride_usersays_de.json", [{"data": [{"text": "nach Oslo"}]}])
    save("intents/Get a ride_usersays_en.json", LABELLED["ride_usersays_en.json"])
    [record] = iter_records(tmp_path)
    assert (record["intent"], values(record)) == ("Get a ride", STOPS)
    assert 'not those in "de"' in caplog.text


def test_seq_files(save, tmp_path):
    tokens = save("seq.in", f"{TRIP}\nhi\n")
    save("seq.out", "O O B-from O B-to I-to\nO\n")
    save("label", "ride\ngreet\n")
    assert [(row["intent"], values(row)) for row in iter_records(tmp_path)] == [("ride", STOPS), ("greet", [])]
    save("seq.out", "O O B-from O B-to I-to\nO O\n")
    with pytest.raises(SlotwiseError, match=r"seq\.out:2: 2 tags for 1 tokens"):
        list(iter_records(tokens))
    save("seq.out", "O O B-from O B-to I-to\n")
    with pytest.raises(SlotwiseError, match=r"seq\.out:2: the file ends before the others"):
        list(iter_records(tokens))


TEMPLATES = """
type: intent
name: ride
slots:
  - {name: to, entity: city, description: where to go, aliases: [goal]}
  - {name: seats, entity: snips/number}
utterances:
  - "[seats] to [to]"
  - to [to]
"""
CITIES = "type: entity\nname: city\nvalues: [no, [Oslo, 007]]\n"


def test_snips_templates(save):
    [intent] = read_templates(save("ride.yaml", TEMPLATES), shared=save("common.yaml", CITIES))
    assert intent.slots["to"] == ("city", ["no", "Oslo", "007"], "where to go", ["goal"])
    assert intent.templates[0].chunks == [("", "seats"), (" to ", None), ("", "to")]


def test_snips_placeholders_are_filled_and_reported(load, caplog):
    records = load("ride.yaml", f"{TEMPLATES}---\n{CITIES}")
    assert list(map(values, records)) == [[("seats", "two"), ("to", "no")], [("to", "Oslo")]]
    assert "placeholder with a value of its entity (3 times)" in caplog.text


def test_unconfirmed_labels_are_not_read(load, caplog):
    skipped = task("Oslo", (0, 4, "Oslo", "to"), was_cancelled=True)
    rejected = {"text": "Oslo", "spans": [{"start": 0, "end": 4, "label": "to"}], "answer": "reject"}
    assert [row["spans"] for row in load("tasks.json", [skipped, rejected, task("hi")])] == [None, None, []]
    assert len(caplog.records) == 2


def test_the_ground_truth_wins_among_annotations(load):
    both = task("Oslo", (0, 4, "Oslo", "from"))
    both["annotations"] += task("Oslo", (0, 4, "Oslo", "to"), ground_truth=True)["annotations"]
    assert list(map(values, load("tasks.json", [both]))) == [[("to", "Oslo")]]


@pytest.mark.parametrize("start", [5, 6])
def test_offsets_may_count_an_emoji_as_one_or_two(load, start):
    text = "🚕 to Oslo now"
    items = [task(text, (start, start + 4, "Oslo", "to")), {"text": text, "label": [[start, start + 4, "to"]]}]
    assert list(map(values, load("tasks.json", items))) == [[("to", "Oslo")]] * 2


@pytest.mark.parametrize("shift", [0, 1])
@pytest.mark.parametrize("word", ["2", "30cm", "pizza"])
def test_an_emoji_before_part_of_a_word(load, word, shift):
    text = "🍕 send 2x30cm pizzas"
    start = text.index(word) + shift
    assert values(load("a.json", [[text, {"entities": [[start, start + len(word), "a"]]}]])[0]) == [("a", word)]


@pytest.mark.parametrize(("unit", "offset"), [("Utf16CodeUnit", 6), ("UnicodeCodePoint", 4), ("TextElement_V8", 2)])
def test_a_documented_unit_is_followed(load, unit, offset):
    utterance = {"text": "👩‍🚒去北京吧好吗", "entities": [{"category": "to", "offset": offset, "length": 2}]}
    [record] = load("a.json", {"stringIndexType": unit, "assets": {"utterances": [utterance]}})
    assert values(record) == [("to", "北京")]


def test_label_studio_taxonomies_and_pages(load):
    place = {"start": "/p[1]", "startOffset": 0, "text": "Oslo", "hypertextlabels": ["to"]}
    results = [
        ({"text": "to Oslo"}, "taxonomy", {"start": 3, "end": 7, "taxonomy": [["city", "to"]]}),
        ({"html": "<p>to <b>Oslo</b></p>"}, "hypertextlabels", place | {"globalOffsets": {"start": 3, "end": 7}}),
        ({"html": "<p>to <b>Oslo</b></p>"}, "hypertextlabels", place),
    ]
    tasks = [{"data": data, "annotations": [{"result": [{"type": t, "value": v}]}]} for data, t, v in results]
    found = [(record["text"], *values(record)) for record in load("a.json", tasks)]
    assert found == [("to Oslo", ("city.to", "Oslo")), *[("to Oslo", ("to", "Oslo"))] * 2]


@pytest.mark.parametrize(
    ("key", "labels"),
    [
        ("ner_tags", [0, 1]),
        ("ner_tags", ["O", "O", "B-to"]),
        ("slots", {"to": "Oslo"}),
        ("parameters", {"to": "Oslo"}),
        ("slot_values", "to=Oslo"),
        ("gold", [{"begin": 3, "stop": 7, "kind": "to"}]),
        ("gold", [[3, 7, "to"]]),
        ("gold", "O B-to"),
        ("annotations", [[3, 70, "to"]]),
        ("entities", {"to": "Rome"}),
    ],
)
@pytest.mark.parametrize("name", ["a.jsonl", "a.csv"])
def test_labels_that_are_not_read_are_named_and_carried(load, caplog, name, key, labels):
    cell = labels if isinstance(labels, str) or name == "a.jsonl" else json.dumps(labels)
    item = {"text": "to Oslo", key: cell}
    [record] = load(name, table(**item) if name == "a.csv" else item)
    assert (record["spans"], record.get(key) or record[f"input_{key}"]) == (None, cell)
    assert f'"{key}" looks like labels' in caplog.text


def test_an_ordinary_log_draws_no_warning(load, caplog):
    extras = {"tags": ["vip"], "slots": ["to"], "meta": {"start": "2027-03-01", "app": "x", "n": 1}, "owner": "Oslo"}
    [record] = load("a.jsonl", {"text": "to Oslo", "label": "B-movie", **extras})
    assert (record, caplog.text) == (
        {"text": "to Oslo", "spans": None, "intent": "B-movie", "domain": None} | extras,
        "",
    )


def test_marks_in_plain_text_are_pointed_out(load, caplog):
    load("a.csv", "text\nto [Oslo](city)\n")
    assert "read marks such as [text](slot) as plain text" in caplog.text


def test_class_labels_of_a_dataset_and_of_parquet(tmp_path):
    from datasets import ClassLabel, Dataset, Features, List, Value

    tags, intents = ClassLabel(names=["O", "B-from", "B-to", "I-to"]), ClassLabel(names=["greet", "ride"])
    columns = {"tokens": [TRIP.split(), ["hi"]], "ner_tags": [[0, 0, 1, 0, 2, 3], [0]], "intent": [1, 0]}
    rows = Dataset.from_dict(columns, Features(tokens=List(Value("string")), ner_tags=List(tags), intent=intents))
    rows.to_parquet(tmp_path / "a.parquet")
    write(rows, tmp_path / "a.jsonl")
    ways = [labelled_records(rows), *(list(iter_records(tmp_path / name)) for name in ("a.parquet", "a.jsonl"))]
    expected = [{"text": TRIP, "spans": spans("start", "end", "slot"), "intent": "ride", "domain": None}]
    assert ways == [[*expected, {"text": "hi", "spans": [], "intent": "greet", "domain": None}]] * 3


def test_a_workbook(tmp_path, caplog):
    from openpyxl import Workbook

    book = Workbook()
    book.active.append(["Exported in May"])
    sheet = book.create_sheet("Chats")
    header = ["Day", "Utterance", "Intent", "entities"]
    for row in (["May"], [], header, [date(2027, 5, 1), TRIP, "ride", str(OFFSETS)], [3, 42]):
        sheet.append(row)
    book.save(tmp_path / "a.xlsx")
    trip, number = iter_records(tmp_path / "a.xlsx")
    assert (trip["Day"], trip["intent"], values(trip)) == ("2027-05-01", "ride", STOPS)
    assert number == {"text": "42", "spans": None, "intent": None, "domain": None, "Day": 3}
    assert 'left out the sheet "Sheet"' in caplog.text


def test_overlapping_spans_are_kept(load):
    [record] = load("a.jsonl", {"text": "New York", "label": [[4, 8, "town"], [0, 8, "city"]]})
    assert values(record) == [("city", "New York"), ("town", "York")]


ERRORS = [
    ("a.jsonl", '{"text": "hi", "cats": {"greet": "1"}}', ':1: "cats" must give each class a number'),
    ("a.yml", rasa("hi", "[Oslo](to"), r':5: "\[Oslo\]\(to" has no closing "\)"'),
    ("a.yml", rasa("[Oslo](from to [Rome](to)"), ":4: .* has no closing"),
    ("a.yml", rasa("to [Oslo(to)"), ":4: .* lacks a square bracket"),
    ("a.yml", rasa("to Oslo](to)"), ":4: .* lacks a square bracket"),
    ("a.yml", rasa('[Oslo]{"entity": to}'), ":4: .* has invalid JSON"),
    ("a.yml", rasa('[Oslo]{"role": "to"}'), ':4: "entity" is missing'),
    ("a.yml", rasa("hi") + "    bye\n", ':5: an example must start with "- "'),
    ("a.yml", "nlu:\n\t- intent: a\n", ":2: invalid YAML"),
    ("a.yml", "nlu:\n- \x07\n", ":2: YAML allows no control character"),
    ("a.yml", "stories: []\n", ': found no Rasa examples under an "nlu" key'),
    ("a.yml", "[" * 200, ":1: this is nested over 100 deep"),
    ("a.yml", f"a: &a [{'x, ' * 4000}]\nb: [{'*a, ' * 100}]\n", ":2: aliases repeat over 1,000,000 characters"),
    ("a.yml", "- &0 x\n" + "".join(f"- &{i + 1} [*{i}, *{i}]\n" for i in range(40)), ":1.: aliases repeat over"),
    ("a.yml", "a: &a [*a]\n", ':1: "\\*a" names no anchor'),
    ("a.csv", ",".join(f"column {i} " * 9 for i in range(40)), ":1: .{0,200} and 38 more: choose one"),
    ("a.conll", "to\tO\nOslo\t\x1b[2J\n", r':2: "\\x1b\[2J" is not a tag'),
    ("a.json", {"tokens": ["to", "Oslo"], "ner_tags": [0, 1]}, ': "ner_tags": the tags are numbers with no names'),
    ("a.json", {"utterances": [{"text": "hi"}, {"text": 7}]}, ': item 2 of "utterances": the text must be'),
    ("a.jsonl", {"tokens": ["go", "to", "Oslo"], "entities": [[1, 3, "to"]]}, ":1: .* seem to count tokens"),
    ("a.md", "## intent:ride\n- hi\nbye\n", ':3: an example must start with "- "'),
    ("a.xlsx", "text\nhi\n", ": this is not an Excel workbook"),
    ("a.parquet", "text\nhi\n", ": this is not Parquet"),
    ("a.zip", b"PK\x03\x04\0", ": this is an archive: unpack it"),
    ("a.yml", rasa("café").encode("cp1252"), ":4: this is not UTF-8 text: save the file as UTF-8"),
    ("a.yml", TEMPLATES, ':8: the placeholder "to" has no values'),
    ("a.yml", TEMPLATES + "  - to [to](Oslo\n", ":10: .* has a broken annotation"),
    ("a.txt", "hi\ncafé\n".encode("cp1252"), ":2: this is not UTF-8"),
    ("a.txt", "hi\n".encode("utf-16"), ":1: this is not UTF-8"),
    ("a.txt", "hi\n" + "a" * 100_001, ":2: the utterance has over 100,000 characters"),
    ("a.conll", "to\tO\nOslo\tB_to\n", ':2: "B_to" is not a tag'),
    ("a.conll", "go O\nto O\nNew York B-to\n", ":3: this line has 3 columns and the others 2"),
    ("a.csv", 'text,n\nhi,1\n"bye,2\nhi,3\n', ":3: a quoted cell does not end"),
    ("a.csv", "text,n\nhi,1\nhi, you,2\n", ":3: the row has 3 cells, not 2"),
    ("a.csv", "text,annotated\nto Rome,to [Oslo](to)\n", ':2: "annotated" is not the text'),
    ("a.jsonl", '{"text": "a"}\n{"text": \n', ":2: invalid JSON"),
    ("a.jsonl", {"text": "hi", "label": [[0, 3, "a"]]}, ":1: the span 0-3 is out of range"),
    ("a.jsonl", {"text": "hi", "label": [[-1, 2, "a"]]}, ":1: the span -1-2 is out of range"),
    ("a.jsonl", {"text": "hi", "spans": [{"start": 0, "end": 1, "slot": "a", "word": "hi"}]}, ':1: .* "h", not "hi"'),
    ("a.jsonl", {"text": "hi", "spans": ["a"]}, ":1: a span must be"),
    ("a.jsonl", {"text": "hi", "label": [[0, 1, "a"]] * 1001}, ":1: the utterance has over 1,000 spans"),
    ("a.jsonl", {"text": "\ud83d"}, ":1: the text holds half of a character"),
    ("a.jsonl", {"annot_utt": "at [time 7]"}, ":1: .* has a broken annotation"),
    ("a.jsonl", '{"text": ' + "[" * 100_000, ":1: this is nested too deeply"),
    ("a.jsonl", "".join(f'{{"text": "a", "label": [[0, 1, "s{i}"]]}}\n' for i in range(10_001)), ": over 10,000 slot"),
    ("a.json", '[\n{"text": "a"},\n\n{"text": 7}]', ":4: item 2: the text must be text, not 7"),
]


@pytest.mark.parametrize(("name", "content", "message"), ERRORS, ids=[message for _, _, message in ERRORS])
def test_errors_give_file_line_and_cause(load, name, content, message):
    with pytest.raises(SlotwiseError, match=name + message):
        load(name, content)


def test_a_missing_file(tmp_path):
    with pytest.raises(SlotwiseError, match=r"none\.csv: No such file"):
        read(tmp_path / "none.csv")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", b"hi\n\ncaf\xe9\nbye\n"),
        ("a.csv", b"text\nhi\ncaf\xe9\nbye\n"),
        ("a.csv", b'text\nhi\n"Thriller" by MJ\nbye\n'),
        ("a.jsonl", b'{"text": "hi"}\n\n{"text"\n{"text": "bye"}\n'),
        ("a.json", b'[\n"hi",\n{"text": 7},\n"bye"]'),
        ("a.txt", b"hi\n\n" + b"x" * 200 + b"\nbye\n"),
        ("a.csv", b"text\nhi\n" + b"x," * 100 + b"\nbye\n"),
        ("a.jsonl", b'"hi"\n\n' + b"x" * 51 + b'\n"bye"'),
        ("a.conll", b"hi O\n\nno X\nway O\n\nbye O\n"),
    ],
)
def test_on_error_costs_only_the_bad_line(load, name, content, monkeypatch):
    monkeypatch.setattr("slotwise.dataset_scripts.files.source.MAX_LINE", 50)
    errors = []
    assert [record["text"] for record in load(name, content, on_error=errors.append)] == ["hi", "bye"]
    assert [f"{name}:3: " in str(error) for error in errors] == [True]


def test_an_input_with_no_readable_line_leaves_the_old_output(save):
    output = save("out.jsonl", "old")
    with pytest.raises(SlotwiseError, match="not one utterance could be read"):
        write(iter_records(save("a.jsonl", "broken\nlines\n"), on_error=print), output)
    assert output.read_text() == "old"


def test_lines_are_streamed(save):
    assert next(iter_records(save("a.jsonl", '{"text": "hi"}\nbroken\n')))["text"] == "hi"
