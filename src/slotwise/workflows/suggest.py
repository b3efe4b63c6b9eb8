"""Pick the utterances most worth labelling, and label them with the model for the user to correct."""

import logging
import math
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from ..errors import SlotwiseError
from ..formats.checks import listed
from ..formats.extras import without
from ..formats.labelled import Data, each_record, origin_of
from ..formats.schemas.reading import SchemaLike, read_schema
from ..loading.load import FillerLike, load_filler
from ..parsing.parser import Parser
from ..parsing.state import ParserState
from ..processing.filler import Filler
from ..processing.record import Record, entity_spans
from ..processing.slots import SlotTexts
from ..processing.words import split_words
from .fill import fill_records
from .inputs import distinct_sample, given_slots, text_key, turn_of

logger = logging.getLogger(__name__)

_POOL_SIZE = 2000
_SLOT_WEIGHT = 3.0
_LEAST_DOUBT = 0.05


def suggest(
    data: Data,
    *,
    schema: SchemaLike = None,
    n: int = 20,
    exclude: Data | None = None,
    model: FillerLike = None,
    seed: int = 0,
    format: str | None = None,
    text_column: str | None = None,
) -> list[Record]:
    """`n` different utterances of a file, texts or records, best first, with the model's spans as their labels.

    Args:
        schema: As a `Parser` or the pipeline takes it. By default, the model's own. If it has tools or intents, the
            least confident calls are picked, and labelled with their intent too.
        exclude: A file, texts or records to pass over, such as those already corrected.
        model: A folder, a Hub id or a loaded pipeline. By default, the starter.
        seed: Which 2,000 utterances to choose among, if there are more.
        format, text_column: As for `read`.
    """
    if n < 1:
        raise SlotwiseError(f"n must be at least 1, not {n}")
    schema = None if schema is None else read_schema(schema, from_labels="values")
    done: set[str] = set()
    covered: set[str] = set()
    for record in () if exclude is None else each_record(exclude):
        done.add(text_key(record["text"]))
        covered.update(span["slot"] for span in record["spans"] or [])
    pool = _pool(each_record(data, format=format, text_column=text_column), done, n, seed, origin_of(data))
    if len(pool) < n:
        raise SlotwiseError(
            f"{origin_of(data)} has too few different utterances ({len(pool)}) to pick {n}: add more, or lower -n"
        )
    fill = load_filler(model)
    if (schema or ParserState.of(fill).schema(fill.processor.slots)).intents:
        return _least_confident(pool, Parser(schema, fill), n)
    if (slots := given_slots(schema) or fill.processor.slots) is None:
        raise SlotwiseError("there are no slots to label: give a schema, which `slotwise discover` can propose")
    pool = list(fill_records(pool, partial(fill, slots=slots)))
    wanted = {name: slot for name, slot in slots.items() if name not in covered}
    holds = _slots_held(pool, wanted, fill)
    chosen = [pool[i] for i in _most_informative(pool, holds, n)]
    labelled = {span["slot"] for record in chosen for span in record["spans"] or []}
    if missed := [name for name in wanted if name not in labelled]:
        logger.warning(f"the model found no {listed(missed)} in those picked: label any it missed, or add examples")
    return chosen


def _least_confident(pool: list[Record], parser: Parser, n: int) -> list[Record]:
    """Greedily take the most doubtful parse, of the tools, slots and words that the picks show least."""
    parses = parser([turn_of(record) for record in pool])
    words = [set(text_key(record["text"]).split()) for record in pool]
    shows = [
        {call["name"] for call in parse["calls"]}.union((span["slot"],) for span in parse["spans"]) or {None}
        for parse in parses
    ]
    choices = {leaf.slot for intent in parser.turn("").prepared.intents for leaf in intent.leaves if leaf.choices}
    shown: Counter[Any] = Counter()
    said: set[str] = set()

    def gain(i: int) -> float:
        novelty = max(1 / (1 + shown[part]) for part in shows[i]) * (1 + len(words[i] - said)) / (1 + len(words[i]))
        return (_LEAST_DOUBT + 1 - parses[i]["confidence"]) * math.sqrt(novelty)

    chosen, left = [], dict.fromkeys(range(len(pool)))
    for _ in range(n):
        del left[best := max(left, key=gain)]
        chosen.append(_as_labelled(pool[best], parses[best], choices))
        shown.update(shows[best])
        said |= words[best]
    return chosen


