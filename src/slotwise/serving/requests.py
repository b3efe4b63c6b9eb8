"""A request's body as records, its limits, and its answer as JSON. Both of the server's processes use this."""

import hmac
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError

from ..formats.messages import earlier_turns, from_chat, is_chat
from ..parsing.turns import previous_calls
from ..schema.limits import is_finite

MAX_BODY = 1_000_000  # bytes
MAX_RECORDS, MAX_CHARACTERS, MAX_SCHEMA_CHARACTERS, MAX_WORDS = 256, 50_000, 50_000, 10_000  # in one request
SMALL_BODY, SMALL_RECORDS, SMALL_CHARACTERS, SMALL_SCHEMA_CHARACTERS = 10_000, 4, 250, 600
MAX_CALL_CHARACTERS, SMALL_CALL_CHARACTERS = 50_000, 1_000  # of `previous`
RASA = "/model/parse"
CURE = 'send {"text": ...} with Content-Type: application/json'


class Utterance(BaseModel):
    """A record. It may bring a `schema`, `now` and `locale` to `/parse`, or `slots` to `/fill`. Others come back."""

    model_config = ConfigDict(extra="allow")

    text: str
    context: str | None = None
    expecting: list[str] | str | None = None


class Turn(Utterance):
    """A record to parse. `previous` is the last result, or its calls."""

    previous: list[dict[str, Any]] | dict[str, Any] | None = None


class Chat(BaseModel):
    """Messages that end with the user's. Any `tools` are the schema, and other keys are as in a record."""

    model_config = ConfigDict(extra="allow")

    messages: list[dict[str, Any]]
    tools: list[dict[str, Any]] | None = None


class RasaRequest(BaseModel):
    text: str
    message_id: str | None = None
    token: str | None = None


class TokenError(ValueError):
    pass


class Batch(NamedTuple):
    """The records of one request to `route`. If it gave a list, `many` is true."""

    route: str
    records: list[dict[str, Any]]
    many: bool

    def turns(self) -> list[dict[str, Any]]:
        """All that the model reads: the records, and the earlier turns of chats."""
        chats = self.records if self.route == "/parse" else []
        return [*self.records, *(turn for record in chats for turn in earlier_turns(record))]

    def characters(self) -> int:
        return sum(len(turn["text"]) + len(turn.get("context") or "") for turn in self.turns())

    def call_characters(self) -> int:
        """Of a result that is given as `previous`, only the calls are read."""
        turns = self.turns() if self.route == "/parse" else []
        return sum(len(json.dumps(call)) for turn in turns for call in previous_calls(turn.get("previous")))

    def schemas(self) -> set[str]:
        return {json.dumps(record[key]) for record in self.records for key in ("schema", "slots") if key in record}

    def is_small(self) -> bool:
        """Whether it takes about as long as one sentence. A `$ref` can make a short schema stand for a long one."""
        schemas = "".join(self.schemas())
        return (
            len(self.turns()) <= SMALL_RECORDS
            and self.call_characters() <= SMALL_CALL_CHARACTERS
            and self.characters() <= SMALL_CHARACTERS
            and len(schemas) * 2 ** schemas.count('"$ref"') <= SMALL_SCHEMA_CHARACTERS
        )


def is_token(given: str | None, token: str | None) -> bool:
    return not token or hmac.compare_digest((given or "").encode(errors="replace"), token.encode(errors="replace"))


def read_batch(route: str, body: bytes, token: str | None = None) -> Batch:
    """The checked records, or a `ValueError`. A `token` is one that the body must hold, as in Rasa's protocol."""
    given = finite_json(body)
    if not is_token(str(given.get("token") or "") if isinstance(given, Mapping) else None, token):
        raise TokenError
    given = {"messages": given} if route == "/parse" and is_chat(given) else given
    many = isinstance(given, list) and route != RASA
    records: Any = given if many else [given]
    check_size(len(records), MAX_RECORDS, "records")
    records = list(map(from_chat, records)) if route == "/parse" else records
    try:
        for record in records:
            (RasaRequest if route == RASA else Turn if route == "/parse" else Utterance).model_validate(record)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        raise ValueError(f"{''.join(f'{key}: ' for key in fault['loc'][:1])}{fault['msg']}; {CURE}") from None
    batch = Batch(route, [{"text": given["text"]}] if route == RASA else records, many)
    check_size(len(batch.turns()), MAX_RECORDS, "records and earlier turns")
    check_size(batch.characters(), MAX_CHARACTERS, "characters of text")
    check_size(batch.call_characters(), MAX_CALL_CHARACTERS, "characters of previous calls")
    check_size(sum(map(len, batch.schemas())), MAX_SCHEMA_CHARACTERS, "characters of schemas")
    return batch


def check_size(size: int, most: int, what: str) -> None:
    if size > most:
        raise ValueError(f"the request has {size:,} {what}, and {most:,} is the most: split it")


def finite_json(text: str | bytes) -> Any:
    """As `json.loads`, but `NaN`, `Infinity`, a number past a float's range and deep nesting are a `ValueError`."""
    try:
        value = json.loads(text, parse_int=lambda digits: int(digits) if len(digits) < 400 else float(digits))
        if is_finite(value):
            return value
    except RecursionError:
        raise ValueError("the request is nested too deeply: flatten it") from None
    except ValueError as error:
        raise ValueError(f"the body is not JSON ({error}); {CURE}") from None
    raise ValueError("the request has a number that is out of range: give finite ones, under 1e308")


def as_json(content: Any) -> bytes:
    """In ASCII, since a request's JSON may hold half of a character, which UTF-8 cannot."""
    return json.dumps(content, allow_nan=False).encode()
