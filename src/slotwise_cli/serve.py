import argparse
import os
import secrets
from functools import partial
from typing import Any

import slotwise
from slotwise.errors import SlotwiseError
from slotwise.workflows.inputs import given_slots

from .options import MODEL, add_options, model_option, schema_option
from .terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_options(parser, *MODEL, "--locale")
    parser.add_argument("--host", metavar="H", default="127.0.0.1", help="where to listen (default: 127.0.0.1)")
    parser.add_argument("--port", metavar="N", type=int, default=8000, help="(default: 8000)")
    parser.epilog = (
        "Requests must give SLOTWISE_TOKEN, if it is set, as a bearer token. "
        "If it is not, and other computers can reach the address, a token is made and printed."
    )


def run(args: argparse.Namespace) -> None:
    if not 0 <= args.port < 65536:
        raise SlotwiseError(f"--port must be from 0 to 65535, not {args.port}")

    from slotwise.serving.app import create_app
    from slotwise.serving.server import is_loopback, serve
    from slotwise.serving.worker import Worker

    options = argparse.Namespace(**{key: value for key, value in vars(args).items() if key != "run"})
    with Worker(partial(_load, options)) as worker:
        fill, parser, slots = _load(options, warn=True)
        worker.wait_until_ready()
        token = os.environ.get("SLOTWISE_TOKEN")
        if not token and not is_loopback(args.host):
            token = secrets.token_urlsafe(24)
            say(f"slotwise: SLOTWISE_TOKEN is not set, so requests need the bearer token {token}")
        serve(create_app(fill, parser, slots=slots, token=token, worker=worker), args.host, args.port)


def _load(args: argparse.Namespace, *, warn: bool = False) -> tuple[Any, Any, Any]:
    """The filler, the parser and the slots of `/fill`."""
    fill = model_option(args)
    parser = slotwise.Parser(schema_option(args), fill, locale=args.locale)
    try:
        return fill, parser, given_slots(schema_option(args))
    except ValueError as error:  # such as a schema of intents alone, which is enough to parse with
        if warn:
            say(f"slotwise: /fill will not use the schema: {error}")
        return fill, parser, None
