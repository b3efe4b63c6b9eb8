"""Compiled models: the same answers as their source, with no torch. Exporting is slow, so tests share graphs."""

import copy
import json
import random
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import hub_stand_in
import numpy as np
import pytest
from disk_faults import Command
from huggingface_hub import HfApi
from test_filler import any_text, approx
from test_parser import BOT, NOW, calls

import slotwise
from slotwise.compiling import compile as compiling
from slotwise.loading.manifest import Manifest, starter_names
from slotwise.model_cards.compiled import LIBRARIES
from slotwise.model_cards.licenses import encoder_license
from slotwise_cli.main import main

TEXTS = ["fly from Oslo to Rome at two", "call me " * 70 + "in paris", "jazz"]
SCHEMAS = [
    None,
    ["time"],
    {"city": {"description": "the city to fly to", "examples": ["rome", "to rome"]}, "time": "the time"},
    {f"slot {i}": "the city to fly to at two" for i in range(40)},
]


@pytest.fixture(scope="module")
def sources(make_filler, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    biases = {"value_bias": 6.0, "length_bias": -0.5, "new_slot_bias": 0.5}
    joint = make_filler(slots=["city", "date"], learned_hints=True, score_temperature=1.2, **biases)
    joint.processor.trained_slots = ["city"]
    joint.processor.context_size, joint.processor.parsing = 16, {"utterances": {"fly to rome": "fly"}}
    joint.save_pretrained(folder / "joint")
    token = make_filler("token", slots=["city", "date"], query_tokens=2, learned_hints=True, value_bias=6.0)
    token.processor.context_size, token.processor.calls = 16, {"tools": [0.5, 0, 4, *[0] * 9]}
    token.save_pretrained(folder / "token")
    make_filler("per_slot", slots=["city", "date"]).save_pretrained(folder / "per_slot")
    return folder


@pytest.fixture(scope="module")
def compile_to(sources):
    """Runs the command, exporting each layout only once."""
    graphs, export = {}, compiling.export_graphs

    def once(fill):
        if (layout := fill.model.config.query_layout) not in graphs:
            graphs[layout] = export(fill)
        return copy.deepcopy(graphs[layout])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiling, "export_graphs", once)
        yield lambda output, *flags, layout="joint": main(
            ["compile", "--model", str(sources / layout), "--output", str(output), *flags]
        )


@pytest.fixture(scope="module")
def compiled(compile_to, tmp_path_factory):
    folder = tmp_path_factory.mktemp("compiled")
    assert compile_to(folder) == 0
    return folder


@pytest.mark.parametrize("layout", ["joint", "token", "per_slot"])
def test_any_text_and_schema_give_the_sources_results(sources, compile_to, layout, tmp_path):
    assert compile_to(tmp_path, layout=layout) == 0
    source, fill, rng = slotwise.load(sources / layout), slotwise.load(tmp_path), random.Random(0)
    for slots in SCHEMAS:
        assert fill(TEXTS, slots=slots) == list(map(approx, source(TEXTS, slots=slots)))
    texts = ["", " ", *(any_text(rng, 30) for _ in range(40))]
    assert fill(texts) == [found and approx(found) for found in source(texts)]
    assert fill("") == fill([]) == []
    assert fill.candidates(TEXTS[0]) == approx(source.candidates(TEXTS[0]))
    np.testing.assert_allclose(fill.embed(TEXTS), source.embed(TEXTS), atol=1e-5)


def test_it_reads_context_as_its_source_does(sources, compiled):
    source, fill = slotwise.load(sources / "joint"), slotwise.load(compiled)
    for hint in ({"context": "to city?"}, {"expecting": ["date"]}):
        assert fill("two", **hint) == approx(source("two", **hint)) != fill("two")


