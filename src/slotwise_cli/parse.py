import argparse
from collections.abc import Iterator
from typing import Any

from rich.text import Text

from slotwise.errors import SlotwiseError
from slotwise.formats.checks import shown
from slotwise.formats.documents import JSON
from slotwise.formats.markup import quoted
from slotwise.formats.writing import output_format
from slotwise.workflows.fill import Transform

from .display import console
from .options import add_options, model_option, schema_option
from .stream import Check, Stream, add_stream_options
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stream_options(parser)
    parser.add_argument("--previous", metavar="JSON", help="the last result as --json prints it, or its calls")
    add_options(parser, "--now", "--locale")
    parser.add_argument("--require-intent", action="store_true", help="always choose an intent, even if none fits")


def run(args: argparse.Namespace) -> int:
    from slotwise.parsing.parser import as_moment

    stream, args.now, args.previous = Stream(args), as_moment(args.now), _previous(args.previous)
    return stream.run(_load, _print_calls)


def _previous(text: str | None) -> list[Any] | None:
    from slotwise.parsing.turns import previous_calls

    try:
        given = None if text is None else JSON.decode(text)
    except (ValueError, RecursionError):
        raise SlotwiseError(f"--previous must be JSON, such as one line of `parse --json`, not {shown(text)}") from None
    return None if given is None else previous_calls(given)


def _load(args: argparse.Namespace) -> tuple[Transform, Check]:
    from slotwise.parsing.parser import Parser

    keeps_errors = output_format(args.output or "-") in ("jsonl", "json")
    parser = Parser(schema_option(args), model_option(args), require_intent=args.require_intent, locale=args.locale)

    def parse_records(records: Iterator[Any]) -> Iterator[Any]:
        given = {key: getattr(args, key) for key in ("now", "context", "expecting", "previous")}
        for parse in parser(records, **given):
            yield parse | {"spans": [span for span in parse["spans"] if keeps_errors or "error" not in span]}

    def check_own_settings(record: Any) -> None:
        if {"schema", "now", "locale", "expecting", "previous", "earlier_turns"} & set(record):
            parser.check(record)

    return parse_records, check_own_settings


def _print_calls(parse: Any) -> None:
    """Print an utterance, then each call with its confidence, and what it is missing or left out."""
    lines = Text(printable(parse["text"]))
    for span in parse["spans"]:
        lines.stylize("dim" if "error" in span else "bold cyan", span["start"], span["end"])
    for i, call in enumerate(parse["calls"]):
        values = ", ".join(f"{name}={quoted(value)}" for name, value in call["arguments"].items())
        lines.append("\n  " + printable(f"{call['name']}({values})" if call["name"] else values or "(no values)"))
        lines.append(f"  {call['confidence']:.2f}", "dim")
        if call["missing"]:
            lines.append("\n    missing: " + printable(", ".join(call["missing"])), "yellow")
        for span in (span for span in parse["spans"] if "error" in span and span["call"] == i):
            lines.append("\n    " + printable(f'left out {span["slot"]} "{span["word"]}": {span["error"]}'), "dim")
    if len(parse["calls"]) != 1:
        lines.append(f"\n  ({'all calls' if parse['calls'] else 'no call'})  {parse['confidence']:.2f}", "dim")
    console().print(lines)
