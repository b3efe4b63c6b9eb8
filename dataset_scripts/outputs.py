"""Files and folders that appear whole or not at all: each is written as a hidden draft, which then takes its place."""

import ctypes
import errno
import os
import re
import shutil
import sys
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO
from uuid import uuid4

from .errors import SlotwiseError

StrPath = str | os.PathLike[str]

DRAFTS = ".slotwise-*.tmp"  # what a process that is killed while writing leaves
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def atomic_write(path: StrPath) -> Iterator[TextIO]:
    """A UTF-8 text file that takes the place of `path` only if the block ends well. "-" is standard output."""
    if str(path) == "-":
        yield sys.stdout
        return
    if Path(path).is_dir():
        raise SlotwiseError(f"{path}: this is a folder: name a file")
    if Path(path).exists() and not Path(path).is_file():  # a device or a pipe is written to, never replaced
        with disk_errors(path), Path(path).open("w", encoding="utf-8", newline="") as file:
            yield file
        return
    target = Path(path).resolve()
    with _draft(target.parent, path) as draft:
        with _starting(path):
            draft.touch(exist_ok=False)
        if target.exists():
            shutil.copymode(target, draft)
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
        draft.replace(target)


@contextmanager
def atomic_folder(path: StrPath, *, replaces: Collection[str] = ()) -> Iterator[Path]:
    """An empty folder that takes the place of `path` only if the block ends well.

    Whatever else `path` holds is kept, except names that match a pattern of `replaces`: an older output's own files.
    """
    target = Path(path).resolve()
    if target.exists() and not target.is_dir():
        raise SlotwiseError(f"{path}: this is a file: name a folder")
    with _draft(target if target.exists() else target.parent, path) as draft:
        with _starting(path):
            draft.mkdir()
        yield draft
        _usual_permissions(draft)
        if not target.exists():
            draft.rename(target)
            return
        outdated = {
            old.name
            for old in target.iterdir()
            if old != draft and ((draft / old.name).exists() or any(map(old.match, (*replaces, DRAFTS))))
        }
        if not _swap(draft, target, outdated):
            _move_in(draft, target, outdated)


@contextmanager
def disk_errors(path: StrPath) -> Iterator[None]:
    """Blame `path` for a full disk and for any failure in a draft. Rust libraries only mention the error's number."""
    try:
        yield
    except Exception as error:
        mention = None if isinstance(error, SlotwiseError) else re.search(r"\(os error (\d+)\)", str(error))
        number = int(mention[1]) if mention else getattr(error, "errno", None)
        if not number or not (number in _FULL or DRAFTS.partition("*")[0] in str(error)):
            raise
        cure = "free some space, or choose another place" if number in _FULL else "choose another place"
        named = OSError(f"{path}: cannot write here ({os.strerror(number)}): {cure}")
        named.errno = number
        raise named from error


@contextmanager
def _starting(path: StrPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SlotwiseError(f"{path}: cannot write here ({error.strerror}): choose another place") from None


@contextmanager
def _draft(folder: Path, path: StrPath) -> Iterator[Path]:
    """A free name in `folder`, and nothing under that name afterwards."""
    draft = folder / DRAFTS.replace("*", uuid4().hex)
    with _starting(path):
        folder.mkdir(parents=True, exist_ok=True)
    try:
        with disk_errors(path):
            yield draft
    finally:
        try:
            _remove(draft)
        except BaseException:  # an interrupt must not leave half of it
            _remove(draft)
            raise


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()


def _usual_permissions(draft: Path) -> None:
    """safetensors writes for the owner alone. A new folder's mode shows what the umask allows."""
    mode = draft.stat().st_mode & 0o666
    for file in draft.rglob("*"):
        if file.is_file() and not file.is_symlink():
            with suppress(PermissionError):  # some file systems have no modes
                file.chmod(mode)


def _swap(draft: Path, target: Path, outdated: set[str]) -> bool:
    """Replace `target` in one step. A mount point cannot be moved, and a shell's working folder should not be."""
    if Path.cwd().is_relative_to(target):
        return False
    left_out = {*outdated, draft.name}
    with _draft(target.parent, target) as twin:
        try:
            shutil.copytree(draft, twin, symlinks=True, copy_function=os.link)
            shutil.copytree(
                target,
                twin,
                symlinks=True,
                ignore=lambda folder, _: left_out if Path(folder) == target else (),
                copy_function=os.link,
                dirs_exist_ok=True,
            )
        except OSError:
            return False
        return _exchange(twin, target)


def _exchange(one: Path, other: Path) -> bool:
    """Have two paths trade places, where the system can."""
    library = ctypes.CDLL(None) if os.name == "posix" else None
    first, second, here, exchange = bytes(one), bytes(other), -100, 2
    if hasattr(library, "renameat2"):  # Linux
        return library.renameat2(here, first, here, second, exchange) == 0
    return hasattr(library, "renamex_np") and library.renamex_np(first, second, exchange) == 0  # macOS


def _move_in(draft: Path, target: Path, outdated: set[str]) -> None:
    """File by file, undone on any error. No model loads without config.json, so it goes first and comes last."""

    def last(name: str) -> bool:
        return name == "config.json"

    with _draft(target, target) as aside, ExitStack() as undo:
        aside.mkdir()
        moves = [(target / name, aside / name) for name in sorted(outdated, key=last, reverse=True)]
        moves += [(new, target / new.name) for new in sorted(draft.iterdir(), key=lambda new: last(new.name))]
        for source, destination in moves:
            undo.callback(_move_back, destination, source)
            source.rename(destination)
        undo.pop_all()


def _move_back(destination: Path, source: Path) -> None:
    if os.path.lexists(destination):
        destination.rename(source)
