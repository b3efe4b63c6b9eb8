"""What people said stays out of a model's files, nothing reports home, and users' text is never obeyed."""

import io
import os
import random
import string
import subprocess
import sys
from zipfile import ZipFile

import pytest
from markdown_it import MarkdownIt
from test_logged_calls import call, chat

import slotwise
from slotwise.formats.records import WRITERS
from slotwise.formats.schemas.reading import read_schema
from slotwise.serving.page.adapting import adapted
from slotwise.serving.page.schema_form import SchemaForm
from slotwise_cli.main import main

SLOTS = {"size": {"choices": ["small", "large"]}, "topping": {"many": True}}
SCHEMA = {"slots": {"pizzas": {"many": True, "slots": SLOTS}, "name": {}}, "intents": ["order", "greet"]}


class Planted:
    """Labelled utterances and logs with a new marker word in each place where a word can stand."""

    def __init__(self, seed):
        self.rng, self.markers = random.Random(seed), []
        self.records = [self.order() for _ in range(8)]
        self.records += [{"text": f"hi {self.word()}", "spans": [], "intent": intent} for intent in ("greet", None)]
        self.logs = [f"{self.word()} pizza for {self.word()}" for _ in range(6)]

    def word(self, alphabet=string.ascii_lowercase):
        self.markers.append("".join(self.rng.choices(alphabet, k=12)))
        return self.markers[-1]

    def order(self):
        text, spans = self.word(string.digits), []
        for slot, group in [("name", None), ("topping", "0"), ("topping", "1")]:
            text += f" {self.word()} "
            span = {"start": len(text), "end": len(text) + 12, "slot": slot, "value": self.word()}
            spans.append(span | ({"group": group} if group else {}))
            text += self.word()
        return {"text": text, "spans": spans, "intent": "order", "id": self.word()}

    def found_in(self, contents):
        return [
            marker for content in map(bytes.lower, contents) for marker in self.markers if marker.encode() in content
        ]


def contents(folder):
    return [path.read_bytes() for path in folder.rglob("*") if path.is_file()]


def test_no_file_of_a_model_that_learned_from_chats_holds_a_marker(make_filler, tmp_path):
    planted, fill = Planted(3), make_filler("token", learned_hints=True)
    fill.processor.context_size, fill.processor.calls, word = 16, {}, planted.word
    chats = []
    for city in (word() for _ in range(6)):
        made = call("book", city=city, guests=2, at=word())
        log = chat((f"{word()} {city}", f"{word()}?"), (f"2 {word()}", made), (word(), word()))
        log["messages"].insert(4, {"role": "tool", "content": word()})
        chats.append(log | {"messages": [{"role": "system", "content": word()}, *log["messages"]], "id": word()})
    slotwise.adapt(chats, output=tmp_path / "m", model=fill, steps=2, holdout=0.2)
    assert slotwise.load(tmp_path / "m").processor.parsing["vectors"]["book"]
    assert planted.found_in(contents(tmp_path / "m")) == [] != planted.found_in([repr(chats).encode()])


@pytest.mark.parametrize(("seed", "schema"), [(0, SCHEMA), (1, None), (2, "labelled.jsonl")])
def test_no_file_of_an_adapted_model_holds_a_marker(tiny_filler, seed, schema, tmp_path, monkeypatch, capfd, caplog):
    monkeypatch.chdir(tmp_path)
    first, second = Planted(seed), Planted(seed + 10)
    slotwise.write(first.records, "labelled.jsonl")
    options = {"steps": 3, "holdout": 0.2, "seed": seed}
    slotwise.adapt("labelled.jsonl", output="out/a", schema=schema, unlabelled=first.logs, model=tiny_filler, **options)
    slotwise.adapt(second.records[:8], output="out/b", model="out/a", **options)
    if schema is SCHEMA:  # exporting is slow
        assert main(["compile", "--model", "out/b", "--output", "out/c"]) == 0
        assert {"vectors", "breaks"} <= set(slotwise.load("out/c").processor.parsing)
    written = [*contents(tmp_path / "out"), "".join([*capfd.readouterr(), caplog.text]).encode()]
    assert first.found_in(written) == second.found_in(written) == []
    assert set(first.found_in([(tmp_path / "labelled.jsonl").read_bytes()])) > set(first.markers[:50])
    assert set(slotwise.load("out/a").processor.parsing["vectors"]) == set(
        slotwise.load("out/b").processor.parsing["vectors"]
    )


def test_no_file_of_a_trained_model_holds_a_marker(tiny_encoder, tmp_path):
    planted, data = Planted(0), tmp_path / "labelled.jsonl"
    slotwise.write(planted.records, data)
    flags = ["--train_file", data, "--schema", data, "--encoder", tiny_encoder, "--output_dir", tmp_path / "m"]
    assert main(["train", "default", *map(str, flags), "--max_steps", "1"]) == 0
    assert planted.found_in(contents(tmp_path / "m")) == []


