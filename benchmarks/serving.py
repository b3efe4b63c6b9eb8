"""`slotwise serve` on the compiled starter, under load from this process: `python benchmarks/serving.py`.

With `--seconds N`, each load lasts that long, and the table is printed and not kept.
"""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import aiohttp
import numpy as np
import psutil
from compiled import compiled, starter
from reporting import fingerprint, measured, publish, table
from speed import Sample

import slotwise

LOADS = {1: 20, 32: 300}  # clients, and seconds


def is_same(a: Any, b: Any) -> bool:
    """But for the last digits of scores, which depend on the batch."""
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(is_same(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(is_same, a, b))
    return abs(a - b) < 1e-3 if isinstance(a, float) and isinstance(b, float) else a == b


async def load(url: str, server: psutil.Process, parses: list[Any], clients: int, seconds: float) -> dict[str, Any]:
    wanted, start, times, faults, memory = cycle(parses), time.perf_counter(), [], [], []

    async def client(session: aiohttp.ClientSession) -> None:
        while (sent := time.perf_counter()) < start + seconds:
            parse = next(wanted)
            try:
                async with session.post(url, json={"text": parse["text"]}, raise_for_status=True) as response:
                    faults.append(not is_same(await response.json(), parse))
            except aiohttp.ClientError:
                faults.append(True)
            times.append(1000 * (time.perf_counter() - sent))

    async def watch() -> None:
        for _ in range(5):
            await asyncio.sleep(seconds / 5)
            memory.append(server.memory_info().rss / 1e6)

    async with aiohttp.ClientSession() as session:
        await asyncio.gather(watch(), *(client(session) for _ in range(clients)))
    return {
        "seconds": seconds,
        "requests": len(times),
        "faults": sum(faults),
        "per_second": len(times) / (time.perf_counter() - start),
        "median": np.median(times),
        "p99": np.percentile(times, 99),
        "megabytes": memory,
    }


def measure(clients: int, seconds: float) -> dict[str, Any]:
    sample, model = Sample("snips", slots=8, size=256), compiled("compiled")
    parses = slotwise.Parser({"slots": sample.slots}, model)(sample.texts)
    with tempfile.TemporaryDirectory() as folder:
        (schema := Path(folder, "schema.json")).write_text(json.dumps({"slots": sample.slots}))
        command = [sys.executable, "-m", "slotwise_cli", "serve", "--model", model, "--schema", schema, "--port", "0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                url = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))
                return asyncio.run(load(f"{url}/parse", psutil.Process(server.pid), parses, clients, seconds))
            finally:
                server.terminate()


def results_table(runs: dict[int, Any]) -> str:
    rows = (
        [
            f"{clients}, for {run['seconds']:g} s",
            f"{run['faults']} of {run['requests']:,}",
            f"{run['per_second']:.0f} ({run['per_second'] / runs[1]['per_second']:.1f}×)",
            *(f"{run[key]:.0f}" for key in ("median", "p99")),
            ", ".join(f"{size:.0f}" for size in run["megabytes"]),
        ]
        for clients, run in runs.items()
    )
    header = ["Clients", "Errors and wrong answers", "Requests a second", "Median ms", "99th percentile"]
    return table([*header, "MB after each fifth"], rows)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float)
    if seconds := parser.parse_args().seconds:
        print(results_table({clients: measure(clients, seconds) for clients in LOADS}))
        return
    model = fingerprint(starter())
    runs = {n: measured("serving", f"{n} clients", partial(measure, n, LOADS[n]), model=model) for n in LOADS}
    publish("serving", results_table(runs))


if __name__ == "__main__":
    main()