def _as_labelled(record: Any, parse: Any, choices: set[str]) -> Record:
    """The record with the parse as its labels. It has `calls` only if there are several."""
    record = without(record, "calls")
    is_several = len(parse["calls"]) > 1 and not record["intent"]
    keys = ("start", "end", "slot", "word", "score", "group", *["call"] * is_several)
    spans = [
        {key: span[key] for key in keys if key in span} | ({"value": span["value"]} if is_choice else {})
        for span in parse["spans"]
        if "error" not in span
        for is_choice in [
            isinstance(span["value"], bool) or (span["slot"] in choices and span["value"] != span["word"])
        ]
    ]
    calls = {"calls": [{"name": call["name"], "arguments": call["arguments"]} for call in parse["calls"]]}
    return record | {"intent": record["intent"] or parse["intent"], "spans": spans} | (calls if is_several else {})


def _pool(records: Iterator[Record], done: set[str], n: int, seed: int, origin: str) -> list[Record]:
    """A sample of the utterances that are neither `done` nor labelled anywhere in `records`."""
    labelled: set[str] = set()

    def is_waiting(record: Record) -> bool:
        key = text_key(record["text"])
        if any("score" not in span for span in record["spans"] or []):
            labelled.add(key)
        return key not in done and key not in labelled

    pool = distinct_sample(filter(is_waiting, records), max(_POOL_SIZE, n), seed=seed, origin=origin)
    if labelled:
        logger.warning(f"{origin}: passing over {len(labelled):,} utterances that already have slot labels")
    return [record for record in pool if text_key(record["text"]) not in labelled]


def _slots_held(pool: list[Record], wanted: SlotTexts, fill: Filler) -> list[set[str]]:
    """The wanted slots of each utterance. Slots that were never found are asked for again, without the others."""
    holds = [{span["slot"] for span in record["spans"] or []} & wanted.keys() for record in pool]
    found = set().union(*holds)
    if unfound := {name: slot for name, slot in wanted.items() if name not in found}:
        results = fill([record["text"] for record in pool], slots=unfound, threshold=0)
        guesses = sorted((s["score"], i, s["slot"]) for i, found in enumerate(results) for s in entity_spans(found))
        for name, i in {name: i for _, i, name in guesses}.items():  # the likeliest of each
            holds[i].add(name)
    return holds


def _most_informative(pool: list[Record], holds: list[set[str]], n: int) -> list[int]:
    """Greedily take what shows the most common words not yet shown, and doubtful values of the least shown slots.

    Once there are no more picks left than slots that no pick `holds`, those slots come first.
    """
    words = [sorted({r["text"][start:end].casefold() for start, end in split_words(r["text"])}) for r in pool]
    worth = {word: math.log(count) for word, count in Counter(word for own in words for word in own).items()}
    shown: Counter[str] = Counter()
    uncovered = set().union(*holds)

    def gain(i: int) -> tuple[int, float]:
        doubt = {span["slot"]: 2 - span["score"] for span in pool[i]["spans"] or []}
        slots = sum(weight / (1 + shown[slot]) ** 2 for slot, weight in doubt.items())
        covers = len(holds[i] & uncovered) if len(uncovered) >= n - len(chosen) else 0
        return covers, (sum(worth[word] for word in words[i]) + _SLOT_WEIGHT * slots) / math.sqrt(len(words[i]))

    chosen: list[int] = []
    left = dict.fromkeys(range(len(pool)))
    for _ in range(n):
        best = max(left, key=gain)
        del left[best]
        chosen.append(best)
        uncovered -= holds[best]
        shown.update({span["slot"] for span in pool[best]["spans"] or []})
        worth |= {word: worth[word] / 4 for word in words[best]}
    return chosen
