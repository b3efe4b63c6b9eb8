"""The errors that Slotwise raises. `modeling/` and `processing/` ship as remote code, so they raise built-in ones."""

from collections.abc import Iterator
from contextlib import contextmanager

_EXTRAS = {"onnx": "[compile]", "fastapi": "[serve]", "starlette": "[serve]", "uvicorn": "[serve]", "matplot": "[plot]"}


class SlotwiseError(ValueError):
    """Input that Slotwise cannot use. The message is one line that names the cause and the cure."""


class InputError(SlotwiseError):
    """A fault in a file or other input. The message starts with its place, such as `nlu.yml:14:`."""


class MissingLibraryError(SlotwiseError):
    """A library is not installed, as happens without an extra, or beside a compiled model."""


@contextmanager
def needing(user: str) -> Iterator[None]:
    """Turn a failed import into a `MissingLibraryError` that says what `user` needs, and how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        library = str(error.name).partition(".")[0]
        extra = next((extra for prefix, extra in _EXTRAS.items() if library.startswith(prefix)), "")
        raise MissingLibraryError(
            f'{user} needs {library}, which is not installed: run pip install ".{extra}" in a clone of Slotwise'
        ) from error
