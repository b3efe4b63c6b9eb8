"""Guarding the files that a person edits after a command writes them."""

import argparse
from pathlib import Path


def check_output(args: argparse.Namespace, *, inputs: list[str | None]) -> None:
    from slotwise.dataset_scripts.files.writing import refuse_overwrite

    for path in inputs:
        refuse_overwrite(path, args.output)
    if Path(args.output).is_file() and Path(args.output).stat().st_size and not args.overwrite:
        raise ValueError(f"{args.output} exists, and may hold your edits: choose another name, or pass --overwrite")
