"""`slotwise serve` on the compiled starter, under load from this process: `python benchmarks/serving.py`."""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

import aiohttp
import numpy as np
import psutil
from compiled import compiled, starter
from reporting import fingerprint, measured, table
from speed import Sample

import slotwise

LOADS = {1: 20, 32: 300}  # clients, and seconds


def without_scores(parse: dict[str, Any]) -> dict[str, Any]:
    return parse | {"spans": [span | {"score": None} for span in parse["spans"]]}


async def load(url: str, server: psutil.Process, parses: list[Any], clients: int) -> dict[str, Any]:
    wanted, start, times, faults, memory = cycle(parses), time.perf_counter(), [], [], []

    async def client(session: aiohttp.ClientSession) -> None:
        while (sent := time.perf_counter()) < start + LOADS[clients]:
            parse = next(wanted)
            async with session.post(url, json={"text": parse["text"]}) as response:
                faults.append(not response.ok or without_scores(await response.json()) != without_scores(parse))
            times.append(1000 * (time.perf_counter() - sent))
            if len(times) % 100 == 0:
                memory.append(server.memory_info().rss / 1e6)

    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(client(session) for _ in range(clients)))
    return {
        "requests": len(times),
        "faults": sum(faults),
        "per_second": len(times) / (time.perf_counter() - start),
        "median": np.median(times),
        "p99": np.percentile(times, 99),
        "megabytes": [memory[len(memory) // 5], memory[-1]],
    }


def measure(clients: int) -> dict[str, Any]:
    sample, model = Sample("snips", slots=8, size=256), compiled("compiled")
    parses = slotwise.Parser({"slots": sample.slots}, model)(sample.texts)
    with tempfile.TemporaryDirectory() as folder:
        (schema := Path(folder, "schema.json")).write_text(json.dumps({"slots": sample.slots}))
        command = [sys.executable, "-m", "slotwise_cli", "serve", "--model", model, "--schema", schema, "--port", "0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                url = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))
                return asyncio.run(load(f"{url}/parse", psutil.Process(server.pid), parses, clients))
            finally:
                server.terminate()


if __name__ == "__main__":
    runs = {n: measured("serving", f"{n} clients", partial(measure, n), model=fingerprint(starter())) for n in LOADS}
    rows = (
        [
            f"{clients}, for {LOADS[clients]} s",
            f"{run['faults']} of {run['requests']:,}",
            *(f"{run[key]:.0f}" for key in ("per_second", "median", "p99")),
            " and ".join(f"{size:.0f}" for size in run["megabytes"]),
        ]
        for clients, run in runs.items()
    )
    header = ["Clients", "Errors and wrong answers", "Requests a second", "Median ms", "99th percentile"]
    print(table([*header, "MB after a fifth, and at the end"], rows))