def test_a_model_of_calls_parses_as_its_source_does_and_encodes_a_schema_once(sources, compile_to, tmp_path):
    assert compile_to(tmp_path, layout="token") == 0
    source, fill = slotwise.load(sources / "token"), slotwise.load(tmp_path)
    assert fill.processor.calls == source.processor.calls
    record = {"text": TEXTS[0], "focus": (0, 13), "context": "to city?", "expecting": ["date"]}
    assert fill(record) == approx(source(record))
    theirs, ours = (slotwise.Parser(BOT, model)(TEXTS, now=NOW) for model in (source, fill))
    assert list(map(calls, ours)) == list(map(calls, theirs)) != [[]] * len(TEXTS)
    assert [r["confidence"] for r in ours] == pytest.approx([r["confidence"] for r in theirs], abs=1e-3)
    fill.model._encode_queries = None
    assert list(map(calls, slotwise.Parser(BOT, fill)(TEXTS, now=NOW))) == list(map(calls, ours))


def test_it_keeps_what_was_saved_for_the_parser(compiled):
    assert slotwise.Parser(model=compiled)("fly to rome")["intent"] == "fly"


def test_it_names_its_encoder_without_the_path_to_it(compiled, tiny_encoder):
    assert Path(tiny_encoder).name in (compiled / "LICENSE-encoder.txt").read_text()
    assert "LICENSE-encoder.txt" in (compiled / "README.md").read_text()
    assert not [path for path in compiled.iterdir() if tiny_encoder.encode() in path.read_bytes()]


def test_an_encoders_licence_is_its_own_file_or_the_one_that_its_card_names(save, tmp_path):
    notices = [encoder_license(Manifest.read(name).encoder) for name in starter_names()]
    assert all("TERMS AND CONDITIONS" in notice or "Permission is hereby granted" in notice for notice in notices)
    save("encoder/README.md", "---\nlicense: mit\n---\n")
    assert "Permission is hereby granted" in encoder_license(str(tmp_path / "encoder"))
    save("encoder/LICENSE", "Use it kindly.")
    assert encoder_license(str(tmp_path / "encoder")).endswith("Use it kindly.")


@pytest.mark.parametrize("layout", ["joint", "token"])
def test_int8_is_smaller_and_close_and_does_not_depend_on_the_batch(compile_to, layout, tmp_path):
    folders = tmp_path / "int8", tmp_path / "float32"
    assert compile_to(folders[0], "--int8", layout=layout) == compile_to(folders[1], layout=layout) == 0
    small, large = ((folder / "score_rows.onnx.data").stat().st_size for folder in folders)
    assert small < 0.4 * large
    rough, exact = (
        [fill.forward(fill.preprocess(texts)).logits[0, :7] for texts in (TEXTS[:1], TEXTS)]
        for fill in map(slotwise.load, folders)
    )
    assert 0 < np.abs(rough[0] - exact[0]).mean() < 0.2
    np.testing.assert_allclose(*rough, atol=1e-3)


@pytest.mark.parametrize("fault", ["weights", "transitions"])
def test_a_model_that_disagrees_is_not_written(compile_to, fault, monkeypatch, tmp_path, capsys):
    def scramble(graph):
        for tensor in (tensor for tensor in graph.graph.initializer if len(tensor.dims) == 2):
            tensor.raw_data = np.frombuffer(tensor.raw_data, np.float32)[::-1].tobytes()

    monkeypatch.setattr(compiling, "quantize", scramble)
    if fault == "transitions":
        monkeypatch.setattr(compiling, "transitions_of", lambda crf: [np.zeros(3), 3 * np.eye(3), np.zeros(3)])
    assert compile_to(tmp_path / "out", *["--int8"] * (fault == "weights")) == 1
    assert "are off by" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_it_replaces_only_a_compiled_model_and_only_when_asked(compile_to, compiled, sources, tmp_path, capsys):
    folder = shutil.copytree(compiled, tmp_path / "copy")
    assert compile_to(folder) == compile_to(sources / "joint", "--overwrite") == 1
    assert "--overwrite" in capsys.readouterr().err
    assert compile_to(folder, "--overwrite", layout="per_slot") == 0
    assert slotwise.load(folder).processor.query_layout == "per_slot"


