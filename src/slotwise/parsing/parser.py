"""`Parser`: a text and a schema in, calls out."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, time
from functools import lru_cache, partial
from itertools import islice
from typing import Any

from ..errors import SlotwiseError
from ..formats.checks import check_length, shown
from ..formats.messages import earlier_turns, from_chat, is_chat
from ..formats.running import run_call
from ..formats.schemas.reading import SchemaLike, read_record_schema, read_schema
from ..loading.load import FillerLike, load_filler
from ..processing.batching import check_work
from ..processing.words import split_words
from ..schema.patterns import pattern_budget
from .arguments import ArgumentFinder
from .clauses import Clause, ClauseFinder
from .decision import decide
from .english import tokens
from .prepared import PreparedSchema, prepare_intents
from .results import Reading
from .sentence_encoder import SentenceEncoder
from .state import ParserState
from .turns import Turn, earlier_calls, with_open_calls
from .values import conventions
from .weights import weights_of

MAX_WORDS, MAX_WORK = 1_000, 50_000  # of one text; its work is its words times its slots

_CHUNK = 256
_NOT_GIVEN: Mapping[str, Any] = dict.fromkeys(("now", "context", "expecting", "previous"))
_SMALL_SCHEMAS_KEPT, _LARGE_SCHEMAS_KEPT, _SMALL_SCHEMA_CHARACTERS = 32, 2, 10_000  # of records' own


class Parser:
    """Turns a sentence into calls: each a tool, its typed arguments, those that are missing, and a confidence.

    Args:
        schema: A file or a mapping of any dialect, a Pydantic class, or a list of tools or of such classes.
            By default, the model's own. What `adapt` learned of an intent or a slot goes to its namesake.
        model: A folder, a Hub id, a starter's name or a loaded pipeline. By default, the starter.
        require_intent: Always choose an intent, even for a text that fits none.
        locale: Such as "en-GB". It settles the order of day and month, the decimal point, the week's first day, `$`
            and a phone's country. By default they are as in en-US, and a phone has no country.
    """

    def __init__(
        self,
        schema: SchemaLike = None,
        model: FillerLike = None,
        *,
        require_intent: bool = False,
        locale: str | None = None,
    ) -> None:
        self.locale = as_locale(locale)
        schema = None if schema is None else read_schema(schema)
        intents = None if schema is None else prepare_intents(schema)  # it fails faster than a model loads
        self._fill, self.require_intent = load_filler(model), require_intent
        state = ParserState.of(self._fill)
        self.schema = schema or state.schema(self._fill.processor.slots)
        if intents is None:
            intents = prepare_intents(self.schema)
        self._encoder = SentenceEncoder(self._fill.embed)
        self._clauses, self.weights = ClauseFinder(self._fill, self._encoder), weights_of(self._fill.processor.calls)
        prepared = partial(PreparedSchema, encoder=self._encoder, state=state)
        self._prepared = prepared(intents) if intents else None
        self.intents = [intent.name for intent in intents if intent.name]
        self._small_prepared, self._large_prepared = (
            lru_cache(kept)(lambda text: prepared(prepare_intents(read_record_schema(text))))
            for kept in (_SMALL_SCHEMAS_KEPT, _LARGE_SCHEMAS_KEPT)
        )

    def __call__(
        self,
        inputs: Any,
        *,
        now: datetime | date | str | None = None,
        context: str | None = None,
        expecting: Iterable[str] | str | None = None,
        previous: Any = None,
        require_intent: bool | None = None,
    ) -> Any:
        """The parse of a text, record or chat; a list of them for a list; a lazy iterator of them for an iterator.

        Args:
            inputs: A chat is a list of messages that ends with the user's, or a record with such `messages`.
            now: When it was said, for "tomorrow". By default, the local time.
            context, expecting: What the assistant just said, and the slots that it asked for.
            previous: The last result, or its `calls`. An answer or a follow-up gives such a call again, changed.

        A record's own values of these, and its `schema` and `locale`, come first. Other keys are carried along.
        """
        single = isinstance(inputs, str | bytes | Mapping) or not isinstance(inputs, Iterable) or is_chat(inputs)
        given = {"now": as_moment(now), "context": context, "expecting": _names(expecting), "previous": previous}
        readings = self.readings([inputs] if single else inputs, given, require_intent=require_intent)
        parses = (reading.as_json(self.weights) for reading in readings)
        return next(parses) if single else parses if isinstance(inputs, Iterator) else list(parses)

    def run(self, call: Mapping[str, Any]) -> Any:
        """What the call's function returns, given the arguments as the types that it declares. Await an async one."""
        return run_call(self.schema, call)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Parser, require_intent=self.require_intent, locale=self.locale), (self.schema, self._fill)

    def readings(
        self, inputs: Iterable[Any], given: Mapping[str, Any] = _NOT_GIVEN, *, require_intent: bool | None = None
    ) -> Iterator[Reading]:
        """All that a parse is made from, for fitting its weights."""
        turns = (self.resumed_turn(item, given) for item in inputs)
        is_required = self.require_intent if require_intent is None else require_intent
        while chunk := list(islice(turns, _CHUNK)):
            clauses = self._clauses(chunk, require_intent=is_required)
            self._find_arguments(chunk, clauses)
            yield from map(partial(decide, weights=self.weights, require_intent=is_required), chunk, clauses)

    def check(self, record: Mapping[str, Any]) -> tuple[int, int]:
        """The record's numbers of words and slots. Raises the `ValueError` that parsing it would."""
        turn = self.turn(record)
        words, slots = _size(turn.text, turn.prepared)
        return words + sum(len(split_words(own["text"])) for own in earlier_turns(turn.record)), slots

    def resumed_turn(self, item: Any, given: Mapping[str, Any] = _NOT_GIVEN) -> Turn:
        """As `turn`, with the calls that a chat's earlier turns left open added to `previous`, by parsing them."""
        turn = self.turn(item, given)
        if not (turns := earlier_turns(turn.record)):
            return turn
        record = {key: value for key, value in turn.record.items() if key != "earlier_turns"}
        found: list[Any] = []
        for own in turns:
            own |= {"schema": record.get("schema"), "now": turn.now, "locale": turn.locale}
            own["previous"], found = with_open_calls(own["previous"], found), []
            with suppress(ValueError):  # one turn that is too long to parse must not end the chat
                found = self(own, require_intent=False)["calls"]
        return self.turn(record | {"previous": with_open_calls(record.get("previous"), found)}, given)

    def _record_prepared(self, schema: Any) -> PreparedSchema:
        try:
            text = json.dumps(schema)
        except RecursionError:
            raise SlotwiseError("a record's schema is nested too deeply: flatten it") from None
        return (self._small_prepared if len(text) <= _SMALL_SCHEMA_CHARACTERS else self._large_prepared)(text)

    def turn(self, item: Any, given: Mapping[str, Any] = _NOT_GIVEN) -> Turn:
        """A text, record or chat, checked, with its schema prepared."""
        record = {"messages": item} if is_chat(item) else item if isinstance(item, Mapping) else {"text": item}
        if record.get("text") is None and "messages" in record:
            record = from_chat({key: given[key] for key in ("context", "previous")} | dict(record))
        if not isinstance(record.get("text"), str):
            raise TypeError(f'expected a text, or a mapping with a "text", not {item!r}')
        own = {key: default if record.get(key) is None else record[key] for key, default in given.items()}
        if isinstance(schema := record.get("schema"), str):  # data never names a file to open
            raise SlotwiseError(f'a record\'s "schema" must be the schema itself, not {shown(schema)}')
        prepared = self._prepared if schema is None else self._record_prepared(schema)
        if prepared is None:
            raise SlotwiseError('there is no schema: give one (--schema FILE), or put a "schema" in each record')
        _size(record["text"], prepared)
        expecting = _names(own["expecting"])
        for name in expecting:
            if not any(intent.asked([name]) for intent in prepared.intents):
                raise SlotwiseError(f"expecting names {shown(name)}, which is not one of the slots: correct it")
        context = own["context"] if isinstance(own["context"], str) else None
        check_length(len(context or ""), "the context")
        locale = as_locale(record.get("locale") or self.locale)
        with pattern_budget():
            earlier = earlier_calls(own["previous"], prepared, expecting)
        now, has_previous = as_moment(own["now"]), own["previous"] is not None
        return Turn(record, prepared, now, locale, context, expecting, earlier, has_previous)

    def _find_arguments(self, turns: list[Turn], clauses: list[list[Clause]]) -> None:
        finders = [
            [
                (clause, i, ArgumentFinder(turn, intent, clause.start, clause.end, continues=continues))
                for clause in own
                for i, (intent, continues) in enumerate(clause.options)
                if intent and i in clause.tried
            ]
            for turn, own in zip(turns, clauses, strict=True)
        ]
        asking = [finder for own in finders for *_, finder in own if finder.intent.leaves]
        compared = {finder: finder.turn.text[finder.start : finder.end] for finder in asking if finder.has_long_lists}
        vectors = dict(zip(compared, self._encoder.embed(list(compared.values())), strict=True)) if compared else {}
        processor = self._fill.processor
        options = {"of_calls": processor.calls is not None, "has_context": bool(processor.context_size)}
        queries = [finder.query(**options, vector=vectors.get(finder)) for finder in asking]
        found = dict(zip(asking, self._fill.candidates(queries), strict=True))
        for own in finders:
            with pattern_budget():
                for clause, i, finder in own:
                    clause.arguments[i] = finder.read(found.get(finder, ()))


