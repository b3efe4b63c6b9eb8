"""Keeping a benchmark's results as they arrive, and writing its tables into docs/results.md."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

RESULTS = Path(__file__).parent / "results"
PAGE = Path(__file__).parents[1] / "docs/results.md"


def stored(name: str) -> dict[str, Any]:
    path = RESULTS / f"{name}.json"
    return json.loads(path.read_text()) if path.exists() else {}


def measured(name: str, key: str, measure: Callable[[], Any]) -> Any:
    """The result `key` of results/NAME.json, measured and added unless it is there. Delete the file to start anew."""
    if key not in stored(name):
        result = json.loads(json.dumps(measure()), parse_float=lambda text: round(float(text), 4))
        (RESULTS / f"{name}.json").write_text(json.dumps(stored(name) | {key: result}, indent=1) + "\n")
        print(name, key, {k: v for k, v in result.items() if not isinstance(v, dict | list)}, flush=True)
    return stored(name)[key]


def percent(value: float | None) -> str:
    return "-" if value is None else f"{100 * value:.1f}"


def spread(values: Sequence[Any], sign: str = "") -> str:
    """The mean and the sample's standard deviation, in percent."""
    return "-" if None in values else f"{100 * fmean(values):{sign}.1f} ± {percent(stdev(values))}"


def table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    lines = [header, ["---"] + ["---:"] * (len(header) - 1), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def publish(name: str, text: str) -> None:
    """Print a table, and put it between the page's `<!-- NAME -->` and `<!-- end -->`."""
    print(text)
    block = re.compile(rf"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
    PAGE.write_text(block.sub(lambda match: f"{match[1]}{text}\n{match[2]}", PAGE.read_text()))
