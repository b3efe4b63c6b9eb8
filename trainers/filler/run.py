"""The filler's training run: data, model, training, scores and card."""

import logging
import random
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from transformers import AutoModel, AutoTokenizer, EarlyStoppingCallback
from transformers.trainer_utils import SaveStrategy

from ...errors import SlotwiseError
from ...formats.labelled import labelled_records
from ...formats.schemas.reading import read_slots
from ...loading.load import fetching, load_torch_filler
from ...metrics.scoring import span_scores
from ...model_cards.card import headline
from ...modeling.modeling_hicl import HiCLForSlotFilling
from ...processing.processing_hicl import HiCLProcessor
from ...processing.slots import SlotTexts
from ..recipe import RunSettings, setting
from ..sources import (
    Example,
    TrainingData,
    add_trained_on,
    call_source,
    corpus_source,
    own_source,
    unlabelled_source,
)
from ..trainer_base import layer_number, skip_validation
from .augmentation import Augmentation, AugmentedRecords
from .augmentation.related_words import related_words
from .low_rank import LowRankUpdate
from .trainer import HiCLTrainer, HiCLTrainingArguments, warn_of_overlaps

logger = logging.getLogger(__name__)

_SHOTS_WEIGHT = 0.25
_MAY_BE_NEW = ("encoder.", "head.hints.", "head.pooling.", "head.meaning.")  # beside another filler's heads


@dataclass
class FillerSettings(Augmentation, RunSettings):
    corpus: list[str] = setting(["synthetic"], "The corpora to train on, each a name or name/part.")
    corpus_weights: list[float] = setting([], "Each corpus's share of the examples. By default, its size.")
    call_corpus: list[str] = setting(
        [], "Corpora of calls to train on too, so that the model decides a parser's calls."
    )
    call_corpus_weights: list[float] = setting([], "Their shares of the examples, beside corpus_weights.")
    target: str | None = setting(None, "The first corpus's domain to leave out and test on.")
    leave_out: list[str] = setting([], "More of its domains not to train on, so that one run serves several targets.")
    validation: str = setting(
        "source",
        'Validate on "source" domains, or on the start of the "target", as the paper does: not strictly zero-shot.',
    )
    shots: int = setting(0, "How many of the target's utterances to train on.")
    train_file: str | None = setting(None, "A labelled file to train on, in place of the corpora.")
    validation_file: str | None = setting(None, "A labelled file to validate on, with train_file.")
    schema: str | None = setting(None, "A schema file for train_file. By default, the slots that it uses.")
    max_validation_size: int = setting(500, "Validate on a seeded sample of at most this many utterances a corpus.")
    score_test: bool = setting(True, "Score the first corpus's test set at the end. Turn it off while tuning.")
    patience: int | None = setting(None, "Stop after this many evaluations with no gain, and keep the best weights.")

    heads: str | None = setting(None, "A filler to take the heads from. With the same as encoder, training goes on.")
    teacher: str | None = setting(None, "A filler, on any encoder, whose scores to learn beside the labels.")
    unlabelled: list[str] = setting(
        [],
        "Files or corpora whose texts to learn from too, as the teacher scores them. "
        "Each text is asked for the slots of a training utterance with like words.",
    )
    unlabelled_share: float = setting(0.3, "Their share of the examples, which they divide equally.")
    query_layout: str = setting("joint", '"joint", "token", which encodes a schema once, or the paper\'s "per_slot".')
    query_tokens: int = setting(1, "With token, how many tokens stand for a slot.")
    query_layer: int = setting(1, "With token, how many layers the utterance passes before the slots join it.")
    window_size: int = setting(64, "The most tokens of text in a row. Longer text is read in overlapping windows.")
    name_other_slots: bool = setting(True, "With per_slot, name the other slots in each row, at over twice the cost.")
    encoder_type: str = setting("transformer", '"transformer", or a "bilstm" over the encoder\'s word vectors.')
    distance: str = setting("kl", '"kl" between Gaussians, or "euclidean" or "cosine" between points.')
    embedding_size: int = setting(100, "The size of the contrastive embeddings.")
    value_bias: float = setting(
        0.0,
        "Added, outside training, to each word's score for being in a value. "
        "The checkpoint keeps this and the other biases, score_temperature and threshold.",
    )
    length_bias: float = setting(0.0, "Added, outside training, for each word of a value after its first.")
    no_slot_bias: float = setting(0.0, "Added, outside training, to the score for a value of no asked slot.")
    new_slot_bias: float = setting(
        0.0,
        "Added, outside training, to the score of a slot that training did not have. "
        "The checkpoint then lists those that it had, and `adapt` adds its schema's.",
    )
    score_temperature: float = setting(1.0, "Divides the scores, outside training. Above 1, spans score lower.")
    threshold: float = setting(0.0, "The score under which the checkpoint drops a span, unless a call says otherwise.")
    learned_hints: bool = setting(False, "Learn what an example value and an expected slot are worth, word by word.")
    context_size: int = setting(
        0, "The most tokens of a record's context to read. With 0, `expecting` is not read either."
    )
    dropout: float | None = setting(None, "The encoder's dropout rate. By default, its own.")
    freeze_embeddings: bool = setting(False, "Keep the encoder's word and position embeddings as they are.")
    freeze_layers: int = setting(0, "Keep this many of the encoder's lowest layers as they are, and all below them.")
    update_rank: int | None = setting(None, "Keep the change to each of the encoder's matrices to this rank.")
    pretrained_encoder: str | None = setting(
        None,
        "The folder of the encoder that a checkpoint was first trained from, if update_rank or "
        "sentence_vector_weight needs it. A checkpoint keeps only its name.",
    )


