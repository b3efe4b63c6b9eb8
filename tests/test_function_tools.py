"""Functions and other packages' objects as tools, and running their calls."""

import asyncio
import functools
import pickle
import subprocess
import sys
import threading
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum, IntEnum
from typing import Annotated, Literal

import openai
import pytest
from langchain_core.tools import InjectedToolArg, Tool, tool
from mcp import Client
from mcp.server import MCPServer
from openai.types.chat import ChatCompletionFunctionTool
from openai.types.responses import FunctionTool
from pydantic import BaseModel, Field
from test_parser import Script

from slotwise import Parser
from slotwise.errors import SlotwiseError
from slotwise.formats.running import run_call
from slotwise.formats.schemas.reading import read_schema
from slotwise.formats.schemas.tools import as_definition


def set_timer(minutes: int, label: str | None = None):
    """Start a countdown timer.

    Args:
        minutes: How long
            it runs.
        label: What it is for.

    Returns:
        Its arguments.
    """
    return minutes, label


def numpy_timer(minutes, label: str | None = None):
    """Start a countdown timer.

    Parameters
    ----------
    minutes : int
        How long it runs.
    label : str, optional
        What it is for.
    """


def sphinx_timer(minutes: "int", label: "str | None" = None) -> "Unknown":  # noqa: F821
    """Start a countdown timer.

    :param minutes: How long it runs.
    :param label: What it is for.
    :returns: Nothing.
    """


def annotated_timer(
    minutes: Annotated[int, "How long it runs."], label: str | None = Field(None, description="What it is for.")
):
    """Start a countdown timer."""
    return minutes, label


def run(function, **arguments):
    schema = read_schema([function])
    return run_call(schema, {"name": next(iter(schema.intents)), "arguments": arguments, "missing": []})


def call_of(parser, text):
    parse = parser(text, require_intent=True)
    return {"name": parse["intent"], "arguments": parse["values"], "missing": parse["missing"]}


@pytest.mark.parametrize("function", [set_timer, numpy_timer, sphinx_timer, annotated_timer])
def test_every_style_of_documentation_gives_the_same_tool(function, caplog):
    assert as_definition(read_schema(function).intents[function.__name__]) == {
        "name": function.__name__,
        "description": "Start a countdown timer.",
        "parameters": {
            "type": "object",
            "properties": {
                "minutes": {"type": "integer", "description": "How long it runs."},
                "label": {"anyOf": [{"type": "string"}, {"type": "null"}], "description": "What it is for."},
            },
            "required": ["minutes"],
        },
    }
    assert not caplog.messages


class Room(Enum):
    HALL = "hall"
    LIVING_ROOM = "lr"


class Priority(IntEnum):
    LOW = 1
    HIGH = 2


@dataclass
class Guest:
    name: str
    age: int = 30


class Dish(BaseModel):
    name: str
    count: int = Field(1, le=9)


def plan(
    room: Room,
    day: date,
    /,
    at: time,
    until: datetime,
    lasting: timedelta,
    guest: Guest,
    dishes: list[Dish],
    *rest,
    budget: Annotated[Decimal, Field(gt=0)],
    json: Literal["a", "b"] = "a",
    _id: Priority = Priority.LOW,
    tags: tuple[str, ...] = (),
    **others,
):
    return dict(locals())


def test_arguments_arrive_as_the_declared_types(caplog):
    slots = read_schema([plan]).intents["plan"].slots
    assert [(slot.type, slot.many) for slot in slots.values()] == [
        *((kind, False) for kind in ("string", "date", "time", "date-time", "duration", "object")),
        ("object", True),
        *((kind, False) for kind in ("number", "string", "integer")),
        ("string", True),
    ]
    assert [choice.phrases for choice in slots["room"].choices] == [["hall"], ["lr", "living room"]]
    assert (slots["_id"].default, slots["budget"].limits.keywords) == (1, {"exclusiveMinimum": 0})
    assert not caplog.messages
    moments = {"day": "2027-03-01", "at": "19:30:00", "until": "2027-03-01T22:00:00", "lasting": "PT1H30M"}
    got = run(plan, room="lr", guest={"name": "Ana"}, dishes=[{"name": "soup"}], budget=4.1, _id=2, **moments)
    assert got == {
        **{"room": Room.LIVING_ROOM, "day": date(2027, 3, 1), "at": time(19, 30), "until": datetime(2027, 3, 1, 22)},
        **{"lasting": timedelta(minutes=90), "guest": Guest("Ana"), "dishes": [Dish(name="soup")]},
        **{"budget": Decimal("4.1"), "json": "a", "_id": 2, "tags": (), "rest": (), "others": {}},
    }
    assert got["_id"] is Priority.HIGH
    assert run(annotated_timer, minutes=5) == (5, None)
    assert (run(Guest, name="Bo"), run(Dish, name="tea")) == (Guest("Bo"), Dish(name="tea"))


