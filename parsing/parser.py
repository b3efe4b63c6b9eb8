"""`Parser`: a text and a schema in, an intent and typed values out."""

import json
import logging
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import lru_cache
from itertools import islice
from typing import Any

from ..dataset_scripts.errors import SlotwiseError
from ..dataset_scripts.files.checks import shown
from ..loading.load import load_filler
from ..processing.schema import spoken_name
from .assembly import assemble
from .choices import MAX_EMBEDDED, ChoiceList
from .english import FUNCTION_WORDS, tokens
from .fields import Field, Intent
from .intents import IntentIndex, threshold
from .items import group, nouns_of
from .meanings import Meanings
from .readings import Reader, Reading
from .schema import read_intents
from .selection import THRESHOLD, select

logger = logging.getLogger(__name__)

Parse = dict[str, Any]

_CHUNK = 256
_RECORD_SCHEMAS_KEPT = 32
_LONGEST_ANSWER = 6  # words
_ANSWERING = {"actually", "let", "make", "mean", "ok", "say", "sorry", "thanks", "think", "wait", "yes"}
_TOO_LONG = f"%s has over {MAX_EMBEDDED:,} choices and synonyms, so they are matched by spelling and not by meaning"


class _Grammar:
    """A schema, with all that is embedded once for it."""

    def __init__(self, intents: list[Intent], meanings: Meanings) -> None:
        self.intents = intents
        self.lists: dict[Field, ChoiceList] = {}
        self.nouns: dict[Intent, dict[Field, ChoiceList]] = {}
        shared: dict[str, ChoiceList] = {}
        for intent in intents:
            kinds = dict.fromkeys(leaf.kind for leaf in intent.leaves if leaf.kind)
            self.nouns[intent] = {kind: ChoiceList([(kind.name, nouns_of(kind))]) for kind in kinds}
            for leaf in (leaf for leaf in intent.leaves if leaf.choices):
                if (key := json.dumps(leaf.choices)) not in shared:
                    has_meanings = leaf.type == "string" and not leaf.counts
                    shared[key] = ChoiceList(leaf.choices, meanings if has_meanings else None)
                    if has_meanings and shared[key].vectors is None:
                        logger.warning(_TOO_LONG, shown(leaf.slot))
                self.lists[leaf] = shared[key]
        self.index = IntentIndex(intents, self.lists, meanings) if intents[0].name else None


@dataclass
class _Turn:
    record: Mapping[str, Any]
    grammar: _Grammar
    now: datetime
    context: str | None
    expecting: list[str]

    @property
    def text(self) -> str:
        return self.record["text"]


