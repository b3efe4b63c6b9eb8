"""Running a call with the Python object that its tool was read from."""

from collections.abc import Mapping
from typing import Any

from ..errors import SlotwiseError
from ..schema import Schema
from .calls import checked_call
from .checks import listed, shown


def run_call(schema: Schema, call: Mapping[str, Any]) -> Any:
    """What the tool returns, which is a coroutine if it is async. An incomplete or unknown call is refused."""
    call = checked_call(call)
    name, arguments = call["name"], call["arguments"]
    if name not in schema.intents:
        raise SlotwiseError(f"cannot run {shown(name)}: the tools are {listed(list(schema.intents))}")
    if name not in schema.runners:
        raise SlotwiseError(f"cannot run {shown(name)}, which is only a definition: give the parser its function")
    intent = schema.intents[name]
    if missing := call.get("missing") or sorted(intent.required - arguments.keys()):
        raise SlotwiseError(f"cannot run {shown(name)} without {listed(missing)}: ask for what is missing")
    if unknown := [key for key in arguments if key not in intent.slots]:
        raise SlotwiseError(f"cannot run {shown(name)}: it takes no {listed(unknown)}")
    return schema.runners[name](arguments)
