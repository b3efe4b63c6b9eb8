"""Encoding utterances, slot names and values with the filler."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from sklearn.preprocessing import normalize

from ...errors import SlotwiseError
from ...modeling.micro_batches import MicroBatches
from ...processing.pipeline_hicl import SlotFillingPipeline
from ...processing.words import Offsets, word_pieces

# Asked for in place of a schema. With one catch-all slot, touching values would run together.
_BROAD_SLOTS = ("name", "place", "time", "date", "number", "type", "quality", "item", "person", "feature")
_BATCH_SIZE = 32
_NEUTRAL_TEXT = "hello"
_LONGEST_WORD = 32  # tokens


class EncodedUtterance(NamedTuple):
    """`states` are `[words, hidden]`. `scores` are `[words, 1 + broad slots, 2]`, as the filler's `logits`."""

    text: str
    offsets: list[Offsets]
    words: list[str]  # in folded case
    states: np.ndarray
    scores: np.ndarray


@torch.inference_mode()
def encode_utterances(fill: SlotFillingPipeline, texts: Sequence[str]) -> list[EncodedUtterance]:
    """The states and scores of the texts that have words, shortest first."""
    if fill.model.config.query_layout == "per_slot":
        raise SlotwiseError("discover needs the token or joint layout: leave the model out to use the starter")
    ordered = sorted(texts, key=lambda text: (len(text), text))
    batches = (ordered[first : first + _BATCH_SIZE] for first in range(0, len(ordered), _BATCH_SIZE))
    return [utterance for batch in batches for utterance in _encode(fill, batch) if utterance.words]


def _encode(fill: SlotFillingPipeline, texts: list[str]) -> Iterator[EncodedUtterance]:
    inputs = fill.processor(texts, slots=_BROAD_SLOTS).to(fill.device)
    outputs = fill.model(**inputs, output_embeddings=True)
    windows = defaultdict(list)
    rows = zip(inputs["row_offsets"].tolist(), inputs["word_ids"], outputs.word_states, strict=True)
    for (owner, _, first_slot), word_ids, states in rows:
        if not first_slot:
            windows[owner].append(_array(states[: word_ids.max()]))
    for i, query in enumerate(inputs.sources):
        words = [query.text[start:end].casefold() for start, end in query.words]
        yield EncodedUtterance(
            query.text, query.words, words, np.vstack(windows[i]), _array(outputs.logits[i, : len(words)])
        )


def _array(tensor: torch.Tensor) -> np.ndarray:
    return tensor.detach().float().cpu().numpy()


@torch.inference_mode()
def type_vectors(fill: SlotFillingPipeline, states: np.ndarray) -> np.ndarray:
    """Project word states into the space in which the filler compares them with slots."""
    words = torch.from_numpy(states).to(fill.device, fill.model.dtype)
    return normalize(_array(words + fill.model.head.word(words)))


@torch.inference_mode()
def name_vectors(fill: SlotFillingPipeline, names: Sequence[str]) -> np.ndarray:
    """The filler's vector for a slot of each name, in the space of `type_vectors`."""
    inputs, keys = fill.processor([_NEUTRAL_TEXT], slots=names).to(fill.device), []
    with fill.model.head.slot.register_forward_hook(lambda _, given, output: keys.append(given[0] + output)):
        fill.model(**inputs)
    layout = (inputs[name].cpu().numpy() for name in ("attention_mask", "word_ids", "slot_ids", "row_offsets"))
    batches = MicroBatches(*layout)
    (rows, _, slots), places = batches.row_cells, batches.text_cells[2]
    by_name = dict(zip((inputs.sources[0].names[k] for k in places), _array(torch.cat(keys))[rows, slots], strict=True))
    return normalize(np.stack([by_name[name] for name in names]))


def spelling_vectors(fill: SlotFillingPipeline, values: Sequence[str]) -> np.ndarray:
    """A static vector for each value: the normalised sum of its centred input embeddings."""
    table = _array(fill.model.get_input_embeddings().weight)
    centre, pieces = table.mean(0), word_pieces(fill.processor.tokenizer, values, longest=_LONGEST_WORD)
    return normalize(np.stack([table[ids].sum(0) - len(ids) * centre for ids in pieces]))