def train_filler(settings: FillerSettings, args: HiCLTrainingArguments) -> dict[str, Any]:
    with args.main_process_first():
        sources, unlabelled = _sources(settings), _unlabelled(settings)
    rng = random.Random(0)
    validation = [
        record
        for source in sources
        for record in source.with_slot_names(
            rng.sample(source.validation, min(len(source.validation), settings.max_validation_size))
        )
    ]
    if settings.patience and (not validation or args.eval_strategy == "no"):
        raise SlotwiseError("patience needs evaluations: give validation data, and set eval_strategy")
    if settings.patience:
        args.load_best_model_at_end, args.metric_for_best_model, args.greater_is_better = True, "f1", True
        args.save_strategy, args.save_steps = SaveStrategy(args.eval_strategy), args.eval_steps  # or the best is lost
        args.restore_callback_states_from_checkpoint = True  # or a resumed run's patience starts anew
    if not validation:
        skip_validation(args)

    model, processor = _build(settings, sources)
    teacher = load_torch_filler(settings.teacher, "training", device=str(args.device)) if settings.teacher else None
    if teacher:
        add_trained_on(model.config, unlabelled, inherited=teacher.model.config.trained_on)
    related = related_words(model.encoder, processor.tokenizer) if settings.invent_slots else None
    trainer = HiCLTrainer(
        model=model,
        args=args,
        processing_class=processor,
        schemas={},  # every example brings its own
        teacher=teacher,
        train_dataset=_examples(settings, args, sources, unlabelled, related),
        eval_dataset=validation or None,
        callbacks=[EarlyStoppingCallback(settings.patience)] if settings.patience else None,
    )
    if args.sentence_vector_weight:  # the pretrained encoder's, which an earlier stage may have lost
        trainer.sentence_teacher = _pretrained_encoder(settings, model)
    if settings.update_rank:
        trainer.add_callback(LowRankUpdate(model.encoder, _pretrained_encoder(settings, model), settings.update_rank))
    trainer.train_or_resume()

    results = {"validation": _score(trainer, validation, sources[0])} if validation else {}
    if settings.score_test and sources[0].test:
        results["test"] = _score(trainer, sources[0].with_slot_names(sources[0].test), sources[0])
    trainer.set_card(
        [source.credit for source in sources + unlabelled], settings.for_card(), _titled(results, settings)
    )
    trainer.save_model()  # which also pushes, with push_to_hub
    return results


