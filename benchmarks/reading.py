"""Time and peak memory of reading each format at two sizes: python benchmarks/reading.py [--limits]"""

import argparse
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from slotwise.formats.reading import iter_records

RECORD = json.dumps({"text": "ride to Oslo", "spans": [{"start": 8, "end": 12, "slot": "city"}]})

# A file's name, its start, the lines that repeat, and its end.
FILES = [
    ("log.txt", "", "ride to Oslo\n", ""),
    ("log.csv", "text,intent\n", "ride to Oslo,ride\n", ""),
    ("spans.jsonl", "", f"{RECORD}\n", ""),
    ("tags.conll", "", "ride\tO\nto\tO\nOslo\tB-city\n\n", ""),
    ("spans.json", "[", f"{RECORD},\n", f"{RECORD}]"),
    ("nlu.yml", "nlu:\n- intent: ride\n  examples: |\n", "    - ride to [Oslo](city)\n", ""),
]

# A file's name, its start, the part that repeats, how often, and its end.
PAST_LIMITS = [
    ("line.txt", "", "word " * 200, 20_000, ""),
    ("line.jsonl", '{"text": "', "word " * 200, 20_000, '"}'),
    ("line.csv", "text,id\n", "word " * 200, 20_000, ",1"),
    ("utterance.txt", "", "word " * 200, 9_000, ""),
    ("utterance.json", '["', "word " * 200, 20_000, '"]'),
    ("utterance.yml", "nlu:\n- intent: a\n  examples: |\n    - ", "word " * 200, 20_000, ""),
    ("utterance.conll", "", "word\tO\n", 2_000_000, ""),
    ("cells.csv", "text,id\n", "a," * 500, 9_000, ""),
    ("quote.csv", 'text,id\n"', "word\n", 2_000_000, ""),
    ("tokens.jsonl", '{"tokens": [', '"a", ', 1_900_000, '"a"]}'),
    ("spans.jsonl", '{"text": "a", "entities": [', '[0, 1, "a"], ', 700_000, '[0, 1, "a"]]}'),
    ("values.jsonl", '{"text": "' + "a " * 49_000 + '", "entities": {', '"s<n>": "a", ', 900, '"s": "a"}}'),
    ("slots.jsonl", "", '{"text": "a", "entities": [[0, 1, "s<n>"]]}\n', 200_000, ""),
    ("nested.json", "", "[" * 1_000, 10_000, ""),
    ("nested.yml", "", "[" * 1_000, 10_000, ""),
    ("aliases.yml", "x: &x\n" + "- word\n" * 20_000 + "nlu:\n", "- {intent: a, examples: *x}\n", 1_000, ""),
    ("doubling.yml", "- &a [x]\n", "- &b [*a, *a]\n- &a [*b, *b]\n", 100, ""),
]


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def measure(path: Path) -> tuple[float, float]:
    """CPU seconds, and how far the process's peak memory rose."""
    start, memory = time.process_time(), peak_megabytes()
    for _ in iter_records(path):
        pass
    return time.process_time() - start, peak_megabytes() - memory


def refuse(path: Path) -> tuple[float, float, str]:
    """CPU seconds until the file is refused, the process's peak memory, and the message."""
    start = time.process_time()
    try:
        for _ in iter_records(path):
            pass
    except ValueError as error:
        return time.process_time() - start, peak_megabytes(), str(error).removeprefix(str(path))
    raise AssertionError(f"{path.name} was not refused")


def in_fresh_process(function: Callable, *arguments: object) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
        return process.submit(function, *arguments).result()


def save(path: Path, start: str, body: str, repeats: int, end: str) -> Path:
    with path.open("w", encoding="utf-8") as file:
        file.write(start)
        file.writelines(body.replace("<n>", str(n)) for n in range(repeats))
        file.write(end)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--limits", action="store_true", help="time the refusal of files that are past a limit")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if args.limits:
            for name, *parts in PAST_LIMITS:
                seconds, megabytes, message = in_fresh_process(refuse, save(Path(folder, name), *parts))
                print(f"{seconds:.2f} s, {megabytes:.0f} MB: {name}{message}", flush=True)
            return
        print("| File |", " | ".join(f"{size:,} lines" for size in args.lines), "|")
        print("|---" * (len(args.lines) + 1) + "|")
        for name, start, body, end in FILES:
            paths = (save(Path(folder, name), start, body, size // body.count("\n"), end) for size in args.lines)
            cells = ["{:.1f} s, {:.0f} MB".format(*in_fresh_process(measure, path)) for path in paths]
            print(f"| `{name}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
