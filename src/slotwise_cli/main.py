"""The `slotwise` command. A command's module imports what is slow to load inside `run`, so `--help` is quick."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from slotwise.errors import needing

from .terminal import printable, printable_warnings, stopping_cleanly

COMMANDS = {
    "fill": "find slot values in utterances",
    "parse": "turn utterances into calls with typed arguments",
    "segment": "split utterances into phrases, with no labels",
    "discover": "propose a schema from raw utterances",
    "suggest": "pick and pre-label the utterances most worth labelling",
    "adapt": "fine-tune a model on a few labelled utterances",
    "evaluate": "score a model on labelled utterances",
    "compile": "write a model that runs without torch, and starts in a second",
    "serve": "answer over HTTP, also in Rasa's protocol",
    "convert": "rewrite utterances in another file format",
    "export": "write a corpus as Parquet, with a dataset card",
    "train": "train a model from a recipe",
    "demo": "try it all in a local web page",
}


def build_parser(command: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="slotwise", description="Pull slot values out of what people say.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == command:
            module = import_module(f".{name}", __package__)
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    args = build_parser(argv[0] if argv else None).parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as files are read; Windows would use its code page in a pipe
    try:
        with stopping_cleanly(), printable_warnings(), needing("this command"):
            status = args.run(args)
            sys.stdout.flush()
    except KeyboardInterrupt as interrupt:
        return 128 + getattr(interrupt, "number", signal.SIGINT)
    except BrokenPipeError:
        _abandon_stdout()
        return 141
    except (ValueError, OSError) as error:
        print(f"slotwise: {' '.join(printable(_explained(error)).split())}", file=sys.stderr)
        return 1
    return status or 0


def _explained(error: Exception) -> str:
    try:
        sys.stdout.flush()
    except OSError as failure:
        _abandon_stdout()
        return f"standard output: cannot write here ({failure.strerror})"
    return str(error)


def _abandon_stdout() -> None:
    """Point standard output at the null device, so that Python's last flush raises no second error."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
