"""Watching, and failing, each step by which a command changes the disk."""

import builtins
import errno
import io
import os
import shutil
import signal
import traceback
from contextlib import contextmanager
from itertools import count, takewhile

import pytest

from slotwise.processing.atomic import finish_replacing

GROWING = {"open", "mkdir", "rename", "replace"}  # the steps that a full disk can fail
RUN_FILES = ("out/run_", "out/checkpoint-", "out/_unfinished_run.json")


@contextmanager
def each_step(folder, act):
    """Call `act(name)` before each call that changes something under `folder`."""

    def watched(function, name):
        def call(*args, **kwargs):
            mode = args[1] if len(args) > 1 else kwargs.get("mode", "r")
            reads = name == "open" and not (mode & os.O_CREAT if isinstance(mode, int) else set(mode) & set("wax"))
            if not reads and (kwargs.get("dir_fd") or str(args[0]).startswith(str(folder))):
                act(name)
            return function(*args, **kwargs)

        return call

    changes = [(os, name) for name in (*GROWING, "chmod", "rmdir", "unlink")]
    with pytest.MonkeyPatch.context() as patch:
        for module, name in [*changes, (io, "open"), (builtins, "open")]:
            patch.setattr(module, name, watched(getattr(module, name), name))
        yield


def place_in_the_code():
    """Slotwise's stack, down to a line of `atomic_folder` at most: its helpers' steps have tests of their own."""
    frames = reversed(
        [frame for frame, _ in traceback.walk_stack(None) if "slotwise" in frame.f_globals.get("__name__", "")]
    )
    outer = takewhile(lambda frame: frame.f_code.co_name not in ("_replace_files", "_remove"), frames)
    return tuple((frame.f_code, frame.f_lineno) for frame in outer)


@contextmanager
def failing(folder, step, fault, *, each_file=True):
    """Have step number `step` meet a "full disk" or a "SIGTERM". Yields a list that is empty if it never came.

    Without `each_file`, the calls that one line of Slotwise makes for many files are one step.
    """
    seen, came = set(), []

    def act(name):
        if not came and (fault == "SIGTERM" or name in GROWING):
            seen.add(len(seen) if each_file else place_in_the_code())
            if len(seen) > step:
                came.append(name)
                if fault == "full disk":
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
                signal.raise_signal(signal.SIGTERM)

    with each_step(folder, act):
        yield came


@contextmanager
def file_size_limit(size):
    """The system's own refusal, which also reaches writers that are not in Python."""
    resource = pytest.importorskip("resource")  # which Windows lacks
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


class Command:
    """`run()` is about to write over `place/out.jsonl`, or over `place/out`: a copy of `older`, with a user's notes."""

    def __init__(self, run, place, older=None):
        self.run, self.place, self.older = run, place, older
        self.reset()
        self.old = self.output()

    def reset(self):
        shutil.rmtree(self.place, ignore_errors=True)
        self.place.mkdir()
        if self.older:
            shutil.copytree(self.older, self.place / "out", ignore=shutil.ignore_patterns("*.py"))
        (self.place / ("out/notes.txt" if self.older else "out.jsonl")).write_text("mine")

    def output(self, place=None, *, hidden=True):
        """Each file's content, less a training run's own records. Hidden folders count even if they are empty."""
        place = place or self.place
        paths = {str(path.relative_to(place)): path for path in place.rglob("*")}
        return {
            name: path.is_file() and path.read_bytes()
            for name, path in paths.items()
            if (hidden if "/." in f"/{name}" else not name.startswith(RUN_FILES))
        }

    def check_kills(self):
        """A kill leaves just what is on the disk at that moment, which Slotwise then opens."""
        left, pending = [], []

        def keep(_):
            if (self.place / "out/.slotwise-pending.tmp").exists():
                pending.append(shutil.copytree(self.place, self.place.with_name(f"killed-{len(pending)}")))
            else:
                left.append(self.output(hidden=False))

        with each_step(self.place, keep):
            assert self.run() == 0
        new = self.output()
        for place in pending:
            finish_replacing(place / "out")
            left.append(self.output(place, hidden=False))
        assert left[0] == self.old != new
        assert all(output in (self.old, new) for output in left)
        assert not self.older or new["out/notes.txt"] == b"mine"
        (self.place / "usual").touch()
        assert len({path.stat().st_mode for path in self.place.rglob("*") if path.is_file()}) == 1

    def check_faults(self, fault, capsys):
        assert self.run() == 0
        new, statuses = self.output(), set()
        for step in count():
            self.reset()
            with failing(self.place, step, fault, each_file=not self.older) as came:
                status = self.run()
            if not came:
                break
            statuses.add(status)
            assert self.output() in ((new, self.old) if status else (new,)), (step, came)
            if status == 1:
                message = capsys.readouterr().err.splitlines()[-1]
                assert message.startswith(f"slotwise: {self.place}/out") and "No space left" in message, message
                assert ".slotwise" not in message, message
        assert statuses - {0} == {1 if fault == "full disk" else 143}, statuses
