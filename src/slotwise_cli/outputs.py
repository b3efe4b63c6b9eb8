"""The one guard of every command that writes a file."""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any


def add_overwrite_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--overwrite", action="store_true", help="replace the output file, and any edits in it")


def check_output(
    output: str, *, overwrite: bool, inputs: Iterable[str | None], models: Iterable[str | None] = ()
) -> None:
    """Refuse an output that is an input or a part of a model, and without `overwrite`, one that holds anything."""
    from slotwise.formats.overwriting import refuse_model_part
    from slotwise.formats.writing import refuse_overwrite
    from slotwise.loading.manifest import STARTERS

    for path in inputs:
        refuse_overwrite(path, output)
    for model in (*models, STARTERS):
        refuse_model_part(output, model)
    if _holds_anything(output) and not overwrite:
        raise ValueError(f"{output} exists, and may hold your edits: choose another name, or pass --overwrite")


def write_records(records: Iterable[Any], output: str, *, format: str | None = None) -> int:
    """As `slotwise.write`, but no file is replaced by one that has no utterance."""
    from slotwise.formats.writing import write

    def checked() -> Iterator[Any]:
        has_utterance = False
        for record in records:
            has_utterance = has_utterance or bool(record["text"].strip())
            yield record
        if not has_utterance and _holds_anything(output):
            raise ValueError(f"there is no utterance to write, so {output} is left as it was: check the input")

    return write(checked(), output, format=format)


def _holds_anything(output: str) -> bool:
    return output != "-" and Path(output).is_file() and Path(output).stat().st_size > 0
