"""Seal-Tools: model-written requests for tools. A record is a sentence that holds the arguments of exactly one call."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ...processing.record import Span, drop_overlaps
from ...processing.slots import SlotTexts, spoken_name
from ...schema import Intent, Slot
from .builder import CorpusBuilder, CorpusInfo, CorpusRecord, Tools, occurrences, whole_call

_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b[A-Z]\.)(?<!\b[DMS][rt]\.)\s+(?=[A-Z])|\n+")
_EXAMPLES = re.compile(r"[ ,]*\(?e\.g\.,? ([^()]*)\)?")
_PLACEHOLDER = re.compile(r"\b(?:specific|specified|given|particular|provided|certain|desired|your|my|this)\b|API_call")
_TYPES = {"int": "integer", "float": "number", "bool": "boolean"}


class SealTools(CorpusBuilder):
    about = CorpusInfo(
        title="Seal-Tools",
        credit="Wu et al. (2024), model-written",
        license="Apache 2.0",
        license_id="apache-2.0",
        citation="Mengsong Wu, Tong Zhu, Han Han, Chuanyuan Tan, Xiang Zhang and Wenliang Chen. 2024. Seal-Tools: "
        "Self-Instruct Tool Learning Dataset for Agent Tuning and Detailed Benchmark. In NLPCC.",
        tokenised=False,
    )
    upstream = "fairyshine/Seal-Tools/ce753ecd60ed08dd376984035de531ab8421f1c6/Seal-Tools_Dataset"
    extra_columns = ("service", "unknown", "calls", "unknown_tools")
    splits = {"train": "train"}

    @cached_property
    def declared(self) -> dict[str, Any]:
        """Each tool's definition, with its `field`."""
        return {tool["api_name"]: tool for tool in map(json.loads, self.lines("tool.jsonl"))}

    def requests(self) -> Iterator[tuple[str, list[tuple[str, dict[str, Any]]]]]:
        """Each request, with its calls' names and arguments."""
        for name in ("dev", "test_in_domain", "test_out_domain"):
            for request in map(json.loads, self.lines(f"{name}.jsonl")):
                yield request["query"], [(call["api"], call["parameters"]) for call in request["calling"]]

    def read(self, split: str) -> Iterator[CorpusRecord]:
        for request, calls in self.requests():
            for text in _SENTENCE_END.split(request.strip()):
                records = [record for call in calls if (record := self._record(text, *call))["spans"]]
                if len(records) == 1 and self._is_sound(records[0]):
                    records[0]["unknown_tools"] = sorted({name for name, _ in calls} - {records[0]["service"]})
                    yield records[0]

    def schemas(self) -> dict[str, SlotTexts]:
        """An entry for each tool. What its descriptions list after "e.g." become examples."""
        return {name: _schema(self.declared[name]) for name in self.slots_by("service")}

    def tools(self) -> Tools:
        tools: Tools = {}
        for name, tool in self.declared.items():
            slots = {
                own: Slot(own, p["description"], type=_TYPES.get(p["type"], "string"), many=p["type"] == "list")
                for own, p in tool["parameters"].items()
            }
            intent = Intent(name, tool["api_description"], slots=slots, required=frozenset(tool.get("required", ())))
            tools.setdefault(_domain(tool), {})[name] = [intent]
        return tools

    def _record(self, text: str, name: str, arguments: dict[str, Any]) -> CorpusRecord:
        """An argument is labelled if it stands in the text. If not, it is unknown, as is one whose example does."""
        tool = self.declared[name]
        schema = _schema(tool)
        found = {slot: _places(text, value, slot) for slot, value in arguments.items() if slot in schema}
        hinted = [slot for slot, own in schema.items() if any(occurrences(text, one) for one in own["examples"])]
        spans = sorted((span for own in found.values() for span in own), key=lambda span: span["start"])
        unknown = sorted(slot for slot in {*found, *hinted} if not found.get(slot))
        return {
            "text": text,
            "spans": spans,
            "intent": name,
            "domain": _domain(tool),
            "service": name,
            "unknown": unknown,
            "calls": [whole_call(name, text, spans, unknown={*unknown, *(set(arguments) - set(schema))})],
        }

    def _is_sound(self, record: CorpusRecord) -> bool:
        """Whether each value has one place of its own, and is no junk."""
        spans, text = record["spans"] or [], record["text"]
        values = {span["slot"]: text[span["start"] : span["end"]] for span in spans}
        return len(drop_overlaps(spans)) == len(spans) and not any(
            len(occurrences(text, value)) > 1 or _is_junk(value, name) for name, value in values.items()
        )


def _domain(tool: dict[str, Any]) -> str:
    return tool["field"].partition("/")[0]


def _places(text: str, value: Any, slot: str) -> list[Span]:
    """Where the value first stands, or each value of a list, if all do."""
    found = [occurrences(text, one, slot) for one in (value if isinstance(value, list) else [value])]
    return [spans[0] for spans in found] if all(found) else []


def _schema(tool: dict[str, Any]) -> SlotTexts:
    schema: SlotTexts = {}
    for name, parameter in tool["parameters"].items():
        if parameter["type"] != "bool":
            listed = _EXAMPLES.search(parameter["description"])
            examples = [value.strip(" .'\"") for value in listed[1].split(",")] if listed else []
            schema[name] = {
                "description": _EXAMPLES.sub("", parameter["description"]).strip(" ."),
                "examples": [value for value in examples if value not in ("", "etc")],
            }
    return schema


def _is_junk(value: str, name: str) -> bool:
    """A random string for what is no identifier, a stand-in such as "a specific city", or the slot's own name."""
    words = spoken_name(name).split()
    scrambled = " " not in value and len(re.findall(r"[a-z][A-Z]|\d[a-zA-Z]|[a-z]\d", value)) > 1
    return (
        (scrambled and not {"id", "code", "number", "key", "password", "token"} & set(words))
        or bool(_PLACEHOLDER.search(value))
        or set(spoken_name(value).split()) <= {*words, "the", "of", "a"}
        or len(value.split()) > 10
    )
