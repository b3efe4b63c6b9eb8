"""Fine-tune a filler on a few labelled utterances, without erasing what it can do zero-shot."""

import copy
import random
import tempfile
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from transformers import PrinterCallback, ProgressCallback, set_seed

from ..dataset_scripts.errors import SlotwiseError
from ..dataset_scripts.files.labelled import Data, labelled_records, origin_of
from ..dataset_scripts.outputs import DRAFTS, check_writable, is_vacant
from ..loading.load import brief_progress_bars, load_filler, refuse_compiled
from ..model_cards.card import Run, filler_card, headline
from ..processing.record import Record
from ..processing.schema import labelled_schema
from ..trainers.filler.augmentation import Augmentation, AugmentedRecords
from ..trainers.filler.trainer import HiCLTrainer, HiCLTrainingArguments, warn_of_overlaps
from ..trainers.output_folder import replacing_model
from ..trainers.recipe import read_recipe
from ..trainers.sources import TrainingData, add_trained_on, corpus_source, imposed_license, own_source
from .evaluate import evaluate
from .inputs import SchemaLike, given_schema, saved_and_labelled, text_key

_FEWEST = 3
_ENOUGH_TO_HOLD_OUT = 50
_BATCH_SIZE = 16
_REPLAY_SHARE = 0.4
_LEARNING_RATE = 6e-5
_CHECKPOINT_PARTS = ("processor_config.json", "*_hicl.py", f"{DRAFTS}/config.json")


