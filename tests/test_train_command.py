import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from disk_faults import each_step
from huggingface_hub import ModelCard
from safetensors.torch import load_file

import slotwise
from slotwise.formats.outputs import TEMPORARY
from slotwise.trainers.filler import run as run_filler
from slotwise.trainers.filler.augmentation import Augmentation, AugmentedRecords
from slotwise.trainers.filler.collator import SlotFillingCollator
from slotwise.trainers.output_folder import read_run, whole_checkpoints
from slotwise.trainers.recipe import parse_settings, read_recipe
from slotwise.trainers.run import TASKS
from slotwise.trainers.sources import corpus_source, own_source
from slotwise_cli.main import main

WHOLE = {}


@pytest.fixture
def train(tiny_encoder, trips, tmp_path):
    slotwise.write(trips, tmp_path / "trips.jsonl")
    recipe = {"encoder": tiny_encoder, "train_file": str(tmp_path / "trips.jsonl"), "max_steps": 6, "save_steps": 2}
    recipe |= {"validation_file": recipe["train_file"], "output_dir": str(tmp_path / "run"), "swap_values": 0.5}
    recipe |= {"threads": 1}
    (tmp_path / "recipe.yaml").write_text(json.dumps(recipe))
    return lambda *flags: main(["train", str(tmp_path / "recipe.yaml"), *map(str, flags)])


def test_a_run_saves_a_checkpoint_with_its_schema_and_a_true_card(train, tmp_path, capsys):
    assert train("--max_steps", 60, "--save_steps", 60, "--learning_rate", "5e-3", "--hub_token", "secret-token") == 0
    f1 = json.loads(capsys.readouterr().out)["validation"]["f1"]
    card = ModelCard.load(tmp_path / "run/README.md")
    assert f1 > 0
    assert {result.metric_type: result.metric_value for result in card.data.eval_results}["f1"] == round(f1, 4)
    assert "| `steps` | `60` |" in card.text
    assert "24 labelled utterances from `trips.jsonl`" in card.text
    assert list(slotwise.load(tmp_path / "run").processor.slots) == ["city", "time"]
    assert not any(b"secret-token" in path.read_bytes() for path in (tmp_path / "run").iterdir())


def test_no_checkpoint_holds_the_token_pickled_arguments_or_the_encoders_path(train, tiny_encoder, tmp_path):
    run, names = tmp_path / "run", set()
    with each_step(run, lambda _: names.update(path.name for path in run.rglob("*"))):
        assert train("--hub_token", "secret-token", "--keep_checkpoints", "--max_steps", 2) == 0
    assert "optimizer.pt" in names and "training_args.bin" not in names
    files = [path for path in run.rglob("*") if path.is_file() and path.name != "run_settings.json"]
    assert not [path for path in files for text in ("secret-token", tiny_encoder) if text.encode() in path.read_bytes()]
    assert slotwise.load(run).model.config.encoder_name == f"./{Path(tiny_encoder).name}"
    assert ModelCard.load(run / "README.md").data.base_model is None


def test_a_checkpoint_is_not_whole_while_a_ranks_random_state_is_cut_off(tmp_path):
    (checkpoint := tmp_path / "checkpoint-2").mkdir()
    (checkpoint / "trainer_state.json").write_text("{}")
    torch.save(torch.get_rng_state(), state := checkpoint / "rng_state_1.pth")
    assert whole_checkpoints(tmp_path)
    state.write_bytes(state.read_bytes()[:100])
    assert not whole_checkpoints(tmp_path)


def test_a_finished_run_or_a_strange_folder_is_overwritten_only_when_told(train, tmp_path, capsys):
    assert train() == 0
    weights = (tmp_path / "run/model.safetensors").read_bytes()
    assert train("--seed", 1) == train("--output_dir", tmp_path) == 1
    assert "holds a finished run" in capsys.readouterr().err
    assert (tmp_path / "run/model.safetensors").read_bytes() == weights
    assert train("--seed", 1, "--overwrite") == 0
    assert (tmp_path / "run/model.safetensors").read_bytes() != weights


@pytest.fixture
def whole(train, tmp_path):
    """The weights of a run that nothing disturbs."""
    if not WHOLE:
        assert train("--output_dir", tmp_path / "whole") == 0
        WHOLE.update(load_file(tmp_path / "whole/model.safetensors"))
    return WHOLE


