import errno
import shutil
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from disk_faults import each_step, failing

from slotwise.processing import drafts
from slotwise.processing.drafts import atomic_folder
from slotwise_cli.terminal import stopping_cleanly

OLD = {"config.json": "old", "weights": "old", "shard-2": "old", "notes.txt": "mine", "data/weights": "mine"}
NEW = {"config.json": "new", "weights": "new", "notes.txt": "mine", "data/weights": "mine"}


def contents(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}


def save(folder):
    with atomic_folder(folder, replaces=["shard-*"]) as draft:
        (draft / "config.json").write_text("new")
        (draft / "weights").write_text("new")
        (draft / "weights").chmod(0o600)


@pytest.fixture(params=["in one step", "file by file"])
def folder(request, tmp_path, monkeypatch):
    if request.param == "file by file":
        monkeypatch.setattr(drafts, "_exchange", lambda *_: False)
    (tmp_path / "model" / "data").mkdir(parents=True)
    for name, text in OLD.items():
        (tmp_path / "model" / name).write_text(text)
    return tmp_path / "model"


def test_a_folder_is_replaced_with_usual_permissions_and_other_files_are_kept(folder):
    folder.chmod(0o750)
    save(folder)
    assert contents(folder) == NEW
    assert list(folder.parent.iterdir()) == [folder]
    assert (folder / "weights").stat().st_mode == (folder / "notes.txt").stat().st_mode
    assert folder.stat().st_mode & 0o777 == 0o750


@pytest.mark.parametrize("fault", ["full disk", "SIGTERM"])
def test_no_step_shows_a_mix_and_a_failed_one_leaves_no_draft(folder, fault):
    def check(folder, _):
        shown = {name: text for name, text in contents(folder).items() if not name.startswith(".")}
        assert shown in (OLD, NEW) or "config.json" not in shown

    outcomes = []
    for step in count():
        place = Path(shutil.copytree(folder, folder.parent / str(step) / "model")).parent
        with (
            suppress(OSError, KeyboardInterrupt),
            stopping_cleanly(),
            each_step(place, partial(check, place / "model")),
            failing(place, step, fault) as came,
        ):
            save(place / "model")
        outcomes.append([OLD, NEW].index(contents(place / "model")))
        assert not list(place.rglob(".*"))
        if not came:
            break
    assert (outcomes[0], outcomes[-1]) == (0, 1)


def test_a_folder_of_other_things_is_added_to_and_not_rebuilt(folder):
    before = folder.stat().st_ino
    save(folder.parent)
    assert folder.stat().st_ino == before
    assert (folder.parent / "weights").read_text() == "new"


def test_the_working_folder_stays_the_same_folder(folder, monkeypatch):
    monkeypatch.chdir(folder)
    save(".")
    assert contents(Path()) == NEW


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "full"), Exception("I/O error: full (os error 28)")])
@pytest.mark.parametrize("name", ["model", "new"])
def test_a_full_disk_names_the_path_and_changes_nothing(folder, name, error):
    expected = rf"{name}: cannot write here \(No space left on device\)"
    with pytest.raises(OSError, match=expected), atomic_folder(folder.parent / name) as draft:
        (draft / "weights").write_text("new")
        raise error
    assert contents(folder) == OLD
    assert list(folder.parent.iterdir()) == [folder]
