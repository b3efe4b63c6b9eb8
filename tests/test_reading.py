"""Every format gives the same records."""

import io
import json

import pytest
from reading_files import CHUNKS, OFFSETS, STOPS, TAGS, TRIP, conll, rasa, spans, table, task, values

from slotwise.errors import SlotwiseError
from slotwise.formats.reading import iter_records, read
from slotwise.formats.schemas.reading import read_slots

LABELLED = {
    "rasa.yml": rasa('ride from [Oslo](from) to [New York]{"entity": "to", "group": "1"}'),
    "listed.yml": "nlu:\n- intent: ride\n  examples:\n  - text: |\n      ride from [Oslo](from) to [New York](to)\n",
    "snips.yaml": "type: intent\nname: ride\nutterances:\n- ride from [from:city](Oslo) to [to](New York)\n",
    "capitals.yaml": "type: Intent\nname: ride\nutterances:\n- ride from [from](Oslo) to [to](New York)\n---\n"
    "type: ENTITY\nname: to\n",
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
    assert read_slots(save(name, LABELLED[name]))["to"]["examples"] == ["New York"]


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


def test_intents_of_spacy_and_prodigy(load):
    items = [["hi", {"cats": {"leave": 0.0, "greet": 1.0}}], {"text": "hi", "label": "leave", "answer": "Reject"}]
    assert [record["intent"] for record in load("items.json", items)] == ["greet", None]


def test_json_lines_read_as_text_are_pointed_out(load, caplog):
    load("log.txt", '{"text": "hi"}\n', format="text")
    assert "--format jsonl" in caplog.text
