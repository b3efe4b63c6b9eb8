import errno
from pathlib import Path

import pytest

from slotwise.dataset_scripts import outputs
from slotwise.dataset_scripts.outputs import atomic_folder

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
        monkeypatch.setattr(outputs, "_exchange", lambda *_: False)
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
