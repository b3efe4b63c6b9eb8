"""Runs the tutorial's own commands, on the starter."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import hub_stand_in

import slotwise
from slotwise_cli.main import main

TUTORIAL = (Path(__file__).parents[1] / "docs/tutorial.md").read_text()


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", TUTORIAL, re.DOTALL)


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    for block in blocks("sh"):
        shell, _, command = f"\n{block}".partition("\nslotwise ")  # in this process, to import torch once
        subprocess.run(["bash", "-ec", shell], check=True)
        quicker = ["--steps", "12"] * command.startswith("adapt")
        assert not command or main([*shlex.split(command), *quicker]) == 0, command

    assert {"day", "time"} <= set(re.findall(r"(?m)^  (\w+):", Path("discovered.yml").read_text()))
    assert main(["suggest", "logs.txt", "--schema", "discovered.yml", "-n", "3", "--output", "three.jsonl"]) == 0
    rows = slotwise.read("nlu.yml")
    assert (len(slotwise.read("labelled.yml")), len(rows)) == (20, 400)
    assert {span["slot"] for row in rows for span in row["spans"]} == set(slotwise.load("bike-model").processor.slots)

    with hub_stand_in.serve(tmp_path / "cache") as hub:
        env = {"HF_ENDPOINT": hub.url, "HF_HOME": str(tmp_path / "home"), "HF_HUB_CACHE": str(tmp_path / "home/hub")}
        env |= {"HF_HUB_DISABLE_XET": "1", "HF_TOKEN": "dummy", "HF_HUB_OFFLINE": "0"}
        code = "\n".join(blocks("python"))
        done = subprocess.run([sys.executable, "-c", code], env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert [line.count("'entity_group': 'day', 'word': 'Monday'") for line in done.stdout.splitlines()] == [1, 1]
