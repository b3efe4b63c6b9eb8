"""Trainer callbacks that save checkpoints at time intervals, and upload them to the Hub."""

import json
import logging
import shutil
import time
from concurrent.futures import Future, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from accelerate.utils import broadcast_object_list
from huggingface_hub import HfApi
from transformers import TrainerCallback

from ..modeling.hub import make_branch
from .output_folder import RESUMING, STATE, last_whole_checkpoint, whole_checkpoints

logger = logging.getLogger(__name__)

_TIMES = "_times.json"  # `Trainer` uploads no name that starts like this


def clock() -> dict[str, float]:
    return {"seconds": time.monotonic(), "cpu_seconds": time.process_time()}


def _read_times(checkpoint: str | Path) -> dict[str, Any]:
    try:
        return json.loads(Path(checkpoint, _TIMES).read_bytes())
    except (OSError, ValueError):  # a kill came before this file
        return {}


class Stopwatch:
    """The seconds and CPU seconds of a run, with those that led to the last checkpoint in its folder."""

    def __init__(self, folder: str | Path) -> None:
        checkpoint = last_whole_checkpoint(folder)
        earlier = _read_times(checkpoint) if checkpoint else {}
        self._zero = {name: now - earlier.get(name, 0) for name, now in clock().items()}

    def read(self) -> dict[str, int]:
        return {name: round(now - self._zero[name]) for name, now in clock().items()}


class TimedSaves(TrainerCallback):
    """Saves whenever `save_minutes` have passed with no checkpoint. Such a checkpoint is deleted at the next one."""

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._stopwatch, self._last_save, self._timed_step = Stopwatch(args.output_dir), time.monotonic(), None

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        (is_due,) = broadcast_object_list([time.monotonic() - self._last_save >= 60 * args.save_minutes])
        if is_due and not control.should_save and state.global_step < state.max_steps:
            control.should_save, self._timed_step = True, state.global_step

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        args.distributed_state.wait_for_everyone()  # until every rank's files are there
        self._last_save = time.monotonic()
        if not args.should_save:
            return
        is_timed, self._timed_step = self._timed_step == state.global_step, None
        for step, checkpoint in whole_checkpoints(args.output_dir).items():
            if step == state.global_step:
                (checkpoint / _TIMES).write_text(json.dumps(self._stopwatch.read() | {"timed": is_timed}))
            elif _read_times(checkpoint).get("timed") and step != state.best_global_step:
                (checkpoint / STATE).unlink()  # first, so that a part of it is never taken for a whole
                shutil.rmtree(checkpoint)


class PushCheckpoints(TrainerCallback):
    """Uploads checkpoints in the background, as `strategy` says. `Trainer` would leave out the model's code."""

    def __init__(self, repo_id: str, strategy: str) -> None:
        self.repo_id, self.strategy = repo_id, strategy
        self._uploads: list[Future] = []

    def on_save(self, args: Any, state: Any, control: Any, model: Any, **_: Any) -> None:
        if not state.is_world_process_zero or not (args.hub_always_push or all(map(Future.done, self._uploads))):
            return
        wait(self._uploads)
        checkpoint = Path(args.output_dir, f"checkpoint-{state.global_step}")
        copy = TemporaryDirectory()  # training goes on, and may delete the checkpoint
        shutil.copytree(
            checkpoint, copy.name, ignore=shutil.ignore_patterns(*RESUMING, STATE, _TIMES), dirs_exist_ok=True
        )
        model.save_card(copy.name, loaded_as=self.repo_id)
        if self.strategy != "every_save":
            name = "last-checkpoint" if self.strategy == "checkpoint" else checkpoint.name
            shutil.copytree(checkpoint, Path(copy.name, name))
        api = HfApi(token=args.hub_token)

        def upload(message: str) -> None:
            try:
                with copy as folder:
                    make_branch(api, self.repo_id, args.hub_revision)
                    api.upload_folder(
                        repo_id=self.repo_id, folder_path=folder, revision=args.hub_revision, commit_message=message
                    )
            except Exception as error:  # training goes on, whatever the Hub does
                logger.warning(f"could not push {checkpoint.name}: {error}")

        self._uploads = [api.run_as_future(upload, f"Training in progress, step {state.global_step}")]

    def on_train_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        wait(self._uploads)
