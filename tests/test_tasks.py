"""What `tasks.py` would install on each system. No command is run."""

import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def commands(tmp_path, monkeypatch):
    def commands(system, machine="x86_64", *, version="", gpu=False, fails=lambda command: False):
        for name in ("tasks.py", "constraints.txt", "pyproject.toml"):
            (tmp_path / name).write_bytes((ROOT / name).read_bytes())
        ran = []
        monkeypatch.setattr("platform.system", lambda: system)
        monkeypatch.setattr("platform.machine", lambda: machine)
        monkeypatch.setattr("platform.mac_ver", lambda: (version,))
        monkeypatch.setattr("shutil.which", lambda name, **_: gpu)
        monkeypatch.setattr("venv.create", lambda folder, **_: folder.mkdir())
        monkeypatch.setattr("subprocess.call", lambda words, **_: ran.append(" ".join(words)) or int(fails(ran[-1])))
        runpy.run_path(str(tmp_path / "tasks.py"))["demo"]()
        return [command for command in ran if " pip " in command]

    return commands


def test_linux_with_no_gpu_gets_a_cpu_build_from_pips_own_index_if_it_has_one(commands):
    torch, package = commands("Linux")
    assert torch.endswith("+cpu")
    assert "--constraint" in package


def test_otherwise_it_comes_from_pytorchs(commands):
    _, torch, _ = commands("Linux", fails=lambda command: command.endswith("+cpu"))
    assert "+cpu --index-url" in torch


def test_cuda_is_no_fallback(commands):
    with pytest.raises(SystemExit):
        commands("Linux", fails=lambda command: "+cpu" in command)


@pytest.mark.parametrize(
    ("system", "options", "folder", "is_pinned"),
    [
        ("Linux", {"gpu": True}, "bin", True),
        ("Windows", {"machine": "AMD64"}, "Scripts", True),
        ("Darwin", {"machine": "arm64", "version": "14.0"}, "bin", True),
        ("Darwin", {"machine": "arm64", "version": "13.6"}, "bin", False),
    ],
)
def test_other_systems_get_the_usual_wheel(commands, system, options, folder, is_pinned):
    (package,) = commands(system, **options)
    assert str(Path(".venv", folder, "python")) in package
    assert ("--constraint" in package) == is_pinned


def test_an_intel_mac_is_told_why_not(commands):
    with pytest.raises(SystemExit, match="no wheel for an Intel Mac"):
        commands("Darwin", version="13.6")


def test_ci_runs_the_readmes_test_command():
    for name in ("README.md", ".ci/run", ".github/workflows/test.yml"):
        assert " tasks.py test" in (ROOT / name).read_text("utf-8")
