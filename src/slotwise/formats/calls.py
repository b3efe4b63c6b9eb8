"""Checks of a call that comes from outside: `{"name", "arguments"}`, and whatever else it has."""

from collections.abc import Mapping
from typing import Any

from ..errors import SlotwiseError
from ..schema.limits import is_finite
from .checks import as_text, expect, shown, texts
from .documents import JSON

Call = dict[str, Any]


def checked_call(given: Any, *, needs_name: bool = True) -> Call:
    """Its arguments may be JSON text, as OpenAI sends them, and it may be wrapped in a tool call's `function`.

    Unless it `needs_name`, its name may be null, as that of a schema with no intents is.
    """
    call = expect(dict(given) if isinstance(given, Mapping) else given, dict, "a call")
    call = dict(expect(call.get("function") or call, dict, 'a call\'s "function"'))
    name = call.get("name")
    if (needs_name or call.get("name", "") is not None) and not (name := as_text(name, 'a call\'s "name"').strip()):
        raise SlotwiseError('a call\'s "name" is empty: name its tool')
    key = next((key for key in ("arguments", "args", "input", "parameters") if key in call), "arguments")
    arguments, what = call.pop(key, None), f"the arguments of {shown(name)}"
    if isinstance(arguments, str):
        try:
            arguments = JSON.decode(arguments.strip() or "{}")
        except ValueError:
            raise SlotwiseError(f"{what} are not valid JSON: correct {shown(arguments)}") from None
    if not is_finite(arguments := expect({} if arguments is None else arguments, dict, what)):
        raise SlotwiseError(f"{what} hold a number that is out of range: give finite ones")
    texts(call.get("missing"), 'a call\'s "missing"')
    return {"name": name, "arguments": arguments} | {key: value for key, value in call.items() if key != "name"}