def test_a_parser_runs_nothing_until_asked():
    done = []

    def triage(priority: Priority):
        done.append(priority)

    parser = Parser([triage], Script(priority="high"))
    call = call_of(parser, "triage it as high")
    assert (call["arguments"], done) == ({"priority": 2}, [])
    parser.run(call)
    assert done[0] is Priority.HIGH


class Lamp:
    def __init__(self):
        self.lock = threading.Lock()

    async def dim(self, level: int):
        """Dim the lamp."""
        return self, level

    def __call__(self, on: bool):
        return on


def pay(lamp: Lamp, amount: float, account: str = "mine", log: Lamp = None):
    """Pay a bill."""
    return amount, account


def test_methods_partials_decorators_and_async_functions(caplog):
    lamp = Lamp()
    assert asyncio.run(run(lamp.dim, level=3)) == (lamp, 3)
    assert read_schema([lamp.dim]).without_utterances() == read_schema([lamp.dim])
    assert run(lamp, on=True) is True
    assert run(functools.cache(set_timer), minutes=2) == (2, None)
    bound = functools.partial(pay, lamp, account="ana")
    intent = read_schema([bound]).intents["pay"]
    assert (intent.description, list(intent.slots)) == ("Pay a bill.", ["amount"])
    assert 'left out the parameter "log" of "pay"' in caplog.text
    assert run(bound, amount=2) == (2.0, "ana")
    with pytest.raises(SlotwiseError, match='it takes no "account"'):
        run(bound, amount=2, account="bo")


@pytest.mark.parametrize(
    ("tools", "cause"),
    [
        ([pay], '"lamp" of "pay" has a type that no words can give.*partial'),
        ([Lamp.dim], "method of an object"),
        ([lambda x: x], "lambda has no name"),
        ([set_timer, functools.partial(set_timer, label="tea")], "two tools have this name"),
    ],
)
def test_a_function_that_is_no_tool_says_why(tools, cause):
    with pytest.raises(SlotwiseError, match=cause):
        read_schema(tools)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ({"name": "exec", "arguments": {}}, 'the tools are "set_timer", "greet"'),
        ({"name": "greet", "arguments": {}}, "only a definition"),
        ({"name": "set_timer", "arguments": {}}, 'without "minutes"'),
        ({"name": "set_timer", "arguments": {"minutes": 1}, "missing": ["label"]}, 'without "label"'),
        ({"name": "set_timer", "arguments": {"minutes": "soon"}}, "minutes: Input should be a valid integer"),
        ({"text": "a whole result"}, '"name" is missing'),
    ],
)
def test_a_call_that_cannot_run_is_refused(call, cause):
    with pytest.raises(SlotwiseError, match=cause):
        run_call(read_schema([set_timer, {"type": "function", "name": "greet"}]), call)


def test_functions_pickle_and_load_no_heavy_library():
    schema = pickle.loads(pickle.dumps(read_schema([set_timer])))
    assert run_call(schema, {"name": "set_timer", "arguments": {"minutes": 1}}) == (1, None)
    script = (
        "import sys; from slotwise.formats.schemas.reading import read_schema\n"
        "def ring(times: int): ...\n"
        "assert read_schema([ring]).intents\n"
        "print({'torch', 'transformers', 'mcp', 'openai', 'langchain_core'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_an_mcp_server_lists_its_tools_and_accepts_the_call():
    server = MCPServer("kitchen")
    server.tool()(set_timer)

    async def talk():
        async with Client(server) as client:
            listed = await client.list_tools()
            assert read_schema(listed) == read_schema(listed.tools) == read_schema(listed.tools[0])
            call = call_of(Parser(listed, Script(minutes="ten", label="tea")), "a ten minute timer for tea")
            return await client.call_tool(call["name"], call["arguments"])

    answer = asyncio.run(talk())
    assert not answer.is_error
    assert [part.text for part in answer.content] == ["10", "tea"]


def test_langchains_tools_run_the_calls():
    @tool
    def book(day: date, user: Annotated[str, InjectedToolArg] = "ana"):
        """Book a day."""
        return day, user

    parser = Parser([book, tool(Lamp().dim), Tool("echo", str.upper, "Shout.")], Script(day="2 March 2027"))
    assert list(parser.schema.intents["book"].slots) == ["day"]
    assert parser.run(call_of(parser, "book a day 2 March 2027")) == (date(2027, 3, 2), "ana")
    assert asyncio.run(parser.run({"name": "dim", "arguments": {"level": 1}}))[1] == 1
    (only,) = parser.schema.intents["echo"].slots
    assert parser.run({"name": "echo", "arguments": {only: "hi"}}) == "HI"


def test_openais_tool_objects():
    expected = read_schema([set_timer])
    definition = as_definition(expected.intents["set_timer"])
    assert read_schema([ChatCompletionFunctionTool(type="function", function=definition)]) == expected
    assert read_schema([FunctionTool(type="function", strict=False, **definition)]) == expected
    assert list(read_schema([openai.pydantic_function_tool(Dish), set_timer]).intents) == ["Dish", "set_timer"]
