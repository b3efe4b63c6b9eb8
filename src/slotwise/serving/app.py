"""The server's routes. Small requests are batched together, and large ones queue for a second process."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect

from ..parsing.parser import Parser
from ..processing.filler import Filler
from ..processing.slots import Slots
from .answers import Models, button_answer, encoded
from .batching import DynamicBatcher, QueueFullError
from .requests import (
    CURE,
    MAX_BODY,
    RASA,
    SMALL_BODY,
    Chat,
    RasaRequest,
    TokenError,
    Turn,
    Utterance,
    as_json,
    is_token,
    read_batch,
)
from .worker import Worker

MAX_WAITING = 1024  # records of small requests, for each of `/parse` and `/fill`
MAX_LARGE_WAITING = 64  # requests

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def create_app(
    fill: Filler, parser: Parser, *, slots: Slots | None = None, token: str | None = None, worker: Worker | None = None
) -> FastAPI:
    """With a `token`, every route that reaches the model needs it. With no `worker`, one thread answers everything."""
    app = FastAPI(title="Slotwise", summary="Slot values and typed calls from what people say.")
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY)
    models, thread = Models(fill, parser, slots), ThreadPoolExecutor(1)
    parsing, filling = (DynamicBatcher(work, thread, most_waiting=MAX_WAITING) for work in (parser, models.filled))
    large_thread, large_places = ThreadPoolExecutor(1) if worker else thread, asyncio.Semaphore(MAX_LARGE_WAITING)

    async def answer(route: str, body: bytes, owed: str | None) -> bytes:
        """A large body is not even decoded here, since that would hold up the event loop."""
        if len(body) <= SMALL_BODY and (batch := read_batch(route, body, owed)).is_small():
            batcher = filling if route == "/fill" else parsing
            return button_answer(batch, parser) or encoded(batch, await batcher(batch.records), parser)
        if large_places.locked():
            raise QueueFullError
        async with large_places:
            work = (worker or models).answer
            return await asyncio.get_running_loop().run_in_executor(large_thread, work, route, body, owed)

    async def respond(route: str, request: Request, bearer: Bearer) -> Response:
        owed = None if is_token(bearer.credentials if bearer else None, token) else token
        try:
            if owed and route != RASA:
                raise TokenError
            if not re.match(r"(?i)application/([\w.-]+\+)?json\s*(;|$)", request.headers.get("content-type", "")):
                raise ValueError(f"the body is not marked as JSON; {CURE}")  # or any web page could post it
            return Response(await answer(route, await request.body(), owed), media_type="application/json")
        except TokenError:
            return _refusal(401, "give the server's token, as a bearer token", {"WWW-Authenticate": "Bearer"})
        except ValueError as error:
            return _refusal(422, str(error).encode(errors="replace").decode())
        except QueueFullError:
            return _refusal(503, "too many requests are waiting: try again", {"Retry-After": "1"})
        except ChildProcessError as error:
            return _refusal(503, f"{error}: split the request, or try again", {"Retry-After": "1"})
        except ClientDisconnect:
            return _refusal(408, "the request was cut off")

    @app.post("/parse", openapi_extra=_takes_records(Turn, Chat))
    async def parse(request: Request, bearer: Bearer) -> Response:
        """The calls, confidence and spans of a record or a chat, or of each of a list."""
        return await respond("/parse", request, bearer)

    @app.post("/fill", openapi_extra=_takes_records(Utterance))
    async def fill_slots(request: Request, bearer: Bearer) -> Response:
        """The spans of a record, or of each of a list."""
        return await respond("/fill", request, bearer)

    @app.post(RASA, openapi_extra=_takes(RasaRequest.model_json_schema()))
    async def parse_for_rasa(request: Request, bearer: Bearer) -> Response:
        """A parse in Rasa's protocol, which has the token in the body."""
        return await respond(RASA, request, bearer)

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app


def _takes_records(*kinds: Any) -> dict[str, Any]:
    records = [kind.model_json_schema() for kind in kinds]
    return _takes({"anyOf": [*records, {"type": "array", "items": {"anyOf": records}}]})


def _takes(schema: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def _refusal(status: int, detail: str, headers: dict[str, str] | None = None) -> Response:
    return Response(as_json({"detail": detail}), status, headers, media_type="application/json")
