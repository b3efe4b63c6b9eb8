"""Fixtures: `slotwise demo`, run by the command, and a client of it."""

import threading
from contextlib import contextmanager
from functools import partial
from queue import Queue

import httpx2
import pytest
import uvicorn

from slotwise.serving.page import session
from slotwise.workflows.segment import load_probe
from slotwise_cli.main import main

PATIENCE = 120  # seconds


@contextmanager
def _running(model, port=0):
    """The address of a server, for as long as it runs."""
    started = Queue()

    class Server(uvicorn.Server):
        def run(self, sockets):
            started.put((self, sockets[0].getsockname()))
            super().run(sockets)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(uvicorn, "Server", Server)
        patch.setattr("slotwise.serving.page.server._PORTS", [port])
        thread = threading.Thread(target=main, args=[["demo", "--model", model]], daemon=True)
        thread.start()
        server, (host, port) = started.get(timeout=PATIENCE)
    try:
        assert host == "127.0.0.1"
        yield f"http://{host}:{port}/"
    finally:
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def running(tiny_filler):
    return partial(_running, tiny_filler)


@pytest.fixture(scope="module")
def address(running, tiny_encoder):
    with pytest.MonkeyPatch.context() as patch, running() as address:
        patch.setattr(session, "load_probe", lambda: load_probe(tiny_encoder))  # it must name no other encoder
        yield address


@pytest.fixture
def client(address):
    with httpx2.Client(base_url=address, timeout=PATIENCE, trust_env=False) as client:
        yield client
        client.post("api/clear").raise_for_status()
