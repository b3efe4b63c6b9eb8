"""Time and peak memory of `slotwise fill --input` on the starter, at two sizes: `python benchmarks/scale.py`."""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from reporting import measured, publish, table

import slotwise

SIZES = (1, 2_000, 20_000)
SLOTS = "city,time"


def fill_file(size: int) -> dict[str, float]:
    texts = slotwise.load_corpus("snips")["train"].shuffle(seed=0)["text"][: SIZES[1]]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.jsonl").write_text("".join(f"{json.dumps(text)}\n" for text in islice(cycle(texts), size)))
        command = [sys.executable, "-m", "slotwise_cli", "fill", "--input", "in.jsonl", "--output", "out.jsonl"]
        process = subprocess.Popen([*command, "--slots", SLOTS], cwd=folder, env=os.environ | {"OMP_NUM_THREADS": "1"})
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("slotwise fill failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return {"cpu_seconds": usage.ru_utime + usage.ru_stime, "megabytes": megabytes}


if __name__ == "__main__":
    results = {size: measured("scale", f"{size} lines", partial(fill_file, size)) for size in SIZES}
    start = results[1]["cpu_seconds"]
    rows = (
        [f"{size:,}", f"{run['cpu_seconds']:.1f}", f"{run['cpu_seconds'] - start:.1f}", f"{run['megabytes']:.0f}"]
        for size, run in results.items()
    )
    publish("scale", table(["Lines", "Core-seconds", "after starting", "Peak MB"], rows))
