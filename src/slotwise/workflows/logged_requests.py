"""What each turn of a log asks for. A log has a call only where it was made, which may be some questions later."""

import logging
from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..errors import SlotwiseError
from ..formats.checks import mappings
from ..formats.messages import has_question
from ..parsing.alignment import Aligner, likely_now
from ..parsing.parser import Parser
from ..processing.filler import Filler
from .inputs import turn_of

logger = logging.getLogger(__name__)


def logged_requests(records: Sequence[Any], parser: Parser, fill: Filler, *, to_learn: bool) -> list[Any]:
    """The records, with a `now` that fits their dates, and with each call at the turns that ask for it.

    One that cannot be parsed loses its `calls`, and so does an answer that only confirms. `to_learn` from them, a
    request also gets its incomplete calls, and a request that is in doubt gets no label.
    """
    done = [_dated(record) for record in _parsable(records, parser)]
    for i in reversed(range(1, len(done))):
        before, record = done[i - 1 : i + 1]
        asked = [turn.get("text") for turn in mappings(record, "earlier_turns")[-1:]] if record.get("calls") else []
        if asked == [before["text"]] and before.get("calls") == []:
            done[i - 1 : i + 1] = _shared_out(before, record, parser, fill, to_learn=to_learn)
    return _without_abandoned(done, parser) if to_learn else done


def _without_abandoned(records: list[Any], parser: Parser) -> list[Any]:
    """A request that lacked a value, and whose question got no answer, is no example of asking for nothing."""
    places = [i for i, r in enumerate(records) if r.get("got_question") and r.get("calls") == [] and r["spans"] is None]
    parses = zip(places, parser([_as_turn(records[i]) for i in places]), strict=True)
    if abandoned := {i for i, parse in parses if any(call["missing"] for call in parse["calls"])}:
        logger.warning(f"left out {len(abandoned):,} requests that got a question, and never a call")
    return [_with_calls(record, []) if i in abandoned else record for i, record in enumerate(records)]


def _as_turn(record: Any) -> dict[str, Any]:
    return turn_of(record) | {"schema": record.get("schema")}


def _parsable(records: Sequence[Any], parser: Parser) -> list[Any]:
    done, causes = list(records), Counter[str]()
    for i in (i for i, record in enumerate(records) if record.get("calls") is not None):
        try:
            parser.check(_as_turn(done[i]))
        except ValueError as error:
            causes[str(error)] += 1
            done[i] = done[i] | {"calls": None}
    if causes and not any(record.get("calls") is not None or record["spans"] for record in done):
        raise SlotwiseError(next(iter(causes)))
    for cause, count in causes.items():
        logger.warning(f"left out the calls of {count:,} utterances that cannot be parsed ({cause})")
    return done


def _dated(record: Any) -> Any:
    """A date may have been said in an earlier turn."""
    if not record.get("calls") or record["spans"] is not None or record.get("now"):
        return record
    texts = [record["text"], *(str(turn.get("text")) for turn in reversed(mappings(record, "earlier_turns")))]
    days = (likely_now(text, record["calls"], record.get("locale")) for text in texts)
    return record | {"now": next(filter(None, days), None)}


def _shared_out(before: Any, record: Any, parser: Parser, fill: Filler, *, to_learn: bool) -> tuple[Any, Any]:
    """The two turns, of which the first got no call, and the second got those that the first may have opened.

    The first opened a call if it says an argument that the second does not, or seems to the parser to ask for the
    tool. A call that lacked nothing needs more: such an argument, and a question in reply.
    """
    dated = before | {"now": before.get("now") or record.get("now")}
    request, answer = parser.turn(_as_turn(dated)), parser.turn(_as_turn(record))
    calls = record["calls"]
    if not all((call["name"] or "") in turn.prepared.named for call in calls for turn in (request, answer)):
        return before, record
    said = [
        {span["slot"].partition(".")[0] for span in own.spans or ()}
        for own in Aligner(answer, fill)(calls, record["spans"])
    ]
    unsaid = [
        call | {"arguments": {name: value for name, value in (call.get("arguments") or {}).items() if name not in own}}
        for call, own in zip(calls, said, strict=True)
    ]
    seeming = {call["name"] for call in parser(request.record)["calls"]}
    was_asked = has_question(record.get("context"))
    opened, left, is_doubtful = [], [], False
    for call, opening, words, own in zip(calls, unsaid, said, Aligner(request, fill)(unsaid, None), strict=True):
        is_whole = not any(own.intent.root.missing(opening["arguments"]))
        is_opened = bool(own.spans and was_asked if is_whole else own.spans or call["name"] in seeming)
        opened += [opening] if is_opened and (is_whole or to_learn) else []
        left += [call] if words or not (is_opened and is_whole) else []
        is_doubtful |= is_opened and is_whole and call["name"] not in seeming  # the assistant may have offered it
    if not opened:
        return before, record
    if not to_learn:
        return dated | {"calls": opened}, record | {"calls": left or None}
    return _with_calls(dated, [] if is_doubtful else opened), _with_calls(record | {"previous": opened}, left)


def _with_calls(record: Any, calls: list[Any]) -> Any:
    """With none, it has no label."""
    return record | {"calls": calls or None, "intent": calls[0]["name"] if calls else None}
