"""`slotwise serve` on the compiled starter, under load: `python benchmarks/serving.py [load] [stalls]`.

With `--seconds N`, each load lasts that long, and the tables are printed and not kept.
"""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from io import BytesIO
from itertools import count, cycle
from pathlib import Path
from typing import Any

import aiohttp
import numpy as np
import psutil
from compiled import compiled, starter
from reporting import fingerprint, measured, publish, table
from speed import Sample

import slotwise
from slotwise.parsing import parser as parsing
from slotwise.serving import requests as limits

LOADS = {1: 20, 32: 300}  # clients, and seconds
OTHERS, STALL_SECONDS = 4, 30  # the clients beside the one that tries to stall the server


def own(text: str, **slot: Any) -> tuple[str, Any]:
    return "/parse", {"text": text, "schema": {"slots": {"code": slot}}}


def sentence(words: int, number: int) -> str:
    return " ".join([str(number), *(["book", "two", "seats", "to", "Oslo"] * words)[: words - 1]])


def names(slots: int) -> list[str]:
    return [f"slot {i}" for i in range(slots)]


def largest_small(number: int) -> tuple[str, Any]:
    """As much as shares the others' passes, with a schema that no cache has."""
    slots = [f"slot {number} {i}" for i in range(100)]
    body = {"text": sentence(100, number)[: limits.SMALL_CHARACTERS], "schema": {"slots": slots}}
    while not limits.Batch("/parse", [body], many=False).is_small():
        slots.pop()
    return "/parse", body


# The route and body of a client's nth request. `None` sends half of one, and waits.
STALLS: dict[str, Callable[[int], tuple[str, Any]] | None] = {
    "A pattern that backtracks": lambda n: own(f"my code is {'1' * 35}x", pattern="^(1|11)+$"),
    "A pattern of ten million parts": lambda n: own("my code is a", pattern="((a{1000}){1000}){10}"),
    '`maximum: "1e9999999"`': lambda n: own("my code is 7", type="number", maximum="1e9999999"),
    '`multipleOf: "1e-400"`': lambda n: own("my code is 7", type="number", multipleOf="1e-400"),
    "An integer of 4,000 digits": lambda n: own(f"my code is {'9' * 4000} billion", type="integer"),
    '`"1/1 " * 12500`': lambda n: own("1/1 " * 12500, type="number"),
    "24,000 words with 400 slots": lambda n: ("/fill", {"text": "a " * 24_000, "slots": names(400)}),
    "A new word of 40,000 letters": lambda n: own(f"my code is {str(n).translate(LETTERS):z<40000}"),
    "A body of 70,000 records": lambda n: ("/parse", MANY_RECORDS),
    "Half of a request": None,
    "The largest small request": largest_small,
    "The largest `/parse`": lambda n: (
        "/parse",
        [{"text": sentence(parsing.MAX_WORDS, n), "schema": {"slots": names(50)}}] * 5,
    ),
    "The largest `/fill`": lambda n: ("/fill", {"text": sentence(limits.MAX_WORDS, n), "slots": names(25)}),
}
LETTERS = str.maketrans("0123456789", "abcdefghij")
MANY_RECORDS = b"[" + b",".join([b'{"text":""}'] * 70_000) + b"]"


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
                async with session.post(
                    f"{url}/parse", json={"text": parse["text"]}, raise_for_status=True
                ) as response:
                    faults.append(not is_same(await response.json(), parse))
            except aiohttp.ClientError:
                faults.append(True)
            times.append(1000 * (time.perf_counter() - sent))

    async def watch() -> None:
        for _ in range(5):
            await asyncio.sleep(seconds / 5)
            memory.append(sum(one.memory_info().rss for one in (server, *server.children())) / 1e6)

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


async def stall(url: str, name: str, statuses: set[int]) -> None:
    """Send the request again as soon as it is answered, until cancelled."""
    if (request := STALLS[name]) is None:
        while True:
            reader, writer = await asyncio.open_connection(*url.removeprefix("http://").split(":"))
            head = "POST /parse HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 99"
            writer.write(f"{head}\r\n\r\n{{".encode())
            with closing(writer), suppress(ConnectionError):
                await reader.read()
    async with aiohttp.ClientSession(headers={"Content-Type": "application/json"}) as session:
        for route, body in map(request, count()):
            async with session.post(
                url + route, data=BytesIO(body if type(body) is bytes else json.dumps(body).encode())
            ) as response:
                await response.read()
                statuses.add(response.status)


@contextmanager
def served() -> Iterator[tuple[str, psutil.Process, list[Any]]]:
    """A new server's address and process, and the parses that it should give."""
    sample, model = Sample("snips", slots=8, size=256), compiled("compiled")
    parses = slotwise.Parser({"slots": sample.slots}, model)(sample.texts)
    with tempfile.TemporaryDirectory() as folder:
        (schema := Path(folder, "schema.json")).write_text(json.dumps({"slots": sample.slots}))
        command = [sys.executable, "-m", "slotwise_cli", "serve", "--model", model, "--schema", schema, "--port", "0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                url = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))
                yield url, psutil.Process(server.pid), parses
            finally:
                server.terminate()


def measure(clients: int, seconds: float) -> dict[str, Any]:
    with served() as server:
        return asyncio.run(load(*server, clients, seconds))


def measure_stall(name: str, seconds: float) -> dict[str, Any]:
    """The others' usual times are taken from the same server, just before."""

    async def run(url: str, *server: Any) -> dict[str, Any]:
        usual, statuses = await load(url, *server, OTHERS, seconds / 3), set()
        staller = asyncio.create_task(stall(url, name, statuses))
        beside = await load(url, *server, OTHERS, seconds)
        while STALLS[name] and not statuses and not staller.done():
            await asyncio.sleep(0.1)
        if staller.done():
            staller.result()
        staller.cancel()
        return beside | {"usual_p99": usual["p99"], "statuses": sorted(statuses)}

    with served() as server:
        return asyncio.run(run(*server))


def stalls_table(runs: dict[str, Any]) -> str:
    rows = (
        [
            name,
            ", ".join(map(str, run["statuses"])) or "none",
            f"{run['faults']} of {run['requests']:,}",
            f"{run['p99']:.0f} ({run['p99'] / run['usual_p99']:.1f}×)",
            ", ".join(f"{size:.0f}" for size in run["megabytes"]),
        ]
        for name, run in runs.items()
    )
    header = ["One client keeps sending", "Its status", "The others' errors and wrong answers"]
    return table([*header, "Their 99th percentile, ms (of usual)", "MB after each fifth"], rows)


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
    parser.add_argument("parts", nargs="*", default=["load", "stalls"])
    parser.add_argument("--seconds", type=float)
    args, model = parser.parse_args(), fingerprint(starter())

    def kept(name: str, run: Callable[[float], Any], seconds: float) -> Any:
        return run(args.seconds) if args.seconds else measured("serving", name, partial(run, seconds), model=model)

    show = (lambda _, text: print(text)) if args.seconds else publish
    if "load" in args.parts:
        show("serving", results_table({n: kept(f"{n} clients", partial(measure, n), LOADS[n]) for n in LOADS}))
    if "stalls" in args.parts:
        show("stalls", stalls_table({name: kept(name, partial(measure_stall, name), STALL_SECONDS) for name in STALLS}))


if __name__ == "__main__":
    main()
