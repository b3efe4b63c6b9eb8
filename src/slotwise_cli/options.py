"""The options that several commands share, and what they load."""

import argparse
from typing import TYPE_CHECKING, Any

from slotwise.formats.records import FORMATS
from slotwise.loading.load import load_filler

if TYPE_CHECKING:
    from slotwise.processing.filler import Filler

FILE = ("--format", "--text-column")
MODEL = ("--slots", "--schema", "--model", "--device", "--dtype")


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


_OPTIONS: dict[str, dict[str, Any]] = {
    "texts": {"nargs": "*", "metavar": "TEXT", "help": "utterances"},
    "--input": {"metavar": "FILE", "help": "a file of utterances, or - for standard input"},
    "--format": {
        "choices": FORMATS,
        "metavar": "FORMAT",
        "help": "the input's format: %(choices)s (default: told from its ending and shape)",
    },
    "--text-column": {"metavar": "NAME", "help": "the column or JSON key that holds the utterances"},
    "--slots": {"metavar": "A,B", "type": _names, "help": "slot names"},
    "--schema": {"metavar": "FILE", "help": "a schema file, or any labelled file"},
    "--model": {"metavar": "M", "help": "a filler's folder or Hub id, or starter-base (default: the starter)"},
    "--device": {"help": "such as cpu, cuda or mps (default: the best there is)"},
    "--dtype": {"choices": ("float32", "bfloat16", "float16"), "help": "the weights' precision (default: as saved)"},
    "--threshold": {"type": float, "metavar": "P", "help": "leave out spans that score lower, from 0 to 1"},
    "--context": {"metavar": "TEXT", "help": "what the assistant just said, unless a record says"},
    "--expecting": {"metavar": "A,B", "type": _names, "help": "the slots that it asked for, likewise"},
    "--now": {"metavar": "TIME", "help": "when the utterances were said, such as 2027-03-01T09:00 (default: now)"},
    "--locale": {"help": "such as en-GB: how to read dates, decimals, weeks, $ and phone numbers (default: en-US)"},
    "--part": {"help": "a part of the corpus, such as restaurant of mit, or all of sgd"},
    "--json": {"action": "store_true", "help": "print records as JSON Lines"},
    "--overwrite": {"action": "store_true", "help": "replace an earlier output, and any edits in it"},
}


def add_options(parser: argparse.ArgumentParser, *names: str) -> None:
    """Add the shared options of these names. `--slots` and `--schema` exclude each other."""
    exclusive = parser.add_mutually_exclusive_group() if "--slots" in names else parser
    for name in names:
        (exclusive if name in ("--slots", "--schema") else parser).add_argument(name, **_OPTIONS[name])


def keywords(args: argparse.Namespace, *names: str) -> dict[str, Any]:
    """A workflow's keyword arguments: the options of these names, and those that say how to read a file."""
    return {name: getattr(args, name) for name in (*names, "format", "text_column")}


def schema_option(args: argparse.Namespace) -> str | list[str] | None:
    return args.schema or args.slots


def model_option(args: argparse.Namespace) -> "Filler":
    return load_filler(args.model, device=args.device, dtype=getattr(args, "dtype", None))
