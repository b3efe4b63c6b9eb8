"""Zero-shot SNIPS on all seven targets: `python benchmarks/snips.py [--threads N]`. It goes on where it stopped."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from reporting import measured, percent, publish, table

import slotwise
from slotwise.metrics.slot_f1 import span_scores
from slotwise.processing.record import Span, entity_spans
from slotwise.processing.words import split_on_spaces
from slotwise.trainers.output_folder import read_run
from slotwise.trainers.run import run_recipe
from slotwise.trainers.sources import corpus_source

# HiCL on BERT-base, overall and on unseen slots: Tables 1 and 6 of Zhang and Zhang (2023).
PAPER = {
    "AddToPlaylist": (54.35, 18.89),
    "BookRestaurant": (61.06, 38.09),
    "GetWeather": (77.91, 31.17),
    "PlayMusic": (43.65, 21.09),
    "RateBook": (36.97, 26.85),
    "SearchCreativeWork": (73.22, None),
    "SearchScreeningEvent": (44.47, 42.15),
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


def measure(target: str, flags: list[str]) -> dict[str, Any]:
    folder = Path(f"runs/snips-{target}")
    if read_run(folder) is None:
        run_recipe("snips", ["--target", target, *flags])
    run, source, fill = read_run(folder) or {}, corpus_source("snips", target=target), slotwise.load(folder)
    texts, tokenizer = [record["text"] for record in source.test], fill.processor.tokenizer
    found = list(map(entity_spans, fill(texts)))
    gold = [record["spans"] or [] for record in source.test]
    last_of_each_slot = [{span["slot"]: span for span in spans}.values() for spans in gold]  # as the paper's code keeps
    chunked = [
        [piece_chunks(tokenizer, *pair) for pair in zip(texts, side, strict=True)]
        for side in (found, last_of_each_slot)
    ]
    pieces = span_scores(*chunked, seen_slots=source.seen_slots)
    return {
        **span_scores(found, gold, seen_slots=source.seen_slots),
        **{f"piece_{name}": pieces[name] for name in ("f1", "unseen_f1")},
        **{name: run[name] for name in ("seconds", "cpu_seconds", "threads")},
        **{name: run["settings"][name] for name in ("encoder", "max_steps", "seed")},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads")
    threads = parser.parse_args().threads
    rows = {}
    for target, paper in PAPER.items():
        result = measured("snips", target, lambda t=target: measure(t, ["--threads", threads] if threads else []))
        ours = [result[name] for name in ("f1", "seen_f1", "unseen_f1", "piece_f1", "piece_unseen_f1")]
        rows[target] = [*ours, *(value and value / 100 for value in paper), result["cpu_seconds"] / 6000]
    rows["**Average**"] = [fmean(v for v in column if v is not None) for column in zip(*rows.values(), strict=True)]
    header = ["Target", "Span F1", "seen", "unseen", "Word-piece F1", "unseen", "Paper's F1", "unseen", "Core-minutes"]
    publish("snips", table(header, ([name, *map(percent, row)] for name, row in rows.items())))


if __name__ == "__main__":
    main()