@pytest.mark.parametrize("named", [False, True])
def test_an_interrupted_run_resumes_from_its_last_whole_checkpoint(train, whole, tmp_path, monkeypatch, capsys, named):
    flags = ["--resume_from_checkpoint", tmp_path / "run/checkpoint-2"] * named
    step, steps = run_filler.HiCLTrainer.training_step, []

    def interrupted(self, *args):
        steps.append(self.state.global_step)
        if len(steps) == 6:
            raise KeyboardInterrupt
        return step(self, *args)

    monkeypatch.setattr(run_filler.HiCLTrainer, "training_step", interrupted)
    assert train() == 130
    (tmp_path / "run/checkpoint-4/trainer_state.json").write_text('{"cut off')
    assert train("--learning_rate", 1) == 1
    assert "another learning_rate" in capsys.readouterr().err
    weights = tmp_path / "run/checkpoint-2/model.safetensors"
    sound = weights.read_bytes()
    weights.write_bytes(sound[:-4] + b"\x01\x02\x03\x04")
    assert train(*flags) == 1
    assert "do not match" in capsys.readouterr().err
    weights.write_bytes(sound)
    assert train(*flags) == 0
    assert steps[6:] == [2, 3, 4, 5]
    torch.testing.assert_close(load_file(tmp_path / "run/model.safetensors"), whole)


def test_muon_takes_the_layers_matrices_and_resumes_exactly(train, whole, tmp_path, monkeypatch):
    assert train("--muon", "--output_dir", tmp_path / "muon") == 0
    weights, step = load_file(tmp_path / "muon/model.safetensors"), run_filler.HiCLTrainer.training_step

    def interrupted(self, *args):
        if self.state.global_step == 3:
            raise KeyboardInterrupt
        return step(self, *args)

    with monkeypatch.context() as patch:
        patch.setattr(run_filler.HiCLTrainer, "training_step", interrupted)
        assert train("--muon") == 130
    states = torch.load(tmp_path / "run/checkpoint-2/optimizer.pt")["state"].values()
    matrices = [name for name, weight in weights.items() if ".layer." in name and weight.ndim == 2]
    assert sum("momentum_buffer" in state for state in states) == len(matrices) > 0
    assert not any(torch.equal(weights[name], whole[name]) for name in matrices)
    assert train("--muon") == 0
    torch.testing.assert_close(load_file(tmp_path / "run/model.safetensors"), weights)


def test_muon_names_the_torch_that_it_needs(train, tmp_path, monkeypatch, capsys):
    monkeypatch.delattr(torch.optim, "Muon")
    assert train("--muon") == 1
    assert "muon needs torch 2.9" in capsys.readouterr().err
    assert not (tmp_path / "run").exists()


def test_a_run_killed_while_saving_ends_as_if_it_had_not_been(train, whole, tmp_path):
    """What is on the disk when one of these files has appeared is what a kill would leave, but for the file's end."""
    files = [f"checkpoint-4/{name}" for name in ("model.safetensors", "optimizer.pt", "rng_state.pth")]
    files += ["checkpoint-2/config.json", "checkpoint-6/trainer_state.json", "model.safetensors"]
    run, left = tmp_path / "run", {}

    def keep_a_copy(_):
        for file in files:
            if file not in left and (run / file).exists():
                left[file] = tmp_path / f"left-{len(left)}"
                shutil.copytree(run, left[file])

    with each_step(run, keep_a_copy):
        assert train("--save_total_limit", 1) == 0
    for file in files:
        shutil.rmtree(run)
        left[file].rename(run)
        (run / file).write_bytes((run / file).read_bytes()[:50])
        assert train("--save_total_limit", 1) == 0
        torch.testing.assert_close(load_file(run / "model.safetensors"), whole)


KILLED_AT_STEP_5 = """
import os, sys
from slotwise.trainers.filler.trainer import HiCLTrainer
from slotwise_cli.main import main

step = HiCLTrainer.training_step
HiCLTrainer.training_step = lambda self, *args: os._exit(9) if self.state.global_step == 5 else step(self, *args)
main(sys.argv[1:])
"""


def test_a_killed_run_goes_on_from_a_timed_checkpoint_with_the_same_queries(train, tmp_path):
    """Step 5 is in the second epoch, and the absent slots and the batches by length are drawn at random."""
    flags = ["--query_layout", "per_slot", "--negatives", "1", "--schema", str(tmp_path / "schema.json")]
    flags += ["--max_steps", "-1", "--num_train_epochs", "3", "--train_sampling_strategy", "group_by_length"]
    flags += ["--save_steps", "4", "--keep_checkpoints", "--save_minutes", "0", "--bf16", "false"]
    (tmp_path / "schema.json").write_text('{"slots": ["city", "time", "date", "name", "size"]}')
    assert train(*flags, "--output_dir", tmp_path / "whole", "--save_minutes", 99) == 0
    command = [sys.executable, "-c", KILLED_AT_STEP_5, "train", tmp_path / "recipe.yaml", *flags]
    assert subprocess.run(command).returncode == 9
    assert list(whole_checkpoints(tmp_path / "run")) == [4, 5]

    (tmp_path / "run/checkpoint-5/_times.json").write_text('{"seconds": 5000, "cpu_seconds": 4000, "timed": true}')
    assert train(*flags) == 0
    torch.testing.assert_close(*(load_file(tmp_path / name / "model.safetensors") for name in ("run", "whole")))
    assert list(whole_checkpoints(tmp_path / "run")) == [4, 8, 9]
    assert read_run(tmp_path / "run")["cpu_seconds"] >= 4000


