"""Adapting in the background, and comparing the model that comes of it with the first."""

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4
from zipfile import ZipFile

from ...formats.reading import iter_records
from ...formats.schemas.writing import as_yaml
from ...loading.load import load_filler
from ...parsing.labels import are_same_calls
from ...parsing.parser import Parser
from ...processing.filler import Filler
from ...schema import Schema
from ...trainers.filler.fine_tuning import Progress
from ...workflows.adapt import adapt
from ...workflows.inputs import distinct_sample, text_key
from .messages import page_messages

logger = logging.getLogger(__name__)

_NAME = "my-model"
_COMPARED, _CHANGES_SHOWN = 200, 20


class _Stopped(Exception):
    pass


class Run:
    """`work` in a thread of its own. It can be stopped whenever it reports progress."""

    def __init__(self, work: Callable[[Progress], None], names: Mapping[Path, str]) -> None:
        self._state: dict[str, Any] = {"step": 0, "steps": 0, "isStopping": False, "error": None, "notes": []}
        self._thread = threading.Thread(target=self._run, args=(work, names))
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def status(self) -> dict[str, Any]:
        return {"isRunning": self.is_running} | self._state

    def stop(self, *, wait: bool = False) -> None:
        self._state["isStopping"] = True
        if wait:
            self._thread.join()

    def _progress(self, step: int, steps: int) -> None:
        if self._state["isStopping"]:
            raise _Stopped
        self._state.update(step=step, steps=steps)

    def _run(self, work: Callable[[Progress], None], names: Mapping[Path, str]) -> None:
        try:
            with page_messages(names) as notes:
                work(self._progress)
            self._state["notes"] = notes
        except _Stopped:
            self._state["notes"] = ["Stopped. The model is as it was."]
        except ValueError as error:
            self._state["error"] = str(error)
        except Exception as error:  # such as a lack of memory, which the page must not wait on for ever
            logger.exception("adapting failed")
            self._state["error"] = f"adapting failed: {error!r}"


@dataclass(frozen=True)
class Adapted:
    """An adapted filler, the archive to download, and the report to show."""

    filler: Filler
    archive: Path
    report: dict[str, Any]
    folder: TemporaryDirectory[str]


def adapted(
    filler: Filler,
    records: Sequence[Any],
    progress: Progress,
    *,
    schema: Schema,
    logs: Path | None,
    within: Path,
) -> Adapted:
    if schema.quoted:
        logger.warning("the model holds no utterance or labelled value as text, so its schema has fewer examples")
    folder = TemporaryDirectory(dir=within)
    output, archive = Path(folder.name, _NAME), Path(folder.name, f"{_NAME}.zip")
    try:
        results = adapt(records, output=output, schema=schema, model=filler, unlabelled=logs, progress=progress)
        new = load_filler(output, device=filler.device)
        new.model.save_card(output, loaded_as=_NAME)  # where the archive unpacks, not this temporary folder
        with ZipFile(archive, "w") as zipped:
            zipped.writestr(f"{_NAME}/schema.yml", as_yaml(schema.without_utterances()))
            for path in sorted(output.rglob("*")):
                zipped.write(path, path.relative_to(folder.name))
        comparison = _compare(Parser(schema, filler), Parser(schema, new), _others(logs, records))
        report = {"id": uuid4().hex, "results": results, **comparison}
    except BaseException:
        folder.cleanup()
        raise
    return Adapted(new, archive, report, folder)


def _others(logs: Path | None, records: Sequence[Any]) -> list[Any]:
    done = {text_key(record["text"]) for record in records}
    others = (record for record in (iter_records(logs) if logs else ()) if text_key(record["text"]) not in done)
    return distinct_sample(others, _COMPARED, seed=0, origin="the comparison")


def _compare(old: Parser, new: Parser, records: Sequence[Any]) -> dict[str, Any]:
    records = [record for record in records if _is_parsable(record, new)]
    pairs = zip(old(records), new(records), strict=True)
    changes = [{"before": a, "after": b} for a, b in pairs if not are_same_calls(a["calls"], b["calls"])]
    return {"compared": len(records), "changed": len(changes), "changes": changes[:_CHANGES_SHOWN]}


def _is_parsable(record: Any, parser: Parser) -> bool:
    try:
        parser.check(record)
    except ValueError:  # such as a very long text, which must not cost the user the model
        return False
    return True
