import argparse
import shlex

from .options import add_options
from .terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", metavar="FOLDER", required=True, help="where to write the compiled model")
    parser.add_argument("--int8", action="store_true", help="eight-bit weights: a quarter of the size")
    add_options(parser, "--model", "--overwrite")


def run(args: argparse.Namespace) -> None:
    from slotwise.compiling.compile import compile_filler

    compile_filler(args.model, args.output, int8=args.int8, overwrite=args.overwrite)
    say(f"Wrote {args.output}. Use it with --model {shlex.quote(args.output)}")
