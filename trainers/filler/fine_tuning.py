"""Fine-tuning on a few utterances, with the model as it was for a teacher of all that they do not show."""

import logging
import random
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from typing import Any

from transformers import PrinterCallback, ProgressCallback, TrainerCallback, set_seed

from ...dataset_scripts.files.checks import listed
from ...model_cards.card import Run
from ...processing.record import Record
from ...processing.schema import Schema, spoken_name
from ..recipe import read_recipe
from ..sources import TrainingData, add_trained_on, corpus_source, imposed_license
from .augmentation import Augmentation, AugmentedRecords
from .trainer import HiCLTrainer, HiCLTrainingArguments

logger = logging.getLogger(__name__)

Progress = Callable[[int, int], None]
Example = dict[str, Any]

_OWN, _KEPT, _REPLAYED = 8, 4, 4  # examples of each kind in a step
_LEARNING_RATE = 1e-4
_EXAMPLES_SAID = 20  # of each slot


def fine_tune(
    fill: Any,
    own: TrainingData,
    *,
    teacher: Any,
    logs: Sequence[Record],
    steps: int,
    seed: int,
    progress: Progress | None = None,
) -> Run:
    """Train `fill`, a copy of `teacher`, on the user's utterances."""
    rng = random.Random(seed)
    examples = _varied(own, fill.processor, steps * _OWN, seed)
    examples += _kept(own, logs, teacher, steps * _KEPT, rng)
    replay = _replay(fill.model.config)
    if replay:
        drawn = AugmentedRecords([(replay[0], 1, replay[1])], size=steps * _REPLAYED, seed=seed, taught=True)
        examples += [example | {"spans": None} for example in _listed(drawn)]
        add_trained_on(fill.model.config, [replay[0]])

    set_seed(seed)
    fill.model.float().freeze_embeddings()
    with tempfile.TemporaryDirectory() as scratch:
        args = HiCLTrainingArguments(
            output_dir=scratch,
            use_cpu=fill.device.type == "cpu",
            max_steps=steps,
            per_device_train_batch_size=len(examples) // steps,
            learning_rate=_LEARNING_RATE,
            head_learning_rate=5 * _LEARNING_RATE,
            warmup_steps=0.1,
            negatives=4,
            sentence_vector_weight=10.0 * bool(fill.model.config.replay),  # as a starter's, which `Parser` relies on
            save_strategy="no",
            seed=seed,
        )
        trainer = HiCLTrainer(
            fill.model, args, processing_class=fill.processor, schemas={}, teacher=teacher, train_dataset=examples
        )
        trainer.remove_callback(PrinterCallback)
        trainer.remove_callback(ProgressCallback)
        trainer.add_callback(_Reporting(progress) if progress else _BarOnly())
        trainer.train()
    fill.model.to(fill.device).eval()  # Trainer takes the first GPU, whichever the pipeline has
    data = [own.credit, *([f"{len(logs):,} unlabelled utterances, likewise."] if logs else [])]
    run = Run.of(trainer, data=[*data, *([f"Replayed: {replay[0].credit}"] if replay else [])])
    run.license = imposed_license(fill.model.config)
    return run


def _varied(own: TrainingData, processor: Any, size: int, seed: int) -> list[Example]:
    """The labelled utterances, at times with the values of one in another's sentence."""
    varied = Augmentation(swap_values=0.5, drop_slots=0.1, restyle=0.1, show_descriptions=0.9, max_slots=32)
    if any(slot["examples"] for slot in own.schemas[None].values()):
        varied = replace(varied, show_examples=0.8)
    if processor.context_size:
        varied = replace(varied, show_context=0.8)
    return _listed(AugmentedRecords([(own, 1, varied)], size=size, seed=seed))


def _listed(examples: AugmentedRecords) -> list[Example]:
    return [examples[i] for i in range(len(examples))]


def _kept(own: TrainingData, logs: Sequence[Record], teacher: Any, size: int, rng: random.Random) -> list[Example]:
    """Texts in which the teacher finds the slots that the labels lack. Rare slots get more than their share."""
    schema = own.schemas[None]
    labelled = {span["slot"] for record in own.train for span in record["spans"] or []}
    absent = [name for name in schema if name not in labelled]
    if not absent:
        return []
    if not logs:
        logger.warning(f"no label shows {listed(absent)}: to keep what the model finds of them, give --unlabelled")
    texts = [record["text"] for record in logs] + _said_examples(schema, absent, own.train, rng)
    holding: dict[str, list[str]] = {}
    for text, entities in zip(texts, teacher(texts, slots=schema), strict=True):
        for name in sorted({entity["entity_group"] for entity in entities}.intersection(absent)):
            holding.setdefault(name, []).append(text)
    groups = list(holding.values())
    weights = [len(group) ** 0.5 for group in groups]
    drawn = [rng.choice(group) for group in rng.choices(groups, weights, k=size)] if groups else []
    return [{"text": text, "spans": None, "slots": schema, "taught": absent} for text in drawn]


def _said_examples(schema: Schema, names: list[str], records: Sequence[Record], rng: random.Random) -> list[str]:
    """Some of the slots' example values: alone, after the slot's name, and after a labelled utterance."""
    return [
        f"{opening} {value}".strip()
        for name in names
        for value in schema[name]["examples"][:_EXAMPLES_SAID]
        for opening in ("", spoken_name(name), rng.choice(records)["text"])
    ]


def _replay(config: Any) -> tuple[TrainingData, Augmentation] | None:
    """What the model names. If it names nothing, the English synthetic corpus, but only if it was trained on that."""
    replay = config.replay
    if replay is None and "synthetic" in (config.trained_on or {}):
        replay = {"corpus": "synthetic", "recipe": "starter"}
    if not replay:
        return None
    recipe = read_recipe(replay["recipe"])
    varied = Augmentation(**{f.name: recipe[f.name] for f in fields(Augmentation) if f.name in recipe})
    return corpus_source(replay["corpus"]), varied


class _BarOnly(ProgressCallback):
    """The stock bar also prints the logs to standard output."""

    def on_log(self, *args: Any, **kwargs: Any) -> None:
        pass


class _Reporting(TrainerCallback):
    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self.progress(state.global_step, state.max_steps)