@pytest.mark.parametrize("seed", range(2))
def test_the_pages_download_holds_no_marker_and_no_path(tiny_filler, seed, tmp_path, monkeypatch):
    monkeypatch.setattr("slotwise.serving.page.adapting.adapt", lambda *a, **k: slotwise.adapt(*a, **k, steps=3))
    planted, logs = Planted(seed), tmp_path / "logs.jsonl"
    slotwise.write([{"text": text} for text in planted.logs], logs)
    schema = {"slots": {"topping": {}, "name": {"sample": planted.logs[0]}}, "intents": {"order": {}, "greet": {}}}
    done = adapted(
        slotwise.load(tiny_filler), planted.records, print, schema=read_schema(schema), logs=logs, within=tmp_path
    )
    with ZipFile(done.archive) as archive:
        files = list(map(archive.read, archive.namelist()))
        assert 'checkpoint = "my-model"' in archive.read("my-model/README.md").decode()
    assert planted.found_in(files) == []
    assert not [file for file in files if tmp_path.name.encode() in file]


def test_a_labelled_file_opened_as_the_pages_schema_leaves_no_marker(tiny_filler, tmp_path, monkeypatch):
    monkeypatch.setattr("slotwise.serving.page.adapting.adapt", lambda *a, **k: slotwise.adapt(*a, **k, steps=3))
    planted = Planted(0)
    slotwise.write(planted.records, tmp_path / "nlu.yml")
    form = SchemaForm.of(read_schema(tmp_path / "nlu.yml")).model_dump_json()
    assert planted.found_in([form.encode()])
    schema = SchemaForm.model_validate_json(form).to_label()
    done = adapted(slotwise.load(tiny_filler), planted.records, print, schema=schema, logs=None, within=tmp_path)
    with ZipFile(done.archive) as archive:
        assert planted.found_in(list(map(archive.read, archive.namelist()))) == []


def test_telemetry_is_off_before_the_libraries_read_it():
    code = """
import os, sys
seen = []
sys.addaudithook(lambda event, args: event == "import" and args[0] == "onnxruntime" and seen.append(dict(os.environ)))
import slotwise.loading.compiled
from huggingface_hub import constants
assert seen[0]["ORT_DISABLE_TELEMETRY"] == "1" and constants.HF_HUB_DISABLE_TELEMETRY
"""
    env = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name and name != "DO_NOT_TRACK"}
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


CODES = "a\x1b[2J\x9b1m\x07b"
STYLED = {"text": f"to {CODES}", "spans": [{"start": 3, "end": 3 + len(CODES), "slot": CODES}], "intent": CODES}


@pytest.mark.parametrize("format", [*WRITERS, "schema"])
def test_no_escape_code_reaches_standard_output(format, tmp_path, monkeypatch, capsys):
    slotwise.write([STYLED | {CODES: CODES}], tmp_path / "in.jsonl")
    monkeypatch.setattr("sys.stdin", io.StringIO((tmp_path / "in.jsonl").read_text()))
    assert main(["convert", "-", "-", "--format", "jsonl", "--to", format]) == 0
    out, err = capsys.readouterr()
    assert "[2J" in out and not set(out + err) & set("\x1b\x9b\x07")


def test_a_file_keeps_escape_codes_and_its_name_is_shown_without_them(tmp_path, capsys):
    slotwise.write([STYLED], tmp_path / "in.jsonl")
    assert main(["convert", str(tmp_path / "in.jsonl"), str(tmp_path / f"{CODES}.csv")]) == 0
    assert slotwise.read(tmp_path / f"{CODES}.csv")[0]["text"] == STYLED["text"]
    assert "\x1b" not in capsys.readouterr().err


@pytest.mark.parametrize("name", ["a`<img src=x>`b", "`![a](b)", "``*a*\n# b\n```"])
def test_a_name_is_not_markup_in_a_card(tiny_filler, trips, name, tmp_path):
    slotwise.write(trips, tmp_path / f"{name}.jsonl")
    slotwise.adapt(tmp_path / f"{name}.jsonl", output=tmp_path / name, model=tiny_filler, steps=1)
    body = (tmp_path / name / "README.md").read_text().partition("\n---\n\n")[2]
    tokens = [inner for token in MarkdownIt().parse(body) for inner in token.children or []]
    shown = name.replace("\n", "\\n")
    assert {token.type for token in tokens} <= {"text", "code_inline", "softbreak"}
    assert tokens[0].content == shown and f"{shown}.jsonl" in [token.content for token in tokens]
