"""The flows of Rasa's CALM. A flow is an intent, and its `collect` steps are its slots."""

from collections.abc import Iterator
from typing import Any

from ..checks import as_text, expect, listed, mappings, shown
from .source import SchemaSource

Entry = dict[str, Any]

_STEPS = {"action", "call", "collect", "link", "noop", "set_slots"}


def read_flows(source: SchemaSource, flows: Entry, slots: Entry, unsaid: set[str]) -> Entry:
    """Intents in Slotwise's own form. `slots` are the domain's, and `unsaid` those of them that no words fill."""
    intents: Entry = {}
    flows = {name: _folded(flow) for name, flow in flows.items()}
    for name, flow in flows.items():
        if name.startswith("pattern_") or str(flow.get("if")).lower() == "false":
            continue  # no request starts these
        own: Entry = {}
        required = []
        with source.at_entry("flow", name):
            for step, is_certain in _collect_steps(source, flow, flows, {name}):
                if (slot := as_text(step["collect"], '"collect"')) not in unsaid:
                    described = {"description": step["description"]} if step.get("description") else {}
                    own[slot] = described | own.get(slot, {})
                    required += [slot] * is_certain
                    source.notes['ignored a step\'s "rejections"'] += "rejections" in step
        own = {slot: slots.get(slot, {}) | described for slot, described in own.items()}
        intents[name] = {"description": flow.get("description") or flow.get("name"), "slots": own, "required": required}
    return intents


def _folded(entry: Entry) -> Entry:
    return {str(key).strip().lower(): value for key, value in entry.items()}


def _collect_steps(source: SchemaSource, flow: Entry, flows: Entry, seen: set[str]) -> Iterator[tuple[Entry, bool]]:
    """Those of its branches and of the flows that it calls too, each with whether every run of the flow reaches it."""
    steps, is_certain = list(map(_folded, mappings(flow, "steps"))), True
    for step, following in zip(steps, [*steps[1:], {}], strict=False):
        if _STEPS.isdisjoint(step):
            source.notes[f'ignored a step that has {listed(list(step))}, but no "collect", "call" or "action"'] += 1
        if "collect" in step:
            yield step, is_certain
        if "call" in step and (called := as_text(step["call"], '"call"')) not in seen:
            source.notes[f"a step calls {shown(called)}, which is no flow here"] += called not in flows
            source.repeat(inner := flows.get(called, {}))
            seen.add(called)
            yield from ((own, is_certain and sure) for own, sure in _collect_steps(source, inner, flows, seen))
        after = step.get("next")
        if isinstance(after, list):
            branches = [_folded(expect(entry, dict, 'each of "next"')) for entry in after]
            is_plain = not any("if" in entry or "else" in entry for entry in branches)
            for branch in [after] if is_plain else [entry.get("then") or entry.get("else") for entry in branches]:
                nested = _collect_steps(source, {"steps": branch if isinstance(branch, list) else []}, flows, seen)
                yield from ((own, is_certain and is_plain and sure) for own, sure in nested)
        is_certain &= after is None or after == following.get("id")
