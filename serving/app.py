"""The server's routes, and what a request is held to."""

import hmac
import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Annotated, Any

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from ..parsing.parser import Parser
from ..processing.schema import Slots
from ..workflows.fill import fill_records
from .passes import QueueFullError, SharedPasses
from .rasa import button_message, rasa_message

MAX_BODY = 1_000_000  # bytes
MAX_RECORDS, MAX_CHARACTERS, MAX_SCHEMA_CHARACTERS = 256, 50_000, 50_000  # in one request
MAX_WAITING = 1024  # records, for each of `/parse` and `/fill`

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class Utterance(BaseModel):
    """A record. It may bring its own `schema` and `now` to `/parse`, or `slots` to `/fill`. Other keys come back."""

    model_config = ConfigDict(extra="allow")

    text: str
    context: str | None = None
    expecting: list[str] | str | None = None


class RasaRequest(BaseModel):
    text: str
    message_id: str | None = None
    token: str | None = None


def create_app(fill: Any, parser: Parser, *, slots: Slots | None = None, token: str | None = None) -> FastAPI:
    """One thread runs the model. With a `token`, every route that reaches the model needs it."""
    app = FastAPI(title="Slotwise", summary="Slot values and typed calls from what people say.")
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY)
    app.add_exception_handler(RequestValidationError, _explain)
    worker = ThreadPoolExecutor(1)

    def filled(records: list[Any]) -> list[Any]:
        return list(fill_records(records, partial(fill, slots=slots), own_slots=True))

    parsing, filling = (SharedPasses(work, worker, most_waiting=MAX_WAITING) for work in (parser, filled))

    def admit(bearer: Bearer, in_body: str | None = None) -> None:
        given = in_body or (bearer.credentials if bearer else "")
        if token and not hmac.compare_digest(given.encode(errors="replace"), token.encode()):
            raise HTTPException(401, "give the server's token, as a bearer token", {"WWW-Authenticate": "Bearer"})

    @app.post("/parse")
    async def parse(body: Utterance | list[Utterance], bearer: Bearer) -> Response:
        """The intent, typed values and spans of a record, or of each of a list."""
        admit(bearer)
        return _json(await _answer(parsing, body))

    @app.post("/fill")
    async def fill_slots(body: Utterance | list[Utterance], bearer: Bearer) -> Response:
        """The spans of a record, or of each of a list."""
        admit(bearer)
        return _json(await _answer(filling, body))

    @app.post("/model/parse")
    async def parse_for_rasa(body: RasaRequest, bearer: Bearer) -> Response:
        """A parse in Rasa's protocol, which has the token in the body."""
        admit(bearer, body.token)
        return _json(button_message(body.text) or rasa_message(await _answer(parsing, Utterance(text=body.text))))

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app


async def _answer(passes: SharedPasses, body: Utterance | list[Utterance]) -> Any:
    records = [one.model_dump(exclude_unset=True) for one in (body if isinstance(body, list) else [body])]
    schemas = {json.dumps(record[key]) for record in records for key in ("schema", "slots") if key in record}
    for size, most, what in [
        (len(records), MAX_RECORDS, "records"),
        (sum(len(r["text"]) + len(r.get("context") or "") for r in records), MAX_CHARACTERS, "characters of text"),
        (sum(map(len, schemas)), MAX_SCHEMA_CHARACTERS, "characters of schemas"),
    ]:
        if size > most:
            raise HTTPException(422, f"the request has {size:,} {what}, and {most:,} is the most: split it")
    try:
        results = await passes(records)
    except QueueFullError:
        raise HTTPException(503, "too many requests are waiting: try again", {"Retry-After": "1"}) from None
    except ValueError as error:
        raise HTTPException(422, str(error).encode(errors="replace").decode()) from None
    return results if isinstance(body, list) else results[0]


def _json(content: Any, status: int = 200) -> Response:
    """In ASCII, since a request's JSON may hold half of a character, which UTF-8 cannot."""
    return Response(json.dumps(content), status, media_type="application/json")


def _explain(request: Request, error: Any) -> Response:
    """One line, where the stock answer repeats the whole request for each form that the body might have had."""
    fault = max(error.errors(), key=lambda fault: len(fault["loc"]))
    key = next((f"{part}: " for part in fault["loc"] if part in Utterance.model_fields | RasaRequest.model_fields), "")
    cure = 'send {"text": ...} with Content-Type: application/json'
    return _json({"detail": f"{key}{fault['msg']}; {cure}"}, 422)
