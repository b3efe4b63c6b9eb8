"""Each word's nearest neighbours under an encoder, from which augmentation invents slots."""

from typing import Any

import torch
from torch.nn import functional as F

# A vocabulary lists words by frequency. The very commonest are function words, and the rarest make poor names.
_SKIPPED, _NAMES, _WORDS = 300, 5000, 12000
_NEIGHBOURS = 30


@torch.inference_mode()
def related_words(encoder: Any, tokenizer: Any) -> dict[str, list[str]]:
    """For common words of the vocabulary, the nearest other words, each read by itself."""
    texts = tokenizer.batch_decode([[i] for i in range(len(tokenizer))])
    known = [(text.strip(), i) for i, text in enumerate(texts) if text.strip().isalpha() and text.isascii()]
    known = [(word, i) for word, i in known if len(word) > 3][_SKIPPED : _SKIPPED + _WORDS]
    if len(known) < _NEIGHBOURS:
        raise ValueError("this encoder's vocabulary has too few words to invent slots from: set invent_slots to 0")
    words = [word for word, _ in known]
    rows = torch.tensor([[tokenizer.cls_token_id, i, tokenizer.sep_token_id] for _, i in known])
    states = [encoder(input_ids=batch, attention_mask=torch.ones_like(batch))[0].mean(1) for batch in rows.split(512)]
    vectors = F.normalize(torch.cat(states), dim=1)
    nearest = (vectors[:_NAMES] @ vectors.T).topk(_NEIGHBOURS).indices.tolist()
    related = {words[i]: [words[j] for j in row if words[j][:4] != words[i][:4]] for i, row in enumerate(nearest)}
    return {word: others for word, others in related.items() if others}
