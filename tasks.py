"""Set up `.venv` and run the demo, the linters or the tests: `python tasks.py demo`. It needs only Python."""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV, CONSTRAINTS, PROJECT = ROOT / ".venv", ROOT / "constraints.txt", ROOT / "pyproject.toml"
CPU_INDEX = "https://download.pytorch.org/whl/cpu"
NO_TORCH = (
    "torch 2.6 or later, which Slotwise needs, has no wheel for an Intel Mac. If this Mac has Apple silicon, use an "
    "arm64 Python. Otherwise, run this in a Linux container."
)


def run(*command: object, check: bool = True, quiet: bool = False, **variables: object) -> bool:
    env = os.environ | {name: str(value) for name, value in variables.items()}
    status = subprocess.call(list(map(str, command)), cwd=ROOT, env=env, stderr=subprocess.DEVNULL if quiet else None)
    if status and check:
        raise SystemExit(status)
    return not status


def program(name: str, folder: Path = VENV) -> Path:
    return folder / ("Scripts" if platform.system() == "Windows" else "bin") / name


def pip(*arguments: object, folder: Path = VENV, **options: bool) -> bool:
    return run(program("python", folder), "-m", "pip", "install", "--quiet", *arguments, **options)


def pins() -> list[object]:
    """Before macOS 14, the pinned versions of torch and ONNX Runtime have no wheels, so pip takes the last that do."""
    is_old_mac = platform.system() == "Darwin" and int(platform.mac_ver()[0].partition(".")[0]) < 14
    return ["--prefer-binary"] if is_old_mac else ["--constraint", CONSTRAINTS]


def install_torch() -> None:
    """On Linux, the usual wheel brings gigabytes of CUDA. Elsewhere it is a CPU build, which the package brings."""
    if platform.system() != "Linux" or (shutil.which("nvidia-smi") and run("nvidia-smi", "-L", check=False)):
        return
    build = next(line for line in CONSTRAINTS.read_text().splitlines() if line.startswith("torch==")) + "+cpu"
    if not pip("--no-deps", build, check=False, quiet=True):  # pip's own index or links may have it
        pip("--no-deps", build, "--index-url", CPU_INDEX)


def install(extras: str = "") -> None:
    if (platform.system(), platform.machine()) == ("Darwin", "x86_64"):
        raise SystemExit(NO_TORCH)
    stamp = VENV / ("installed-dev" if extras else "installed")
    if stamp.exists() and stamp.stat().st_mtime >= max(path.stat().st_mtime for path in (PROJECT, CONSTRAINTS)):
        return
    create(VENV)
    install_torch()
    pip(*pins(), "--editable", f".{extras}")
    for done in (VENV / "installed", stamp):
        done.touch()


def create(folder: Path) -> None:
    if not (folder / "pyvenv.cfg").exists() or not shutil.which("pip", path=program("pip", folder).parent):
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")


def demo() -> None:
    """fill slots in two sentences"""
    install()
    slotwise = program("slotwise")
    run(slotwise, "fill", "book a table for two at 7 pm", "--slots", "party_size,time")
    run(slotwise, "fill", "get me a train from Oslo to Bergen tomorrow", "--slots", "origin,destination,date")
    print(f'Now yours: {slotwise.relative_to(ROOT)} fill "SENTENCE" --slots SLOT,SLOT')


def types() -> None:
    """mypy and import-linter"""
    import tomllib

    install("[dev]")
    with tempfile.TemporaryDirectory() as tree:  # neither follows the folder mapping, so they get a copy as installed
        for package, folder in tomllib.loads(PROJECT.read_text("utf-8"))["tool"]["setuptools"]["package-dir"].items():
            shutil.copytree(ROOT / folder, Path(tree, *package.split(".")))
        run(program("mypy"), "-p", "slotwise", "-p", "slotwise_cli", MYPYPATH=tree)
        run(program("lint-imports"), "--no-cache", PYTHONPATH=tree)


def lint() -> None:
    """ruff, mypy and import-linter"""
    types()
    run(program("ruff"), "check", ".")
    run(program("ruff"), "format", "--check", ".")


def test() -> None:
    """the linters and pytest"""
    lint()
    run(program("pytest"))


def test_lowest() -> None:
    """pytest, with each dependency but torch at the lowest version that pyproject.toml allows"""
    install()
    create(folder := ROOT / "build/lowest")
    floors = re.findall(r"([\w-]+)>=([0-9.]+)", PROJECT.read_text("utf-8"))
    lowest = folder / "constraints.txt"
    lowest.write_text("".join(f"{name}=={floor}\n" for name, floor in floors if name not in ("setuptools", "torch")))
    own, shared = (next(place.glob("[Ll]ib/**/site-packages")) for place in (folder, VENV))
    (own / "torch.pth").write_text(f"{shared}\n")  # torch is large, so it comes from behind the folder's own packages
    pip("--constraint", lowest, "--editable", ".[dev]", folder=folder)
    run(program("pytest", folder))


def main() -> None:
    tasks = {task.__name__.replace("_", "-"): task for task in (demo, test, lint, types, test_lowest)}
    parser = argparse.ArgumentParser(description=__doc__)
    choices = parser.add_subparsers(dest="task", required=True)
    for name, task in tasks.items():
        choices.add_parser(name, help=task.__doc__)
    task = tasks[parser.parse_args().task]
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit(f"Slotwise needs Python 3.11 or later, and this is {platform.python_version()}")
    task()


if __name__ == "__main__":
    main()
