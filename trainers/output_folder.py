"""A run's folder: never overwritten unasked, resumed from its last whole checkpoint, and replaced only at the end."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import is_zipfile

from ..errors import SlotwiseError
from ..formats.outputs import atomic_write, is_vacant
from ..loading.compiled_folder import FILES as COMPILED
from ..modeling.integrity import WEIGHTS
from ..processing.atomic import atomic_folder, finish_replacing

STATE = "trainer_state.json"
RESUMING = ("*.pt", "*.pth")  # the states of the optimiser, the schedule and the random numbers
_SETTINGS, _RESULTS = "run_settings.json", "run_results.json"
_UNFINISHED = "_unfinished_run.json"  # its settings; `Trainer` uploads no name that starts like this


def _checkpoints(folder: Path) -> list[Path]:
    numbered = [path for path in folder.glob("checkpoint-*") if path.name.removeprefix("checkpoint-").isdigit()]
    return sorted(numbered, key=lambda path: int(path.name.removeprefix("checkpoint-")))


def is_whole(checkpoint: Path) -> bool:
    """Whether all is written: the state, which the first rank writes last, and the other ranks' random states."""
    try:
        json.loads((checkpoint / STATE).read_bytes())
    except (OSError, ValueError):
        return False
    return all(map(is_zipfile, checkpoint.glob("*.pth")))


def whole_checkpoints(folder: str | Path) -> dict[int, Path]:
    """The complete checkpoints in `folder` by step, in order."""
    return {int(path.name.removeprefix("checkpoint-")): path for path in _checkpoints(Path(folder)) if is_whole(path)}


def last_whole_checkpoint(folder: str | Path) -> str | None:
    return next(map(str, reversed(whole_checkpoints(folder).values())), None)


@contextmanager
def replacing_model(folder: str | Path, model: Any) -> Iterator[Path]:
    """Where to save `model`, so that it takes the place of the one in `folder` and of that one's results."""
    with atomic_folder(folder, replaces=(*WEIGHTS, *COMPILED, _SETTINGS, _RESULTS)) as new:
        yield new
        if hasattr(model, "save_card"):
            model.save_card(new, loaded_as=str(folder))


def check_folder(folder: Path, settings: dict[str, Any]) -> None:
    """Refuse a folder unless it is empty, holds no weights, or holds an unfinished run with these settings."""
    cure = "choose another --output_dir, or pass --overwrite"
    finish_replacing(folder)
    if _is_finished(folder):
        raise SlotwiseError(f"{folder} holds a finished run: {cure}")
    started = next(filter(Path.exists, (folder / _UNFINISHED, folder / _SETTINGS)), None)
    if started is None:
        if not is_vacant(folder):
            raise SlotwiseError(f"{folder} is not empty: {cure}")
    elif _checkpoints(folder) or (folder / "config.json").exists():
        earlier = json.loads(started.read_bytes())
        if changed := [name for name in settings if earlier.get(name, settings[name]) != settings[name]]:
            raise SlotwiseError(f"{folder} holds an unfinished run with another {changed[0]}: {cure}")


def start_run(folder: Path, settings: dict[str, Any], *, afresh: bool) -> None:
    """Mark the folder as holding an unfinished run. A finished model there stays until this run replaces it."""
    for checkpoint in _checkpoints(folder) if afresh else []:
        (checkpoint / STATE).unlink(missing_ok=True)
        shutil.rmtree(checkpoint)
    with atomic_write(folder / _UNFINISHED) as file:
        file.write(json.dumps(settings))


def finish_run(folder: Path, settings: dict[str, Any], results: dict[str, Any], *, keep_checkpoints: bool) -> None:
    """Write the settings and results, and delete the checkpoints, or only their files for resuming."""
    kept = list(whole_checkpoints(folder).values()) if keep_checkpoints else []
    removed = (path.name for path in _checkpoints(folder) if path not in kept)
    with atomic_folder(folder, replaces=(_UNFINISHED, *removed)) as new:
        for name, content in ((_SETTINGS, settings), (_RESULTS, results)):
            (new / name).write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
    for path in [path for checkpoint in kept for pattern in RESUMING for path in checkpoint.glob(pattern)]:
        path.unlink()


def read_run(folder: Path) -> dict[str, Any] | None:
    """A finished run's settings and results."""
    if not _is_finished(folder):
        return None
    return {"settings": json.loads((folder / _SETTINGS).read_bytes()), **json.loads((folder / _RESULTS).read_bytes())}


def _is_finished(folder: Path) -> bool:
    return (folder / _RESULTS).exists() and not (folder / _UNFINISHED).exists()
