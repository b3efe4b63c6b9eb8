"""`train.py` and `slotwise train`: run a recipe."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import httpx2
import torch
from transformers import set_seed

from ..errors import SlotwiseError
from ..loading.hardware import runs_on_cpu, take_share_of_cores
from .callbacks import Stopwatch
from .filler.run import FillerSettings, train_filler
from .filler.trainer import HiCLTrainingArguments
from .induction.run_segmenter import BoundarySettings, InductionSettings, train_boundary, train_induction
from .induction.run_tagger import TaggerSettings, train_tagger
from .induction.trainer_induction import SlotInductionTrainingArguments
from .output_folder import check_folder, finish_run, read_run, start_run
from .recipe import parse_settings, read_recipe
from .trainer_base import SlotwiseTrainingArguments


class Task(NamedTuple):
    """`train(settings, arguments)` trains from `last_whole_checkpoint`, saves, and returns the results."""

    settings: type
    arguments: type
    train: Callable[[Any, Any], dict[str, Any]]


TASKS = {
    "filler": Task(FillerSettings, HiCLTrainingArguments, train_filler),
    "induction": Task(InductionSettings, SlotInductionTrainingArguments, train_induction),
    "boundary": Task(BoundarySettings, SlotwiseTrainingArguments, train_boundary),
    "tagger": Task(TaggerSettings, SlotwiseTrainingArguments, train_tagger),
}

# A run may resume with other values of these. The token must also never be written down.
_HARDWARE = {"bf16", "dataloader_pin_memory", "device", "local_rank", "threads", "use_cpu"}
_SAVING = {"hub_token", "keep_checkpoints", "overwrite", "resume_from_checkpoint", "save_minutes"}
_FREE_TO_CHANGE = {*_HARDWARE, *_SAVING, "disable_tqdm"}


def run_recipe(recipe: str | Path, flags: Sequence[str] = ()) -> dict[str, Any]:
    """Train as the recipe's `task` and settings say, and return the results that are also saved in `output_dir`."""
    values = read_recipe(recipe)
    name = str(values.pop("task", "filler"))
    if name not in TASKS:
        raise SlotwiseError(f'unknown task "{name}": choose from {", ".join(TASKS)}')
    task = TASKS[name]
    defaults = {"output_dir": f"runs/{Path(recipe).stem}", "use_cpu": _on_cpu(values, flags), "save_minutes": 5}
    settings, args = parse_settings([task.settings, task.arguments], defaults | values, flags)
    if args.fp16 and args.device.type == "cpu":
        raise SlotwiseError("fp16 does nothing on a CPU: use bf16")
    args.output_dir = args.output_dir.replace("{target}", getattr(settings, "target", None) or "all")
    take_share_of_cores(settings.threads)
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for each shape, and nearly every batch has its own
    set_seed(args.seed)

    folder = Path(args.output_dir)
    chosen = {key: value for key, value in (asdict(settings) | args.to_dict()).items() if key not in _FREE_TO_CHANGE}
    if settings.overwrite and args.resume_from_checkpoint:
        raise SlotwiseError("overwrite starts afresh, and resume_from_checkpoint goes on: give only one")
    for source in filter(None, (getattr(settings, name, None) for name in ("encoder", "heads", "teacher"))):
        if Path(source).exists() and Path(source).resolve().is_relative_to(folder.resolve()):
            raise SlotwiseError(f"{folder} holds {source}, which this run starts from: choose another --output_dir")
    if not settings.overwrite:
        check_folder(folder, chosen)
    args.distributed_state.wait_for_everyone()
    with args.main_process_first(local=False):
        if args.should_save:
            start_run(folder, chosen, afresh=settings.overwrite)
    stopwatch = Stopwatch(folder)
    try:
        results = task.train(settings, args)
    except httpx2.TransportError as error:
        raise SlotwiseError(f"cannot reach the Hub ({error}): check the network, or leave out push_to_hub") from error
    results |= stopwatch.read()
    results |= {"world_size": args.world_size, "threads": torch.get_num_threads(), "bf16": args.bf16}
    args.distributed_state.wait_for_everyone()
    if args.should_save:
        finish_run(folder, chosen, results, keep_checkpoints=settings.keep_checkpoints)
    return results


def _on_cpu(values: dict[str, Any], flags: Sequence[str]) -> bool:
    """Whether to train on the CPU. `device` is read first, since `TrainingArguments` fix theirs when made."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--device", nargs="?", default=values.get("device"))
    device = parser.parse_known_args(flags)[0].device
    if device is not None and (not isinstance(device, str) or ":" in device):
        raise SlotwiseError(f'device must be a kind, such as "cuda", not "{device}": pick one by CUDA_VISIBLE_DEVICES')
    return runs_on_cpu(device)


def finished_run(recipe: str, folder: Path, flags: Sequence[str] = ()) -> dict[str, Any]:
    """The settings and results of the run in `folder`, which is started or resumed if need be."""
    if read_run(folder) is None:
        run_recipe(recipe, [*flags, "--output_dir", str(folder)])
    return read_run(folder) or {}
