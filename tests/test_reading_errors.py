"""What a file that cannot be read is told, and what it costs."""

import pytest
from reading_files import TEMPLATES, rasa

from slotwise.errors import SlotwiseError
from slotwise.formats.reading import iter_records, read
from slotwise.formats.writing import write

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
    monkeypatch.setattr("slotwise.formats.source.MAX_LINE", 50)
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