def _sources(settings: FillerSettings) -> list[TrainingData]:
    if settings.train_file is None:
        if settings.validation_file or settings.schema:
            raise SlotwiseError("validation_file and schema go with train_file: give that too")
        if len(settings.corpus_weights) not in (0, len(settings.corpus)):
            raise SlotwiseError(f"corpus_weights needs one number for each of {', '.join(settings.corpus)}")
        first, *others = settings.corpus
        split: dict[str, Any] = {"target": settings.target, "validation": settings.validation, "shots": settings.shots}
        sources = [corpus_source(first, **split).without(settings.leave_out), *map(corpus_source, others)]
    else:
        if settings.target:
            raise SlotwiseError("target names a domain of a corpus: leave it out with train_file")
        settings.corpus, settings.corpus_weights = [], []
        schema = read_slots(settings.schema, from_labels="names") if settings.schema else None
        source = own_source(labelled_records(settings.train_file, schema), origin=settings.train_file, schema=schema)
        if settings.validation_file:
            held_out = labelled_records(settings.validation_file, source.schemas[None])
            source.validation = [{**record, "domain": None} for record in held_out]
        sources = [source]
    warn_of_overlaps(record for source in sources for record in source.train)
    if len(settings.call_corpus_weights) != len(settings.call_corpus) * bool(settings.corpus_weights):
        raise SlotwiseError("call_corpus_weights goes with corpus_weights, and needs one number for each call_corpus")
    if settings.call_corpus and (settings.query_layout == "per_slot" or not settings.context_size):
        raise SlotwiseError('call_corpus needs a context_size, and query_layout "token" or "joint"')
    return [*sources, *map(call_source, settings.call_corpus)]


def _unlabelled(settings: FillerSettings) -> list[TrainingData]:
    if settings.unlabelled and not settings.teacher:
        raise SlotwiseError("unlabelled texts need a teacher to score them: give one, such as starter-base")
    if not 0 < settings.unlabelled_share < 1:
        raise SlotwiseError(f"unlabelled_share must lie between 0 and 1, not {settings.unlabelled_share}")
    sources = [unlabelled_source(name) for name in settings.unlabelled]
    for name, source in zip(settings.unlabelled, sources, strict=True):
        if settings.target and source.name == settings.corpus[0].partition("/")[0]:
            raise SlotwiseError(f"{name} holds the target's texts: leave it out of unlabelled")
        source.train = [record for record in source.train if settings.takes(record["text"])]
        if not source.train:
            raise SlotwiseError(f"{name} has no utterance to train on: check the file, and max_words")
    return sources


def _examples(
    settings: FillerSettings,
    args: HiCLTrainingArguments,
    sources: list[TrainingData],
    unlabelled: list[TrainingData],
    related: dict[str, list[str]] | None,
) -> AugmentedRecords:
    available = sum(len(source.train) for source in sources)
    batch_size = args.train_batch_size * args.gradient_accumulation_steps * args.world_size
    size = args.max_steps * batch_size if args.max_steps > 0 else available
    texts, rng = [], random.Random(args.seed)
    if unlabelled:
        share = settings.unlabelled_share
        whole = size if args.max_steps > 0 else size / (1 - share)
        for source in unlabelled:
            shuffled = cycle(rng.sample(source.train, len(source.train)))
            texts += [record["text"] for record in islice(shuffled, round(whole * share / len(unlabelled)))]
        size = round(whole) - len(texts)
    if settings.train_file and size < available:
        logger.warning(
            f"{args.max_steps} steps reach only {size:,} of {available:,} utterances: raise max_steps for all"
        )
    weights = [*settings.corpus_weights, *settings.call_corpus_weights] or [len(source.train) for source in sources]
    mixture = [(source, weight, settings) for source, weight in zip(sources, weights, strict=True)]
    if settings.shots:  # a short run might otherwise never draw them
        shots = replace(sources[0], train=[r for r in sources[0].train if r["domain"] == settings.target])
        mixture.append((shots, _SHOTS_WEIGHT * sum(weights), settings))
    taught = bool(settings.teacher)
    return AugmentedRecords(mixture, size=size, seed=args.seed, related=related, taught=taught, unlabelled=texts)


