"""Pick the utterances most worth labelling, and label them with the model for the user to correct."""

import logging
import math
from collections import Counter
from collections.abc import Iterator
from functools import partial

from ..errors import SlotwiseError
from ..formats.checks import listed
from ..formats.labelled import Data, each_record, origin_of
from ..formats.schemas.reading import SchemaLike, read_schema
from ..loading.load import FillerLike, load_filler
from ..parsing.parser import Parser
from ..parsing.state import ParserState
from ..processing.filler import Filler
from ..processing.record import Record, entity_spans
from ..processing.slots import SlotTexts
from ..processing.words import split_words
from ..schema import Schema
from .fill import fill_records
from .inputs import distinct_sample, given_slots, text_key

logger = logging.getLogger(__name__)

_POOL_SIZE = 2000
_SLOT_WEIGHT = 3.0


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
        schema: As a `Parser` or the pipeline takes it. By default, the model's own. Its intents are suggested too.
        exclude: A file, texts or records to pass over, such as those already corrected.
        model: A folder, a Hub id or a loaded pipeline. By default, the starter.
        seed: Which 2,000 utterances to choose among, if there are more.
        format, text_column: As for `read`.
    """
    if n < 1:
        raise SlotwiseError(f"n must be at least 1, not {n}")
    schema = None if schema is None else read_schema(schema, from_labels="values")
    slots = given_slots(schema)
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
    if (slots := slots or fill.processor.slots) is None:
        raise SlotwiseError("there are no slots to label: give a schema, which `slotwise discover` can propose")
    pool = list(fill_records(pool, partial(fill, slots=slots)))
    wanted = {name: slot for name, slot in slots.items() if name not in covered}
    holds = _slots_held(pool, wanted, fill)
    chosen = [pool[i] for i in _most_informative(pool, holds, n)]
    labelled = {span["slot"] for record in chosen for span in record["spans"] or []}
    if missed := [name for name in wanted if name not in labelled]:
        logger.warning(f"the model found no {listed(missed)} in those picked: label any it missed, or add examples")
    has_intents = (schema or ParserState.of(fill).schema(fill.processor.slots)).intents
    return _with_intents(chosen, schema, fill) if has_intents else chosen


def _with_intents(records: list[Record], schema: Schema | None, fill: Filler) -> list[Record]:
    """Add the parser's intent to each record that has none. A record with a span always gets the nearest."""
    parser = Parser(schema, fill)
    return [
        {**record, "intent": record["intent"] or parser(record["text"], require_intent=bool(record["spans"]))["intent"]}
        for record in records
    ]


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
