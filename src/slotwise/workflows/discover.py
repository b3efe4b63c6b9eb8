"""Propose a schema from raw utterances: find their values, group and name them, and cluster the utterances."""

from collections import Counter
from typing import Any

from ..errors import SlotwiseError
from ..formats.labelled import Data, as_records, origin_of
from ..formats.schemas.reading import read_schema
from ..loading.load import FillerLike, load_torch_filler
from ..schema import Schema
from .discovery.encoding import encode_utterances
from .discovery.groups import group_mentions
from .discovery.intents import propose_intents
from .discovery.mentions import STATISTICS, find_mentions
from .discovery.slots import commonest_by_name, slot_entry
from .inputs import distinct_sample, text_key
from .segment import load_segmenter

MAX_SLOTS = 16
_FEWEST_UTTERANCES, _SAMPLE_SIZE = 20, 3000


class DiscoveredSchema(dict[str, dict[str, Any]]):
    """Slots by name, with the proposed `intents` beside them."""

    intents: dict[str, dict[str, Any]]

    def whole(self) -> Schema:
        schema = read_schema({"slots": dict(self), "intents": self.intents})
        schema.quoted = frozenset(text for intent in schema.intents.values() for text in intent.examples)
        return schema


def discover(
    data: Data,
    *,
    model: FillerLike = None,
    segmenter: Any = STATISTICS,
    max_slots: int = MAX_SLOTS,
    format: str | None = None,
    text_column: str | None = None,
) -> DiscoveredSchema:
    """A schema to edit, from a file, texts or records. The same utterances, in any order, give the same schema.

    Args:
        model: A filler of any layout but per_slot: a folder, a Hub id or a loaded pipeline. By default, the starter.
        segmenter: What helps the filler to find the values' edges: "statistics", learned from `data` itself; a trained
            segmenter, given like `model`; or `None`.
        format, text_column: As for `read`.

    Returns:
        By suggested name, commonest first: `examples`, a `count` of mentions, a `sample` utterance, a `description`
        and, where one fits, a `type` or `choices`. A slot with no convincing name is `unnamed_1` and so on, and only
        its description is not empty. The attribute `intents` has `examples`, `slots` and a `count` by name. For more
        than 3,000 different utterances, the counts are scaled up from a sample.
    """
    if max_slots < 1:
        raise SlotwiseError(f"max_slots must be at least 1, not {max_slots}")
    records, origin = as_records(data, format=format, text_column=text_column), origin_of(data)
    texts = [record["text"] for record in distinct_sample(records, _SAMPLE_SIZE, seed=0, origin=origin)]
    if len(texts) < _FEWEST_UTTERANCES:
        raise SlotwiseError(
            f"{origin} has too few different utterances ({len(texts)}): give at least {_FEWEST_UTTERANCES}, "
            "or name the slots yourself, as in `slotwise fill --slots city,date`"
        )
    segmenter = segmenter if segmenter in (None, STATISTICS) else load_segmenter(segmenter)
    fill = load_torch_filler(model, "discover")
    utterances = encode_utterances(fill, texts)
    groups = group_mentions(fill, utterances, find_mentions(fill, utterances, segmenter))
    if not groups:
        raise SlotwiseError(
            f"{origin} has no kind of value that recurs: give more utterances, or name the slots yourself"
        )
    repeats = Counter(filter(None, (text_key(record["text"]) for record in records)))
    weights = {text: repeats[text_key(text)] * len(repeats) / len(texts) for text in texts}
    named = commonest_by_name(groups, weights, max_slots)
    schema = DiscoveredSchema({name: slot_entry(name, group, weights) for name, group in named.items()})
    schema.intents = propose_intents(fill, utterances, {name: group.mentions for name, group in named.items()}, weights)
    return schema
