"""Learning from another filler's scores, for some slots or all, on texts that need no labels."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F

from ...modeling.decoding import IMPOSSIBLE
from ...processing.pipeline_hicl import SlotFillingPipeline
from ...processing.processing_numpy import Query


@torch.no_grad()
def teacher_targets(
    teacher: SlotFillingPipeline, queries: Sequence[Query], records: Sequence[Mapping[str, Any]], shape: Sequence[int]
) -> dict[str, Tensor]:
    """A teacher pipeline's logits for the records that name "taught" slots, and a mask of those slots' words.

    The teacher may have another tokenizer, since scores are by word. `shape` is the texts, words and slots.
    """
    texts, words, slots = shape
    logits, taught = torch.zeros(texts, words, 1 + slots, 2), torch.zeros(texts, words, 1 + slots, dtype=torch.bool)
    chosen = [i for i, record in enumerate(records) if record.get("taught")]
    if chosen:
        scores = _unbiased_logits(teacher, [_asked_again(teacher.processor, queries[i], records[i]) for i in chosen])
        logits[chosen, : scores.shape[1], : scores.shape[2]] = scores
    for i in chosen:
        named = [name in records[i]["taught"] for name in queries[i].names]
        taught[i, : len(queries[i].words), : 1 + len(named)] = torch.tensor([all(named), *named])
    return {"teacher_logits": logits, "taught": taught}


def _asked_again(processor: Any, query: Query, record: Mapping[str, Any]) -> Query:
    query = Query(query.text, query.words, processor.tokenize_schema(record["slots"]))
    hints = record.get("context"), record.get("expecting")
    return processor.in_dialogue(query, *hints) if processor.context_size else query


def _unbiased_logits(teacher: SlotFillingPipeline, queries: list[Query]) -> Tensor:
    """As in training, where the decoding biases do not apply, but with no dropout."""
    teacher.model.train().encoder.eval()
    try:
        return teacher.model(**teacher.processor.encode(queries).to(teacher.device)).logits.float().cpu()
    finally:
        teacher.model.eval()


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
