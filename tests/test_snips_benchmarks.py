"""The commands of the long SNIPS runs, on a tiny encoder and a few utterances."""

import importlib
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
import yaml

import slotwise
from slotwise.processing.record import entity_spans
from slotwise.trainers import sources
from slotwise.trainers.recipe import read_recipe

TARGET = "BookRestaurant"


@pytest.fixture
def bench(monkeypatch, tmp_path, tiny_encoder, mirror):
    """The modules, working in `tmp_path`. With `relabelled`, the start of the target has other labels."""
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    names = ("reporting", "zero_shot", "snips_bert", "snips_tuning", "snips_search", "ablations", "precision")
    bench = SimpleNamespace(relabelled=False, **{name: importlib.import_module(name) for name in names})
    monkeypatch.chdir(tmp_path)
    for module, name in [(bench.reporting, "RESULTS"), (bench.reporting, "ROOT"), (bench.snips_tuning, "RESULTS")]:
        monkeypatch.setattr(module, name, tmp_path)
    Path("README.md").write_text("<!-- snips-bert -->\n<!-- end -->\n<!-- ablations-bert -->\n<!-- end -->\n")

    def set_recipe(**changes):  # a file of this name comes before the packaged recipe
        Path("snips-bert").write_text(yaml.safe_dump(read_recipe("snips-bert") | changes))

    def run(module, *arguments):
        monkeypatch.setattr(sys, "argv", [module, *arguments, "--threads", "1"])
        bench.zero_shot.target_data.cache_clear()
        getattr(bench, module).main()

    def few(*args, **options):
        splits = slotwise.load_corpus(*args, **options)
        splits = {name: rows[:: len(rows) // 24] for name, rows in splits.items()}
        rows = {
            name: [dict(zip(s, row, strict=True)) for row in zip(*s.values(), strict=True)]
            for name, s in splits.items()
        }
        for row in (row for name in ("train", "validation") for row in rows[name] if bench.relabelled):
            row["spans"] = row["spans"][:1] if row["domain"] == TARGET else row["spans"]
        return {name: SimpleNamespace(to_list=own.copy) for name, own in rows.items()}

    monkeypatch.setattr(sources, "load_corpus", few)
    tiny = {"per_device_train_batch_size": 8, "save_steps": 2, "invent_slots": 0, "value_bias": 5, "threshold": 0}
    set_recipe(encoder=tiny_encoder, length_bias=-9, **tiny)
    bench.run, bench.set_recipe = run, set_recipe
    yield bench
    bench.zero_shot.target_data.cache_clear()


def test_the_targets_labels_choose_the_papers_checkpoint_and_leave_ours_alone(bench, monkeypatch):
    bench.run("snips_bert", TARGET)
    first, folder = bench.reporting.stored("snips-bert")[TARGET], Path(f"runs/benchmarks/snips-bert-{TARGET}")
    assert [point["step"] for point in first["curve"]] == [2, 4] and first["last"]["f1"] > 0
    assert (folder / "checkpoint-2/model.safetensors").exists() and not list(folder.glob("*/*.pt"))
    published = Path("README.md").read_text()
    assert TARGET in published and "Average" not in published

    bench.relabelled = True
    monkeypatch.setattr(bench.zero_shot, "RUNS", Path("others"))
    bench.reporting.forget("snips-bert", TARGET)
    bench.run("snips_bert", TARGET)
    second, other = bench.reporting.stored("snips-bert")[TARGET], Path("others", folder.name)
    assert second["curve"] != first["curve"] and second["last"] == first["last"]
    assert (other / "model.safetensors").read_bytes() == (folder / "model.safetensors").read_bytes()

    for step in (2, 4):
        kept = json.loads((path := other / f"checkpoint-{step}/target_scores.json").read_text())
        kept["scores"]["piece_f1"] = step
        path.write_text(json.dumps(kept))
        assert bench.snips_bert.both_protocols("snips-bert", TARGET, {}, threads=1)["chosen"]["step"] == step


def test_the_papers_layout_has_its_own_results(bench, tiny_encoder):
    name, tiny = "snips-bert-per-slot", {"max_steps": 2, "save_steps": 1, "invent_slots": 0}
    Path(name).write_text(yaml.safe_dump(read_recipe(name) | tiny | {"encoder": tiny_encoder}))
    bench.run("snips_bert", TARGET, "--recipe", name)
    result = bench.reporting.stored(name)[TARGET]
    assert result["recipe"] == name and [point["step"] for point in result["curve"]] == [1, 2]
    assert slotwise.load(f"runs/benchmarks/{name}-{TARGET}").model.config.query_layout == "per_slot"
    assert not bench.reporting.stored("snips-bert")


def test_a_variant_has_its_own_results_and_a_new_budget_is_measured_again(bench, monkeypatch):
    bench.run("snips_bert", TARGET, "--variant", "no-contrast", "--no-resume")
    result = bench.reporting.stored("snips-bert-no-contrast")[TARGET]
    (folder,) = Path("runs/benchmarks").iterdir()
    settings = json.loads((folder / "run_settings.json").read_text())
    assert settings["coarse_weight"] == settings["fine_weight"] == 0 and settings["save_only_model"]
    assert result["device"] and not bench.reporting.stored("snips-bert")

    bench.set_recipe(learning_rate=0.001)
    monkeypatch.setattr(bench.zero_shot, "RUNS", Path("others"))
    bench.run("snips_bert", TARGET, "--variant", "no-contrast")
    assert bench.reporting.stored("snips-bert-no-contrast")[TARGET]["learning_rate"] == 0.001


def test_developing_scores_no_test_set(bench, monkeypatch, capsys):
    scores, splits = bench.snips_bert.split_scores, set()
    monkeypatch.setattr(bench.snips_bert, "split_scores", lambda *args: splits.add(args[2]) or scores(*args))
    monkeypatch.setattr(bench.snips_bert, "DEVELOPMENT", (TARGET,))
    bench.run("snips_bert", "--develop", "learning_rate=2e-5", "max_steps=2")
    result = bench.reporting.stored("snips-bert-development")[f"learning_rate=2e-5 max_steps=2, {TARGET}"]
    assert splits == {"validation"} and result["curve"][-1]["step"] == 2
    best = max(point["piece_f1"] for point in result["biases"])
    assert f"| learning_rate=2e-5 max_steps=2 | {100 * best:.1f} |" in capsys.readouterr().out
    with pytest.raises(SystemExit):
        bench.run("snips_bert", "GetWeather", "--develop")


def test_results_that_arrive_together_are_all_kept(bench):
    keys = list(map(str, range(64)))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda key: bench.reporting.measured("together", key, dict), keys))
    assert bench.reporting.stored("together").keys() == set(keys)


