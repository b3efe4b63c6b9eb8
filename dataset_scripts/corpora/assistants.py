"""The packaged, model-written assistants. A record is a request's last turn, and its `kind` is the request's.

Whole assistants are left out of training, by a hash of their names: `validation` to choose settings and fit the
confidence on, and `test` to score it.
"""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ...processing.record import Span
from ...processing.slots import SlotTexts, spoken_name
from ...schema import JSON_TYPES, Choice, Intent, Slot
from ..assistants import notation
from ..assistants.notation import CONTINUES, Assistant, Clause, Parameter, Request, read_assistant
from .builder import CorpusBuilder, CorpusInfo, CorpusRecord, LabelledCall, Tools

FOLDER = Path(notation.__file__).parent
_TYPES = {"text": "string", "enum": "string", "datetime": "date-time"}
_BARE_NUMBER = re.compile(r"-?[\d.,]+(?= [a-zA-Z]+$)")


class Assistants(CorpusBuilder):
    about = CorpusInfo(
        title="Slotwise assistants",
        credit="Model-written for Slotwise",
        license="Apache 2.0",
        license_id="apache-2.0",
        citation="Slotwise: zero-shot slot filling and slot induction as Hugging Face models.",
        tokenised=False,
    )
    splits = {"train": "train", "validation": "validation", "test": "test"}
    extra_columns = ("kind", "service", "context", "unknown", "calls", "previous")

    def inputs(self) -> list[Path]:
        return [*super().inputs(), *sorted(path for path in FOLDER.iterdir() if path.is_file())]

    def read(self, split: str) -> Iterator[CorpusRecord]:
        for domain, assistant in assistants().items():
            if split_of(domain) == split:
                yield from (_record(domain, assistant, request) for request in assistant.requests)

    def tools(self) -> Tools:
        return {domain: {name: [tool] for name, tool in tools_of(own).items()} for domain, own in assistants().items()}

    def schemas(self) -> dict[str, SlotTexts]:
        """An entry for each tool, with all its slots but the booleans."""
        return {
            f"{domain}/{name}": {
                slot: {"description": parameter.description, "examples": list(parameter.choices)}
                for slot, parameter in tool.parameters.items()
                if parameter.type != "boolean"
            }
            for domain, assistant in assistants().items()
            for name, tool in assistant.tools.items()
        }


@cache
def assistants() -> dict[str, Assistant]:
    return {path.stem: read_assistant(path) for path in sorted(FOLDER.glob("*.txt"))}


def split_of(domain: str) -> str:
    return {0: "validation", 1: "test"}.get(zlib.crc32(domain.encode()) % 14, "train")


def tools_of(assistant: Assistant) -> dict[str, Intent]:
    return {
        name: Intent(
            name,
            tool.description,
            slots={slot: _slot(slot, parameter) for slot, parameter in tool.parameters.items()},
            required=frozenset(slot for slot, parameter in tool.parameters.items() if parameter.required),
        )
        for name, tool in assistant.tools.items()
    }


def _slot(name: str, parameter: Parameter) -> Slot:
    type = _TYPES.get(parameter.type, parameter.type)
    settings = {"unit": parameter.unit, "many": parameter.many, "choices": tuple(map(Choice, parameter.choices))}
    return Slot(name, parameter.description, type=type, json_type=JSON_TYPES[type], **settings)  # type: ignore[arg-type]


def labelled_call(clause: Clause) -> LabelledCall:
    spans = [Span(start=v.start, end=v.end, slot=v.slot, value=v.choice) for v in clause.values]
    place = {"name": clause.tool, "start": clause.start, "end": clause.end, "continues": clause.role == CONTINUES}
    return {**place, "spans": sorted(spans, key=lambda span: span["start"]), "unknown": []}  # type: ignore[typeddict-item]


def _record(domain: str, assistant: Assistant, request: Request) -> CorpusRecord:
    *earlier, turn = request.turns
    missing: dict[str, set[str]] = {}
    for calls in (one.calls for one in earlier):
        required = {c.tool: {n for n, p in assistant.tools[c.tool].parameters.items() if p.required} for c in calls}
        missing = {
            call.tool: (missing if call.role == CONTINUES else required)[call.tool] - {v.slot for v in call.values}
            for call in calls
        }
    record: CorpusRecord = {"text": turn.text, "spans": None, "intent": None, "domain": domain}
    record |= {"kind": request.kind, "context": turn.question, "calls": list(map(labelled_call, turn.calls))}
    record["previous"] = [{"name": name, "missing": sorted(slots)} for name, slots in missing.items()]
    if len({call.tool for call in turn.calls}) == 1 and not earlier:
        _add_spans(record, assistant.tools[turn.calls[0].tool].parameters)
    return record


def _add_spans(record: CorpusRecord, parameters: dict[str, Parameter]) -> None:
    """The values that are said outright, for a filler that has slots and no tools. A number loses its unit."""
    calls, spans, unknown = record["calls"] or [], {}, set()
    for span in (span for call in calls for span in call["spans"] or []):
        start, words = span["start"], record["text"][span["start"] : span["end"]]
        number = parameters[span["slot"]].unit and _BARE_NUMBER.match(words)
        if span["value"] and spoken_name(words)[:3] != spoken_name(span["value"])[:3]:
            unknown.add(span["slot"])
        elif parameters[span["slot"]].type != "boolean":
            spans[start] = Span(start=start, end=start + len(number[0] if number else words), slot=span["slot"])
    record["intent"], record["service"] = calls[0]["name"], f"{record['domain']}/{calls[0]['name']}"
    record["spans"] = [span for _, span in sorted(spans.items()) if span["slot"] not in unknown]
    record["unknown"] = sorted(unknown)