def _size(text: str, prepared: PreparedSchema) -> tuple[int, int]:
    """The text's words and the slots of the largest intent, or a `ValueError` if they are past a limit."""
    check_length(len(text))
    words = max(len(split_words(text)), len(tokens(text)))
    if words > MAX_WORDS:
        raise SlotwiseError(f"the text has {words:,} words, and {MAX_WORDS:,} is the most to parse: split it")
    check_work(words, prepared.most_slots, MAX_WORK)
    check_work(words, prepared.most_queries)
    return words, prepared.most_slots


def _names(expecting: Any) -> list[str]:
    return [expecting] if isinstance(expecting, str) else list(dict.fromkeys(map(str, expecting or [])))


def as_locale(locale: Any) -> str | None:
    try:
        conventions(None if locale is None else str(locale))
    except ValueError as error:
        raise SlotwiseError(f"{error}, not {shown(locale)}") from None
    return locale


def as_moment(now: Any) -> datetime:
    if now is None or isinstance(now, date):
        return now if isinstance(now, datetime) else datetime.combine(now, time()) if now else datetime.now()
    try:
        return datetime.fromisoformat(now)
    except (ValueError, TypeError):
        raise SlotwiseError(f"now must be a date and time such as 2027-03-01T09:00, not {shown(now)}") from None
