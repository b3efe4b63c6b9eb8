"""SGD as calls: a service is an assistant, and its intents are tools, in SGD's wording and SGD-X's five.

A turn that names an intent is a call, and one that gives or changes values goes on with it. Thanks and refusals have
no call. The rest, which take up the system's offers or ask about its results, are left out.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...processing.record import Span
from ...schema import Choice, Intent, Slot
from .builder import CorpusRecord, Paraphrases, Tools, whole_call
from .sgd import turn_record
from .sgd_x import SgdX, places

_NO_CALL = {"THANK_YOU", "GOODBYE", "NEGATE_INTENT"}


class SgdCalls(SgdX):
    about = replace(SgdX.about, shares_text_with=("sgd", "sgd_x"))
    extra_columns = ("service", "context", "expecting", "calls", "previous")

    def tools(self) -> Tools:
        tools: Tools = {}
        for versions in self.versions():
            own = tools.setdefault(versions[0]["service_name"], {})
            for intents in zip(*(version["intents"] for version in versions), strict=True):
                taken = {*intents[0]["required_slots"], *intents[0]["optional_slots"]}
                kept = [i for i, slot in enumerate(versions[0]["slots"]) if slot["name"] in taken]
                own[intents[0]["name"]] = [
                    _tool(intent, [version["slots"][i] for i in kept])
                    for intent, version in zip(intents, versions, strict=True)
                ]
        return tools

    def aliases(self) -> Paraphrases:
        return {}  # its tools have their own wordings

    def read(self, split: str) -> Iterator[CorpusRecord]:
        tools, active = self.tools(), "NONE"
        for turn, before in self.turns(split):
            [frame] = turn["frames"]
            row, acts = turn_record(turn, before), {action["act"] for action in frame["actions"]}
            last, active = active if before else "NONE", frame["state"]["active_intent"]
            row["domain"], row["calls"] = frame["service"], []
            row["previous"] = [] if last == "NONE" else [{"name": last, "missing": row["expecting"]}]
            continues = "INFORM_INTENT" not in acts
            if active != "NONE" and (not continues or ("INFORM" in acts and last == active)):
                spans, unknown = self._arguments(row, frame, tools[frame["service"]][active][0])
                row["calls"] = [whole_call(active, row["text"], spans, unknown=unknown, continues=continues)]
                yield row
            elif acts <= _NO_CALL | {"NEGATE"} and acts & _NO_CALL:
                yield row

    def _arguments(self, row: CorpusRecord, frame: dict[str, Any], tool: Intent) -> tuple[list[Span], set[str]]:
        """The values that stand in one place of their own, and the slots whose values do not."""
        spans = [span for span in row["spans"] or [] if span["slot"] in tool.slots]
        given = {
            a["slot"]: a["values"][0] for a in frame["actions"] if a["act"] == "INFORM" and a["slot"] in tool.slots
        }
        for slot, value in given.items():
            found = places(row, slot, value) if slot in self.choices[frame["service"]] else []
            spans += [found[0] | {"value": value}] if len(found) == 1 else []
        starts = [span["start"] for span in spans]
        spans = [span for span in spans if starts.count(span["start"]) == 1]
        return spans, set(given) - {span["slot"] for span in spans}


def _tool(intent: dict[str, Any], slots: list[dict[str, Any]]) -> Intent:
    own = {slot["name"]: _slot(slot) for slot in slots}
    return Intent(intent["name"], intent["description"], slots=own, required=frozenset(intent["required_slots"]))


def _slot(slot: dict[str, Any]) -> Slot:
    values = slot["possible_values"] if slot["is_categorical"] else []
    if sorted(values) == ["False", "True"]:
        return Slot(slot["name"], slot["description"], type="boolean", json_type="boolean")
    if values and all(map(str.isdigit, values)):
        return Slot(slot["name"], slot["description"], type="integer", json_type="integer")
    return Slot(slot["name"], slot["description"], choices=tuple(map(Choice, values)))
