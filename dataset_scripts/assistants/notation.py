"""Reading and checking an assistant's file: `python -m slotwise.dataset_scripts.assistants.notation FILE...`.

    about: A greenhouse controller.

    tool water_bed: Water one bed for a while.
      bed* enum(tomatoes, herbs, seedlings): Which bed
      minutes integer(minutes)
      mist boolean: A fine mist in place of the drip line

    # plain
    {water_bed: water the [herbs](bed=herbs) for [ten minutes](minutes)}

A `*` after a parameter's name makes it required. Each request stands under the heading of its kind.

    {tool: words}          a clause that asks for a call
    {+tool: words}         a clause that completes or changes the previous turn's call of that tool
    {-tool: words}         a clause that speaks of a tool, and does not ask for it
    [words](slot)          a value; a choice or a boolean is [words](slot=value)
    [words](*slot)         a value that serves every call of the turn whose tool has that parameter
    turn >> turn           a dialogue, of which the last turn is the request; `? words` is the assistant's question
"""

import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

KINDS = (
    *("plain", "paraphrase", "free_text", "implied", "neighbour", "missing", "two_calls", "correction"),
    *("follow_up", "answer", "prohibited", "state_question", "past_report", "near_miss", "unrelated"),
)
TYPES = (
    *("string", "text", "integer", "number", "boolean", "enum"),
    *("date", "time", "datetime", "period", "duration", "money", "email", "phone", "url"),
)
ASKS, CONTINUES, MENTIONS = "", "+", "-"

_TOOL = re.compile(r"tool (?P<name>[\w.-]+): (?P<description>.+)")
_PARAMETER = re.compile(
    r"\s+(?P<name>[\w.-]+)(?P<required>\*)? (?P<many>list of )?(?P<type>\w+)(?:\((?P<detail>[^()]+)\))?"
    r"(?:: (?P<description>.+))?"
)
_MARKUP = re.compile(
    r"\{(?P<role>[+-]?)(?P<tool>[\w.-]+): |(?P<close>\})"
    r"|\[(?P<words>[^\[\]{}]+)\]\((?P<shared>\*?)(?P<slot>[\w.-]+)(?:=(?P<choice>[^()]+))?\)|(?P<stray>[\[\]{])"
)


@dataclass
class Parameter:
    """`type` "text" is a string of the speaker's own wording, such as a message."""

    type: str
    description: str = ""
    required: bool = False
    many: bool = False
    choices: tuple[str, ...] = ()
    unit: str | None = None


@dataclass
class Tool:
    description: str
    parameters: dict[str, Parameter] = field(default_factory=dict)


@dataclass
class Value:
    start: int
    end: int
    slot: str
    choice: str | None = None


@dataclass
class Clause:
    """`role` is `ASKS`, `CONTINUES` or `MENTIONS`. A shared value may lie outside the clause."""

    tool: str
    role: str
    start: int
    end: int
    values: list[Value] = field(default_factory=list)


@dataclass
class Turn:
    """What the user said, after the assistant's `question` if there was one."""

    text: str
    clauses: list[Clause]
    question: str | None = None

    @property
    def calls(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.role != MENTIONS]


@dataclass
class Request:
    kind: str
    turns: list[Turn]


@dataclass
class Assistant:
    about: str = ""
    tools: dict[str, Tool] = field(default_factory=dict)
    requests: list[Request] = field(default_factory=list)


def read_assistant(path: Path) -> Assistant:
    """Raises a `ValueError` that lists every faulty line."""
    assistant, kind, faults = Assistant(), None, []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        try:
            if line.startswith("# "):
                kind = line[2:].strip()
                _require(kind in KINDS, f"the kinds are {', '.join(KINDS)}")
            elif line.strip() and kind:
                assistant.requests.append(_request(line.strip(), kind, assistant.tools))
            elif line.strip():
                _declare(line.rstrip(), assistant)
        except ValueError as fault:
            faults.append(f"{path.name}:{number}: {fault}")
    if faults:
        raise ValueError("\n".join(faults))
    return assistant


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def _declare(line: str, assistant: Assistant) -> None:
    if line.startswith("about: "):
        assistant.about = line.removeprefix("about: ")
    elif match := _TOOL.fullmatch(line):
        _require(match["name"] not in assistant.tools, f"{match['name']} is declared twice")
        assistant.tools[match["name"]] = Tool(match["description"])
    elif (match := _PARAMETER.fullmatch(line)) and assistant.tools:
        type, detail = match["type"], match["detail"]
        _require(type in TYPES, f"the types are {', '.join(TYPES)}")
        _require(detail or type != "enum", "an enum lists its choices")
        _require(not detail or type in ("enum", "integer", "number"), "only numbers have a unit")
        parameter = Parameter(type, match["description"] or "", bool(match["required"]), bool(match["many"]))
        if type == "enum":
            parameter.choices = tuple(choice.strip() for choice in detail.split(","))
        else:
            parameter.unit = detail
        [*assistant.tools.values()][-1].parameters[match["name"]] = parameter
    else:
        raise ValueError("neither a tool nor a parameter")


