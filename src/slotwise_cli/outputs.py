"""The checks of every command that writes a file."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from slotwise.errors import SlotwiseError
from slotwise.formats.overwriting import refuse_input, refuse_model_part
from slotwise.formats.writing import write
from slotwise.loading.manifest import STARTERS
from slotwise.processing.record import Record


def check_output(
    output: str, *, overwrite: bool, inputs: Iterable[str | None], models: Iterable[str | None] = ()
) -> None:
    """Refuse an output that is an input or a part of a model, and without `overwrite`, one that holds anything."""
    for path in filter(None, inputs):
        refuse_input(path, output)
    for model in (*models, STARTERS):
        refuse_model_part(output, model)
    if _holds_anything(output) and not overwrite:
        raise SlotwiseError(f"{output} exists, and may hold your edits: choose another name, or pass --overwrite")


def write_records(records: Iterable[Record], output: str, *, format: str | None = None) -> int:
    """As `slotwise.write`, but no file is replaced by one that has no utterance."""

    def checked() -> Iterator[Record]:
        has_utterance = False
        for record in records:
            has_utterance = has_utterance or bool(record["text"].strip())
            yield record
        if not has_utterance and _holds_anything(output):
            raise SlotwiseError(f"there is no utterance to write, so {output} is left as it was: check the input")

    return write(checked(), output, format=format)


def _holds_anything(output: str) -> bool:
    return output != "-" and Path(output).is_file() and Path(output).stat().st_size > 0