def _build(settings: FillerSettings, sources: list[TrainingData]) -> tuple[HiCLForSlotFilling, HiCLProcessor]:
    if settings.context_size < 0 or (settings.context_size and not settings.learned_hints):
        raise SlotwiseError("context_size must be 0, or a number of tokens together with learned_hints")
    shape = ["query_layout", "encoder_type", "distance", "embedding_size", "learned_hints"]
    shape += ["query_tokens", "query_layer"]
    names = (*shape, "dropout", "value_bias", "length_bias", "no_slot_bias", "new_slot_bias", "score_temperature")
    with fetching(settings.encoder):
        model = HiCLForSlotFilling.from_encoder(settings.encoder, **{name: getattr(settings, name) for name in names})
        tokenizer = AutoTokenizer.from_pretrained(settings.encoder, trust_remote_code=False)
    if settings.heads:
        trained = load_torch_filler(settings.heads, "training").model
        add_trained_on(model.config, [], inherited=trained.config.trained_on)
        heads = {name: weight for name, weight in trained.state_dict().items() if not name.startswith("encoder.")}
        try:
            own = {name: w for name, w in model.state_dict().items() if name.startswith(_MAY_BE_NEW)}
            model.load_state_dict(own | heads)
        except RuntimeError as error:
            theirs = {name: getattr(trained.config, name) for name in shape}
            flags = " ".join(f"--{name} {own}" for name, own in theirs.items() if own != getattr(settings, name))
            raise SlotwiseError(f"the heads of {settings.heads} do not fit: use {flags or 'its encoder'}") from error
    if settings.freeze_embeddings:
        model.freeze_embeddings()
    if settings.freeze_layers:
        for name, parameter in model.encoder.named_parameters():
            parameter.requires_grad &= layer_number(name) > settings.freeze_layers
    add_trained_on(model.config, sources)
    schema = _saved_schema(settings, sources)
    read = ("threshold", "context_size", "name_other_slots", "query_tokens", "window_size")
    options = {name: getattr(settings, name) for name in read}
    processor = HiCLProcessor(tokenizer, schema, settings.query_layout, **options)
    processor.calls = {} if settings.call_corpus else None
    if settings.new_slot_bias:
        processor.add_trained_slots(span["slot"] for s in sources for r in s.train for span in r["spans"] or [])
    return model, processor


def _pretrained_encoder(settings: FillerSettings, model: HiCLForSlotFilling) -> Any:
    name = settings.pretrained_encoder or model.config.encoder_name or ""
    if name.startswith("./") and not Path(name).exists():
        raise SlotwiseError(f"this run needs the pretrained encoder {name[2:]}: give its folder as pretrained_encoder")
    with fetching(name):
        return AutoModel.from_pretrained(name, dtype=model.dtype)


def _saved_schema(settings: FillerSettings, sources: list[TrainingData]) -> SlotTexts | None:
    """The checkpoint's default schema: the target's slots, or those of the only domain, or else `None`."""
    schemas = sources[0].schemas
    if settings.target is None and (len(sources) > 1 or len(schemas) > 1):
        return None
    schema = schemas[settings.target] if settings.target else next(iter(schemas.values()))
    return schema if settings.train_file else {name: {"description": "", "examples": []} for name in schema}


def _score(trainer: HiCLTrainer, records: list[Example], source: TrainingData) -> dict[str, Any]:
    output = trainer.predict(records)
    on_target = {record["domain"] for record in records} == {record["domain"] for record in source.test}
    return span_scores(output.predictions, output.label_ids, seen_slots=source.seen_slots if on_target else None)


def _titled(results: dict[str, Any], settings: FillerSettings) -> dict[str, dict[str, float]]:
    """Each split's main scores, under the name of its data."""
    corpora = " + ".join(settings.corpus) or "own data"
    validated = f"{settings.validation} domains of {corpora}" if settings.target else corpora
    titles = {"validation": validated, "test": " ".join(filter(None, [*settings.corpus[:1], settings.target]))}
    return {f"{titles[split]} {split}": headline(scores) for split, scores in results.items()}
