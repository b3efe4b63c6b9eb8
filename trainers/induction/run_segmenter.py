"""The segmenter's training runs: "induction" refines the probe's encoder, and "boundary" trains the one-pass head."""

import logging
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from datasets import Dataset
from transformers import AutoTokenizer

from ...dataset_scripts.corpus import corpus_info
from ...errors import SlotwiseError
from ...formats.labelled import labelled_records
from ...formats.reading import iter_records
from ...loading.load import fetching
from ...model_cards.card import headline
from ...model_cards.markdown import code
from ...modeling.modeling_upl import UPLSegmenterForSlotInduction
from ...processing.phrase_statistics import FEWEST_TEXTS
from ...processing.phrases import words_of
from ...processing.processing_upl import UPLProcessor
from ...processing.record import Record
from ..recipe import RunSettings, setting
from ..sources import TrainingData, add_trained_on, corpus_source
from ..trainer_base import skip_validation
from .boundary_teacher import teacher_breaks
from .trainer_induction import SlotInductionTrainer
from .trainer_segmenter import BoundaryTrainer, SegmenterTrainer

logger = logging.getLogger(__name__)


@dataclass
class SegmenterSettings(RunSettings):
    corpus: str | None = setting(None, "The corpus whose text to train on. Its slot labels only score the result.")
    train_file: str | None = setting(None, "A file of raw utterances to train on, in place of the corpus.")
    text_column: str | None = setting(None, "The column or key that holds the text in train_file.")
    validation_file: str | None = setting(None, "A labelled file to validate on, with train_file.")
    max_train_size: int | None = setting(None, "Train on a fixed sample of at most this many utterances.")
    max_validation_size: int | None = setting(None, "Validate on such a sample; 0 skips validation.")
    max_test_size: int | None = setting(None, "Test on such a sample; 0 skips the test, as you should while tuning.")
    window_size: int = setting(32, "The most tokens that the encoder reads at once. Longer text is windowed.")
    dropout: float | None = setting(None, "The encoder's dropout rate. By default, its own.")
    freeze_embeddings: bool = setting(False, "Keep the encoder's word and position embeddings as they are.")


@dataclass
class InductionSettings(SegmenterSettings):
    method: str = setting("probe", 'Find phrases by the paper\'s "probe", or by "attention" as in its Appendix D.')
    depth: int = setting(3, "The level of the probe's tree whose subtrees are the phrases.")
    attention_layer: int | None = setting(None, "The layer whose attention is compared. By default, five sixths up.")
    phrases_file: str | None = setting(
        None,
        "Output of `slotwise segment --json`, to take as its texts' first trees, so that runs can share the probing.",
    )


@dataclass
class BoundarySettings(SegmenterSettings):
    tie_share: float = setting(0.24, "The share of gaps that the teacher ties. Higher gives longer phrases.")


def fixed_sample(records: list[Record], size: int | None) -> list[Record]:
    """The same `size` records in every run, in their own order."""
    if size is None or size >= len(records):
        return records
    return [records[i] for i in sorted(random.Random(0).sample(range(len(records)), size))]


def train_induction(settings: InductionSettings, args: Any) -> dict[str, Any]:
    """Refine the encoder, and return its scores with the first and the last logged value of each loss."""
    if settings.method not in ("probe", "attention"):
        raise SlotwiseError(f'method must be "probe" or "attention", not "{settings.method}"')
    config = {name: getattr(settings, name) for name in ("method", "depth", "attention_layer")}
    source, options = _prepare(settings, args, span_head=bool(args.span_weight), **config)
    trainer = SlotInductionTrainer(train_dataset=source.train, **options)
    if settings.phrases_file:
        trainer.start_from_phrases(iter_records(settings.phrases_file))
    results = _finish(trainer, settings, source)
    logs = [entry for entry in trainer.state.log_history if "loss" in entry]
    names = [name for entry in logs[:1] for name in entry if name.endswith("_loss")]
    return results | {"losses": {name: [logs[0][name], logs[-1][name]] for name in names}}


def train_boundary(settings: BoundarySettings, args: Any) -> dict[str, Any]:
    source, options = _prepare(settings, args, method="boundary")
    pretokenized = options["pretokenized"]
    distinct = dict.fromkeys(record["text"] for record in source.train)
    texts = [text for text in distinct if len(words_of(text, pretokenized)) > 1]
    if len(texts) < FEWEST_TEXTS:
        raise SlotwiseError(
            f"too little text to learn from: give at least {FEWEST_TEXTS} different utterances of two words or more, "
            f"not {len(texts)}"
        )
    logger.info(f"labelling the gaps of {len(texts):,} different utterances")
    encoder, processor = options["model"].encoder.to(args.device), options["processing_class"]
    breaks = teacher_breaks(
        texts, encoder, processor, tie_share=settings.tie_share, pretokenized=pretokenized, seed=args.seed
    )
    examples = Dataset.from_dict({"text": texts, "breaks": breaks, "length": [len(text) for text in texts]})
    return _finish(BoundaryTrainer(train_dataset=examples, **options), settings, source)


def _source(settings: SegmenterSettings) -> TrainingData:
    if settings.train_file is None:
        if settings.corpus is None or settings.validation_file:
            raise SlotwiseError("give the text to train on: --train_file FILE, or --corpus NAME with no other file")
        return corpus_source(settings.corpus)
    settings.corpus = None
    records = list(iter_records(settings.train_file, text_column=settings.text_column))
    if not records:
        raise SlotwiseError(f"{settings.train_file} has no utterances to train on")
    credit = f"{len(records):,} utterances from {code(Path(settings.train_file).name)}, supplied by whoever trained it."
    validation = labelled_records(settings.validation_file) if settings.validation_file else []
    return TrainingData(name=None, credit=credit, schemas={}, train=records, validation=validation)


def _prepare(settings: SegmenterSettings, args: Any, **config: Any) -> tuple[TrainingData, dict[str, Any]]:
    """The data, and the arguments that either trainer takes."""
    with args.main_process_first():
        source = _source(settings)
    if settings.max_train_size is not None and settings.max_train_size < len(source.train):
        logger.warning(f"training on {settings.max_train_size:,} of {len(source.train):,} utterances (max_train_size)")
    source.train = fixed_sample(source.train, settings.max_train_size)
    source.validation = fixed_sample(source.validation, settings.max_validation_size)
    source.test = fixed_sample(source.test, settings.max_test_size)
    if not source.validation:
        skip_validation(args)

    with fetching(settings.encoder):
        model = UPLSegmenterForSlotInduction.from_encoder(settings.encoder, dropout=settings.dropout, **config)
        tokenizer = AutoTokenizer.from_pretrained(settings.encoder, trust_remote_code=False)
    if settings.freeze_embeddings:
        model.freeze_embeddings()
    add_trained_on(model.config, [source])
    return source, {
        "model": model,
        "args": args,
        "processing_class": UPLProcessor(tokenizer, settings.window_size),
        "eval_dataset": source.validation or None,
        "pretokenized": source.name is not None and corpus_info(source.name).tokenised,
    }


def _finish(trainer: SegmenterTrainer, settings: SegmenterSettings, source: TrainingData) -> dict[str, Any]:
    """Train, score, write the card and save."""
    trainer.train_or_resume()
    splits = {"validation": source.validation, "test": source.test}
    results = {split: trainer.score(trainer.predict(rows).predictions, rows) for split, rows in splits.items() if rows}
    titled = {f"{settings.corpus or 'own'} {split}": headline(scores) for split, scores in results.items()}
    trainer.set_card([source.credit], settings.for_card(), titled)
    trainer.save_model()
    return results
