"""Pick the utterances most worth labelling, and label them with the model for the user to correct."""

import logging
import math
from collections import Counter
from typing import Any

from ..dataset_scripts.errors import SlotwiseError
from ..dataset_scripts.files.labelled import Data, as_records, origin_of
from ..loading.load import load_filler
from ..processing.record import Record, entity_spans
from ..processing.words import split_words
from .inputs import SchemaLike, distinct_sample, given_schema, text_key

logger = logging.getLogger(__name__)

_POOL_SIZE = 2000
_SLOT_WEIGHT = 3.0


def suggest(
    data: Data,
    *,
    schema: SchemaLike | None = None,
    n: int = 20,
    model: Any = None,
    seed: int = 0,
    format: str | None = None,
    text_column: str | None = None,
) -> list[Record]:
    """`n` different utterances of a file, texts or records, best first, with the model's spans as their labels.

    Args:
        schema: The slots, as a file or as the pipeline takes them. By default, the model's own.
        model: A folder, a Hub id or a loaded pipeline. By default, the starter.
        seed: Which 2,000 utterances to choose among, if there are more.
        format, text_column: As for `read`.
    """
    if n < 1:
        raise SlotwiseError(f"n must be at least 1, not {n}")
    slots = given_schema(schema)
    records = as_records(data, format=format, text_column=text_column)
    done = {text_key(r["text"]) for r in records if any("score" not in span for span in r["spans"] or [])}
    if done:
        logger.warning(f"{origin_of(data)}: passing over {len(done):,} utterances that already have slot labels")
    waiting = (record for record in records if text_key(record["text"]) not in done)
    pool = distinct_sample(waiting, max(_POOL_SIZE, n), seed=seed, origin=origin_of(data))
    if len(pool) < n:
        raise SlotwiseError(
            f"{origin_of(data)} has too few different utterances ({len(pool)}) to pick {n}: add more, or lower -n"
        )
    fill = load_filler(model)
    if slots is None and fill.processor.slots is None:
        raise SlotwiseError("there are no slots to label: give a schema, which `slotwise discover` can propose")
    found = fill([record["text"] for record in pool], slots=slots)
    return _most_telling([{**r, "spans": entity_spans(spans)} for r, spans in zip(pool, found, strict=True)], n)


def _most_telling(pool: list[Record], n: int) -> list[Record]:
    """Greedily take what shows the most common words not yet shown, and doubtful values of the least shown slots."""
    words = [sorted({r["text"][start:end].casefold() for start, end in split_words(r["text"])}) for r in pool]
    worth = {word: math.log(count) for word, count in Counter(word for own in words for word in own).items()}
    shown: Counter[str] = Counter()

    def gain(i: int) -> float:
        doubt = {span["slot"]: 2 - span["score"] for span in pool[i]["spans"] or []}
        slots = sum(weight / (1 + shown[slot]) ** 2 for slot, weight in doubt.items())
        return (sum(worth[word] for word in words[i]) + _SLOT_WEIGHT * slots) / math.sqrt(len(words[i]))

    chosen, left = [], dict.fromkeys(range(len(pool)))
    for _ in range(n):
        best = max(left, key=gain)
        del left[best]
        chosen.append(pool[best])
        shown.update({span["slot"] for span in pool[best]["spans"] or []})
        worth |= {word: worth[word] / 4 for word in words[best]}
    return chosen
