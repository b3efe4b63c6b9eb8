"""Writing a folder whole or not at all: under a temporary name first, and then renamed."""

import errno
import os
import re
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

StrPath = str | os.PathLike[str]

TEMPORARY = ".slotwise-*.tmp"  # what a process that is killed while writing leaves
_PENDING = ".slotwise-pending.tmp"  # a complete output, whose files are being moved into the folder around it
_DELETED = ".deleted"  # the ending of an empty file there that names an old file to delete
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def atomic_folder(path: StrPath, *, replaces: Collection[str] = ()) -> Iterator[Path]:
    """Yield an empty folder, whose files become those of `path` only if the block ends without an error.

    Whatever else `path` holds is kept, except names that match a pattern of `replaces`: an older output's own files.
    """
    target = Path(path).resolve()
    if target.exists() and not target.is_dir():
        raise NotADirectoryError(f"{path}: this is a file: name a folder")
    finish_replacing(target)
    with temporary_path(target if target.exists() else target.parent, path) as new:
        with disk_errors(path, every=True):
            new.mkdir(parents=True)
        yield new
        _set_usual_permissions(new)
        if target.exists():
            _replace_files(target, new, replaces)
        else:
            new.rename(target)


def _replace_files(target: Path, new: Path, replaces: Collection[str]) -> None:
    pending = target / _PENDING
    _remove(pending)
    for old in target.iterdir():
        if old != new and not (new / old.name).exists() and any(map(old.match, (*replaces, TEMPORARY))):
            (new / f"{old.name}{_DELETED}").touch()
    config = _config_name(new)
    try:
        new.rename(pending)
        if config:  # it goes first and comes last, so that no mix of two models loads
            (target / config).unlink(missing_ok=True)
        finish_replacing(target)
    except BaseException:
        finish_replacing(target)
        _remove(pending)
        raise


def finish_replacing(folder: StrPath) -> None:
    """Move the rest of a new output into `folder`, if a kill stopped `atomic_folder` between two renames."""
    pending = Path(folder, _PENDING)
    if not os.path.isdir(pending) or pending.is_symlink():  # noqa: PTH112, as `Path.is_dir` may raise
        return
    if (config := _config_name(pending)) and Path(folder, config).exists():  # the old output is still whole
        return
    for old in Path(folder).iterdir():
        if (pending / f"{old.name}{_DELETED}").exists() or (pending / old.name).is_dir():
            _remove(old)
    for new in sorted(pending.glob("*"), key=lambda path: path.name == config):
        if new.suffix != _DELETED:
            with suppress(FileNotFoundError):  # another process has moved it
                new.replace(Path(folder, new.name))
    _remove(pending)


def _config_name(folder: Path) -> str | None:
    """The file without which the model in `folder` does not load, if it holds a model."""
    return next((name for name in ("compiled.json", "config.json") if (folder / name).exists()), None)


@contextmanager
def disk_errors(path: StrPath, *, every: bool = False) -> Iterator[None]:
    """Raise an `OSError` that names `path` for a full disk, a failure under a temporary name, or `every` failure."""
    try:
        yield
    except Exception as error:
        in_rust = not isinstance(error, ValueError) and re.search(r"\(os error (\d+)\)", str(error))
        number = int(in_rust[1]) if in_rust else getattr(error, "errno", None)
        if not number or not (every or number in _FULL or TEMPORARY.partition("*")[0] in str(error)):
            raise
        cure = "free some space, or choose another place" if number in _FULL else "choose another place"
        named = OSError(f"{path}: cannot write here ({os.strerror(number)}): {cure}")
        named.errno = number
        raise named from error


@contextmanager
def temporary_path(folder: Path, output: StrPath) -> Iterator[Path]:
    """Yield a free name in `folder`, and delete whatever has that name afterwards. Disk errors name `output`."""
    path = folder / TEMPORARY.replace("*", uuid4().hex)
    try:
        with disk_errors(output):
            yield path
    finally:
        try:
            _remove(path)
        except BaseException:  # an interrupt must not leave half of it
            _remove(path)
            raise


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.unlink()


def _set_usual_permissions(folder: Path) -> None:
    """Some libraries write for the owner alone. A new folder's mode shows what the umask allows."""
    mode = folder.stat().st_mode & 0o666
    for file in folder.rglob("*"):
        if file.is_file() and not file.is_symlink():
            with suppress(PermissionError):  # some file systems have no modes
                file.chmod(mode)
