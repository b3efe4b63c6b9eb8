"""Propose a schema from raw utterances: find their values, group them, and name the groups."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.preprocessing import normalize

from ..dataset_scripts.corpus import corpus_schemas
from ..dataset_scripts.errors import SlotwiseError
from ..dataset_scripts.files.labelled import Data, as_records, origin_of
from ..loading.load import load_filler, refuse_compiled
from ..processing.schema import spoken_name
from .discovery.intents import propose_intents
from .discovery.mentions import MAX_SLOTS, Mention, find_mentions, group_mentions, value_finder
from .discovery.value_types import proposed_choices, proposed_type
from .inputs import distinct_sample, text_key

_FEWEST_UTTERANCES, _SAMPLE_SIZE = 20, 3000
_EXAMPLES_KEPT, _VALUES_NAMED = 8, 20
_NEAREST_VALUES = 3


class DiscoveredSchema(dict[str, dict[str, Any]]):
    """Slots by name, with the proposed `intents` beside them. `{"slots": it, "intents": it.intents}` is the whole."""

    intents: dict[str, dict[str, Any]]


def discover(
    data: Data,
    *,
    model: Any = None,
    max_slots: int = MAX_SLOTS,
    format: str | None = None,
    text_column: str | None = None,
) -> DiscoveredSchema:
    """A schema to edit, from a file, texts or records. The same utterances, in any order, give the same schema.

    Args:
        model: A filler with the joint layout: a folder, a Hub id or a loaded pipeline. By default, the starter.
        format, text_column: As for `read`.

    Returns:
        By suggested name: `examples`, a `count` of mentions, a `sample` utterance, an empty `description` and, where
        one fits, a `type` or `choices`. Its attribute `intents` has `examples`, `slots` and a `count` by name. For
        more than 3,000 different utterances, the counts are scaled up from a sample.
    """
    refuse_compiled(model, "discover")
    if max_slots < 1:
        raise SlotwiseError(f"max_slots must be at least 1, not {max_slots}")
    records, origin = as_records(data, format=format, text_column=text_column), origin_of(data)
    texts = [record["text"] for record in distinct_sample(records, _SAMPLE_SIZE, seed=0, origin=origin)]
    if len(texts) < _FEWEST_UTTERANCES:
        raise SlotwiseError(
            f"{origin} has too few different utterances ({len(texts)}): give at least {_FEWEST_UTTERANCES}, "
            "or name the slots yourself, as in `slotwise fill --slots city,date`"
        )
    finder = value_finder(load_filler(model))
    groups = group_mentions(find_mentions(finder, texts), max_slots)
    if not groups:
        raise SlotwiseError(
            f"{origin} has no kind of value that recurs: give more utterances, or name the slots yourself"
        )
    repeats = Counter(filter(None, (text_key(record["text"]) for record in records)))
    weights = {text: repeats[text_key(text)] * len(repeats) / len(texts) for text in texts}
    named = dict(zip(_names(finder, groups), groups, strict=True))
    entries = ((name, _entry(group, weights)) for name, group in named.items())
    schema = DiscoveredSchema(sorted(entries, key=lambda entry: -entry[1]["count"]))
    schema.intents = propose_intents(finder, weights, named)
    return schema


def _commonest(group: Sequence[Mention], count: int) -> list[Mention]:
    """The most typical mention of each of a group's commonest values."""
    typical = {mention.value.casefold(): mention for mention in reversed(group)}
    return [typical[value] for value, _ in Counter(m.value.casefold() for m in group).most_common(count)]


def _entry(group: Sequence[Mention], weights: Mapping[str, float]) -> dict[str, Any]:
    common = _commonest(group, _EXAMPLES_KEPT)
    count = round(sum(weights[mention.text] for mention in group))
    entry: dict[str, Any] = {"description": "", "examples": [m.value for m in common]}
    values = [mention.value for mention in group]
    if value_type := proposed_type(values):
        entry["type"] = value_type
    elif choices := proposed_choices(values):
        entry["choices"] = choices
    return entry | {"count": count, "sample": common[0].text}


def _word_vectors(fill: Any, values: Sequence[str]) -> np.ndarray:
    table = fill.model.get_input_embeddings().weight.detach().float().cpu().numpy()
    table = table - table.mean(0)
    pieces = fill.processor.tokenizer(list(values), add_special_tokens=False, verbose=False)["input_ids"]
    return normalize(np.stack([table[ids].sum(0) for ids in pieces]))


def _names(fill: Any, groups: Sequence[Sequence[Mention]]) -> list[str]:
    """Name each group after the synthetic corpus's slots whose values are most like its own."""
    named: dict[tuple[str, ...], Counter[str]] = {}
    for schema in corpus_schemas("synthetic").values():
        for name, slot in schema.items():
            named.setdefault(tuple(slot["examples"]), Counter())[spoken_name(name).replace(" ", "_")] += 1
    known = _word_vectors(fill, [value for values in named for value in values])
    bounds = np.cumsum([len(values) for values in named])[:-1]
    candidates, taken, names = [counts.most_common(1)[0][0] for counts in named.values()], Counter[str](), []
    for group in groups:
        likeness = _word_vectors(fill, [m.value for m in _commonest(group, _VALUES_NAMED)]) @ known.T
        fitness = [np.sort(block)[:, -_NEAREST_VALUES:].mean() for block in np.split(likeness, bounds, axis=1)]
        best = candidates[int(np.argmax(fitness))]
        taken[best] += 1
        names.append(best if taken[best] == 1 else f"{best}_{taken[best]}")
    return names
