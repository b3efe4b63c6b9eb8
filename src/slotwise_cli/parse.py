import argparse
from collections.abc import Iterator
from typing import Any

from rich.text import Text

from slotwise.formats.markup import quoted
from slotwise.formats.writing import output_format
from slotwise.workflows.fill import Transform

from .display import console
from .options import add_options, model_option, schema_option
from .stream import Check, Stream, add_stream_options
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stream_options(parser)
    add_options(parser, "--now", "--locale")
    parser.add_argument("--require-intent", action="store_true", help="always choose an intent, even if none fits")


def run(args: argparse.Namespace) -> int:
    from slotwise.parsing.parser import as_moment

    stream, args.now = Stream(args), as_moment(args.now)
    return stream.run(_load, _print_call)


def _load(args: argparse.Namespace) -> tuple[Transform, Check]:
    from slotwise.parsing.parser import Parser

    keeps_errors = output_format(args.output or "-") in ("jsonl", "json")
    parser = Parser(schema_option(args), model_option(args), require_intent=args.require_intent, locale=args.locale)

    def parse_records(records: Iterator[Any]) -> Iterator[Any]:
        for parse in parser(records, now=args.now, context=args.context, expecting=args.expecting):
            yield parse | {"spans": [span for span in parse["spans"] if keeps_errors or "error" not in span]}

    def check_own_settings(record: Any) -> None:
        if {"schema", "now", "locale", "expecting", "previous"} & set(record):
            parser.check(record)

    return parse_records, check_own_settings


def _print_call(parse: Any) -> None:
    """Print an utterance, then its call, and what is missing or was left out."""
    values = ", ".join(f"{name}={quoted(value)}" for name, value in parse["values"].items())
    shown = Text(printable(parse["text"]))
    for span in parse["spans"]:
        shown.stylize("dim" if "error" in span else "bold cyan", span["start"], span["end"])
    call = f"{parse['intent']}({values})" if parse["intent"] else values or "(no intent and no values)"
    shown.append(f"\n  {printable(call)}")
    if parse["missing"]:
        shown.append("\n  missing: " + printable(", ".join(parse["missing"])), "yellow")
    for span in (span for span in parse["spans"] if "error" in span):
        shown.append("\n  " + printable(f'left out {span["slot"]} "{span["word"]}": {span["error"]}'), "dim")
    console().print(shown)
