"""Training a recipe without its target domain, and scoring it there."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import slotwise
from slotwise.metrics.scoring import span_scores
from slotwise.processing.record import Span, entity_spans
from slotwise.processing.words import split_on_spaces
from slotwise.trainers.run import finished_run
from slotwise.trainers.sources import corpus_source

_BUDGET = ("encoder", "max_steps", "per_device_train_batch_size", "seed")


def trained(recipe: str, target: str, *, threads: int | None, **changes: Any) -> tuple[Path, dict[str, Any]]:
    """The folder of the recipe's finished run, with its settings and results."""
    folder = Path("runs/benchmarks", "-".join([recipe, target, *(f"{n}={value}" for n, value in changes.items())]))
    settings = {"target": target, "score_test": False, "threads": threads or 0, **changes}
    return folder, finished_run(recipe, folder, [f"--{name}={value}" for name, value in settings.items()])


def zero_shot(recipe: str, target: str, *, split: str = "test", threads: int | None, **changes: Any) -> dict[str, Any]:
    """The scores on the target's "test" or "validation" split, with the recipe, seed and budget that gave them."""
    folder, run = trained(recipe, target, threads=threads, **changes)
    fill = slotwise.load(folder)
    source = corpus_source(run["settings"]["corpus"][0], target=target, validation="target")
    records = source.with_slot_names(getattr(source, split))
    found = list(map(entity_spans, fill(records)))
    gold = [record["spans"] for record in records]
    last_of_each_slot = [{span["slot"]: span for span in spans}.values() for spans in gold]  # as the paper's code keeps
    chunked = [
        [piece_chunks(fill.processor.tokenizer, r["text"], spans) for r, spans in zip(records, side, strict=True)]
        for side in (found, last_of_each_slot)
    ]
    pieces = span_scores(*chunked, seen_slots=source.seen_slots)
    return {
        "recipe": recipe,
        **{name: run["settings"][name] for name in (*_BUDGET, *changes)},
        **{name: run[name] for name in ("seconds", "cpu_seconds", "threads")},
        **{f"piece_{name}": pieces[name] for name in ("f1", "unseen_f1")},
        **span_scores(found, gold, seen_slots=source.seen_slots),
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
