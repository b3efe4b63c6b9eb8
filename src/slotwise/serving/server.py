"""Listening: who can reach an address, and how long a client may keep a connection waiting."""

import asyncio
import socket
from ipaddress import ip_address
from typing import Any

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from .worker import DEADLINE

PATIENCE, PATIENCE_AT_SHUTDOWN = 15, 3  # seconds for a client to send a request, or to take an answer


def is_loopback(host: str) -> bool:
    """Whether only this computer can reach `host`. An empty one means every address."""
    try:
        addresses = [str(found[4][0]) for found in socket.getaddrinfo(host or None, 0, flags=socket.AI_PASSIVE)]
    except (OSError, UnicodeError):
        return False
    return all(ip_address(address).is_loopback for address in addresses)


class TimedProtocol(H11Protocol):
    """Drops a client that is slow to send or to read. Uvicorn times only the silence that follows an answer."""

    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._allow(PATIENCE)

    def on_response_complete(self) -> None:
        self._allow(PATIENCE)
        super().on_response_complete()

    def shutdown(self) -> None:
        self._allow(PATIENCE_AT_SHUTDOWN)
        super().shutdown()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        super().connection_lost(exc)

    def _allow(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self.loop.call_later(seconds, self._expire, seconds)

    def _expire(self, seconds: float) -> None:
        is_being_answered = self.cycle and not (self.cycle.more_body or self.cycle.response_complete)
        if is_being_answered and not self.flow.write_paused:
            self._allow(seconds)
        else:
            self.transport.abort()


def serve(app: Any, host: str, port: int) -> None:
    uvicorn.run(app, host=host, port=port, http=TimedProtocol, access_log=False, timeout_graceful_shutdown=DEADLINE)
