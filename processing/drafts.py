"""Output that appears whole or not at all: it is written as a hidden draft, which then takes its place."""

import ctypes
import errno
import os
import re
import shutil
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

StrPath = str | os.PathLike[str]

DRAFTS = ".slotwise-*.tmp"  # what a process that is killed while writing leaves
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_KEYSTONES = {"config.json", "compiled.json"}  # no model loads without one


@contextmanager
def atomic_folder(path: StrPath, *, replaces: Collection[str] = ()) -> Iterator[Path]:
    """An empty folder that takes the place of `path` only if the block ends well.

    Whatever else `path` holds is kept, except names that match a pattern of `replaces`: an older output's own files.
    """
    target = Path(path).resolve()
    if target.exists() and not target.is_dir():
        raise NotADirectoryError(f"{path}: this is a file: name a folder")
    with draft_in(target if target.exists() else target.parent, path) as draft:
        with disk_errors(path, all_are=True):
            draft.mkdir(parents=True)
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
def disk_errors(path: StrPath, *, all_are: bool = False) -> Iterator[None]:
    """Blame `path` for a full disk, for a failure in a draft and, if `all_are` its own, for any other."""
    try:
        yield
    except Exception as error:
        in_rust = not isinstance(error, ValueError) and re.search(r"\(os error (\d+)\)", str(error))
        number = int(in_rust[1]) if in_rust else getattr(error, "errno", None)
        if not number or not (all_are or number in _FULL or DRAFTS.partition("*")[0] in str(error)):
            raise
        cure = "free some space, or choose another place" if number in _FULL else "choose another place"
        named = OSError(f"{path}: cannot write here ({os.strerror(number)}): {cure}")
        named.errno = number
        raise named from error


@contextmanager
def draft_in(folder: Path, path: StrPath) -> Iterator[Path]:
    """A free name in `folder` for a draft of `path`, and nothing under that name afterwards."""
    draft = folder / DRAFTS.replace("*", uuid4().hex)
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
    """Some libraries write for the owner alone. A new folder's mode shows what the umask allows."""
    mode = draft.stat().st_mode & 0o666
    for file in draft.rglob("*"):
        if file.is_file() and not file.is_symlink():
            with suppress(PermissionError):  # some file systems have no modes
                file.chmod(mode)


def _swap(draft: Path, target: Path, outdated: set[str]) -> bool:
    """Replace `target` at once by a twin of hard links, unless it is in use or more than an output's folder."""
    left_out = {*outdated, draft.name}
    is_general = not _KEYSTONES & outdated and any(p.is_dir() for p in target.iterdir() if p.name not in left_out)
    if is_general or Path.cwd().is_relative_to(target) or target.stat().st_uid != draft.stat().st_uid:
        return False
    with draft_in(target.parent, target) as twin:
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
        except OSError:  # a mount point, or a file system without links
            return False
        return _exchange(twin, target)


def _exchange(one: Path, other: Path) -> bool:
    """Have two paths trade places, where the system can."""
    if os.name != "posix":
        return False
    library, first, second, here, exchange = ctypes.CDLL(None), bytes(one), bytes(other), -100, 2
    if hasattr(library, "renameat2"):  # Linux
        return library.renameat2(here, first, here, second, exchange) == 0
    return hasattr(library, "renamex_np") and library.renamex_np(first, second, exchange) == 0  # macOS


def _move_in(draft: Path, target: Path, outdated: set[str]) -> None:
    """File by file, and undone on any error. The keystone goes first and comes last, so no mix ever loads."""
    with draft_in(target, target) as aside, ExitStack() as undo:
        aside.mkdir()
        old = sorted(outdated, key=lambda name: name not in _KEYSTONES)
        new = sorted((path.name for path in draft.iterdir()), key=lambda name: name in _KEYSTONES)
        for names, source, destination in ((old, target, aside), (new, draft, target)):
            for name in names:
                undo.callback(_move_back, destination / name, source / name)
                (source / name).rename(destination / name)
        undo.pop_all()


def _move_back(destination: Path, source: Path) -> None:
    if os.path.lexists(destination):
        destination.rename(source)