def test_a_run_killed_at_its_first_write_can_start_again(train, tmp_path):
    (tmp_path / "run").mkdir()
    (tmp_path / "run" / TEMPORARY.replace("*", "0")).write_text("{")
    assert train() == 0


def test_early_stopping_keeps_the_best_weights(train, tmp_path, monkeypatch):
    loop, weights = run_filler.HiCLTrainer.evaluation_loop, []

    def falling(self, *args, **kwargs):
        weights.append(self.model.crf.transitions.detach().clone())
        output = loop(self, *args, **kwargs)
        output.metrics["eval_f1"] = 1 / len(weights)
        return output

    monkeypatch.setattr(run_filler.HiCLTrainer, "evaluation_loop", falling)
    assert train("--max_steps", 50, "--patience", 2, "--eval_strategy", "steps", "--eval_steps", 3) == 0
    assert "| `steps` | `9` |" in (tmp_path / "run/README.md").read_text()
    assert not torch.equal(weights[0], weights[2])
    assert torch.equal(load_file(tmp_path / "run/model.safetensors")["crf.transitions"], weights[0])


def test_yaml_no_and_mappings_reach_the_arguments():
    values = {"output_dir": "unused", "save_strategy": False, "lr_scheduler_kwargs": {"power": 2}}
    (args,) = parse_settings([slotwise.HiCLTrainingArguments], values, ["--use_cpu"])
    assert (args.save_strategy, args.lr_scheduler_kwargs) == ("no", {"power": 2})


def test_a_short_run_draws_every_shot():
    settings = run_filler.FillerSettings(target="taxi", shots=5)
    source = corpus_source("synthetic", target="taxi", shots=5)
    args = slotwise.HiCLTrainingArguments("unused", max_steps=10, use_cpu=True)
    drawn = {example["text"] for example in run_filler._examples(settings, args, [source], [], None)}
    assert {record["text"] for record in source.train[-5:]} <= drawn


def test_a_zero_shot_run_never_meets_the_target(mirror, tiny_encoder, tmp_path, capsys):
    flags = ["--target", "RateBook", "--encoder", tiny_encoder, "--max_steps", "2", "--output_dir", str(tmp_path)]
    assert main(["train", "snips", "--threads", "1", "--invent_slots", "0", *flags]) == 0
    assert "unseen_f1" in json.loads(capsys.readouterr().out)["test"]
    domains = slotwise.load(tmp_path).model.config.trained_on["snips"]
    assert len(domains) == 6
    assert "RateBook" not in domains


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["snips", "--lerning_rate", "1"], 'did you mean "learning_rate"'),
        (["snips", "--max_steps", "many"], "max_steps"),
        (["snips", "--corpus", "snaps"], 'unknown corpus "snaps"'),
        (["snips", "--corpus", "synthetic", "--target", "Nowhere"], 'no domain "Nowhere"'),
        (["snips", "--corpus", "synthetic", "--swap_values", "3"], "from 0 to 1"),
        (["snips", "--device", "abacus"], 'device "abacus"'),
        (["snips", "--device", "cpu:0"], "must be a kind"),
        (["snips", "--device"], "expected one argument"),
        (["nothing.yaml"], "no recipe at"),
        (["bad.yaml"], 'unknown setting "epochs"'),
        (["deep.yaml"], "deep.yaml:1: over 20 levels of nesting"),
        (["aliases.yaml"], "aliases.yaml:4: over 20 aliases"),
        (["large.yaml"], "over 50,000 bytes"),
        (["task.yaml"], "unknown task"),
    ],
)
def test_bad_settings_give_one_line(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    aliases = "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 9}]\n" for i in range(20))
    texts = {"bad": "epochs: 3", "deep": "seed: " + "[" * 5000, "large": "#" * 50_001, "task": "task: [filler]"}
    for name, text in (texts | {"aliases": aliases}).items():
        Path(f"{name}.yaml").write_text(text)
    assert main(["train", *arguments]) == 1
    assert message in capsys.readouterr().err.splitlines()[-1]


def test_a_recipe_extends_a_packaged_one(save):
    own = read_recipe(save("mine.yaml", "extends: starter-base\nmax_steps: 3"))
    assert own == read_recipe("starter-base") | {"max_steps": 3} and own["query_layout"] == "token"
    for base in ("mine.yaml", "[starter]"):
        with pytest.raises(ValueError, match="can extend only a packaged recipe"):
            read_recipe(save("mine.yaml", f"extends: {base}"))


