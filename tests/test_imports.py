"""What importing loads, and when the Auto classes learn of Slotwise. Each test needs a process of its own."""

import subprocess
import sys

import pytest


def run(code, *arguments, cwd=None):
    done = subprocess.run([sys.executable, "-c", code, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_importing_converting_and_help_load_no_torch(tmp_path):
    (tmp_path / "in.csv").write_text("id,text\n1,fly to rome\n")
    code = """
import contextlib, sys
import slotwise
from slotwise_cli.main import COMMANDS, main
for command in [[], *([name] for name in COMMANDS)]:
    with contextlib.suppress(SystemExit):
        main([*command, "--help"])
assert main(["convert", "in.csv", "out.jsonl"]) == main(["convert", "out.jsonl", "out.yml"]) == 0
assert main(["convert", "missing.csv", "out.yml"]) == 1
assert not {"torch", "transformers", "datasets"} & set(sys.modules)
"""
    run(code, cwd=tmp_path)


@pytest.mark.parametrize(
    "imports",
    ["import slotwise, transformers", "import transformers, slotwise", "from slotwise import HiCLConfig"],
)
def test_the_auto_classes_need_no_remote_code_in_any_order_of_imports(tiny_filler, imports):
    code = f"""
import sys
{imports}
from transformers import AutoModel, AutoProcessor
for auto in (AutoModel, AutoProcessor):
    assert type(auto.from_pretrained(sys.argv[1])).__module__.startswith("slotwise.")
"""
    run(code, tiny_filler)
