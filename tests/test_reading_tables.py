"""Reading CSV, TSV, Excel and Parquet."""

from datetime import date

import pytest
from reading_files import OFFSETS, STOPS, TRIP, spans, values

from slotwise.errors import SlotwiseError
from slotwise.formats.labelled import labelled_records
from slotwise.formats.reading import iter_records
from slotwise.formats.writing import write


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
