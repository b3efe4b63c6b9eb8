"""A run's folder: never overwritten unasked, and resumed from its last whole checkpoint."""

import json
import shutil
from pathlib import Path
from typing import Any

from ..dataset_scripts.errors import SlotwiseError
from ..dataset_scripts.outputs import DRAFTS, atomic_write

_SETTINGS, _RESULTS = "run_settings.json", "run_results.json"


def _checkpoints(folder: Path) -> list[Path]:
    numbered = [path for path in folder.glob("checkpoint-*") if path.name.removeprefix("checkpoint-").isdigit()]
    return sorted(numbered, key=lambda path: int(path.name.removeprefix("checkpoint-")))


def last_whole_checkpoint(folder: str | Path) -> str | None:
    """`Trainer` writes its state last, so a checkpoint whose state parses is whole."""
    for checkpoint in reversed(_checkpoints(Path(folder))):
        try:
            json.loads((checkpoint / "trainer_state.json").read_bytes())
        except (OSError, ValueError):
            continue
        return str(checkpoint)
    return None


def check_folder(folder: Path, settings: dict[str, Any]) -> None:
    """Refuse a folder unless it is empty, holds no weights, or holds an unfinished run with these settings."""
    cure = "choose another --output_dir, or pass --overwrite"
    if (folder / _RESULTS).exists():
        raise SlotwiseError(f"{folder} holds a finished run: {cure}")
    if not (folder / _SETTINGS).exists():
        if folder.exists() and any(not path.match(DRAFTS) for path in folder.iterdir()):
            raise SlotwiseError(f"{folder} is not empty: {cure}")
    elif _checkpoints(folder) or (folder / "config.json").exists():
        earlier = json.loads((folder / _SETTINGS).read_bytes())
        if changed := [name for name in settings if earlier.get(name, settings[name]) != settings[name]]:
            raise SlotwiseError(f"{folder} holds an unfinished run with another {changed[0]}: {cure}")


def start_run(folder: Path, settings: dict[str, Any], *, afresh: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if afresh:
        (folder / _RESULTS).unlink(missing_ok=True)
        _remove_checkpoints(folder)
    _write_json(folder / _SETTINGS, settings)


def finish_run(folder: Path, results: dict[str, Any]) -> None:
    _write_json(folder / _RESULTS, results)
    _remove_checkpoints(folder)


def read_run(folder: Path) -> dict[str, Any] | None:
    """A finished run's settings and results."""
    if not (folder / _RESULTS).exists():
        return None
    return {"settings": json.loads((folder / _SETTINGS).read_bytes()), **json.loads((folder / _RESULTS).read_bytes())}


def _remove_checkpoints(folder: Path) -> None:
    for checkpoint in _checkpoints(folder):
        shutil.rmtree(checkpoint)


def _write_json(path: Path, content: dict[str, Any]) -> None:
    with atomic_write(path) as file:
        file.write(json.dumps(content, indent=2) + "\n")
