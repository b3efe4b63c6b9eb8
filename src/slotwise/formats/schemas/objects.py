"""Tools that are Python objects: functions, and those of the mcp, langchain-core and openai packages."""

from typing import Any

from ...errors import needing
from .source import SchemaSource


def fits(document: Any) -> bool:
    if isinstance(document, type):
        return not hasattr(document, "model_json_schema") and hasattr(document, "__dataclass_fields__")
    return callable(document) or hasattr(document, "model_dump")


def read(source: SchemaSource, document: Any) -> list[Any]:
    """Its definition, as JSON. If it can be run here, the source keeps the way to run it."""
    if hasattr(type(document), "tool_call_schema"):
        from langchain_core.utils.function_calling import convert_to_openai_tool

        is_async = getattr(document, "coroutine", None) and not document.func
        source.runners[document.name] = document.ainvoke if is_async else document.invoke
        return [convert_to_openai_tool(document)]
    if not callable(document):
        source.notes["read one page of a server's tools: list the rest too"] += bool(
            getattr(document, "next_cursor", 0)
        )
        return [document.model_dump(mode="json", by_alias=True, exclude_none=True)]
    with needing("reading a function"):
        from .functions import FunctionTool

    tool = FunctionTool(document)
    source.runners[tool.name] = tool
    source.notes.update(tool.left_out)
    return [tool.definition()]