def test_one_run_serves_the_curve_the_decoding_check_and_the_ablation(bench, monkeypatch, capsys):
    with pytest.raises(SystemExit, match="no checkpoint yet"):
        bench.run("snips_tuning", "curve", TARGET, "--so-far")
    bench.run("snips_tuning", "curve", TARGET)
    monkeypatch.setitem(bench.snips_tuning.GRIDS, "joint", {"length_bias": (0, -9)})
    bench.run("snips_tuning", "decoding", TARGET)
    bench.run("ablations", "bert", "--variants", "Full")
    assert [path.name for path in Path("runs/benchmarks").iterdir()] == [f"snips-bert-{TARGET}"]
    assert Path("snips-curve.png").exists()
    bench.run("snips_bert", TARGET)
    before = bench.reporting.stored("snips-bert")[TARGET]
    assert bench.reporting.stored("ablations-bert")["Full, seed 42"]["f1"] == before["curve"][-1]["f1"] > 0
    assert f", the recipe | -9 | {100 * before['curve'][-1]['f1']:.1f} |" in capsys.readouterr().out

    bench.set_recipe(threshold=1)
    bench.run("snips_bert", TARGET)
    assert bench.reporting.stored("snips-bert")[TARGET]["last"]["f1"] == 0 < before["last"]["f1"]
    bench.set_recipe(learning_rate=1.0)
    with pytest.raises(SystemExit, match="another learning_rate"):
        bench.run("snips_tuning", "curve", TARGET)


def test_decoding_anew_from_kept_scores_equals_a_whole_pass(bench, make_filler):
    texts, passes = ["fly to oslo at two", "book a table in rome"], []
    plain, kept = (
        make_filler(slots=["city", "time"]),
        bench.snips_tuning.encoding_once(make_filler(slots=["city", "time"])),
    )
    kept.model.encoder.register_forward_hook(lambda *_: passes.append(1))
    found = []
    for bias in (2.0, -1.0):
        settings = {"value_bias": bias, "length_bias": bias, "no_slot_bias": -bias, "threshold": 0}
        found.append(bench.zero_shot.decoding_with(kept, **settings)(texts))
        assert found[-1] == bench.zero_shot.decoding_with(plain, **settings)(texts)
    assert found[0] != found[1] and len(passes) == 1


def test_a_value_in_the_wrong_slot_has_the_right_edges(bench, make_filler):
    fill, texts = make_filler(slots=["city", "time"]), ["fly to oslo at two", "book a table in rome"]
    other = {"city": "time", "time": "city"}
    records = [
        {"text": text, "spans": [{**span, "slot": other[span["slot"]]} for span in entity_spans(found)]}
        for text, found in zip(texts, fill(texts), strict=True)
    ]
    source = SimpleNamespace(test=records, with_slot_names=list, seen_slots=["city"])
    scores = bench.zero_shot.split_scores(fill, source, "test")
    assert (scores["f1"], scores["edges_f1"]) == (0, 1)


def test_emulated_bf16_products_are_torchs_own_and_not_float32s(bench):
    def results(dtype):
        torch.manual_seed(0)
        layer, rows = torch.nn.Linear(64, 32), torch.randn(16, 64)
        with torch.autocast("cpu", torch.bfloat16, enabled=dtype == torch.bfloat16):
            found = layer(rows).float()
        found.square().sum().backward()
        return torch.cat([found.flatten(), layer.weight.grad.flatten()])

    with bench.precision.EmulatedProducts():
        emulated = results(torch.bfloat16)
    assert (emulated == results(torch.bfloat16)).float().mean() > 0.95
    assert (emulated == results(torch.float32)).float().mean() < 0.05


def test_the_search_trains_on_neither_domain_and_decodes_as_the_pipeline_does(bench, tiny_encoder):
    search = bench.snips_search
    Path(search.RECIPE).write_text(
        yaml.safe_dump(read_recipe(search.RECIPE) | {"encoder": tiny_encoder, "max_steps": 2})
    )
    bench.run("snips_search", "A: no invent_slots", "A, two steps a batch")
    folder, twice = sorted(Path("runs/benchmarks").iterdir())
    assert (folder / "model.safetensors").read_bytes() != (twice / "model.safetensors").read_bytes()
    fill = bench.zero_shot.decoding_with(slotwise.load(folder), threshold=0, value_bias=4, length_bias=-1)
    assert set(search.DOMAINS).isdisjoint(fill.model.config.trained_on["snips"])
    scores, source = search.by_decoding(folder, TARGET), bench.zero_shot.target_data("snips", TARGET)
    assert scores["together", 4, -1] == bench.zero_shot.split_scores(fill, source, "validation")
    assert scores["alone", 4, -1] != scores["together", 4, -1]
