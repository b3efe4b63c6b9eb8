"""What the server holds for the page: the models and the logs. The browser holds the schema and the corrections."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any
from uuid import uuid4

from ...errors import SlotwiseError
from ...formats.schemas.reading import read_schema
from ...loading.load import refuse_compiled
from ...parsing.parser import Parser
from ...parsing.state import ParserState
from ...parsing.values import TYPES
from ...processing.filler import Filler
from ...schema import Schema
from ...trainers.filler.fine_tuning import Progress
from ...workflows.discover import discover
from ...workflows.inputs import turn_of
from ...workflows.segment import load_probe
from ...workflows.suggest import suggest
from .adapting import Adapted, Run, adapted
from .calls import CallReader, found_words
from .items import Item
from .logs import Logs
from .phrases import counted_phrases, probed_phrases
from .schema_form import SchemaForm, nested_slots


class Session:
    """One job at a time has the models. Files are kept in `folder`."""

    def __init__(self, filler: Filler, folder: Path) -> None:
        self.filler, self.folder = filler, folder
        self.logs: Logs | None = None
        self.adapted: Adapted | None = None
        self._run: Run | None = None
        self._lock = threading.Lock()
        self._id = uuid4().hex  # by which the page tells that the server was restarted

    def status(self) -> dict[str, Any]:
        run = self._run and self._run.status()  # first, so that a run that has ended comes with its model
        return {
            "id": self._id,
            "types": list(TYPES),
            "logs": self.logs and {"name": self.logs.name, "count": self.logs.count, "first": self.logs.first},
            "run": run,
            "adapted": self.adapted and self.adapted.report,
        }

    def saved_schema(self) -> Schema | None:
        """The model's own schema; or its slots alone if it has line items, which the page cannot label."""
        schema = ParserState.of(self.filler).schema(slots := self.filler.processor.slots)
        return read_schema(slots) if nested_slots(schema) else schema if schema.slots or schema.intents else None

    def names(self) -> dict[Path, str]:
        """What the user calls our files."""
        return {self.logs.path: self.logs.name} if self.logs else {}

    def load_logs(self, given: Path, *, name: str, column: str | None = None) -> dict[str, Any]:
        """Returns the rows of their tools."""
        with self._exclusive():
            self.logs = Logs.load(given, self.folder / "logs.jsonl", name=name, column=column)
            return self.logs.tools.rows()

    def discover(self) -> SchemaForm:
        with self._exclusive():
            return SchemaForm.of(discover(self._logs_path(), model=self.filler).whole())

    def suggest(self, form: SchemaForm, items: Sequence[Item], n: int) -> list[dict[str, Any]]:
        schema = form.to_label()
        seen = [item.record(form) if item.verdict == "accepted" else {"text": item.text} for item in items]
        with self._exclusive():
            latest = self.adapted.filler if self.adapted else self.filler
            records = suggest(self._logs_path(), schema=schema, n=n, exclude=seen, model=latest)
            parses = Parser(schema, latest)(list(map(turn_of, records))) if schema.intents else records
        # A parse has the confidence and all the calls, but an intent that the logs give comes first.
        pairs = zip(records, parses, strict=True)
        return list(map(CallReader(form).item, (a | b if a["intent"] == b["intent"] else a for a, b in pairs)))

    def items(self, form: SchemaForm, records: Sequence[Any]) -> list[dict[str, Any]]:
        """A file's records as items. Logged calls get the words of their arguments as labels."""
        logged = {i: record for i, record in enumerate(records) if record["spans"] is None and record["calls"]}
        found, reader = {}, CallReader(form)
        if logged:
            with self._exclusive():
                parser = Parser(form.to_schema(), self.filler)
                found = {i: found_words(record, parser, self.filler) for i, record in logged.items()}
        return [reader.item(record, found.get(i, ())) for i, record in enumerate(records)]

    def parse(self, text: str, form: SchemaForm) -> dict[str, Any]:
        schema = form.to_schema()
        with self._exclusive():
            before = Parser(schema, self.filler)(text)
            after = self.adapted and Parser(schema, self.adapted.filler)(text)
        item = None if nested_slots(schema) else CallReader(form).item(after or before)
        return {"before": before, "after": after, "item": item, "rows": form.row_ids()}

    def phrases(self, text: str, method: str) -> dict[str, Any]:
        with self._exclusive():
            return probed_phrases(text, self._probe) if method == "probe" else counted_phrases(text, self._logs_path())

    def start_adapting(self, form: SchemaForm, records: Sequence[Any]) -> None:
        refuse_compiled(self.filler, "adapt")
        schema = form.to_label()

        def work(progress: Progress) -> None:
            logs = self.logs.path if self.logs else None
            new = adapted(self.filler, records, progress, schema=schema, logs=logs, within=self.folder)
            new.report["rows"], reader = form.row_ids(), CallReader(form)
            for change in new.report["changes"]:
                change["item"] = reader.item(change["after"])
            self._keep(new)

        with self._exclusive():
            self._run = Run(work, self.names())

    def stop_adapting(self, *, wait: bool = False) -> None:
        if self._run:
            self._run.stop(wait=wait)

    def clear(self) -> None:
        with self._lock:
            self.stop_adapting(wait=True)
            self._keep(None)
            if self.logs:
                self.logs.path.unlink()
            self.logs = self._run = None

    @cached_property
    def _probe(self) -> Any:
        """Of a masked language model. A filler's encoder is none, and would cut every sentence at the same place."""
        return load_probe()

    def _keep(self, new: Adapted | None) -> None:
        old, self.adapted = self.adapted, new
        if old:
            old.folder.cleanup()

    def _logs_path(self) -> Path:
        if self.logs is None:
            raise SlotwiseError("there are no logs: load some in the first step")
        return self.logs.path

    @contextmanager
    def _exclusive(self) -> Iterator[None]:
        with self._lock:
            if self._run and self._run.is_running:
                raise SlotwiseError("the model is adapting: wait for it, or stop it")
            yield
