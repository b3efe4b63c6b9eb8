"""Propose a schema from raw utterances: find their values, group them, and name the groups."""

import copy
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from sklearn.cluster import AgglomerativeClustering
from sklearn.preprocessing import normalize

from ..dataset_scripts.corpus import corpus_schemas
from ..dataset_scripts.errors import SlotwiseError
from ..dataset_scripts.files.labelled import Data, as_records, origin_of
from ..loading.load import load_filler
from ..processing.schema import spoken_name
from .inputs import distinct_sample

MAX_SLOTS = 12
_FEWEST_UTTERANCES, _SAMPLE_SIZE = 20, 3000
_FEWEST_MENTIONS = 3
_EXAMPLES_KEPT = 8
_BATCH_SIZE = 32
_CONTEXT_WEIGHT = 0.5
_NAMING_MENTIONS = 6


class Mention(NamedTuple):
    """A likely value at `text[start:end]`, with a vector for its meaning and one for the word before it."""

    text: str
    start: int
    end: int
    meaning: np.ndarray
    context: np.ndarray

    @property
    def value(self) -> str:
        return self.text[self.start : self.end]


def discover(
    data: Data, *, model: Any = None, max_slots: int = MAX_SLOTS, **file_options: Any
) -> dict[str, dict[str, Any]]:
    """A schema to edit, from a file, texts or records. The same utterances, in any order, give the same schema.

    Args:
        model: A filler with the joint layout: a folder, a Hub id or a loaded pipeline. By default, the starter.
        file_options: `format` and `text_column`, as for `read`.

    Returns:
        By suggested name, commonest first: `examples`, a `count` of mentions, a `sample` utterance, and an empty
        `description`. For more than 3,000 different utterances, the counts are scaled up from a sample.
    """
    if max_slots < 1:
        raise SlotwiseError(f"max_slots must be at least 1, not {max_slots}")
    records, origin = as_records(data, **file_options), origin_of(data)
    texts = [record["text"] for record in distinct_sample(records, _SAMPLE_SIZE, seed=0, origin=origin)]
    if len(texts) < _FEWEST_UTTERANCES:
        raise SlotwiseError(
            f"{origin} has too few different utterances ({len(texts)}): give at least {_FEWEST_UTTERANCES}, "
            "or name the slots yourself, as in `slotwise fill --slots city,date`"
        )
    fill = value_finder(load_filler(model))
    groups = group_mentions(find_mentions(fill, texts), max_slots)
    if not groups:
        raise SlotwiseError(
            f"{origin} has no kind of value that recurs: give more utterances, or name the slots yourself"
        )
    scale = sum(bool(record["text"].strip()) for record in records) / len(texts)
    return {name: _entry(group, scale) for name, group in zip(_names(fill, groups), groups, strict=True)}


def value_finder(fill: Any) -> Any:
    """The same weights, set never to reject a value, so that they part values from carrier words whatever the slots."""
    if fill.model.config.query_layout != "joint":
        raise SlotwiseError("discover needs a filler with the joint layout: leave the model out to use the starter")
    model = copy.deepcopy(fill.model)
    model.config.no_slot_bias = -20.0
    return type(fill)(model=model, processor=fill.processor, device=fill.device)


@torch.inference_mode()
def find_mentions(fill: Any, texts: Sequence[str]) -> list[Mention]:
    mentions, ordered = [], sorted(texts, key=len)
    for first in range(0, len(ordered), _BATCH_SIZE):
        inputs = fill.processor(ordered[first : first + _BATCH_SIZE], slots=["value"]).to(fill.device)
        outputs = fill.model(**inputs, output_embeddings=True)
        rows = [
            state[:count]
            for state, count in zip(outputs.word_states.float().cpu(), inputs["word_ids"].amax(1), strict=True)
        ]
        owners = inputs["row_offsets"][:, 0].tolist()
        for i, (query, found) in enumerate(
            zip(inputs.sources, fill.processor.post_process(outputs, inputs), strict=True)
        ):
            states = torch.cat([row for row, owner in zip(rows, owners, strict=True) if owner == i]).numpy()
            starts, ends = ({word[side]: j for j, word in enumerate(query.words)} for side in (0, 1))
            for span in found:
                start, stop = starts[span["start"]], ends[span["end"]] + 1
                before = states[start - 1].copy() if start else np.zeros_like(states[0])
                mentions.append(Mention(query.text, span["start"], span["end"], states[start:stop].mean(0), before))
    return mentions


def group_mentions(mentions: Sequence[Mention], max_groups: int) -> list[list[Mention]]:
    """The largest groups, each with its most typical mentions first."""
    if len(mentions) < _FEWEST_MENTIONS:
        return []
    meaning, context = (np.stack(side) for side in zip(*((m.meaning, m.context) for m in mentions), strict=True))
    vectors = np.hstack([normalize(meaning - meaning.mean(0)), _CONTEXT_WEIGHT * normalize(context - context.mean(0))])
    labels = AgglomerativeClustering(min(max_groups, len(mentions))).fit_predict(vectors)
    groups = []
    for label, size in Counter(labels).most_common(max_groups):
        members = np.flatnonzero(labels == label)
        if size >= _FEWEST_MENTIONS:
            groups.append([mentions[i] for i in members[np.argsort(-vectors[members] @ vectors[members].mean(0))]])
    return groups


def _commonest(group: Sequence[Mention], count: int) -> list[Mention]:
    """The most typical mention of each of a group's commonest values."""
    typical = {mention.value.casefold(): mention for mention in reversed(group)}
    return [typical[value] for value, _ in Counter(m.value.casefold() for m in group).most_common(count)]


def _entry(group: Sequence[Mention], scale: float) -> dict[str, Any]:
    common = _commonest(group, _EXAMPLES_KEPT)
    examples = [mention.value for mention in common]
    return {"description": "", "examples": examples, "count": round(scale * len(group)), "sample": common[0].text}


@torch.inference_mode()
def _names(fill: Any, groups: Sequence[Sequence[Mention]]) -> list[str]:
    """For each group, the name that the filler finds fittest, among those that several synthetic domains use."""
    used = Counter(spoken_name(name) for schema in corpus_schemas("synthetic").values() for name in schema)
    candidates = sorted(name for name, count in used.items() if count > 1)
    names: list[str] = []
    for group in groups:
        common = _commonest(group, _NAMING_MENTIONS)
        excerpts = [(m.text[max(m.start - 80, 0) : m.start], m.text[m.start : m.end + 80]) for m in common]
        inputs = fill.processor(["".join(excerpt) for excerpt in excerpts], slots=candidates).to(fill.device)
        logits = fill.model(**inputs).logits[:, :, 1:, 0]
        firsts = [
            sum(end <= len(before) for _, end in q.words)
            for q, (before, _) in zip(inputs.sources, excerpts, strict=True)
        ]
        fitness = logits[range(len(common)), firsts].softmax(1).sum(0)
        best = inputs.sources[0].prompts[int(fitness.argmax())].name.replace(" ", "_")
        taken = sum(name.rstrip("_0123456789") == best for name in names)
        names.append(f"{best}_{taken + 1}" if taken else best)
    return names
