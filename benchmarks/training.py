"""Training runs that a benchmark makes only once."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from slotwise.trainers.output_folder import read_run
from slotwise.trainers.run import run_recipe


def finished_run(recipe: str, folder: Path, flags: Sequence[str] = ()) -> dict[str, Any]:
    """The settings and results of the run in `folder`, which is started or resumed if need be."""
    if read_run(folder) is None:
        run_recipe(recipe, [*flags, "--output_dir", str(folder)])
    return read_run(folder) or {}
