import json
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file
from transformers import TrainingArguments

import slotwise
from slotwise import HiCLTrainer, HiCLTrainingArguments
from slotwise_cli.main import main

ROOT = Path(__file__).parents[1]


def trainer_for(fill, records, folder, options=(), **settings):
    defaults = {"max_steps": 1, "logging_steps": 1, "save_strategy": "no", "use_cpu": True, "disable_tqdm": True}
    args = HiCLTrainingArguments(output_dir=str(folder), **defaults | settings)
    return HiCLTrainer(fill.model, args, processing_class=fill.processor, train_dataset=records, **dict(options))


@pytest.mark.parametrize(("encoder_type", "rate"), [("transformer", 5e-3), ("bilstm", 3e-2)])
@pytest.mark.parametrize("layout", ["joint", "per_slot"])
def test_it_fits_held_out_utterances(make_filler, trips, tmp_path, layout, encoder_type, rate):
    fill = make_filler(layout, encoder_type=encoder_type, value_bias=0.0, no_slot_bias=0.0)
    trainer = trainer_for(fill, trips[3:], tmp_path, max_steps=80, learning_rate=rate, logging_steps=80)
    assert trainer.evaluate(trips[:3])["eval_f1"] < 0.5
    trainer.train()
    assert trainer.evaluate(trips[:3])["eval_f1"] == 1


@pytest.mark.parametrize("distance", ["kl", "euclidean", "cosine"])
def test_the_loss_is_the_weighted_sum_of_the_logged_terms(make_filler, trips, tmp_path, distance):
    fill = make_filler(distance=distance)
    heads = {name: weight.clone() for name, weight in fill.model.named_parameters() if name[:4] in ("mean", "vari")}
    trainer = trainer_for(fill, trips, tmp_path, tagging_weight=0.5, coarse_weight=2, fine_weight=3, l2_weight=0.1)
    trainer.train()
    log = trainer.state.log_history[0]
    terms = 0.5 * log["tagging_loss"] + 2 * log["coarse_loss"] + 3 * log["fine_loss"] + 0.1 * log["l2_norm"]
    assert log["loss"] == pytest.approx(terms, rel=1e-4)
    assert not any(torch.equal(w, fill.model.get_parameter(name)) for name, w in heads.items() if "weight" in name)


@pytest.mark.parametrize("layout", ["joint", "per_slot"])
@pytest.mark.parametrize("text", ["thanks", ""])
def test_a_batch_with_no_slots_trains(make_filler, tmp_path, layout, text):
    fill = make_filler(layout, slots=["city"])
    trainer = trainer_for(fill, [{"text": text, "spans": []}] * 2, tmp_path)
    trainer.train()
    assert torch.tensor([trainer.state.log_history[0][name] for name in ("loss", "grad_norm")]).isfinite().all()


@pytest.mark.parametrize(("negatives", "rows"), [(None, 5), (1, 3), (0, 2)])
def test_negative_queries(make_filler, trips, tmp_path, negatives, rows):
    fill = make_filler("per_slot", slots=["city", "time", "date", "table", "jazz"])
    assert len(trainer_for(fill, trips, tmp_path, negatives=negatives).data_collator(trips[:1])["input_ids"]) == rows


def test_plain_arguments_a_dataset_and_mixed_precision(make_filler, trips, tmp_path, caplog):
    trips[0]["spans"].append({"start": 7, "end": 9, "slot": "time"})
    slotwise.write(trips, tmp_path / "trips.jsonl")
    fill = make_filler()
    args = TrainingArguments(output_dir=str(tmp_path), max_steps=2, logging_steps=1, bf16=True, use_cpu=True)
    trainer = HiCLTrainer(
        fill.model, args, processing_class=fill.processor, train_dataset=slotwise.read(tmp_path / "trips.jsonl")
    )
    trainer.train()
    assert 0 < trainer.state.log_history[0]["fine_loss"] < 100
    assert "leaves out 1 spans" in caplog.text


@pytest.mark.parametrize("scheduler", ["linear", "reduce_lr_on_plateau"])
def test_the_best_model_is_by_default_that_of_the_highest_f1(make_filler, trips, tmp_path, scheduler):
    falling = iter([0.9, 0.1])
    options = {"eval_dataset": trips[:2], "compute_metrics": lambda _: {"f1": next(falling)}}
    often = {"eval_strategy": "steps", "save_strategy": "steps", "save_steps": 1, "lr_scheduler_type": scheduler}
    trainer = trainer_for(make_filler(), trips, tmp_path, options, max_steps=2, load_best_model_at_end=True, **often)
    trainer.train()
    first, last = (load_file(tmp_path / f"checkpoint-{n}/model.safetensors")["crf.transitions"] for n in (1, 2))
    assert trainer.model.crf.transitions.equal(first) and not first.equal(last)
    assert getattr(trainer.lr_scheduler, "mode", "max") == "max"


def test_compute_metrics_is_given_spans(make_filler, trips, tmp_path):
    def compute_metrics(prediction):
        assert prediction.label_ids == [record["spans"] for record in trips[:2]]
        return {"found": sum(map(len, prediction.predictions))}

    fill = make_filler(slots=["city", "time"])
    scores = trainer_for(fill, trips, tmp_path, {"compute_metrics": compute_metrics}).evaluate(trips[:2])
    assert scores["eval_found"] == sum(len(fill(record["text"])) for record in trips[:2]) > 0
    assert "eval_f1" in scores


@pytest.mark.parametrize(
    ("options", "settings"),
    [
        ({"compute_loss_func": print}, {}),
        ({"preprocess_logits_for_metrics": print}, {}),
        ({}, {"label_smoothing_factor": 0.1}),
        ({}, {"metric_for_best_model": "accuracy"}),
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(make_filler, trips, tmp_path, options, settings):
    with pytest.raises(ValueError, match=next(iter(options | settings))):
        trainer_for(make_filler(), trips, tmp_path, options, **settings)


def test_two_ranks_with_checkpointing_and_accumulation_give_one_processs_gradient(
    two_ranks, tiny_encoder, trips, tmp_path
):
    slotwise.write(trips[:8], tmp_path / "trips.jsonl")
    recipe = {"encoder": tiny_encoder, "train_file": str(tmp_path / "trips.jsonl"), "dropout": 0, "max_steps": 1}
    recipe |= {"optim": "sgd", "learning_rate": 1, "max_grad_norm": 0, "coarse_weight": 0, "fine_weight": 0}
    recipe |= {"threads": 1, "bf16": False}
    (tmp_path / "step.yaml").write_text(json.dumps(recipe))

    def flags(name, size, accumulation):
        sizes = ["--per_device_train_batch_size", str(size), "--gradient_accumulation_steps", str(accumulation)]
        return [str(tmp_path / "step.yaml"), "--output_dir", str(tmp_path / name), *sizes]

    assert main(["train", *flags("one", 8, 1)]) == main(["train", *flags("accumulated", 2, 4)]) == 0
    done = two_ranks(ROOT / "train.py", *flags("ranks", 2, 2), "--gradient_checkpointing")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout.splitlines()[-1])["world_size"] == 2

    one = load_file(tmp_path / "one/model.safetensors")
    assert one["crf.transitions"].abs().max() > 0.1  # they start at zero, so this is the gradient
    for name in ("accumulated", "ranks"):
        torch.testing.assert_close(load_file(tmp_path / name / "model.safetensors"), one, atol=1e-4, rtol=1e-3)
