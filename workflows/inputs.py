"""The arguments that the workflows share."""

from pathlib import Path

from ..dataset_scripts.files.schemas import read_schema
from ..processing.schema import Schema, Slots, as_schema

SchemaLike = str | Path | Slots


def given_schema(schema: SchemaLike | None) -> Schema | None:
    """A schema file's slots, or slots given as to the pipeline."""
    if schema is None:
        return None
    return read_schema(schema) if isinstance(schema, str | Path) else as_schema(schema)
