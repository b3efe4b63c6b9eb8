"""The files of the corpora that the parsing benchmarks read."""

import json
import random
from pathlib import Path
from typing import Any

from slotwise.dataset_scripts import download

_LISTS = (Path(download.__file__).parent / "corpora/checksums.txt", Path(__file__).parent / "parsing_checksums.txt")
CHECKSUMS = dict(line.split(maxsplit=1)[::-1] for path in _LISTS for line in path.read_text().splitlines())


def names(repository: str, folder: str) -> list[str]:
    return sorted(name for name in CHECKSUMS if f"/{repository}/" in name and f"/{folder}" in name)


def text(repository: str, path: str) -> str:
    [name] = [name for name in names(repository, path) if name.endswith(path)]
    return download.fetch(name, CHECKSUMS[name]).read_text("utf-8")


def lines(repository: str, path: str) -> list[Any]:
    return [json.loads(line) for line in text(repository, path).split("\n") if line.strip()]


def sample(rows: list[Any], limit: int | None) -> list[Any]:
    return rows if limit is None or limit >= len(rows) else random.Random(0).sample(rows, limit)
