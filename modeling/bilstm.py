"""The paper's lighter encoder: a BiLSTM over pretrained word vectors."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

_DROPOUT = 0.3  # the paper's


class BiLSTM(nn.Module):
    """Stands in for the transformer that `config` describes, with its embedding table and its width."""

    def __init__(self, config: Any) -> None:
        super().__init__()
        self.config = config
        width = getattr(config, "embedding_size", config.hidden_size)  # ALBERT's and ELECTRA's tables are narrower
        self.word_embeddings = nn.Embedding(config.vocab_size, width)
        self.dropout = nn.Dropout(getattr(config, "hidden_dropout_prob", getattr(config, "dropout", _DROPOUT)))
        self.lstm = nn.LSTM(width, config.hidden_size // 2, batch_first=True, bidirectional=True)

    def get_input_embeddings(self) -> nn.Module:
        return self.word_embeddings

    def forward(self, input_ids: Tensor, attention_mask: Tensor, segment_ids: Tensor | None = None) -> tuple[Tensor]:
        """`[rows, tokens, hidden]`. Each run of equal `segment_ids` is read by itself; by default, each row."""
        real = attention_mask.bool()
        runs = real.nonzero()[:, 0] * real.shape[1] + (0 if segment_ids is None else segment_ids[real])
        lengths = runs.unique_consecutive(return_counts=True)[1]
        inside = torch.arange(int(lengths.max()), device=real.device) < lengths[:, None]

        vectors = self.word_embeddings(input_ids[real])
        vectors = F.layer_norm(vectors, vectors.shape[1:])
        padded = vectors.new_zeros(*inside.shape, vectors.shape[1]).index_put((inside,), self.dropout(vectors))
        packed = pack_padded_sequence(padded, lengths.cpu(), batch_first=True, enforce_sorted=False)
        context = pad_packed_sequence(self.lstm(packed)[0], batch_first=True)[0][inside]
        # Adding the vectors back keeps their likeness to the names of slots that training never met.
        states = context + F.pad(vectors, (0, context.shape[1] - vectors.shape[1]))
        return (states.new_zeros(*real.shape, states.shape[1]).index_put((real,), states),)