class Parser:
    """Turns a sentence into a call: an intent, typed values, the required ones that are missing, and their spans.

    Args:
        schema: A file, a mapping, a JSON Schema, a Pydantic class, or a list of tools or of such classes.
            By default, the model's own slots.
        model: A folder, a Hub id, a starter's name or a loaded pipeline. By default, the starter.
        require_intent: Always choose an intent, even for a text that fits none.
    """

    def __init__(self, schema: Any = None, model: Any = None, *, require_intent: bool = False) -> None:
        intents = None if schema is None else read_intents(schema)  # first, since it fails faster than a model loads
        self._fill, self.require_intent = load_filler(model), require_intent
        if intents is None and self._fill.processor.slots:
            intents = read_intents({"slots": self._fill.processor.slots})
        self._meanings = Meanings(self._fill.embed)
        self._grammar = _Grammar(intents, self._meanings) if intents else None
        self.intents = [intent.name for intent in intents or [] if intent.name]
        self._record_grammar = lru_cache(_RECORD_SCHEMAS_KEPT)(
            lambda text: _Grammar(read_intents(json.loads(text)), self._meanings)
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

        A record's own `schema`, `now`, `context` and `expecting` come first, and its other keys are carried along.
        """
        single = isinstance(inputs, str | bytes | Mapping) or not isinstance(inputs, Iterable)
        given = {"now": as_moment(now), "context": context, "expecting": _names(expecting)}
        turns = (self._turn(item, given) for item in ([inputs] if single else inputs))
        parses = self._stream(turns, self.require_intent if require_intent is None else require_intent)
        return next(parses) if single else parses if isinstance(inputs, Iterator) else list(parses)

    def check(self, record: Mapping[str, Any]) -> None:
        """Raise the `ValueError` that parsing this record would, without parsing it."""
        self._turn(record, dict.fromkeys(("now", "context", "expecting")))

    def _turn(self, item: Any, given: Mapping[str, Any]) -> _Turn:
        record = item if isinstance(item, Mapping) else {"text": item}
        if not isinstance(record.get("text"), str):
            raise TypeError(f'expected a text, or a mapping with a "text", not {item!r}')
        own = {key: default if record.get(key) is None else record[key] for key, default in given.items()}
        if isinstance(schema := record.get("schema"), str):  # data never names a file to open
            raise SlotwiseError(f'a record\'s "schema" must be the schema itself, not {shown(schema)}')
        grammar = self._grammar if schema is None else self._record_grammar(json.dumps(schema))
        if grammar is None:
            raise SlotwiseError('there is no schema: give one (--schema FILE), or put a "schema" in each record')
        expecting = _names(own["expecting"])
        if unknown := [name for name in expecting if not any(intent.asked([name]) for intent in grammar.intents)]:
            raise SlotwiseError(f"expecting names {shown(unknown[0])}, which is not one of the slots: correct it")
        context = own["context"] if isinstance(own["context"], str) else None
        return _Turn(record, grammar, as_moment(own["now"]), context, expecting)

    def _stream(self, turns: Iterator[_Turn], require_intent: bool) -> Iterator[Parse]:
        while chunk := list(islice(turns, _CHUNK)):
            options = self._options(chunk, require_intent)
            pairs = [(turn, intent) for turn, own in zip(chunk, options, strict=True) for intent in own]
            queries = [self._query(turn, intent) for turn, intent in pairs if intent.prompt]
            found = iter(self._fill.candidates(queries))
            for turn, own in zip(chunk, options, strict=True):
                calls = {
                    intent: self._call(turn, intent, next(found) if intent.prompt else [], len(own) == 1)
                    for intent in own
                }
                intent = _decide(turn, own, calls, require_intent)
                head = {
                    "intent": intent and intent.name,
                    "intent_score": round(own[intent], 4) if intent and intent.name else None,
                }
                parse = (
                    {"text": turn.text}
                    | head
                    | (calls[intent] if intent else {"values": {}, "missing": [], "spans": []})
                )
                yield parse | {key: value for key, value in turn.record.items() if key not in parse}

    def _options(self, turns: list[_Turn], require_intent: bool) -> list[dict[Intent, float]]:
        """The intents worth filling, with their scores: the best, and before it, the one that a question was about."""
        texts = {text: None for turn in turns if turn.grammar.index for text in (turn.text, _exchange(turn))}
        vectors = dict(zip(texts, self._fill.embed(list(texts)), strict=True)) if texts else {}
        options = []
        for turn in turns:
            if turn.grammar.index is None:
                options.append({turn.grammar.intents[0]: 1.0})
                continue
            scores, own = turn.grammar.index.scores(turn.text, vectors[turn.text]), {}
            best = max(scores, key=lambda intent: round(scores[intent], 5))
            if turn.expecting:
                joint = turn.grammar.index.scores(turn.text, vectors[_exchange(turn)])
                asker = max(joint, key=lambda intent: (*_claim(intent, turn.expecting), round(joint[intent], 5)))
                own[asker] = joint[asker]
            least = threshold(best, 0 if own else 1)
            if (require_intent and not own) or (scores[best] >= least and turn.text.strip()):
                own.setdefault(best, scores[best])
            options.append(own)
        return options

    def _query(self, turn: _Turn, intent: Intent) -> dict[str, Any]:
        query = {"text": turn.text, "slots": intent.prompt}
        if self._fill.processor.context_size:
            asked = sorted({spoken_name(leaf.slot) for leaf in intent.asked(turn.expecting)})
            query |= {"context": turn.context, "expecting": asked or None}
        return query

    def _call(self, turn: _Turn, intent: Intent, candidates: list[Any], is_only: bool) -> Parse:
        text, asked = turn.text, intent.asked(turn.expecting)
        reader = Reader(text, intent, candidates, now=turn.now, asked=asked)
        places = select(text, reader(turn.grammar.lists, self._meanings), intent.leaves)
        if is_only and not places:
            places = _whole_answer(text, asked)
        nouns = turn.grammar.nouns[intent]
        return assemble(text, intent.root, places, group(text, places, nouns, asked) if nouns else [])


def _exchange(turn: _Turn) -> str:
    return f"{turn.context} {turn.text}" if turn.context and turn.expecting else turn.text


def _claim(intent: Intent, expecting: list[str]) -> tuple[int, bool]:
    """How many of the expected slots the intent has, and whether it requires any."""
    return sum(bool(intent.asked([name])) for name in expecting), any(f.required for f in intent.asked(expecting))


def _decide(turn: _Turn, scores: dict[Intent, float], calls: dict[Intent, Parse], is_required: bool) -> Intent | None:
    """An answer stays with its question, unless it has two words beside its values. Values make up for a low score."""
    if not scores:
        return None
    intent, *others = scores
    spans = calls[intent]["spans"]
    said = [span for span in spans if "error" not in span]
    if others:
        words = [(start, end) for start, end in tokens(turn.text) if turn.text[start].isalnum()]
        rest = [turn.text[a:b].lower() for a, b in words if not any(s["start"] <= a < s["end"] for s in spans)]
        return intent if said and len(set(rest) - FUNCTION_WORDS - _ANSWERING) < 2 else others[0]
    slots = len({span["slot"] for span in said})
    filled = slots / (slots + len(calls[intent]["missing"])) if slots else 0
    return intent if is_required or turn.expecting or scores[intent] >= threshold(intent, filled) else None


def _whole_answer(text: str, asked: set[Field]) -> list[list[Reading]]:
    """A short answer to a question for one slot of free text is its value."""
    answer = text.strip().rstrip(".!")
    for field in asked if len(asked) == 1 and any(map(str.isalnum, answer)) else ():
        if (
            field.type == "string"
            and not field.choices
            and len(answer.split()) <= _LONGEST_ANSWER
            and "?" not in answer
        ):
            start = text.index(answer)
            return [[Reading(field, start, start + len(answer), answer, THRESHOLD, field.complaint(answer))]]
    return []


def _names(expecting: Any) -> list[str]:
    return [expecting] if isinstance(expecting, str) else [str(name) for name in expecting or []]


def as_moment(now: Any) -> datetime:
    if now is None or isinstance(now, date):
        return now if isinstance(now, datetime) else datetime.combine(now, time()) if now else datetime.now()
    try:
        return datetime.fromisoformat(now)
    except (ValueError, TypeError):
        raise SlotwiseError(f"now must be a date and time such as 2027-03-01T09:00, not {shown(now)}") from None
