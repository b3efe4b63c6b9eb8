"""Keeping a benchmark's results as they arrive, and writing its tables into the manual."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from filelock import FileLock

from slotwise.formats.outputs import atomic_write

RESULTS = Path(__file__).parent / "results"
ROOT = Path(__file__).parents[1]
OVER_SEEDS = ("Seeds", "Span F1", "seen", "unseen")
_SMALL = 0.01


def fingerprint(fill: Any) -> str:
    """A hash of the weights and settings, wherever they are stored."""
    digest = sha256()
    if hasattr(fill, "folder"):  # compiled
        for path in sorted(path for path in fill.folder.iterdir() if path.is_file()):
            digest.update(path.read_bytes())
    else:
        config = {key: value for key, value in fill.model.config.to_dict().items() if key != "_name_or_path"}
        processor = {key: value for key, value in vars(fill.processor).items() if isinstance(value, str | int | float)}
        digest.update(json.dumps([config, processor], sort_keys=True, default=str).encode())
        for _, weight in sorted(fill.model.state_dict().items()):
            digest.update(weight.float().cpu().numpy().tobytes())
    return digest.hexdigest()[:16]


def stored(name: str) -> dict[str, Any]:
    path = RESULTS / f"{name}.json"
    return json.loads(path.read_text()) if path.exists() else {}


def _lock() -> FileLock:
    """Held while results or pages are rewritten, so that several processes can measure at once."""
    return FileLock(RESULTS / ".lock")


def _update(name: str, change: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
    with _lock(), atomic_write(RESULTS / f"{name}.json") as file:
        file.write(json.dumps(change(stored(name)), indent=1) + "\n")


def _rounded(text: str) -> float:
    """Four decimals, or four digits of a small number such as a learning rate."""
    number = float(text)
    return round(number, 4) if abs(number) >= _SMALL else float(f"{number:.4g}")


def measured(name: str, key: str, measure: Callable[[], Any], *, model: str | None = None) -> Any:
    """The result `key` of results/NAME.json, measured and added unless it is there. Delete the file to start anew.

    It starts anew by itself if it holds the results of another `model`, which is a fingerprint.
    """
    if model:
        _update(name, lambda results: results if results.get("model") == model else {"model": model})
    if key not in stored(name):
        result = json.loads(json.dumps(measure()), parse_float=_rounded)
        _update(name, lambda results: results | {key: result})
        print(name, key, {k: v for k, v in result.items() if not isinstance(v, dict | list)}, flush=True)
    return stored(name)[key]


def forget(name: str, key: str) -> None:
    _update(name, lambda results: {other: result for other, result in results.items() if other != key})


def percent(value: float | None) -> str:
    return "-" if value is None else f"{100 * value:.1f}"


def spread(values: Sequence[Any], sign: str = "") -> str:
    """The mean and, of two values or more, the sample's standard deviation, in percent."""
    if not values or None in values:
        return "-"
    return f"{100 * fmean(values):{sign}.1f}" + (f" ± {percent(stdev(values))}" if len(values) > 1 else "")


def over_seeds(runs: Sequence[dict[str, Any]], baseline: Sequence[dict[str, Any]]) -> list[Any]:
    """The cells of `OVER_SEEDS`, and then each run's span F1 less that of the baseline's run with its seed."""
    other = {run["seed"]: run["f1"] for run in baseline}
    gains = [run["f1"] - other[run["seed"]] for run in runs if run["seed"] in other and run not in baseline]
    scores = (spread([run[score] for run in runs]) for score in ("f1", "seen_f1", "unseen_f1"))
    return [len(runs), *scores, spread(gains, "+")]


def table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    lines = [header, ["---"] + ["---:"] * (len(header) - 1), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def publish(name: str, text: str) -> None:
    """Print a table, and put it between `<!-- NAME -->` and `<!-- end -->`, in the manual or beside the results."""
    print(text)
    block = re.compile(rf"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
    with _lock():
        for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *RESULTS.glob("*.md")):
            page.write_text(block.sub(lambda match: f"{match[1]}{text}\n{match[2]}", page.read_text()))
