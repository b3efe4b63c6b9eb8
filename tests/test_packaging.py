import os
import shutil
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from slotwise.model_cards.compiled import LIBRARIES, PARSING_LIBRARIES
from slotwise_cli.main import main

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The folder that the wheel is installed in."""
    folder = tmp_path_factory.mktemp("wheel")
    shutil.copytree(ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "build", "runs", "*.egg-info"))
    install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--target", "site", "./source"]
    subprocess.run([sys.executable, "-m", "pip", *install], cwd=folder, check=True)
    return folder / "site"


@pytest.fixture
def run(site, tmp_path):
    """Runs code on the installed wheel, and returns what it printed."""

    def run(code, *arguments):
        code = f"""
import sys
sys.meta_path[:] = [finder for finder in sys.meta_path if "editable" not in repr(finder)]
{code}
assert sys.modules["slotwise"].__file__.startswith({str(site)!r})
"""
        env = os.environ | {"PYTHONPATH": str(site), "OMP_NUM_THREADS": "1"}
        command = [sys.executable, "-c", code, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_the_wheel_fills_and_trains_outside_the_checkout(run, site, tiny_encoder, tmp_path):
    code = f"""
from slotwise_cli.main import main
assert main(["fill", "book a table for two", "--slots", "party_size"]) == 0
assert main(["train", "default", "--encoder", {tiny_encoder!r}, "--max_steps", "1", "--threads", "1"]) == 0
"""
    assert "party_size  two" in run(code)
    assert (tmp_path / "runs/default/README.md").exists()
    assert (site / "slotwise/serving/page/static/index.html").exists()


def installed_with(requirements):
    """The names of the packages that pip would install for these."""
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            yield canonicalize_name(requirement.name)
            yield from installed_with(requires(requirement.name) or [])


WITHOUT_TORCH = """
import json, re
from importlib.metadata import packages_distributions
from pathlib import Path
for module, packages in packages_distributions().items():
    if not {re.sub("[_.]", "-", package.lower()) for package in packages} & {*sys.argv[2:], "slotwise"}:
        sys.modules.setdefault(module, None)
sys.path.append(sys.argv[1])
import manual
from slotwise.formats.schemas.tools import as_definition
from slotwise.serving.answers import Models
from slotwise.serving.app import create_app
from slotwise_cli.main import main

page, messages, answers = manual.run_assistant("compiled")
assert answers == manual.dialogue("docs/assistant.md")[1], answers
parser, chat = page["parser"], {"messages": messages[:3]}
tools = list(map(as_definition, parser.schema.intents.values()))
Path("chat.jsonl").write_text(json.dumps(chat | {"tools": tools}))
Path("log.jsonl").write_text(json.dumps({"messages": messages, "tools": tools}))
assert main(["parse", "--input", "chat.jsonl", "--model", "compiled"]) == 0
assert main(["evaluate", "--input", "log.jsonl", "--model", "compiled"]) == 0

models = Models(sys.modules["slotwise"].load("compiled"), parser)
create_app(models.fill, parser)
assert json.loads(models.answer("/parse", json.dumps(chat).encode(), None)) == parser(chat)
message = json.loads(models.answer("/model/parse", b'{"text": "set a timer for 5 minutes"}', None))
assert (message["intent"]["name"], message["entities"][0]["value"]) == ("set_timer", 5), message
assert sys.modules["torch"] is sys.modules["transformers"] is None
"""


def test_the_assistant_runs_on_a_compiled_model_with_no_torch(run, tmp_path):
    assert main(["compile", "--output", str(tmp_path / "compiled")]) == 0
    packages = set(installed_with([*LIBRARIES, *PARSING_LIBRARIES, "fastapi"]))
    shown = run(WITHOUT_TORCH, str(ROOT / "tests"), *packages)
    assert "set_timer(minutes=10)" in shown and "right calls: 100.0%" in shown
