"""Keeping the encoder's sentence vectors, by which `Parser` chooses intents and choices, while it learns slots."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

_ROW_STEP, _MOST_TOKENS = 4, 16  # a few short texts of each batch are enough, and cost little


def sentence_vector_loss(encoder: Any, teacher: Any, tokenizer: Any, inputs: dict[str, Tensor]) -> Tensor:
    """The cosine distance between two encoders' mean states, on some of a batch's utterances and slots, each alone."""
    ids, in_words, in_slot = inputs["input_ids"], inputs["word_ids"] > 0, inputs["slot_ids"] == 1
    texts = [ids[row, in_words[row]] for row in range(0, len(ids), _ROW_STEP)]
    texts += [ids[row, in_slot[row]] for row in range(1, len(ids), 2 * _ROW_STEP)]
    cls, sep = (ids.new_tensor([token]) for token in (tokenizer.cls_token_id, tokenizer.sep_token_id))
    rows = pad_sequence([torch.cat([cls, text[:_MOST_TOKENS], sep]) for text in texts], True, -1)
    real = rows >= 0

    def summed(model: Any) -> Tensor:
        states = model(input_ids=rows.masked_fill(~real, tokenizer.pad_token_id), attention_mask=real.long())[0]
        return (states * real[..., None]).sum(1)

    with torch.no_grad():
        wanted = summed(teacher.to(ids.device))
    return 1 - F.cosine_similarity(summed(encoder), wanted).mean()
