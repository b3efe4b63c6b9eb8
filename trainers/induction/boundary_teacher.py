"""The label-free teacher of the boundary head: three signals on each gap, summed."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from ...modeling.pooling import mean_states
from ...processing.phrase_statistics import PhraseStatistics
from ...processing.phrases import words_of
from ...processing.processing_upl import UPLProcessor, join_gaps
from .boundary_states import WordStates

# Each signal's weight beside the statistics', chosen on the validation sets of SNIPS_P1 and ATIS_P1.
_BOTH_OPEN, _UNEQUALLY_OPEN, _SAME_STATE, _SIMILAR = -0.4, 0.4, -0.3, -0.3
_SHARPNESS = 3.0
_RESTARTS = 5
_BATCH_SIZE = 64


def teacher_breaks(
    texts: Sequence[str], encoder: Any, processor: UPLProcessor, *, tie_share: float, pretokenized: bool, seed: int
) -> list[list[float]]:
    """The probability of a break at each gap of each text, which needs two words or more."""
    statistics = PhraseStatistics(texts, pretokenized=pretokenized, tie_share=tie_share)
    variety = torch.tensor([score for text in texts for score in statistics.gap_scores(text)])

    lines = [[text[start:end].casefold() for start, end in words_of(text, pretokenized)] for text in texts]
    fits = [torch.stack(WordStates(lines, seed=_RESTARTS * seed + i).describe(lines)) for i in range(_RESTARTS)]
    left, right, staying = torch.stack(fits).mean(0)

    scores = (
        _standard(variety)
        + _BOTH_OPEN * _standard(left.minimum(right))
        + _UNEQUALLY_OPEN * _standard((left - right).abs())
        + _SAME_STATE * _standard(staying)
        + _SIMILAR * _standard(_similarities(texts, encoder, processor, pretokenized))
    )
    threshold = scores.kthvalue(int(tie_share * len(scores)) + 1).values
    breaks = (_SHARPNESS * (scores - threshold)).sigmoid()
    return [own.tolist() for own in breaks.split([len(line) - 1 for line in lines])]


@torch.no_grad()
def _similarities(texts: Sequence[str], encoder: Any, processor: UPLProcessor, pretokenized: bool) -> Tensor:
    """The cosine between the two words at each gap, averaged over the encoder's layers."""
    order = sorted(range(len(texts)), key=lambda i: len(texts[i]))
    found: dict[int, list[float]] = {}
    encoder.eval()
    for start in range(0, len(order), _BATCH_SIZE):
        batch = order[start : start + _BATCH_SIZE]
        inputs = processor([texts[i] for i in batch], pretokenized=pretokenized).to(encoder.device)
        outputs = encoder(inputs["input_ids"], attention_mask=inputs["attention_mask"], output_hidden_states=True)
        words = torch.stack([mean_states(layer, inputs["word_ids"]) for layer in outputs.hidden_states])
        cosines = torch.cosine_similarity(words[:, :, :-1], words[:, :, 1:], dim=3).mean(0)
        found |= zip(batch, join_gaps(cosines, inputs.sources), strict=True)
    return torch.tensor([cosine for i in range(len(texts)) for cosine in found[i]])


def _standard(values: Tensor) -> Tensor:
    return (values - values.mean()) / values.std(correction=0).clamp(min=1e-6)
