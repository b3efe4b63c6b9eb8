import argparse
from importlib.util import find_spec


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", metavar="M", help="a filler's folder or Hub id, or starter-base (default: the starter)"
    )
    parser.add_argument("--port", type=int, metavar="N", help="on 127.0.0.1 (default: the first free one from 7860)")


def run(args: argparse.Namespace) -> None:
    if args.port is not None and not 0 < args.port < 65536:
        raise ValueError(f"--port must be from 1 to 65535, not {args.port}")
    if missing := [name for name in ("fastapi", "uvicorn") if find_spec(name) is None]:
        raise ValueError(f"the demo needs {' and '.join(missing)}: pip install {' '.join(missing)}")

    from slotwise.loading.load import load_filler
    from slotwise.serving.page.server import listen, serve

    with listen(args.port) as listener:
        serve(load_filler(args.model), listener)