def _request(line: str, kind: str, tools: dict[str, Tool]) -> Request:
    turns: list[Turn] = []
    question = None
    for part in line.split(" >> "):
        if part.startswith("? "):
            question = part[2:]
            continue
        turn = _turn(part, tools)
        turn.question, question = question, None
        earlier = {call.tool for call in turns[-1].calls} if turns else set()
        for clause in turn.clauses:
            _require(clause.role != CONTINUES or clause.tool in earlier, f"the turn before has no {clause.tool}")
        turns.append(turn)
    _require(turns and question is None, "a dialogue ends with the user's turn")
    _check_kind(kind, turns, tools)
    return Request(kind, turns)


def _turn(marked: str, tools: dict[str, Tool]) -> Turn:
    text, read, clauses, shared = "", 0, [], []
    clause: Clause | None = None
    for match in _MARKUP.finditer(marked):
        text, read = text + marked[read : match.start()], match.end()
        _require(not match["stray"], f'"{match[0]}" at column {match.start() + 1} is not whole markup')
        if match["tool"]:
            _require(clause is None, "clauses do not nest")
            _require(match["tool"] in tools, f"there is no tool {match['tool']}")
            clauses.append(clause := Clause(match["tool"], match["role"], len(text), len(text)))
        elif match["close"]:
            if clause is None:
                raise ValueError('"}" closes no clause')
            clause.end, clause = len(text), None
        else:
            _require(match["words"] == match["words"].strip(), f'"{match["words"]}" has a space at its edge')
            value = Value(len(text), len(text) + len(match["words"]), match["slot"], match["choice"])
            text += match["words"]
            if match["shared"]:
                shared.append(value)
            elif clause is None:
                raise ValueError(f"{value.slot} is outside every clause, and not shared")
            else:
                clause.values.append(value)
    _require(clause is None, 'a clause has no "}"')
    turn = Turn(text + marked[read:], clauses)
    for value in shared:
        served = [call for call in turn.calls if value.slot in tools[call.tool].parameters]
        _require(len(served) > 1, f"{value.slot} is shared, but fewer than two calls take it")
        for call in served:
            call.values.append(value)
    for clause in clauses:
        _check_values(clause, tools[clause.tool])
    return turn


def _check_values(clause: Clause, tool: Tool) -> None:
    for value in clause.values:
        _require(value.slot in tool.parameters, f"{clause.tool} has no parameter {value.slot}")
        parameter = tool.parameters[value.slot]
        choices = ("true", "false") if parameter.type == "boolean" else parameter.choices
        cure = f"one of {', '.join(choices)} after =" if choices else "no ="
        _require(value.choice in (choices or [None]), f"{value.slot} takes {cure}")
    for slot, count in Counter(value.slot for value in clause.values).items():
        _require(count == 1 or tool.parameters[slot].many, f"{slot} has {count} values, and is no list")


def _lacks_a_value(call: Clause, tools: dict[str, Tool]) -> bool:
    required = {name for name, parameter in tools[call.tool].parameters.items() if parameter.required}
    return call.role == ASKS and bool(required - {value.slot for value in call.values})


def _check_kind(kind: str, turns: list[Turn], tools: dict[str, Tool]) -> None:
    *earlier, turn = turns
    calls = turn.calls
    if kind in ("follow_up", "answer"):
        _require(earlier, f"{kind} needs an earlier turn")
        _require(kind != "answer" or turn.question, "an answer needs the assistant's question")
    elif kind in ("near_miss", "unrelated"):
        _require(not calls, f"{kind} has no call")
    elif kind in ("prohibited", "past_report"):
        _require(len(calls) < len(turn.clauses), f"{kind} needs a {{-tool: clause}}")
    elif kind == "missing":
        _require(any(_lacks_a_value(call, tools) for call in calls), "no required parameter is missing")
    elif kind == "two_calls":
        _require(len(calls) > 1, "two_calls needs two calls or more")
    elif kind != "state_question":
        _require(calls, f"{kind} needs a call")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        try:
            found = read_assistant(Path(name))
            kinds = Counter(request.kind for request in found.requests)
            lacking = "".join(f", no {kind}" for kind in KINDS if kind not in kinds)
            print(f"{Path(name).name}: {len(found.tools)} tools, {len(found.requests)} requests{lacking}")
        except ValueError as error:
            print(error)
