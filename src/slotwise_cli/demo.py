import argparse

from slotwise.errors import SlotwiseError
from slotwise.loading.load import load_filler

from .options import add_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_options(parser, "--model")
    parser.add_argument("--port", type=int, metavar="N", help="on 127.0.0.1 (default: the first free one from 7860)")


def run(args: argparse.Namespace) -> None:
    if args.port is not None and not 0 < args.port < 65536:
        raise SlotwiseError(f"--port must be from 1 to 65535, not {args.port}")

    from slotwise.serving.page.server import listen, serve

    with listen(args.port) as listener:
        serve(load_filler(args.model), listener)
