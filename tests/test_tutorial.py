"""Runs the tutorial's own commands, on the starter, with fewer logs and steps."""

import json
import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import hub_stand_in

import slotwise
from slotwise.formats.reading import iter_records
from slotwise.formats.schemas.reading import read_schema
from slotwise_cli.main import main

TUTORIAL = (Path(__file__).parents[1] / "docs/tutorial.md").read_text()
LINES = 100


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", TUTORIAL, re.DOTALL)


def shell(script):
    return subprocess.run(["bash", "-ec", script], check=True, stdout=subprocess.PIPE, text=True).stdout


@contextmanager
def serving(arguments):
    """Its address, on a port that is free."""
    command = [sys.executable, "-m", "slotwise_cli", *arguments, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield next(found[0] for line in server.stderr if (found := re.search(r"127\.0\.0\.1:\d+", line)))
        finally:
            server.terminate()


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("SLOTWISE_TOKEN", raising=False)
    first, *rest = blocks("sh")
    shell(f"{first}\nhead -n {LINES} logs.txt > few.txt; mv few.txt logs.txt")
    with ExitStack() as servers:
        for block in rest:
            script, _, command = f"\n{block}".partition("\nslotwise ")
            if command.startswith("serve"):
                address = servers.enter_context(serving(shlex.split(command)))
            elif block.startswith("curl"):
                answer = json.loads(shell(block.replace("127.0.0.1:8000", address)))
            else:
                shell(script)
                quicker = ["--steps", "2"] * command.startswith("adapt")
                assert main([*shlex.split(command), *quicker]) == 0, command  # in this process, to import torch once

    [shown] = map(json.loads, blocks("json"))
    assert [{key: call[key] for key in shown[0]} for call in answer["calls"]] == shown
    assert "date" in {slot.type for slot in read_schema("discovered.yml").slots.values()}
    labelled, parsed = (list(iter_records(name)) for name in ("labelled.yml", "nlu.yml"))
    assert (len(labelled), len(parsed)) == (20, LINES)
    assert slotwise.Parser(model="corrected-model").intents == ["ask_price", "book_repair", "opening_hours"]

    with hub_stand_in.serve(tmp_path / "cache"):
        exec("\n".join(blocks("python")), page := {})
    assert {"part", "day"} <= {span["slot"] for record in parsed for span in record["spans"]}
    assert ("day", "Monday") in [(span["entity_group"], span["word"]) for span in page["spans"]]
    assert set(page["fill"].processor.parsing["vectors"]) == {"", *page["parser"].intents}
    assert page["parser"](answer["text"], now=answer["now"])["values"] == answer["values"]
    assert slotwise.load("bike-bot").processor.parsing == page["fill"].processor.parsing