def adapt(
    data: Data,
    *,
    output: str | Path,
    schema: SchemaLike | None = None,
    model: Any = None,
    steps: int | None = None,
    holdout: float | None = None,
    seed: int = 0,
    overwrite: bool = False,
    format: str | None = None,
    text_column: str | None = None,
) -> dict[str, Any]:
    """Fine-tune a filler on a labelled file or records, and save it in `output` with its schema and card.

    Args:
        schema: The slots, as a file or as the pipeline takes them. By default, the model's and those labelled.
        model: A folder, a Hub id or a loaded pipeline, which is left as it is. By default, the starter.
        steps: Training steps. By default, more for more utterances.
        holdout: The share of utterances to score on and not train on. By default a fifth of 50 or more, else none.
        format, text_column: As for `read`.

    Returns:
        The counts `trained` and `held_out`, and the held-out scores `before` and `after` (`None` if there are none).
    """
    refuse_compiled(model, "adapt")
    output, slots = Path(output), given_schema(schema)
    _check_output(output, overwrite)
    if steps is not None and steps < 1:
        raise SlotwiseError(f"steps must be at least 1, not {steps}")
    records = labelled_records(data, slots, format=format, text_column=text_column)
    if len(records) < _FEWEST:
        raise SlotwiseError(
            f"{origin_of(data)} has too few labelled utterances ({len(records)}): label at least {_FEWEST}, "
            "and about 20 for a clear gain; `slotwise suggest` picks them"
        )
    warn_of_overlaps(records)
    train, held_out = _hold_out(records, holdout, seed)
    base = load_filler(model)
    slots = slots or saved_and_labelled(base.processor.slots, records)

    fill = type(base)(model=copy.deepcopy(base.model), processor=copy.copy(base.processor), device=base.device)
    fill.processor.slots = slots
    results: dict[str, Any] = {
        "trained": len(train),
        "held_out": len(held_out),
        "before": _score(fill, held_out, train),
    }
    own = own_source(train, origin=origin_of(data), schema=slots)
    run = _fine_tune(fill, own, steps or min(40 + len(train), 150) + len(train) // 10, seed)
    results["after"] = _score(fill, held_out, train)

    run.name = output.resolve().name
    run.data.append(f"Before that, the data of the checkpoint it was adapted from: {_lineage(base.model.config)}.")
    if held_out:
        run.results = {f"Held-out utterances {when} adapting": results[when] for when in ("before", "after")}
    fill.model.card = filler_card(fill.model.config, slots, run)
    with brief_progress_bars(), replacing_model(output, fill.model) as draft:
        fill.save_pretrained(draft)
    return results


def _check_output(output: Path, overwrite: bool) -> None:
    """Any part of a checkpoint counts as one, so that `overwrite` can replace one that was cut off."""
    if not is_vacant(output):
        if not any(any(output.glob(part)) for part in _CHECKPOINT_PARTS):
            raise SlotwiseError(f"{output} already holds something other than a checkpoint: choose a new folder")
        if not overwrite:
            raise SlotwiseError(f"{output} already holds a checkpoint: choose a new folder, or pass --overwrite")
    check_writable(output)


def _hold_out(records: list[Record], share: float | None, seed: int) -> tuple[list[Record], list[Record]]:
    """Split by text, so that no repeat of a held-out utterance is trained on."""
    texts = list(dict.fromkeys(text_key(record["text"]) for record in records))
    if share is None:
        share = 0.2 if len(texts) >= _ENOUGH_TO_HOLD_OUT else 0
    if not 0 <= share <= 0.5:
        raise SlotwiseError(f"holdout must be from 0 to 0.5, not {share}")
    chosen = set(random.Random(seed).sample(texts, int(share * len(texts))))
    held_out = [record for record in records if text_key(record["text"]) in chosen]
    if not any(record["spans"] for record in held_out):
        return records, []
    return [record for record in records if text_key(record["text"]) not in chosen], held_out


def _score(fill: Any, held_out: list[Record], train: list[Record]) -> dict[str, float] | None:
    """Leaves out the examples that only held-out labels have, since the schema may have been made from those labels."""
    if not held_out:
        return None
    scored, known = (
        {v for slot in labelled_schema(rows).values() for v in slot["examples"]} for rows in (held_out, train)
    )
    fair = {
        name: slot | {"examples": [value for value in slot["examples"] if value in known or value not in scored]}
        for name, slot in fill.processor.slots.items()
    }
    return headline(evaluate(held_out, model=fill, schema=fair))


def _lineage(config: Any) -> str:
    return ", ".join(f"`{corpus}`" for corpus in config.trained_on or {}) or "see its card"


def _fine_tune(fill: Any, own: TrainingData, steps: int, seed: int) -> Run:
    """Train on the user's utterances, mixed with those that the model replays."""
    varied = Augmentation(swap_values=0.3, drop_slots=0.1, restyle=0.1, show_descriptions=0.9, max_slots=32)
    if any(slot["examples"] for slot in own.schemas[None].values()):
        varied = replace(varied, show_examples=0.8)
    if fill.processor.context_size:
        varied = replace(varied, show_context=0.8)
    replayed = _replayed(fill.model.config)
    mixture = [(own, 1 - _REPLAY_SHARE, varied), *replayed]

    set_seed(seed)
    fill.model.float().freeze_embeddings()
    add_trained_on(fill.model.config, [data for data, _, _ in replayed])
    with tempfile.TemporaryDirectory() as scratch:
        args = HiCLTrainingArguments(
            output_dir=scratch,
            use_cpu=fill.device.type == "cpu",
            max_steps=steps,
            per_device_train_batch_size=_BATCH_SIZE,
            learning_rate=_LEARNING_RATE,
            head_learning_rate=5 * _LEARNING_RATE,
            warmup_steps=0.1,
            negatives=4,
            sentence_vector_weight=10.0 * bool(fill.model.config.replay),  # as a starter's, which `Parser` relies on
            save_strategy="no",
            seed=seed,
        )
        examples = AugmentedRecords(mixture, size=steps * _BATCH_SIZE, seed=seed)
        trainer = HiCLTrainer(fill.model, args, processing_class=fill.processor, schemas={}, train_dataset=examples)
        trainer.remove_callback(PrinterCallback)
        trainer.remove_callback(ProgressCallback)
        trainer.add_callback(_BarOnly)
        trainer.train()
    fill.model.to(fill.device).eval()  # Trainer takes the first GPU, whichever the pipeline has
    run = Run.of(trainer, data=[own.credit, *(f"Replayed: {data.credit}" for data, _, _ in replayed)])
    run.license = imposed_license(fill.model.config)
    return run


def _replayed(config: Any) -> list[tuple[TrainingData, float, Augmentation]]:
    """What the model names. If it names nothing, the English synthetic corpus, but only if it was trained on that."""
    replay = config.replay
    if replay is None and "synthetic" in (config.trained_on or {}):
        replay = {"corpus": "synthetic", "recipe": "starter"}
    if not replay:
        return []
    recipe = read_recipe(replay["recipe"])
    varied = Augmentation(**{f.name: recipe[f.name] for f in fields(Augmentation) if f.name in recipe})
    return [(corpus_source(replay["corpus"]), _REPLAY_SHARE, varied)]


class _BarOnly(ProgressCallback):
    """The stock bar also prints the logs to standard output."""

    def on_log(self, *args: Any, **kwargs: Any) -> None:
        pass
