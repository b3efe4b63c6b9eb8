"""A turn's one call: the intent that is nearest by sentence vector, if its values make up for the distance."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import regex

from ...processing.filler import Filler
from ...processing.slots import spoken_name
from ...schema.patterns import pattern_budget
from ..assembly import Arguments, assemble
from ..choices import ChoiceList
from ..clauses import NOTHING, Clause, Option, exchange, guess_earlier
from ..english import FUNCTION_WORDS, content_words, tokens
from ..fields import Field, PreparedIntent
from ..items import group
from ..mentions import Mention
from ..results import Call, Reading
from ..selection import THRESHOLD
from ..sentence_encoder import SentenceEncoder
from ..turns import Earlier, Turn
from ..values import Context
from ..weights import softmax
from .finder import MentionFinder
from .selection import select

# The least score of a text that fills an intent's slots, and of one that fills none. A sentence of description is
# near to every text on its topic, so it needs more than a name does.
_NAMED, _EXEMPLIFIED, _DESCRIBED = (0.2, 0.3), (0.28, 0.36), (0.35, 0.55)
_SENTENCE = 7  # words
_CHOICE_BONUS, _NAME_BONUS = 0.08, 0.08
_SHARPNESS = 20  # of the softmax that makes chances of scores
_LONGEST_ANSWER = 6  # words
_NO_VALUE = regex.compile(r"(?i)^(?:yes|no|none|nope|not|never|cancel|stop|quit|help)\b|\?|n['’]t\b")
_ANSWERING = {"actually", "let", "make", "mean", "ok", "say", "sorry", "thanks", "think", "wait", "yes"}


class RuleReader:
    def __init__(self, fill: Filler, encoder: SentenceEncoder) -> None:
        self._fill, self._encoder = fill, encoder

    def __call__(self, turns: Sequence[Turn], *, require_intent: bool) -> Iterator[Reading]:
        texts = {text: None for turn in turns if turn.prepared.intents[0].name for text in (turn.text, exchange(turn))}
        vectors = dict(zip(texts, self._encoder.embed(list(texts)), strict=True)) if texts else {}
        scores = [_scores(turn, vectors) for turn in turns]
        options = [_options(turn, own, require_intent) for turn, own in zip(turns, scores, strict=True)]
        pairs = [(turn, intent) for turn, own in zip(turns, options, strict=True) for intent in own]
        found = iter(self._fill.candidates([self._query(turn, intent) for turn, intent in pairs if intent.prompt]))
        for turn, scored, own in zip(turns, scores, options, strict=True):
            with pattern_budget():
                read = {i: self._arguments(turn, i, next(found) if i.prompt else [], len(own) == 1) for i in own}
            intent = _decide(turn, scored, read, require_intent)
            clause = _clause(turn, scored, intent)
            yield Reading(turn, [clause], [Call(clause, read[intent])] if intent else [])

    def _query(self, turn: Turn, intent: PreparedIntent) -> dict[str, Any]:
        query: dict[str, Any] = {"text": turn.text, "slots": intent.prompt}
        if self._fill.processor.context_size:
            asked = sorted({spoken_name(leaf.slot) for leaf in _asked(turn, intent)})
            query |= {"context": turn.context, "expecting": asked or None}
        return query

    def _arguments(self, turn: Turn, intent: PreparedIntent, candidates: list[Any], is_only: bool) -> Arguments:
        text, asked = turn.text, _asked(turn, intent)
        finder = MentionFinder(text, intent, candidates, Context(turn.now, turn.locale, question=turn.context), asked)
        places = select(text, finder(turn.prepared.lists, self._encoder), intent.leaves)
        if asked and is_only and not places:
            places = _whole_answer(text, asked)
        chance = float(np.prod([1 - first.score if first.error else first.score for first, *_ in places]))
        nouns = turn.prepared.nouns[intent]
        items = group(text, places, nouns, asked) if nouns else []
        read = assemble(text, intent.root, places, items, turn.earlier.get(intent, Earlier()), chance)
        if intent in turn.earlier and _is_new_request(turn, intent, read):
            del turn.earlier[intent]
            return assemble(text, intent.root, places, items, Earlier(), chance)
        return read


def _asked(turn: Turn, intent: PreparedIntent) -> set[Field]:
    return intent.asked(turn.expecting or list(turn.earlier.get(intent, Earlier()).waiting))


def _scores(turn: Turn, vectors: dict[str, np.ndarray]) -> dict[PreparedIntent, float]:
    """An intent gains a little if the text spells one of its choices or, with no examples, its whole name."""
    prepared, text = turn.prepared, turn.text
    if not prepared.intents[0].name:
        return {prepared.intents[0]: 1.0}
    if turn.expecting and not turn.earlier:
        guess_earlier(turn, vectors[exchange(turn)])
    words, lists = set(content_words(text)), prepared.lists
    spelt = {choices for choices in set(lists.values()) if _spells_a_word(text, choices)}
    scores, cosines = {}, prepared.index.cosines(vectors[text])
    for intent, (mean, nearest) in cosines.items():
        name = set() if intent.has_examples else set(content_words(intent.name))
        bonus = _CHOICE_BONUS * any(lists.get(leaf) in spelt for leaf in intent.leaves)
        bonus += _NAME_BONUS * bool(name and name <= words)
        cosine = mean if intent.has_examples else (mean + nearest) / 2
        scores[intent] = min(max(cosine + bonus, 0), 1) if mean or nearest else 0
    return scores


def _options(turn: Turn, scores: dict[PreparedIntent, float], require_intent: bool) -> list[PreparedIntent]:
    """The intents worth filling: the best, and before it, the one that the turn may go on with."""
    best = max(scores, key=lambda intent: round(scores[intent], 5))
    own = [max(turn.earlier, key=lambda i: (bool(turn.earlier[i].waiting), scores[i]))] if turn.earlier else []
    fits = scores[best] >= _threshold(best, 0 if own else 1) and turn.text.strip()
    return [*own, best] if best not in own and (not best.name or fits or (require_intent and not own)) else own


def _says_more(turn: Turn, read: Arguments) -> bool:
    """Whether the text has two words beside its values."""
    words = [(start, end) for start, end in tokens(turn.text) if turn.text[start].isalnum()]
    rest = [turn.text[a:b].lower() for a, b in words if not any(s["start"] <= a < s["end"] for s in read.spans)]
    return len(set(rest) - FUNCTION_WORDS - _ANSWERING) >= 2


def _is_new_request(turn: Turn, intent: PreparedIntent, read: Arguments) -> bool:
    """After a complete call, only a text that is little more than values changes it."""
    return bool(intent.name) and not turn.earlier[intent].waiting and _says_more(turn, read)


def _decide(
    turn: Turn, scores: dict[PreparedIntent, float], read: dict[PreparedIntent, Arguments], is_required: bool
) -> PreparedIntent | None:
    """An answer stays with its question, unless it says more. Values make up for a low score."""
    if not read:
        return None
    intent, *others = read
    said = {slot for slot, _ in read[intent].said}
    if others:
        return intent if said and not _says_more(turn, read[intent]) else others[0]
    filled = len(said) / (len(said) + len(read[intent].missing)) if said else 0
    return intent if is_required or intent in turn.earlier or scores[intent] >= _threshold(intent, filled) else None


def _clause(turn: Turn, scores: dict[PreparedIntent, float], chosen: PreparedIntent | None) -> Clause:
    """The whole text. No call scores as the best intent's mean threshold, and an answer as well as any rival."""
    best = max(scores, key=scores.__getitem__)
    least = (_threshold(best, 0) + _threshold(best, 1)) / 2
    logits = [
        least,
        *(
            max(scores[best], least) + 2 * _NAME_BONUS if i is chosen and i in turn.earlier else score
            for i, score in scores.items()
        ),
    ]
    options = [NOTHING, *(Option(intent, intent in turn.earlier) for intent in scores)]
    place = 0 if chosen is None else 1 + list(scores).index(chosen)
    chances = softmax(_SHARPNESS * np.array(logits))
    return Clause(0, len(turn.text), options, chances, place)


def _spells_a_word(text: str, choices: ChoiceList) -> bool:
    words = (text[match.start : match.end].lower() for match in choices.find(text, typos=False))
    return any(len(word) > 2 and word not in FUNCTION_WORDS for word in words)


def _threshold(intent: PreparedIntent, filled: float) -> float:
    """The score that an intent needs from a text that has this share of its values."""
    is_described = len(intent.description.split()) >= _SENTENCE
    least, most = _EXEMPLIFIED if intent.has_examples else _DESCRIBED if is_described else _NAMED
    return most - (most - least) * (filled**2 if intent.leaves else 0.5)


def _whole_answer(text: str, asked: set[Field]) -> list[list[Mention]]:
    """A short answer to a question for one slot of free text is its value."""
    answer, (field, *others) = text.strip().rstrip(".!"), asked
    is_short = len(answer.split()) <= _LONGEST_ANSWER and any(map(str.isalnum, answer))
    if others or field.type != "string" or field.choices or not is_short or _NO_VALUE.search(answer):
        return []
    start = text.index(answer)
    return [[Mention(field, start, start + len(answer), answer, THRESHOLD, field.violation(answer))]]
