import argparse
import shlex
import sys

from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", metavar="FOLDER", required=True, help="where to write the compiled model")
    parser.add_argument(
        "--model", metavar="M", help="a filler's folder or Hub id, or starter-base (default: the starter)"
    )
    parser.add_argument("--int8", action="store_true", help="eight-bit weights: a quarter of the size")
    parser.add_argument("--overwrite", action="store_true", help="replace a compiled model in the output folder")


def run(args: argparse.Namespace) -> None:
    from slotwise.compiling.compile import compile_filler

    compile_filler(args.model, args.output, int8=args.int8, overwrite=args.overwrite)
    print(printable(f"Wrote {args.output}. Use it with --model {shlex.quote(args.output)}"), file=sys.stderr)