@pytest.mark.parametrize("path", sorted((Path(__file__).parents[1] / "recipes").glob("*.yaml")), ids=lambda p: p.stem)
def test_every_recipe_parses(path):
    values = read_recipe(path.stem)
    task = TASKS[values.pop("task", "filler")]
    _, args = parse_settings([task.settings, task.arguments], values, ["--use_cpu"])
    assert args.learning_rate == float(values["learning_rate"])


def test_augmented_spans_still_hold_their_slots_values(trips):
    changes = set(Augmentation.__annotations__) - {
        "max_slots",
        "max_words",
        "invent_slots",
        "add_typos",
        "share_wordings",
    }
    changes -= {"coarsen_slots", "show_types"}  # which make other slots
    everything = Augmentation(**dict.fromkeys(changes, 0.7))
    examples = AugmentedRecords([(own_source(trips, origin="trips"), 1, everything)], size=300, seed=0)
    values = {"city": {"oslo", "rome", "paris"}, "time": {"two", "7", "9", "3"}}
    for example in examples:
        assert all(example["text"][s["start"] : s["end"]].lower() in values[s["label"]] for s in example["spans"])
        assert all(span["slot"] in {*example["slots"], "?"} for span in example["spans"])
    assert len({example["text"] for example in examples}) > 150
    assert examples[7] == examples[7]


def test_training_goes_on_from_a_filler_within_a_rank(train, tiny_encoder, tmp_path, capsys):
    assert train("--learning_rate", "1e-2") == 0
    first = ["--encoder", tmp_path / "run", "--heads", tmp_path / "run", "--output_dir", tmp_path / "second"]
    assert train(*first, "--update_rank", 2) == 1
    assert "give its folder as pretrained_encoder" in capsys.readouterr().err
    assert train(*first, "--learning_rate", 0, "--update_rank", 2, "--pretrained_encoder", tiny_encoder) == 0
    start, one, two = (
        load_file(Path(f, "model.safetensors")) for f in (tiny_encoder, tmp_path / "run", tmp_path / "second")
    )
    assert torch.equal(one["crf.transitions"], two["crf.transitions"])
    query = "encoder.layer.0.attention.self.query.weight"
    ranks = [torch.linalg.matrix_rank(w[f"encoder.{query}"] - start[f"bert.{query}"], atol=1e-5) for w in (one, two)]
    assert ranks[0] > ranks[1] == 2


def test_heads_bring_what_they_were_trained_on_even_if_the_corpus_is_unknown(train, make_filler, tmp_path):
    trained_on = {"of_a_later_release": ["taxi"], "sgd": ["Banks_1"]}
    make_filler(trained_on=trained_on).save_pretrained(tmp_path / "heads")
    assert train("--heads", tmp_path / "heads", "--max_steps", 1) == 0
    assert json.loads((tmp_path / "run/config.json").read_text())["trained_on"] == trained_on
    assert ModelCard.load(tmp_path / "run/README.md").data.license == "cc-by-sa-4.0"


def test_an_invented_slot_gets_related_values(trips):
    mixture = [(own_source(trips, origin="trips"), 1, Augmentation(invent_slots=1))]
    example = AugmentedRecords(mixture, size=1, seed=0, related={"fruit": ["pear"]})[0]
    invented = [span for span in example["spans"] if span["slot"].startswith("fruit")]
    assert invented
    assert all(set(example["text"][span["start"] : span["end"]].split()) == {"pear"} for span in invented)


def test_unlabelled_texts_take_their_share_and_need_a_teacher(train, make_filler, tmp_path, capsys, monkeypatch):
    make_filler().save_pretrained(tmp_path / "teacher")
    (tmp_path / "logs.txt").write_text("a table in rome\nfly to oslo at two\na table in rome\n")
    flags = ["--unlabelled", tmp_path / "logs.txt", "--unlabelled_share", 0.25, "--per_device_train_batch_size", 4]
    assert train(*flags) == 1
    assert "need a teacher" in capsys.readouterr().err
    assert train("--unlabelled", "missing.txt", "--teacher", tmp_path / "teacher") == 1
    assert "neither a file nor one of" in capsys.readouterr().err

    seen, collate = [], SlotFillingCollator.__call__
    monkeypatch.setattr(SlotFillingCollator, "__call__", lambda self, rows: seen.extend(rows) or collate(self, rows))
    assert train(*flags, "--teacher", tmp_path / "teacher") == 0
    assert (len(seen), sum(row["spans"] is None for row in seen)) == (24, 6)
    card = (tmp_path / "run/README.md").read_text()
    assert "2 unlabelled utterances from `logs.txt`" in card
    assert str(tmp_path / "logs.txt") not in card
