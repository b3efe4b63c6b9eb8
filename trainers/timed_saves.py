"""Checkpoints by the clock, so that a run that is killed loses minutes at most."""

import json
import shutil
import time
from pathlib import Path
from typing import Any

from accelerate.utils import broadcast_object_list
from transformers import TrainerCallback

from ..processing.atomic import disk_errors
from .output_folder import STATE, last_whole_checkpoint, whole_checkpoints

_TIMES = "_times.json"  # `Trainer` uploads no name that starts like this


def clock() -> dict[str, float]:
    return {"seconds": time.monotonic(), "cpu_seconds": time.process_time()}


def _notes(checkpoint: str | Path | None) -> dict[str, Any]:
    try:
        return json.loads(Path(checkpoint or "", _TIMES).read_bytes())
    except (OSError, ValueError):  # no checkpoint, or a kill came before its note
        return {}


class Stopwatch:
    """The seconds and CPU seconds of a run, with those that led to the last checkpoint in its folder."""

    def __init__(self, folder: str | Path) -> None:
        earlier = _notes(last_whole_checkpoint(folder))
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
        self._last_save = time.monotonic()
        if not args.should_save:
            return
        is_timed, self._timed_step = self._timed_step == state.global_step, None
        for step, checkpoint in whole_checkpoints(args.output_dir).items():
            if step == state.global_step:
                with disk_errors(checkpoint):
                    (checkpoint / _TIMES).write_text(json.dumps(self._stopwatch.read() | {"timed": is_timed}))
            elif _notes(checkpoint).get("timed") and step != state.best_global_step:
                (checkpoint / STATE).unlink()  # first, so that a part of it is never taken for a whole
                shutil.rmtree(checkpoint)
