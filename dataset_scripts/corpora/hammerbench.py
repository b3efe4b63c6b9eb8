"""HammerBench: model-written dialogues with phone apps. A record is a turn, with what it adds to the call."""

import itertools
import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ...processing.record import drop_overlaps
from ...schema import Intent, Slot
from .builder import CorpusBuilder, CorpusInfo, CorpusRecord, Tools, occurrences, whole_call

_FILES = ("sQmA", "mQmA", "mQsA", "SO_case2", "IS")
_TYPES = {"float": "number", "array": "string"}


class HammerBench(CorpusBuilder):
    about = CorpusInfo(
        title="HammerBench",
        credit="Wang et al. (2024), model-written",
        license="Apache 2.0",
        license_id="apache-2.0",
        citation="Jun Wang, Jiamu Zhou, Muning Wen, Xiaoyun Mo, Haoyu Zhang, Qiqiang Lin, Cheng Jin, Xihuai Wang, "
        "Weinan Zhang and Qiuying Peng. 2024. HammerBench: Fine-Grained Function-Calling Evaluation in Real Mobile "
        "Device Scenarios. arXiv:2412.16516.",
        tokenised=False,
    )
    upstream = "MadeAgents/HammerBench/fe65a4b2f5665e046e23dc1baab0ae4fd0978d46/data/en/multi-turn"
    extra_columns = ("context", "unknown", "calls", "previous", "unknown_tools")
    splits = {"train": "train"}

    @cached_property
    def dialogues(self) -> list[Any]:
        return [one for name in _FILES for one in json.loads(self.fetch(f"HammerBench_{name}.json").read_bytes())]

    def read(self, split: str) -> Iterator[CorpusRecord]:
        """Each different turn, once."""
        tools = self.tools()
        records = {r["text"]: r for dialogue in self.dialogues for r in _turns(dialogue["messages"], tools)}
        return iter(records.values())

    def tools(self) -> Tools:
        tools: Tools = {}
        for tool in (tool for dialogue in self.dialogues for tool in dialogue["single_tool"]):
            slots = {
                name: Slot(name, own["description"], type=_TYPES.get(own["type"], own["type"]))
                for name, own in tool["parameters"]["properties"].items()
            }
            required = frozenset(tool["parameters"].get("required", ()))
            intent = Intent(tool["name"], tool["description"], slots=slots, required=required)
            tools.setdefault(_domain(intent.name), {})[intent.name] = [intent]
        return tools


def _domain(name: str) -> str:
    return name.partition(".")[0]


def _turns(messages: list[Any], tools: Tools) -> Iterator[CorpusRecord]:
    before: dict[str, Any] | None = None
    for i, (said, reply) in enumerate(itertools.pairwise(messages)):
        call = reply["content"] if reply["role"] == "function call" else None
        if said["role"] != "user" or not (known := call or before):
            continue
        text, name, own = said["content"].removeprefix("Oh no, "), known["name"], tools[_domain(known["name"])]
        given = before["arguments"] if before else {}
        new = {slot: value for slot, value in (call["arguments"] if call else {}).items() if given.get(slot) != value}
        found = {slot: occurrences(text, value, slot) for slot, value in new.items() if slot in own[name][0].slots}
        spans = drop_overlaps(places[-1] for places in found.values() if places)
        unknown = sorted(set(new) - {span["slot"] for span in spans})
        yield {
            "text": text,
            "spans": spans if call else None,
            "intent": name if call else None,
            "domain": _domain(name),
            "context": messages[i - 1]["content"] if i else None,
            "unknown": unknown,
            "calls": [whole_call(name, text, spans, unknown=unknown, continues=bool(before))] if call else [],
            "previous": [{"name": name, "missing": sorted(own[name][0].required - set(given))}] if before else [],
            "unknown_tools": [] if call else sorted(set(own) - {name}),
        }
        before = call
