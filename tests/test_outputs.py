import errno
import shutil
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from disk_faults import each_step, failing

import slotwise
from slotwise.processing.atomic import atomic_folder, finish_replacing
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


@pytest.fixture
def folder(tmp_path):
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
def test_no_step_shows_a_mix_and_a_failed_one_leaves_no_temporary_file(folder, fault):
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


def test_a_kill_between_two_renames_is_made_good_by_the_next_load_or_save(folder, tmp_path_factory):
    killed, copies = tmp_path_factory.mktemp("killed"), []
    with each_step(folder, lambda _: copies.append(shutil.copytree(folder, killed / str(len(copies))))):
        save(folder)
    assert any(not (copy / "config.json").exists() for copy in copies)
    for copy in copies:
        save(saved := shutil.copytree(copy, copy.with_suffix(".saved")))
        assert contents(saved) == NEW
        with suppress(ValueError):  # it holds no real model
            slotwise.load(copy)
        assert {name: text for name, text in contents(copy).items() if not name.startswith(".")} in (OLD, NEW)


def test_a_link_is_not_taken_for_an_output_to_move_in(folder):
    (folder / ".slotwise-pending.tmp").symlink_to("data")
    finish_replacing(folder)
    assert contents(folder) == OLD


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
