"""Files that appear whole or not at all. Folders do so through `atomic_folder`, which a checkpoint's code carries."""

import io
import logging
import os
import re
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO, cast

from ..errors import SlotwiseError
from ..processing.drafts import DRAFTS, StrPath, atomic_folder, disk_errors, draft_in
from .overwriting import refuse_model_part

__all__ = ["DRAFTS", "atomic_file", "atomic_folder", "atomic_write", "check_model_folder", "is_vacant"]

logger = logging.getLogger(__name__)

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@contextmanager
def atomic_write(path: StrPath) -> Iterator[TextIO]:
    """A UTF-8 text file that takes the place of `path` only if the block ends well. "-" is standard output."""
    if str(path) == "-":
        with disk_errors("standard output"):
            yield _guarded(sys.stdout)
        return
    with atomic_file(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        yield _guarded(file)


def _guarded(file: TextIO) -> TextIO:
    """A file on a disk gets the exact text. Anything else may end at a terminal."""
    with suppress(OSError, AttributeError):
        if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            return file
    return cast(TextIO, _WithoutControls(file))


class _WithoutControls(io.TextIOBase):
    """Writes U+FFFD for each control character that a terminal would obey."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._has_warned = file, False

    def write(self, text: str) -> int:
        text, count = _CONTROLS.subn("\ufffd", text)
        if count and not self._has_warned:
            self._has_warned = True
            logger.warning("wrote control characters as U+FFFD, since a terminal would obey them; a file keeps them")
        return self._file.write(text)


@contextmanager
def atomic_file(path: StrPath) -> Iterator[Path]:
    """Where to write a file that takes the place of `path` only if the block ends well."""
    if Path(path).is_dir():
        raise SlotwiseError(f"{path}: this is a folder: name a file")
    if Path(path).exists() and not Path(path).is_file():  # a device or a pipe is written to, never replaced
        with disk_errors(path):
            yield Path(path)
        return
    refuse_model_part(path)
    target = Path(path).resolve()
    with draft_in(target.parent, path) as draft:
        _start(draft, path)
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
        draft.replace(target)


def is_vacant(folder: Path) -> bool:
    """Whether nothing is there, or a folder with nothing but drafts."""
    return not folder.exists() or (folder.is_dir() and all(path.match(DRAFTS) for path in folder.iterdir()))


def check_model_folder(folder: Path, kind: str, *, holds_one: bool, overwrite: bool) -> None:
    """Refuse a folder that cannot be written, or holds anything but a model of this `kind` that may be replaced."""
    if holds_one and not overwrite:
        raise SlotwiseError(f"{folder} already holds {kind}: choose a new folder, or pass --overwrite")
    if not holds_one and not is_vacant(folder):
        raise SlotwiseError(f"{folder} already holds something other than {kind}: choose a new folder")
    check_writable(folder)


def check_writable(folder: StrPath) -> None:
    """Fail now, before slow work, if `folder` could not be written later."""
    target = Path(folder).resolve()
    with draft_in(next(filter(os.path.exists, (target, *target.parents))), folder) as draft:
        _start(draft, folder)


def _start(draft: Path, path: StrPath) -> None:
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(exist_ok=False)
    except OSError as error:
        raise SlotwiseError(f"{path}: cannot write here ({error.strerror}): choose another place") from None