def test_what_it_cannot_do_is_one_line(compiled, make_filler, trips, tmp_path, capsys):
    make_filler(encoder_type="bilstm").save_pretrained(tmp_path / "bilstm")
    capsys.readouterr()
    for command, model, cause in [
        (["adapt", "any.jsonl"], compiled, "which adapt cannot use"),
        (["discover", "any.txt"], compiled, "which discover cannot use"),
        (["compile"], compiled, "which compile cannot use"),
        (["compile"], tmp_path / "bilstm", "BiLSTM"),
        (["fill", "hi", "--dtype", "float16"], compiled, "leave out the device and dtype"),
    ]:
        assert main([*command, "--model", str(model), "--output", str(tmp_path / "out.json")]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        assert cause in line
    with pytest.raises(ValueError, match="which adapt cannot use"):
        slotwise.adapt(trips, output=tmp_path / "out", model=slotwise.load(compiled))


@pytest.mark.parametrize("file", ["compiled.json", "tokenizer.json", "score_rows.onnx.data", "score_texts.onnx"])
@pytest.mark.parametrize("zeros", [0, 200])
def test_a_file_that_is_cut_off_or_zeroed_is_refused(compiled, file, zeros, tmp_path):
    path = shutil.copytree(compiled, tmp_path / "copy") / file
    path.write_bytes(path.read_bytes()[:-200] + bytes(zeros))
    with pytest.raises(ValueError, match="compile it again"):
        slotwise.load(path.parent)


@pytest.mark.parametrize("fault", ["kill", "full disk", "SIGTERM"])
def test_a_fault_at_any_step_leaves_the_old_folder_or_the_new(
    compile_to, compiled, fault, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(compiling, "disagreement", lambda *_, **__: None)  # it is slow, and writes nothing
    place = tmp_path / "place"
    command = Command(lambda: compile_to(place / "out", "--overwrite", "--int8"), place, compiled)
    command.check_kills() if fault == "kill" else command.check_faults(fault, capsys)


def test_it_replaces_the_working_folder(compile_to, compiled, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(compiled, tmp_path / "copy"))
    assert compile_to(".", "--overwrite", layout="per_slot") == 0
    assert slotwise.load(".").processor.query_layout == "per_slot"


def test_it_loads_from_the_hub(compiled, tmp_path):
    options = {"revision": "v2", "subfolder": "small", "cache_dir": tmp_path / "mine"}
    expected = slotwise.load(compiled)(TEXTS)
    with hub_stand_in.serve(tmp_path / "cache") as hub:
        hub.repos["me/bot"], hub.gated["me/bot"] = {"main": {}, "v2": {}}, "granted"
        HfApi().upload_folder(repo_id="me/bot", folder_path=compiled, revision="v2", path_in_repo="small")
        with pytest.raises(ValueError, match="is gated"):
            slotwise.load("me/bot", **options)
        assert slotwise.load("me/bot", token="granted", **options)(TEXTS) == expected
        hub.repos.clear()
        assert slotwise.load("me/bot", local_files_only=True, **options)(TEXTS) == expected


def test_the_commands_need_only_the_libraries_that_its_card_names(compiled, sources, trips, tmp_path):
    slotwise.write([record | {"id": i} for i, record in enumerate(trips)], tmp_path / "in.jsonl")
    code = """
import sys
from importlib.metadata import packages_distributions
for module, packages in packages_distributions().items():
    if not {package.lower() for package in packages} & {*sys.argv[2:], "slotwise", "pygments"}:
        sys.modules.setdefault(module, None)
from slotwise_cli.main import main
model = ["--model", sys.argv[1]]
assert main(["fill", "--input", "in.jsonl", "--output", "out.jsonl", *model]) == 0
assert main(["fill", "to rome", *model]) == main(["evaluate", "--input", "in.jsonl", *model]) == 0
assert main(["parse", "to rome", *model]) == 0
assert main(["fill", "to rome", "--slots", "city"]) == main(["train", "default"]) == 1
"""
    command = [sys.executable, "-c", code, compiled, *(name.partition("<")[0] for name in LIBRARIES)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("which is not installed") == 2
    assert shlex.join(LIBRARIES) in (compiled / "README.md").read_text()
    last = json.loads((tmp_path / "out.jsonl").read_text().splitlines()[-1])
    assert last["id"] == len(trips) - 1
    assert [span["word"] for span in last["spans"]] == [
        e["word"] for e in slotwise.load(sources / "joint")(last["text"])
    ]
