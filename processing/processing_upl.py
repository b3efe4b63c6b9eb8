"""Utterances to `UPLSegmenterForSlotInduction`'s inputs, and its outputs to phrases."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch.nn.utils.rnn import pad_sequence

from .batching import Entity, text_of
from .phrases import phrase_spans, words_of
from .pipeline_upl import SlotInductionPipeline
from .processing_base import ModelInputs, SlotwiseProcessor
from .words import Offsets, Window, split_windows, word_pieces


class WindowedText(NamedTuple):
    """A text, its words and its windows. Each window is a row of the inputs, and a text with no words has one."""

    text: str
    words: list[Offsets]
    windows: list[Window]


class UPLProcessor(SlotwiseProcessor):
    """
    Args:
        window_size: The most tokens of text in one row. Longer text is read in overlapping windows, because the
            probe's cost grows with the cube of a row's length.
    """

    pipeline_class = SlotInductionPipeline

    def __init__(self, tokenizer: Any, window_size: int = 32) -> None:
        if window_size < 4:
            raise ValueError(f"window_size must be 4 or more, not {window_size}")
        super().__init__(tokenizer)
        self.window_size = window_size

    def __call__(self, text: Any, pretokenized: bool = False, return_tensors: str = "pt") -> ModelInputs:
        """Encode a text or a list of texts. If `pretokenized`, only spaces part words, as in the paper's corpora."""
        if return_tensors != "pt":
            raise ValueError(f'return_tensors must be "pt", not {return_tensors!r}')
        texts = [text_of(item) for item in ([text] if isinstance(text, str | Mapping) else text)]
        if not texts:
            raise ValueError("there are no texts to encode")
        sources, rows = [], []
        for text in texts:
            words = words_of(text, pretokenized)
            # A quarter, so that a window always sees the word before its first, and with it the gap between them.
            pieces = word_pieces(self.tokenizer, [text[a:b] for a, b in words], longest=self.window_size // 4)
            windows = split_windows([len(word) for word in pieces], self.window_size) or [Window(range(0), range(0))]
            sources.append(WindowedText(text, words, windows))
            rows += [self._row([pieces[i] for i in window.seen]) for window in windows]

        input_ids, word_ids, attention_mask = pad_sequence(rows, batch_first=True).unbind(2)
        input_ids = input_ids.masked_fill(attention_mask == 0, self.tokenizer.pad_token_id)
        inputs = ModelInputs({"input_ids": input_ids, "attention_mask": attention_mask, "word_ids": word_ids})
        if self.tokenizer.mask_token_id is not None:
            inputs["mask_token_id"] = torch.full((len(rows),), self.tokenizer.mask_token_id)
        inputs.sources = sources
        return inputs

    def _row(self, words: Sequence[list[int]]) -> torch.Tensor:
        """`[tokens, 3]`: each token's id, word and attention mask."""
        tokens = [(piece, i, 1) for i, word in enumerate(words, 1) for piece in word]
        return torch.tensor([(self.tokenizer.cls_token_id, 0, 1), *tokens, (self.tokenizer.sep_token_id, 0, 1)])

    def post_process(self, outputs: Any, inputs: ModelInputs, threshold: float = 0.0) -> list[list[Entity]]:
        """Each text's phrases, in text order, less those that score under `threshold`."""
        return [
            [
                {"entity_group": span["slot"], **{key: value for key, value in span.items() if key != "slot"}}
                for span in phrase_spans(source.text, source.words, breaks)
                if span["score"] >= threshold
            ]
            for source, breaks in zip(inputs.sources, join_gaps(outputs.breaks, inputs.sources), strict=True)
        ]


def join_gaps(rows: torch.Tensor, sources: Sequence[WindowedText]) -> list[list[float]]:
    """Turn a value for each gap of each row into one for each gap of each text."""
    values = iter(rows.tolist())
    return [
        [
            row[word - seen.start - 1]
            for (seen, owned), row in zip(source.windows, values, strict=False)
            for word in owned
            if word
        ]
        for source in sources
    ]
