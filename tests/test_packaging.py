import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_wheel_fills_and_trains_outside_the_checkout(tiny_encoder, tmp_path):
    def run(*command, **variables):
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    shutil.copytree(ROOT, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "build", "runs", "*.egg-info"))
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", "site", "./source")
    code = f"""
import sys
sys.meta_path[:] = [finder for finder in sys.meta_path if "editable" not in repr(finder)]
from slotwise_cli.main import main
assert main(["fill", "book a table for two", "--slots", "party_size"]) == 0
assert main(["train", "default", "--encoder", {tiny_encoder!r}, "--max_steps", "1", "--threads", "1"]) == 0
print(sys.modules["slotwise"].__file__)
"""
    shown = run(sys.executable, "-c", code, PYTHONPATH=str(tmp_path / "site"), OMP_NUM_THREADS="1")
    assert "party_size  two" in shown
    assert shown.splitlines()[-1].startswith(str(tmp_path / "site"))
    assert (tmp_path / "runs/default/README.md").exists()
    assert (tmp_path / "site/slotwise/serving/page/static/index.html").exists()
