"""--device and half precision, in filling, segmenting and training. Each test also runs on a GPU, if there is one."""

import json

import pytest
import torch
from safetensors.torch import load_file

import slotwise
from slotwise_cli.main import main

TEXT = "fly from Oslo to Rome at two"
pytestmark = pytest.mark.parametrize(
    "device", sorted({"cpu", str(torch.accelerator.current_accelerator(True) or "cpu")})
)


@pytest.fixture
def dtypes(monkeypatch):
    """The precisions that linear layers answer in."""
    seen, forward = set(), torch.nn.Linear.forward

    def noting(self, states):
        seen.add((result := forward(self, states)).dtype)
        return result

    monkeypatch.setattr(torch.nn.Linear, "forward", noting)
    return seen


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
@pytest.mark.parametrize("kind", ["starter", "bilstm", "boundary", "probe"])
def test_half_precision_finds_the_same_spans(device, kind, dtype, dtypes, make_filler, tiny_encoder, tmp_path, capsys):
    if kind == "bilstm":
        make_filler(encoder_type="bilstm", value_bias=9.0).save_pretrained(tmp_path)
    elif kind == "boundary":
        model = slotwise.UPLSegmenterForSlotInduction.from_encoder(tiny_encoder, method="boundary")
        torch.nn.init.ones_(model.head[-1].bias)
        model.save_pretrained(tmp_path)
        slotwise.UPLProcessor(make_filler().processor.tokenizer).save_pretrained(tmp_path)
    command = {
        "starter": ["fill", "--slots", "origin,destination,time"],
        "bilstm": ["fill", "--slots", "city", "--model", str(tmp_path)],
        "boundary": ["segment", "--model", str(tmp_path)],
        "probe": ["segment", "--method", "probe", "--encoder", tiny_encoder],
    }[kind]

    def spans(*flags):
        dtypes.clear()
        assert main([*command, TEXT, "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)["spans"]

    expected = [span | {"score": pytest.approx(span["score"], abs=0.05)} for span in spans("--device", "cpu")]
    assert spans("--device", device, "--dtype", dtype) == expected != []
    assert dtypes == {getattr(torch, dtype)}


@pytest.mark.parametrize(("flag", "dtype"), [("--bf16", torch.bfloat16), ("--fp16", torch.float16)])
@pytest.mark.parametrize("recipe", ["default", "segmenter", "snips-induction"])
def test_mixed_precision_trains_single_precision_weights(
    device, recipe, flag, dtype, dtypes, tiny_encoder, trips, tmp_path, capsys
):
    slotwise.write(trips, tmp_path / "trips.jsonl")
    flags = ["--encoder", tiny_encoder, "--train_file", tmp_path / "trips.jsonl", "--output_dir", tmp_path / "run"]
    status = main(
        [
            "train",
            recipe,
            *map(str, flags),
            "--max_steps=12",
            "--per_device_train_batch_size=4",
            "--threads=1",
            "--device",
            device,
            flag,
        ]
    )
    if (device, flag) == ("cpu", "--fp16"):
        assert (status, capsys.readouterr().err) == (1, "slotwise: fp16 does nothing on a CPU: use bf16\n")
        return
    assert status == 0
    assert dtype in dtypes
    start, end = (load_file(f"{folder}/model.safetensors") for folder in (tiny_encoder, tmp_path / "run"))
    assert all(weight.dtype == torch.float32 and weight.isfinite().all() for weight in end.values())
    query = "encoder.layer.0.attention.self.query.weight"
    assert not torch.equal(start[f"bert.{query}"], end[f"encoder.{query}"])
