from collections.abc import Iterator
from contextlib import contextmanager


class SlotwiseError(ValueError):
    """Input that Slotwise cannot use. The message is one line that names the place, the cause and the cure."""


@contextmanager
def needing(user: str) -> Iterator[None]:
    """Say in one line which library `user` lacks, as happens without an extra, or beside a compiled model."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = str(error.name).partition(".")[0]
        extra = "[compile]" if library.startswith("onnx") else ""
        raise SlotwiseError(
            f'{user} needs {library}, which is not installed: run pip install ".{extra}" in a clone of Slotwise'
        ) from error
