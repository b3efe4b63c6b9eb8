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
from ..processing.atomic import TEMPORARY, StrPath, atomic_folder, disk_errors, finish_replacing, temporary_path
from .overwriting import refuse_model_part

__all__ = ["TEMPORARY", "atomic_file", "atomic_folder", "atomic_write", "check_model_folder", "is_vacant"]

logger = logging.getLogger(__name__)

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@contextmanager
def atomic_write(path: StrPath) -> Iterator[TextIO]:
    """Yield a UTF-8 file that replaces `path` only if the block ends without an error. "-" is stdout."""
    if str(path) == "-":
        with disk_errors("standard output"):
            yield _terminal_safe(sys.stdout)
        return
    with atomic_file(path) as new, new.open("w", encoding="utf-8", newline="") as file:
        yield _terminal_safe(file)


def _terminal_safe(file: TextIO) -> TextIO:
    """`file` itself if it is on a disk. Anything else may end at a terminal, so it gets no control characters."""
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
    """Yield the path of an empty file, which replaces `path` only if the block ends without an error."""
    if Path(path).is_dir():
        raise SlotwiseError(f"{path}: this is a folder: name a file")
    if Path(path).exists() and not Path(path).is_file():  # a device or a pipe is written to, never replaced
        with disk_errors(path):
            yield Path(path)
        return
    refuse_model_part(path)
    target = Path(path).resolve()
    with temporary_path(target.parent, path) as new:
        with disk_errors(path, every=True):
            new.parent.mkdir(parents=True, exist_ok=True)
            new.touch()
        if target.exists():
            shutil.copymode(target, new)
        yield new
        new.replace(target)


def is_vacant(folder: Path) -> bool:
    """Whether `folder` is absent or holds only temporary files, once any output that was cut off is moved in."""
    finish_replacing(folder)
    return not folder.exists() or (folder.is_dir() and all(path.match(TEMPORARY) for path in folder.iterdir()))


def check_model_folder(folder: Path, kind: str, *, holds_one: bool, overwrite: bool) -> None:
    """Refuse a folder that cannot be written, or holds anything but a model of this `kind` that may be replaced."""
    if holds_one and not overwrite:
        raise SlotwiseError(f"{folder} already holds {kind}: choose a new folder, or pass --overwrite")
    if not holds_one and not is_vacant(folder):
        raise SlotwiseError(f"{folder} already holds something other than {kind}: choose a new folder")
    nearest = next(filter(os.path.exists, (folder.resolve(), *folder.resolve().parents)))
    with temporary_path(nearest, folder) as trial, disk_errors(folder, every=True):
        trial.touch()
