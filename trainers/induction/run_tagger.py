"""The P2 experiment (Table 5): is an encoder a better start for slot filling on new intents once it is refined?

The tagger knows only the slots that it was trained on, so it measures encoders and is not saved as a model.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoTokenizer
from transformers.utils import SAFE_WEIGHTS_NAME

from ...dataset_scripts.corpus import load_corpus
from ...errors import SlotwiseError
from ...loading.load import fetching
from ...metrics.scoring import span_scores
from ...modeling.crf import CRF
from ...modeling.modeling_upl import UPLSegmenterForSlotInduction
from ...modeling.pooling import mean_states
from ...processing.processing_upl import UPLProcessor
from ...processing.record import Record, Span, spans_to_tags, tags_to_spans
from ..recipe import RunSettings, setting
from ..sources import corpus_source
from ..trainer_base import SlotwiseTrainer
from .run_segmenter import fixed_sample

_WINDOW_SIZE = 64
_BATCH_SIZE = 64


@dataclass
class TaggerSettings(RunSettings):
    corpus: str = setting("snips_p1", "The corpus whose slot labels to train on.")
    test_corpus: str = setting("snips_p2", "The corpus whose test set to score.")
    max_train_size: int | None = setting(None, "Train on a fixed sample of at most this many utterances.")
    max_test_size: int | None = setting(None, "Test on such a sample.")


class FixedLabelTagger(nn.Module):
    """An encoder, a linear layer and a CRF over the BIO tags of `slots` (Appendix C)."""

    def __init__(self, encoder: Any, processor: UPLProcessor, slots: Sequence[str]) -> None:
        super().__init__()
        self.encoder, self.processor = encoder, processor
        self.tags = ["O", *(f"{prefix}-{slot}" for slot in slots for prefix in "BI")]
        self.head = nn.Linear(encoder.config.hidden_size, len(self.tags))
        self.crf = CRF(len(self.tags), batch_first=True)

    def collate(self, records: Sequence[Record]) -> dict[str, Tensor]:
        inputs, rows = self.processor(records, pretokenized=True), []
        for record, source in zip(records, inputs.sources, strict=True):
            labels = torch.tensor([self.tags.index(tag) for tag in spans_to_tags(source.words, record["spans"] or [])])
            rows += [labels[seen.start : seen.stop] for seen, _ in source.windows]
        tensors = {name: inputs[name] for name in ("input_ids", "attention_mask", "word_ids")}
        return {**tensors, "labels": pad_sequence(rows, batch_first=True)}

    def forward(self, input_ids: Tensor, attention_mask: Tensor, word_ids: Tensor, labels: Tensor) -> dict[str, Tensor]:
        emissions, real = self._emissions(input_ids, attention_mask, word_ids)
        return {"loss": -self.crf(emissions, labels, real, reduction="mean")}

    @torch.no_grad()
    def predict(self, records: Sequence[Record]) -> list[list[Span]]:
        inputs = self.processor(records, pretokenized=True).to(self.encoder.device)
        rows = iter(self.crf.decode(*self._emissions(inputs.input_ids, inputs.attention_mask, inputs.word_ids)))
        spans = []
        for source in inputs.sources:
            windows = zip(source.windows, rows, strict=False)
            tags = [self.tags[row[word - seen.start]] for (seen, owned), row in windows for word in owned]
            spans.append(tags_to_spans(source.words, tags))
        return spans

    def save_pretrained(self, folder: Path, state_dict: dict[str, Tensor]) -> None:
        """Write the weights, from which a stopped run resumes."""
        folder.mkdir(parents=True, exist_ok=True)
        save_file(state_dict, folder / SAFE_WEIGHTS_NAME)

    def _emissions(self, input_ids: Tensor, attention_mask: Tensor, word_ids: Tensor) -> tuple[Tensor, Tensor]:
        """Each word's scores, and which words are not padding."""
        words = mean_states(self.encoder(input_ids=input_ids, attention_mask=attention_mask)[0], word_ids)
        real = torch.arange(words.shape[1], device=words.device) < word_ids.amax(1, keepdim=True)
        return self.head(words).float(), real


def train_tagger(settings: TaggerSettings, args: Any) -> dict[str, Any]:
    if args.push_to_hub:
        raise SlotwiseError("the tagger only measures encoders, and is not saved: leave out push_to_hub")
    with args.main_process_first():
        train = fixed_sample(corpus_source(settings.corpus).train, settings.max_train_size)
        splits = load_corpus(settings.test_corpus)
    if "test" not in splits:
        raise SlotwiseError(f"{settings.test_corpus} has no test set: give a test_corpus such as snips_p2")
    test = fixed_sample(splits["test"].to_list(), settings.max_test_size)
    with fetching(settings.encoder):
        encoder = UPLSegmenterForSlotInduction.from_encoder(settings.encoder).encoder
        processor = UPLProcessor(AutoTokenizer.from_pretrained(settings.encoder, trust_remote_code=False), _WINDOW_SIZE)
    slots = sorted({span["slot"] for record in train for span in record["spans"] or []})
    tagger = FixedLabelTagger(encoder, processor, slots)

    trainer = SlotwiseTrainer(model=tagger, args=args, train_dataset=train, data_collator=tagger.collate)
    trainer.train_or_resume()
    tagger.eval()
    found = [spans for i in range(0, len(test), _BATCH_SIZE) for spans in tagger.predict(test[i : i + _BATCH_SIZE])]
    return {"test": span_scores(found, [record["spans"] or [] for record in test], seen_slots=slots)}
