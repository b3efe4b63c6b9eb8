"""Training a recipe without its target domain, and scoring it there."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import slotwise
from slotwise.metrics.scoring import span_scores
from slotwise.processing.record import Span, entity_spans
from slotwise.processing.words import split_on_spaces
from slotwise.trainers.recipe import read_recipe
from slotwise.trainers.run import finished_run
from slotwise.trainers.sources import TrainingData, corpus_source

RUNS = Path("runs/benchmarks")
DECODING = ("value_bias", "length_bias", "no_slot_bias", "new_slot_bias", "threshold")
_BUDGET = ("encoder", "max_steps", "num_train_epochs", "per_device_train_batch_size", "learning_rate", "seed")


def run_folder(recipe: str, target: str, **changes: Any) -> Path:
    name = "-".join([Path(recipe).stem, target, *(f"{name}={value}" for name, value in changes.items())])
    return RUNS / name.replace("/", "_")


def trained(
    recipe: str, target: str, *, threads: int | None, resumable: bool = True, **changes: Any
) -> tuple[Path, dict[str, Any]]:
    """The folder of the recipe's finished run, with its settings and results.

    Unless `resumable`, its checkpoints hold no optimizer state, and a stopped run starts anew.
    """
    folder = run_folder(recipe, target, **changes)
    settings = {"target": target, "score_test": False, "threads": threads or 0, **changes}
    settings |= {} if resumable else {"save_only_model": True, "overwrite": True}
    run = finished_run(recipe, folder, [f"--{name}={value}" for name, value in settings.items()])
    for name, value in read_recipe(recipe).items():
        is_fixed = name not in (*settings, *DECODING, "corpus", "output_dir")
        if is_fixed and run["settings"].get(name, value) != value:
            raise SystemExit(f"{folder} was trained with another {name} than the recipe now has: delete it")
    return folder, run


def budget(recipe: str, run: dict[str, Any], **changes: Any) -> dict[str, Any]:
    """What gave a run's scores."""
    settings = {name: run["settings"][name] for name in _BUDGET}
    del settings["num_train_epochs" if settings["max_steps"] > 0 else "max_steps"]
    costs = {name: run.get(name) for name in ("seconds", "cpu_seconds", "threads", "bf16")}
    return {"recipe": recipe, **settings, **changes, **costs}


def decoding_of(recipe: str, **changes: Any) -> dict[str, float]:
    """Training does not depend on these, so a finished run is scored with what its recipe says now."""
    return {name: float((read_recipe(recipe) | changes).get(name, 0)) for name in DECODING}


def decoding_with(fill: Any, *, threshold: float, **biases: float) -> Any:
    fill.model.config.update(biases)
    fill.processor.threshold = threshold
    return fill


@cache
def target_data(corpus: str, target: str) -> TrainingData:
    """Its `validation` split is the start of the target, and its `test` split the rest."""
    return corpus_source(corpus, target=target, validation="target")


def zero_shot(recipe: str, target: str, *, split: str = "test", threads: int | None, **changes: Any) -> dict[str, Any]:
    """The last weights' scores on the target's "test" or "validation" split, with what gave them."""
    folder, run = trained(recipe, target, threads=threads, **changes)
    decoding = decoding_of(recipe, **changes)
    fill, source = decoding_with(slotwise.load(folder), **decoding), target_data(run["settings"]["corpus"][0], target)
    return {**budget(recipe, run, **changes), "decoding": decoding, **split_scores(fill, source, split)}


def split_scores(fill: Any, source: TrainingData, split: str, tokenizer: Any = None) -> dict[str, Any]:
    """Word pieces are the `tokenizer`'s, or else the filler's own."""
    records = source.with_slot_names(getattr(source, split))
    return scores_of(fill(records), records, tokenizer or fill.processor.tokenizer, source.seen_slots)


def scores_of(entities: list[Any], records: list[Any], tokenizer: Any, seen_slots: list[str] | None) -> dict[str, Any]:
    """Exact span scores; `piece_*`, as the paper's code would give them; and `edges_f1`, which ignores the slot."""
    found = list(map(entity_spans, entities))
    gold = [record["spans"] for record in records]
    last_of_each_slot = [{span["slot"]: span for span in spans}.values() for spans in gold]  # as the paper's code keeps
    chunked = [
        [piece_chunks(tokenizer, r["text"], spans) for r, spans in zip(records, side, strict=True)]
        for side in (found, last_of_each_slot)
    ]
    pieces = span_scores(*chunked, seen_slots=seen_slots)
    edges = [[[{**span, "slot": "any"} for span in spans] for spans in side] for side in (found, gold)]
    return {
        "edges_f1": span_scores(*edges)["f1"],
        **{f"piece_{name}": pieces[name] for name in ("f1", "seen_f1", "unseen_f1")},
        **span_scores(found, gold, seen_slots=seen_slots),
    }


def piece_chunks(tokenizer: Any, text: str, spans: Sequence[Span]) -> list[Span]:
    """The chunks that the paper's code scores. Each piece of a span's first word is a B, and so opens a chunk."""
    pieces = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)["offset_mapping"]
    chunks: list[Span] = []
    for span in spans:
        first_word_end = next(end for _, end in split_on_spaces(text) if end > span["start"])
        for start, end in (piece for piece in pieces if span["start"] <= piece[0] < span["end"]):
            if start < first_word_end:
                chunks.append({"start": start, "end": end, "slot": span["slot"]})
            elif chunks:
                chunks[-1]["end"] = end
    return chunks
