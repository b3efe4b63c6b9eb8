import argparse
import os
import sys
from importlib.util import find_spec

from .model_options import add_model_options, model_option, schema_option
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_options(parser)
    parser.add_argument(
        "--host", metavar="H", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)"
    )
    parser.add_argument("--port", metavar="N", type=int, default=8000, help="(default: 8000)")
    parser.epilog = "If SLOTWISE_TOKEN is set, requests must give it as a bearer token."


def run(args: argparse.Namespace) -> None:
    if not 0 <= args.port < 65536:
        raise ValueError(f"--port must be from 0 to 65535, not {args.port}")
    if missing := [name for name in ("fastapi", "uvicorn") if find_spec(name) is None]:
        raise ValueError(f"the server needs {' and '.join(missing)}: pip install {' '.join(missing)}")

    import uvicorn

    from slotwise import Parser
    from slotwise.serving.app import create_app

    fill = model_option(args)
    parser = Parser(args.schema or args.slots, fill)
    try:
        slots = schema_option(args)
    except ValueError as error:  # such as a schema of intents alone, which is enough to parse with
        slots = None
        print(printable(f"slotwise: /fill will not use the schema: {error}"), file=sys.stderr)
    app = create_app(fill, parser, slots=slots, token=os.environ.get("SLOTWISE_TOKEN"))
    uvicorn.run(app, host=args.host, port=args.port, access_log=False)
