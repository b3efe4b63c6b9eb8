"""The filler's losses beside the CRF's: contrastive (Eq. 3 to 8), distillation, and on sentence vectors."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from ...modeling.decoding import IMPOSSIBLE

_TEXTS, _SLOTS, _MOST_TOKENS = 4, 2, 24  # a few short texts of each batch are enough, and cost little


def pairwise_symmetric_kl(mean: Tensor, variance: Tensor) -> Tensor:
    """`[n, n]`: half of KL(u || v) + KL(v || u) between diagonal Gaussians `[n, d]` (Eq. 4).

    The logarithms cancel, and what is left expands into one matrix product and its transpose, so that no `[n, n, d]`
    tensor is needed.
    """
    precision = 1 / variance
    one_way = torch.cat([variance + mean**2, -2 * mean], 1) @ torch.cat([precision, mean * precision], 1).T
    one_way = one_way + (mean**2 * precision).sum(1)
    return (one_way + one_way.T - 2 * mean.shape[1]) / 4


def pairwise_distances(mean: Tensor, variance: Tensor | None, distance: str) -> Tensor:
    """Between Gaussians ("kl"), or between their means alone as in Table 5 ("euclidean", "cosine")."""
    if variance is not None:
        return pairwise_symmetric_kl(mean, variance + 1e-6)  # ELU + 1 can round to zero
    if distance == "euclidean":
        return torch.cdist(mean, mean)
    unit = F.normalize(mean, dim=1)
    return 1 - unit @ unit.T


def contrastive_loss(distances: Tensor, classes: Tensor, *, temperature: float) -> Tensor:
    """Eq. 6, averaged over the words that share their class with another.

    It is the coarse loss if `classes` are slots, and the fine loss if they also tell B from I.
    """
    itself = torch.eye(len(classes), dtype=torch.bool, device=classes.device)
    positive = (classes[:, None] == classes) & ~itself
    log_probability = (-distances / temperature).masked_fill(itself, torch.finfo(distances.dtype).min).log_softmax(1)
    per_word = -log_probability.masked_fill(~positive, 0).sum(1) / positive.sum(1).clamp(min=1)
    return per_word.sum() / positive.any(1).sum().clamp(min=1)


def distillation_loss(logits: Tensor, teacher_logits: Tensor, taught: Tensor, *, temperature: float) -> Tensor:
    """KL(teacher || model) over each word's tags, summed over words and averaged over texts.

    O and the slots that are not `taught` count as one tag, so the model is free to choose among them.
    """
    kept = F.pad(taught.repeat_interleave(2, -1), (1, 0))

    def log_chances(scores: Tensor) -> Tensor:
        tags = F.pad(scores.flatten(2) / temperature, (1, 0)).log_softmax(-1)
        rest = tags.masked_fill(kept, IMPOSSIBLE).logsumexp(-1, keepdim=True)
        return torch.cat([tags.masked_fill(~kept, IMPOSSIBLE), rest], -1)

    divergence = F.kl_div(log_chances(logits), log_chances(teacher_logits), reduction="batchmean", log_target=True)
    return temperature**2 * divergence


def sentence_vector_loss(encoder: Any, teacher: Any, tokenizer: Any, inputs: dict[str, Tensor]) -> Tensor:
    """The cosine distance between two encoders' mean states, on some of a batch's utterances and slots, each alone."""
    ids, queries = inputs["input_ids"], inputs.get("query_ids")
    slots, in_slot = (ids, inputs["slot_ids"] == 1) if queries is None else (queries[:, 1:-1], queries[:, 2:] >= 0)
    some, others = slice(0, None, -(-len(ids) // _TEXTS)), slice(1, None, -(-len(slots) // _SLOTS))
    rows = torch.cat(
        [_alone(ids[some], inputs["word_ids"][some] > 0, tokenizer), _alone(slots[others], in_slot[others], tokenizer)]
    )
    real = rows >= 0

    def summed(model: Any) -> Tensor:
        states = model(input_ids=rows.masked_fill(~real, tokenizer.pad_token_id), attention_mask=real.long())[0]
        return (states * real[..., None]).sum(1)

    with torch.no_grad():
        wanted = summed(teacher.to(ids.device))
    return 1 - F.cosine_similarity(summed(encoder), wanted).mean()


def _alone(ids: Tensor, kept: Tensor, tokenizer: Any) -> Tensor:
    """Each row's first kept tokens as a text of their own, padded with -1 to one width."""
    first = ids.masked_fill(~kept, -1).gather(1, (~kept).long().argsort(dim=1, stable=True))[:, :_MOST_TOKENS]
    rows = F.pad(F.pad(first, (1, 0), value=tokenizer.cls_token_id), (0, _MOST_TOKENS + 1 - first.shape[1]), value=-1)
    return rows.scatter(1, (rows >= 0).sum(1, keepdim=True), tokenizer.sep_token_id)
