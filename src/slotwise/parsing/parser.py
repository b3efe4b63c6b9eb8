"""`Parser`: a text and a schema in, an intent and typed values out."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime, time
from functools import lru_cache, partial
from itertools import islice
from typing import Any

from ..errors import SlotwiseError
from ..formats.checks import check_length, shown
from ..formats.running import run_call
from ..formats.schemas.reading import SchemaLike, read_record_schema, read_schema
from ..loading.load import FillerLike, load_filler
from ..processing.batching import check_work
from ..processing.slots import spoken_name
from ..processing.words import split_words
from ..schema.patterns import pattern_budget
from .assembly import assemble
from .english import tokens
from .fields import PreparedIntent
from .finder import MentionFinder
from .intents import threshold
from .items import group
from .prepared import PreparedSchema, prepare_intents
from .selection import select
from .sentence_encoder import SentenceEncoder
from .state import ParserState
from .turns import Parse, Turn, claim, decide, exchange, whole_answer
from .values import Context, conventions

MAX_WORDS, MAX_WORK = 1_000, 50_000  # of one text; its work is its words times its slots

_CHUNK = 256
_SMALL_SCHEMAS_KEPT, _LARGE_SCHEMAS_KEPT, _SMALL_SCHEMA_CHARACTERS = 32, 2, 10_000  # of records' own


class Parser:
    """Turns a sentence into a call: an intent, typed values, the required ones that are missing, and their spans.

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
        self._prepared = PreparedSchema(intents, self._encoder, state) if intents else None
        self.intents = [intent.name for intent in intents if intent.name]
        self._small_prepared, self._large_prepared = (
            lru_cache(kept)(
                lambda text: PreparedSchema(prepare_intents(read_record_schema(text)), self._encoder, state)
            )
            for kept in (_SMALL_SCHEMAS_KEPT, _LARGE_SCHEMAS_KEPT)
        )

    def __call__(
        self,
        inputs: Any,
        *,
        now: datetime | date | str | None = None,
        context: str | None = None,
        expecting: Iterable[str] | str | None = None,
        require_intent: bool | None = None,
    ) -> Any:
        """The parse of a text or record; a list of them for a list; a lazy iterator of them for an iterator.

        Args:
            now: When it was said, for "tomorrow". By default, the local time.
            context, expecting: What the assistant just said, and the slots that it asked for.

        A record's own `schema`, `now`, `locale`, `context` and `expecting` come first. Other keys are carried along.
        """
        single = isinstance(inputs, str | bytes | Mapping) or not isinstance(inputs, Iterable)
        given = {"now": as_moment(now), "context": context, "expecting": _names(expecting)}
        turns = (self._turn(item, given) for item in ([inputs] if single else inputs))
        parses = self._stream(turns, self.require_intent if require_intent is None else require_intent)
        return next(parses) if single else parses if isinstance(inputs, Iterator) else list(parses)

    def run(self, call: Mapping[str, Any]) -> Any:
        """What the call's function returns, given the arguments as the types that it declares. Await an async one."""
        return run_call(self.schema, call)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Parser, require_intent=self.require_intent, locale=self.locale), (self.schema, self._fill)

    def check(self, record: Mapping[str, Any]) -> tuple[int, int]:
        """The record's numbers of words and slots. Raises the `ValueError` that parsing it would."""
        turn = self._turn(record, dict.fromkeys(("now", "context", "expecting")))
        return _size(turn.text, turn.prepared)

    def _record_prepared(self, schema: Any) -> PreparedSchema:
        try:
            text = json.dumps(schema)
        except RecursionError:
            raise SlotwiseError("a record's schema is nested too deeply: flatten it") from None
        return (self._small_prepared if len(text) <= _SMALL_SCHEMA_CHARACTERS else self._large_prepared)(text)

    def _turn(self, item: Any, given: Mapping[str, Any]) -> Turn:
        record = item if isinstance(item, Mapping) else {"text": item}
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
        return Turn(record, prepared, as_moment(own["now"]), locale, context, expecting)

    def _stream(self, turns: Iterator[Turn], require_intent: bool) -> Iterator[Parse]:
        while chunk := list(islice(turns, _CHUNK)):
            options = self._options(chunk, require_intent)
            pairs = [(turn, intent) for turn, own in zip(chunk, options, strict=True) for intent in own]
            queries = [self._query(turn, intent) for turn, intent in pairs if intent.prompt]
            found = iter(self._fill.candidates(queries))
            for turn, own in zip(chunk, options, strict=True):
                with pattern_budget():
                    calls = {i: self._call(turn, i, next(found) if i.prompt else [], len(own) == 1) for i in own}
                parse: Parse = {
                    "text": turn.text,
                    "intent": None,
                    "intent_score": None,
                    "values": {},
                    "missing": [],
                    "spans": [],
                }
                if intent := decide(turn, own, calls, require_intent):
                    parse |= calls[intent] | {
                        "intent": intent.name or None,
                        "intent_score": round(own[intent], 4) if intent.name else None,
                    }
                yield parse | {key: value for key, value in turn.record.items() if key not in parse}

    def _options(self, turns: list[Turn], require_intent: bool) -> list[dict[PreparedIntent, float]]:
        """The intents worth filling, with their scores: the best, and before it, the one that a question was about."""
        texts = {text: None for turn in turns if turn.prepared.index for text in (turn.text, exchange(turn))}
        vectors = dict(zip(texts, self._encoder.embed(list(texts)), strict=True)) if texts else {}
        options = []
        for turn in turns:
            if turn.prepared.index is None:
                options.append({turn.prepared.intents[0]: 1.0})
                continue
            scores, own = turn.prepared.index.scores(turn.text, vectors[turn.text]), {}
            best = max(scores, key=lambda intent: round(scores[intent], 5))
            if turn.expecting:
                joint = turn.prepared.index.scores(turn.text, vectors[exchange(turn)])
                asker = max(joint, key=lambda intent: (*claim(intent, turn.expecting), round(joint[intent], 5)))
                own[asker] = joint[asker]
            least = threshold(best, 0 if own else 1)
            fits = scores[best] >= least and not turn.prepared.index.is_countered(best, vectors[turn.text])
            if (require_intent and not own) or (fits and turn.text.strip()):
                own.setdefault(best, scores[best])
            options.append(own)
        return options

    def _query(self, turn: Turn, intent: PreparedIntent) -> dict[str, Any]:
        query: dict[str, Any] = {"text": turn.text, "slots": intent.prompt}
        if self._fill.processor.context_size:
            asked = sorted({spoken_name(leaf.slot) for leaf in intent.asked(turn.expecting)})
            query |= {"context": turn.context, "expecting": asked or None}
        return query

    def _call(self, turn: Turn, intent: PreparedIntent, candidates: list[Any], is_only: bool) -> Parse:
        text, asked = turn.text, intent.asked(turn.expecting)
        finder = MentionFinder(text, intent, candidates, Context(turn.now, turn.locale, question=turn.context), asked)
        places = select(text, finder(turn.prepared.lists, self._encoder), intent.leaves)
        if asked and is_only and not places:
            places = whole_answer(text, asked)
        nouns = turn.prepared.nouns[intent]
        return assemble(text, intent.root, places, group(text, places, nouns, asked) if nouns else [])


def _size(text: str, prepared: PreparedSchema) -> tuple[int, int]:
    """The text's words and the slots of the largest intent, or a `ValueError` if they are past a limit."""
    check_length(len(text))
    words = max(len(split_words(text)), len(tokens(text)))
    if words > MAX_WORDS:
        raise SlotwiseError(f"the text has {words:,} words, and {MAX_WORDS:,} is the most to parse: split it")
    slots = max(len(intent.leaves) for intent in prepared.intents)
    check_work(words, slots, MAX_WORK)
    return words, slots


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
