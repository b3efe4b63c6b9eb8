"""Split utterances into phrases that may be slot values, with no labels."""

from pathlib import Path
from typing import Any, Literal

import torch
from transformers import AutoTokenizer

from ..errors import SlotwiseError
from ..formats.labelled import Data, as_records, origin_of
from ..loading.hardware import check_device
from ..loading.load import as_pipeline, fetching
from ..modeling.modeling_upl import UPLSegmenterForSlotInduction
from ..processing.phrase_statistics import FEWEST_TEXTS, PhraseStatistics
from ..processing.phrases import words_of
from ..processing.pipeline_upl import SlotInductionPipeline
from ..processing.processing_upl import UPLProcessor
from ..processing.record import Record, entity_spans

PROBED_ENCODER = "google-bert/bert-base-uncased"


def segment(
    data: Data,
    *,
    method: Literal["statistics", "probe", "attention"] | None = None,
    model: Any = None,
    format: str | None = None,
    text_column: str | None = None,
) -> list[Record]:
    """The records of `data`, with their phrases as spans of the slot "phrase" in place of any labels.

    Args:
        data: A file, or an iterable of texts or records.
        method: "statistics", the default, learns from `data` itself with no model. "probe" is the paper's, on BERT,
            and "attention" that of its Appendix D.
        model: In place of a method, a segmenter: a folder, a Hub id or a loaded pipeline.
        format, text_column: As for `read`.
    """
    if method not in (None, "statistics", "probe", "attention"):
        raise SlotwiseError(f'method must be "statistics", "probe" or "attention", not "{method}"')
    if method is not None and model is not None:
        raise SlotwiseError("give a method or a model, not both")
    records = as_records(data, format=format, text_column=text_column)
    texts = [record["text"] for record in records]
    if not records:
        return []
    if model is None and method in (None, "statistics"):
        phrases = list(map(_learn(texts, origin_of(data)).phrases, texts))
    else:
        segmenter = load_probe(method=method) if model is None else load_segmenter(model)
        phrases = list(map(entity_spans, segmenter(texts)))
    return [{**record, "spans": spans} for record, spans in zip(records, phrases, strict=True)]


def load_probe(
    encoder: str | Path = PROBED_ENCODER, *, device: Any = None, dtype: str = "float32", **config: Any
) -> SlotInductionPipeline:
    """The untrained probe of any masked language model, or its attention. `config` goes to `UPLConfig`."""
    check_device(device)
    with fetching(encoder):
        model = UPLSegmenterForSlotInduction.from_encoder(encoder, **config).to(getattr(torch, dtype))
        processor = UPLProcessor(AutoTokenizer.from_pretrained(encoder, trust_remote_code=False))
    return SlotInductionPipeline(model=model, processor=processor, task="token-classification", device=device)


def load_segmenter(model: Any, **options: Any) -> SlotInductionPipeline:
    """As `as_pipeline`, but it refuses a slot filler."""
    segmenter = as_pipeline(model, **options)
    if segmenter.model.config.model_type != UPLSegmenterForSlotInduction.config_class.model_type:
        raise SlotwiseError(f"{segmenter.model.name_or_path} is a slot filler: give a segmenter, or use slotwise fill")
    return segmenter


def _learn(texts: list[str], origin: str) -> PhraseStatistics:
    statistics = PhraseStatistics(texts) if any(len(words_of(text, False)) > 1 for text in texts) else None
    if statistics is None or statistics.size < FEWEST_TEXTS:
        raise SlotwiseError(
            f"too little text in {origin}: statistics need {FEWEST_TEXTS} different utterances of two words or more; "
            "give more, or use --method probe"
        )
    return statistics
