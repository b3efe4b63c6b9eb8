import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from rich.text import Text

from .display import SpanPrinter
from .fill import add_stream_arguments, check_stream_arguments, read_and_write
from .model_options import model_option
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stream_arguments(parser)
    parser.add_argument("--now", metavar="TIME", help="when they were said, such as 2027-03-01T09:00 (default: now)")
    parser.add_argument("--require-intent", action="store_true", help="always choose an intent, even if none fits")


def run(args: argparse.Namespace) -> int:
    from slotwise.formats.checks import shown
    from slotwise.formats.writing import output_format
    from slotwise.parsing.parser import Parser, as_moment

    check_stream_arguments(args)
    now, keeps_errors = as_moment(args.now), output_format(args.output or "-") in ("jsonl", "json")
    parser = Parser(args.schema or args.slots, model_option(args), require_intent=args.require_intent)
    refused = 0

    def usable(records: Iterable[Any]) -> Iterator[Any]:
        """A record whose own settings are wrong costs only itself."""
        nonlocal refused
        number = 0
        for number, record in enumerate(records, 1):
            try:
                if {"schema", "now", "expecting"} & set(record):
                    parser.check(record)
            except ValueError as error:
                refused += 1
                message = f"slotwise: left out utterance {number}, {shown(record['text'])}: {error}"
                print(printable(message), file=sys.stderr)
            else:
                yield record
        if number and refused == number:  # an error, so that no output is replaced by an empty one
            raise ValueError("no utterance is left to write")

    def parse(records: Iterable[Any]) -> Iterator[Any]:
        for record in parser(usable(records), now=now, context=args.context, expecting=args.expecting):
            yield record if keeps_errors else record | {"spans": [s for s in record["spans"] if "error" not in s]}

    return read_and_write(args, parse, CallPrinter) or int(refused > 0)


class CallPrinter(SpanPrinter):
    """Prints an utterance, then its call, and what is missing or was left out."""

    def __call__(self, record: Any) -> None:
        values = ", ".join(
            f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in record["values"].items()
        )
        shown = Text(printable(record["text"]))
        for span in record["spans"]:
            shown.stylize("dim" if "error" in span else "bold cyan", span["start"], span["end"])
        call = f"{record['intent']}({values})" if record["intent"] else values or "(no intent and no values)"
        shown.append(f"\n  {printable(call)}")
        if record["missing"]:
            shown.append("\n  missing: " + printable(", ".join(record["missing"])), "yellow")
        for span in (span for span in record["spans"] if "error" in span):
            shown.append("\n  " + printable(f'left out {span["slot"]} "{span["word"]}": {span["error"]}'), "dim")
        self._console.print(shown)
