"""Time and peak memory of reading each format at two sizes: python benchmarks/reading.py"""

import argparse
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from slotwise.dataset_scripts.files.reading import iter_records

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


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def measure(path: Path) -> tuple[float, float]:
    """CPU seconds, and how far the process's peak memory rose."""
    start, memory = time.process_time(), peak_megabytes()
    for _ in iter_records(path):
        pass
    return time.process_time() - start, peak_megabytes() - memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, nargs="+", default=[100_000, 1_000_000])
    sizes = parser.parse_args().lines
    print("| File |", " | ".join(f"{size:,} lines" for size in sizes), "|\n" + "|---" * (len(sizes) + 1) + "|")
    with tempfile.TemporaryDirectory() as folder:
        for name, start, body, end in FILES:
            path, cells = Path(folder, name), []
            for size in sizes:
                with path.open("w", encoding="utf-8") as file:
                    file.write(start)
                    file.writelines(body for _ in range(size // body.count("\n")))
                    file.write(end)
                with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as fresh_process:
                    seconds, megabytes = fresh_process.submit(measure, path).result()
                cells.append(f"{seconds:.1f} s, {megabytes:.0f} MB")
            print(f"| `{name}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
