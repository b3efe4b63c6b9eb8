import argparse
import os
import secrets
import sys
from functools import partial
from importlib.util import find_spec
from typing import Any, TextIO

from .model_options import add_model_options, model_option, schema_option
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_options(parser)
    parser.add_argument(
        "--host", metavar="H", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)"
    )
    parser.add_argument("--port", metavar="N", type=int, default=8000, help="(default: 8000)")
    parser.epilog = (
        "Requests must give SLOTWISE_TOKEN, if it is set, as a bearer token. "
        "If it is not, and other computers can reach the address, a token is made and printed."
    )


def run(args: argparse.Namespace) -> None:
    if not 0 <= args.port < 65536:
        raise ValueError(f"--port must be from 0 to 65535, not {args.port}")
    if missing := [name for name in ("fastapi", "uvicorn") if find_spec(name) is None]:
        raise ValueError(f"the server needs {' and '.join(missing)}: pip install {' '.join(missing)}")

    from slotwise.serving.app import create_app
    from slotwise.serving.server import is_loopback, serve
    from slotwise.serving.worker import Worker

    options = argparse.Namespace(**{key: value for key, value in vars(args).items() if key != "run"})
    with Worker(partial(_load, options)) as worker:
        fill, parser, slots = _load(options, sys.stderr)
        worker.wait_until_ready()
        token = os.environ.get("SLOTWISE_TOKEN")
        if not token and not is_loopback(args.host):
            token = secrets.token_urlsafe(24)
            print(f"slotwise: SLOTWISE_TOKEN is not set, so requests need the bearer token {token}", file=sys.stderr)
        serve(create_app(fill, parser, slots=slots, token=token, worker=worker), args.host, args.port)


def _load(args: argparse.Namespace, notes: TextIO | None = None) -> tuple[Any, Any, Any]:
    """The filler, the parser and the slots of `/fill`."""
    from slotwise import Parser

    fill = model_option(args)
    parser = Parser(args.schema or args.slots, fill)
    try:
        return fill, parser, schema_option(args)
    except ValueError as error:  # such as a schema of intents alone, which is enough to parse with
        if notes:
            print(printable(f"slotwise: /fill will not use the schema: {error}"), file=notes)
        return fill, parser, None
