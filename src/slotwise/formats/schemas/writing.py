"""Write a `Schema` to a file, in Slotwise's own form or as tool definitions."""

import json
import logging
from pathlib import Path

from ...schema import Schema
from ..checks import listed
from ..documents import dump_yaml
from ..outputs import atomic_write
from ..source import InputFile, StrPath
from . import native, tools

logger = logging.getLogger(__name__)


def check_schema_ending(path: StrPath) -> None:
    """`read_schema` goes by the ending. Call this before slow work, to fail early."""
    if str(path) != "-" and Path(path).suffix.lower() not in (".yml", ".yaml", ".json"):
        raise InputFile(Path(path)).error(None, "a schema's file must end in .yml or .json")


def as_yaml(schema: Schema) -> str:
    return dump_yaml(native.as_document(schema))


def write_schema(schema: Schema, path: StrPath) -> None:
    """Write Slotwise's own form: as JSON if the file ends in `.json`, and otherwise as YAML."""
    check_schema_ending(path)
    is_json = Path(path).suffix.lower() == ".json"
    _write(json.dumps(native.as_document(schema), ensure_ascii=False, indent=2) if is_json else as_yaml(schema), path)


def write_tools(schema: Schema, path: StrPath) -> None:
    """Write the intents as OpenAI's function tools, or a schema with no intents as a JSON Schema."""
    if str(path) != "-" and Path(path).suffix.lower() != ".json":
        raise InputFile(Path(path)).error(None, "a file of tools must end in .json")
    if schema.intents and (unused := schema.slots_without_intent()):
        logger.warning(f"left out {listed(list(unused))}, which no intent takes")
    functions = [{"type": "function", "function": tools.as_definition(intent)} for intent in schema.intents.values()]
    _write(json.dumps(functions or tools.as_object(schema), ensure_ascii=False, indent=2), path)


def _write(text: str, path: StrPath) -> None:
    with atomic_write(path) as file:
        print(text.removesuffix("\n"), file=file)
