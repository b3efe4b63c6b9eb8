"""Files that appear whole or not at all. Folders do so through `atomic_folder`, which a checkpoint's code carries."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ..processing.drafts import DRAFTS, StrPath, atomic_folder, disk_errors, draft_in
from .errors import SlotwiseError
from .overwriting import refuse_model_part

__all__ = ["DRAFTS", "atomic_file", "atomic_folder", "atomic_write", "check_model_folder", "is_vacant"]


@contextmanager
def atomic_write(path: StrPath) -> Iterator[TextIO]:
    """A UTF-8 text file that takes the place of `path` only if the block ends well. "-" is standard output."""
    if str(path) == "-":
        with disk_errors("standard output"):
            yield sys.stdout
        return
    with atomic_file(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        yield file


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
