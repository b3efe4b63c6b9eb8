"""Training chooses bf16 where it is faster. The hardware is pretended: any CPU can emulate the arithmetic."""

import copy

import pytest
import torch

import slotwise
from slotwise.loading.hardware import has_fast_bf16
from slotwise.trainers.filler.trainer import HiCLTrainer
from slotwise.trainers.run import run_recipe

SAID = "bf16 mixed precision"


@pytest.fixture
def cpu_has(monkeypatch):
    return lambda *names: monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: dict.fromkeys(names, True))


@pytest.fixture
def dtypes(monkeypatch):
    """The precisions that linear layers answer in."""
    seen, forward = set(), torch.nn.Linear.forward
    monkeypatch.setattr(torch.nn.Linear, "forward", lambda *args: seen.add((y := forward(*args)).dtype) or y)
    return seen


@pytest.fixture
def train(tiny_encoder, trips, tmp_path):
    slotwise.write(trips, tmp_path / "trips.jsonl")
    flags = ["--encoder", tiny_encoder, "--train_file", tmp_path / "trips.jsonl", "--output_dir", tmp_path / "run"]
    flags += ["--max_steps=2", "--save_steps=1", "--per_device_train_batch_size=4", "--threads=1", "--device=cpu"]
    return lambda *more: run_recipe("default", [*map(str, flags), *more])


@pytest.mark.parametrize(("flag", "is_fast"), [("avx512_bf16", True), ("amx_bf16", True), ("avx512_f", False)])
def test_a_cpu_needs_instructions_for_it(cpu_has, flag, is_fast):
    cpu_has("avx2", flag)
    assert has_fast_bf16(torch.device("cpu")) == is_fast
    assert not has_fast_bf16(torch.device("mps"))


@pytest.mark.parametrize("is_native", [False, True])
def test_a_gpu_that_only_emulates_it_does_not_count(monkeypatch, is_native):
    monkeypatch.setattr(
        torch.cuda, "is_bf16_supported", lambda including_emulation=True: is_native or including_emulation
    )
    assert has_fast_bf16(torch.device("cuda")) == is_native


@pytest.mark.parametrize(
    ("hardware", "flags", "is_used", "is_said"),
    [
        ("avx2", [], False, False),
        ("avx2", ["--bf16"], True, False),
        ("avx512_bf16", ["--bf16", "false"], False, False),
        ("avx512_bf16", [], True, True),
        ("avx512_bf16", ["--query_layout=per_slot"], True, True),
        ("avx512_bf16", ["--encoder_type=bilstm"], True, True),
    ],
)
def test_it_is_chosen_and_announced_unless_a_setting_decides(
    train, cpu_has, dtypes, caplog, hardware, flags, is_used, is_said
):
    cpu_has(hardware)
    assert train(*flags)["bf16"] is is_used
    assert (torch.bfloat16 in dtypes) == is_used
    assert caplog.text.count(SAID) == is_said


def test_teachers_and_sentence_vectors_use_it_too(train, tiny_filler, cpu_has, dtypes):
    cpu_has("avx512_bf16")
    train("--teacher", str(tiny_filler), "--sentence_vector_weight=1", "--max_validation_size=0")
    assert dtypes == {torch.bfloat16}


def test_another_precision_from_accelerate_or_the_arguments_stands(cpu_has, monkeypatch, tmp_path):
    cpu_has("avx512_bf16")
    assert not slotwise.HiCLTrainingArguments(tmp_path, use_cpu=True, fp16=True).bf16
    monkeypatch.setenv("ACCELERATE_MIXED_PRECISION", "fp16")
    assert slotwise.SlotInductionTrainingArguments(tmp_path, use_cpu=True).mixed_precision == "fp16"


def test_a_run_resumes_on_other_hardware(train, cpu_has, monkeypatch):
    step, steps = HiCLTrainer.training_step, []

    def interrupted(self, *args):
        steps.append((self.state.global_step, self.args.bf16))
        if len(steps) == 2:
            raise KeyboardInterrupt
        return step(self, *args)

    monkeypatch.setattr(HiCLTrainer, "training_step", interrupted)
    with pytest.raises(KeyboardInterrupt):
        train()
    cpu_has("avx512_bf16")
    train()
    assert steps == [(0, False), (1, False), (1, True)]


def test_a_trained_model_answers_in_float32_as_its_checkpoint_does(make_filler, trips, cpu_has, dtypes, tmp_path):
    cpu_has("avx512_bf16")
    fill = make_filler()
    args = slotwise.HiCLTrainingArguments(
        tmp_path, max_steps=1, use_cpu=True, save_strategy="no", sentence_vector_weight=1.0
    )
    trainer = HiCLTrainer(fill.model, args, processing_class=fill.processor, train_dataset=trips)
    for _ in range(2):
        trainer.train()
        assert torch.bfloat16 in dtypes
        dtypes.clear()
        copy.deepcopy(fill.model).eval()(**fill.processor("fly to oslo", slots=["city"]))
        assert dtypes == {torch.float32}


def test_adapt_chooses_it_too(tiny_filler, trips, cpu_has, dtypes, caplog, tmp_path):
    cpu_has("avx512_bf16")
    slotwise.adapt(trips, model=slotwise.load(tiny_filler, device="cpu"), output=tmp_path / "out", steps=2)
    assert torch.bfloat16 in dtypes and SAID in caplog.text
    assert "| `bf16` | `True` |" in (tmp_path / "out/README.md").read_text()
