"""Learn a `ParserState` from labelled records: intents' examples and slots, synonyms, and where line items end."""

import logging
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, pairwise
from typing import Any

from ..processing.filler import Filler
from ..processing.parsing_format import pack_vectors, unpack_vectors
from ..processing.record import Record, Span, drop_overlaps
from .choices import ChoiceList
from .fields import Field, PreparedIntent
from .items import cues, group, kinds_of
from .mentions import Mention
from .sentence_encoder import SentenceEncoder, is_among
from .state import ParserState

logger = logging.getLogger(__name__)

MOST_EXAMPLES = 100  # of each intent, and of none
_MOST_ORDERS, _ROUNDS, _STEP = 300, 8, 0.25


def learn_examples(state: ParserState, labels: Mapping[str, str], *, base: Filler, adapted: Filler) -> None:
    """Add each text's vector, by the filler `adapted`, to those that its `base` had. A new label replaces the old."""
    labels = {text: intent for text, intent in sorted(labels.items()) if text.strip()}
    if not labels:
        return
    examples: dict[str, list[str]] = {}
    if state.vectors:
        encoder = SentenceEncoder(base.embed)
        relabelled = encoder.embed(list(labels))
        for intent, own in state.vectors.items():
            examples[intent] = list(compress(own, ~is_among(encoder.spread(unpack_vectors(own)), relabelled)))
    for intent, vector in zip(labels.values(), pack_vectors(adapted.embed(list(labels))), strict=True):
        examples.setdefault(intent, []).append(vector)
    if any(len(own) > MOST_EXAMPLES for own in examples.values()):
        logger.warning(f"keeping a sample of {MOST_EXAMPLES} utterances of each intent that has more")
    state.vectors = {
        intent: random.Random(0).sample(own, min(len(own), MOST_EXAMPLES))
        for intent, own in sorted(examples.items())
        if own
    }


def learn_labels(state: ParserState, records: Sequence[Record]) -> None:
    """Add the slots that the records label with each intent, and in groups."""
    for record in records:
        spans = record["spans"] or []
        if record["intent"] and record["spans"] is not None:
            used = {*state.intent_slots.get(record["intent"], ()), *(span["slot"] for span in spans)}
            state.intent_slots[record["intent"]] = sorted(used)
        counts = Counter((span["slot"], span.get("group")) for span in spans if span.get("group") is not None)
        for (slot, _), count in counts.items():
            state.item_slots[slot] = state.item_slots.get(slot, False) or count > 1


def learn_synonyms(state: ParserState, records: Sequence[Record], intents: Sequence[PreparedIntent]) -> None:
    """Keep the words of each span whose `value` is one of its slot's choices."""
    choices = {(f.slot, str(c.value).casefold()) for intent in intents for f in intent.leaves for c in f.choices}
    for record in records:
        for span in record["spans"] or []:
            value, words = str(span.get("value")).casefold(), _words(record, span).casefold()
            if span.get("value") is not None and (span["slot"], value) in choices and words != value:
                known = state.synonyms.setdefault(span["slot"], {})
                for other in known:
                    known[other] = [phrase for phrase in known[other] if phrase != words]
                known[value] = sorted([*known.get(value, []), words])


def learn_breaks(state: ParserState, records: Sequence[Record], intents: Sequence[PreparedIntent]) -> None:
    """A perceptron over `items.cues`. It learns only from orders that are cut wrongly, and keeps its best round."""
    nouns = {intent: kinds_of(intent) for intent in intents}
    named = {intent.name: intent for intent in intents}
    orders = [
        (record["text"], places, nouns[intent])
        for record in records
        if (intent := named.get(record["intent"] or "") or named.get("")) and len(places := _places(record, intent)) > 1
    ]
    if len(orders) > _MOST_ORDERS:
        logger.warning(f"learning line items from a sample of {_MOST_ORDERS} of {len(orders):,} utterances")
    orders = random.Random(0).sample(orders, min(len(orders), _MOST_ORDERS))
    weights = {slot: dict(own) for slot, own in state.breaks.items()}
    for leaf in (leaf for intent in intents for leaf in intent.leaves):
        leaf.breaks = weights.setdefault(leaf.slot, {})
    fewest = len(orders) + 1
    for _ in range(_ROUNDS):
        wrong = [order for order in orders if any(_mistakes(*order))]
        if len(wrong) < fewest:
            fewest = len(wrong)
            state.breaks = {slot: dict(own) for slot, own in weights.items() if own}
        for order in wrong:
            for earlier, mention in list(_mistakes(*order)):
                step = _STEP if earlier.group != mention.group else -_STEP
                for cue in cues(order[0], earlier, mention):
                    mention.field.breaks[cue] = mention.field.breaks.get(cue, 0) + step
        if not wrong:
            break


def _words(record: Record, span: Span) -> str:
    return record["text"][span["start"] : span["end"]]


def _places(record: Record, intent: PreparedIntent) -> list[list[Mention]]:
    """The grouped spans, as `select` would give them, each with its labelled group."""
    places, groups = [], [span.get("group") for span in record["spans"] or []]
    for span in drop_overlaps(record["spans"] or []):
        value: Any = span.get("value", _words(record, span))
        place = [
            Mention(leaf, span["start"], span["end"], value, 1.0, group=groups.index(span.get("group")))
            for leaf in intent.leaves
            if leaf.kind and leaf.slot == span["slot"] and span.get("group") is not None
        ]
        places += [place] if place else []
    return places


def _mistakes(text: str, places: list[list[Mention]], nouns: dict[Field, ChoiceList]) -> Iterator[tuple[Mention, ...]]:
    """The neighbours that are parted though they belong together, or the reverse."""
    item_at = {r.start: i for i, (_, own) in reversed(list(enumerate(group(text, places, nouns, set())))) for r in own}
    for (earlier, *_), (mention, *_) in pairwise(places):
        is_parted = item_at.get(earlier.start, -1) != item_at.get(mention.start, -2)
        if is_parted != (earlier.group != mention.group):
            yield earlier, mention
