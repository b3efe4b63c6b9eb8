"""Serving the page to this computer only."""

import socket
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn

from ...processing.filler import Filler
from .app import create_page
from .session import Session

_HOST, _PORTS = "127.0.0.1", range(7860, 7960)


def listen(port: int | None) -> socket.socket:
    """On `port`, or on the first that is free."""
    for candidate in _PORTS if port is None else [port]:
        with suppress(OSError):
            return socket.create_server((_HOST, candidate))
    raise OSError(f"cannot serve on port {port or _PORTS[0]} of {_HOST}: choose another with --port")


def serve(filler: Filler, listener: socket.socket) -> None:
    """Print the page's address, and serve it until interrupted. The logs and the adapted model are then deleted."""
    with TemporaryDirectory(prefix="slotwise-") as folder:
        session = Session(filler, Path(folder))
        config = uvicorn.Config(
            create_page(session), log_level="warning", access_log=False, timeout_graceful_shutdown=3
        )
        server = uvicorn.Server(config)
        print(f"Open http://{_HOST}:{listener.getsockname()[1]}/ in a browser. Ctrl+C stops the server.", flush=True)
        try:
            with suppress(KeyboardInterrupt):
                server.run([listener])
        finally:
            session.stop_adapting(wait=True)
