"""The figures of slot induction: `python benchmarks/induction.py PART...`.

Each part writes benchmarks/results/induction-PART.json. Probed matrices and finished runs are kept in runs/induction/,
so a part that was stopped goes on where it was. Everything runs on one thread.
"""

import argparse
import json
import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise, product
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from reporting import RESULTS, measured, publish, spread, stored, table

import slotwise
from slotwise.metrics.break_tie import break_tie_scores, gap_labels
from slotwise.modeling.attention_upl import attention_breaks
from slotwise.modeling.tree_upl import build_tree, tree_breaks
from slotwise.processing.phrase_statistics import PhraseStatistics
from slotwise.processing.processing_upl import join_gaps
from slotwise.processing.record import Record, spans_to_tags
from slotwise.processing.words import split_on_spaces
from slotwise.trainers.induction.run_segmenter import fixed_sample
from slotwise.trainers.induction.trainer_segmenter import phrase_scores
from slotwise.trainers.recipe import read_recipe
from slotwise.trainers.run import finished_run
from slotwise.workflows.segment import load_probe

RUNS = Path("runs/induction")
WINDOW_SIZE = 64  # the paper's limit, within which all these utterances are read whole
PROBED_TOGETHER = 64
BERT, MINILM = "google-bert/bert-base-uncased", "sentence-transformers/all-MiniLM-L6-v2"
CORPORA = ("snips_p1", "atis_p1")
STOP_WORDS = "a an the to of in on at for from with by and is my me i this that"

# Table 7's trained rows: whether they add SegCL and SentCL, and the paper's H on SpanBERT for each corpus.
IN_DOMAIN = {"Masked phrases": (False, "48.61 and 36.63"), "+ SegCL and SentCL": (True, "53.25 and 40.07")}
TABLE_6 = ("segment_weight", "sentence_weight", "segment_temperature", "sentence_temperature", "crop_ratio")


def records_of(corpus: str, split: str, size: int | None = None) -> list[Record]:
    return fixed_sample(slotwise.load_corpus(corpus)[split].to_list(), size)


def tags_of(record: Record) -> list[str]:
    return spans_to_tags(split_on_spaces(record["text"]), record["spans"] or [])


def score(records: Sequence[Record], breaks: Callable[[Record], list[bool]]) -> dict[str, Any]:
    return {"utterances": len(records), **break_tie_scores(list(map(breaks, records)), list(map(tags_of, records)))}


def trained(recipe: str, name: str, **settings: Any) -> dict[str, Any]:
    """The results of a recipe's run, which is made unless it is already there."""
    flags = [part for key, value in settings.items() for part in (f"--{key}", str(value))]
    run = finished_run(recipe, RUNS / name, [*flags, "--threads", "1", "--disable_tqdm", "true"])
    results = {key: value for key, value in run.items() if key != "settings"}
    return {"command": " ".join(["slotwise train", recipe, *flags]), **results}


def impacts(encoder: str | Path, records: Sequence[Record]) -> dict[str, dict[str, Any]]:
    """Each text's `impact` matrix and its share of the `seconds`. A run's own folder keeps those of its encoder."""
    cache = encoder / "impact.jsonl" if isinstance(encoder, Path) else RUNS / f"impact-{Path(encoder).name}.jsonl"
    cache.parent.mkdir(parents=True, exist_ok=True)
    cache.touch()
    rows = {}
    for line in cache.read_bytes().splitlines():
        with suppress(ValueError):  # a line that a kill cut off
            row = json.loads(line)
            rows[row["text"]] = row
    if missing := list(dict.fromkeys(record["text"] for record in records if record["text"] not in rows)):
        probe = load_probe(encoder)
        probe.processor.window_size = WINDOW_SIZE
        with cache.open("ab", buffering=0) as file:
            for start in range(0, len(missing), PROBED_TOGETHER):
                texts, started = missing[start : start + PROBED_TOGETHER], time.process_time()
                inputs = probe.processor(texts, pretokenized=True)
                matrices = probe.forward(inputs).impact.cpu()
                seconds = (time.process_time() - started) / len(texts)
                for (text, words, _), matrix in zip(inputs.sources, matrices, strict=True):
                    impact = matrix[: len(words), : len(words)].tolist()
                    rows[text] = {"text": text, "impact": impact, "seconds": seconds}
                    file.write(f"\n{json.dumps(rows[text])}".encode())
    return rows


def probe_breaks(row: dict[str, Any], depth: int) -> list[bool]:
    return tree_breaks(build_tree(torch.tensor(row["impact"])), depth)


def probed(encoder: str | Path, records: Sequence[Record], depth: int) -> dict[str, Any]:
    """The probe's scores."""
    rows = impacts(encoder, records)
    scores = score(records, lambda record: probe_breaks(rows[record["text"]], depth))
    return {"depth": depth, "cpu_seconds_each": fmean(rows[record["text"]]["seconds"] for record in records), **scores}


def entropy_rule(texts: Sequence[str]) -> Callable[[list[str]], list[bool]]:
    """Sum the entropies of what follows a gap's left word and precedes its right word, and tie the lowest quarter."""
    lines = [text.split() for text in texts]
    neighbours: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for left, right in (pair for line in lines for pair in pairwise(["", *line, ""])):
        neighbours["after", left][right] += 1
        neighbours["before", right][left] += 1
    entropy: dict[tuple[str, str], float] = defaultdict(float)
    for key, counts in neighbours.items():
        entropy[key] = sum(n * math.log(counts.total() / n) for n in counts.values()) / counts.total()

    def entropies(words: list[str]) -> list[float]:
        return [entropy["after", left] + entropy["before", right] for left, right in pairwise(words)]

    seen = sorted(value for line in lines for value in entropies(line))
    return lambda words: [value > seen[len(seen) // 4] for value in entropies(words)]


def model_free(corpus: str) -> dict[str, Any]:
    texts, stops = [record["text"] for record in records_of(corpus, "train")], set(STOP_WORDS.split())
    statistics, entropy = PhraseStatistics(texts, pretokenized=True), entropy_rule(texts)
    first = {"snips_p1": 4, "atis_p1": 7}[corpus]  # the depths that give the paper's rows
    results = {}
    for split in ("validation", "test"):
        records = records_of(corpus, split)
        own = PhraseStatistics([record["text"] for record in records], pretokenized=True)
        rules: dict[str, Callable[[Record], list[bool]]] = {
            "ceiling": lambda r: [label is not False for label in gap_labels(tags_of(r))],
            "left_branching": lambda r: [gap < 2 for gap in reversed(range(r["text"].count(" ")))],
            "right_branching": lambda r: [gap < first for gap in range(r["text"].count(" "))],
            "stop_list": lambda r: [bool(stops & {*pair}) for pair in pairwise(r["text"].split())],
            "entropy": lambda r: entropy(r["text"].split()),
            "statistics": lambda r: [gap > 0 for gap in statistics.gap_scores(r["text"])],
            "statistics_of_this_split": lambda r, own=own: [gap > 0 for gap in own.gap_scores(r["text"])],
        }
        results[split] = {name: score(records, rule) for name, rule in rules.items()}
    return results


def baselines() -> dict[str, Any]:
    return {corpus: model_free(corpus) for corpus in CORPORA}


def probe() -> dict[str, Any]:
    return {
        "encoder": BERT,
        "snips_p1": probed(BERT, records_of("snips_p1", "test"), depth=3),
        "atis_p1": probed(BERT, records_of("atis_p1", "test", 150), depth=4),
    }


@torch.inference_mode()
def attention_scores(segmenter: Any, records: Sequence[Record]) -> list[dict[str, Any]]:
    """The scores of each layer's attention, from one pass."""
    texts, breaks = sorted({record["text"] for record in records}, key=lambda text: (len(text), text)), {}
    for start in range(0, len(texts), 32):
        batch = texts[start : start + 32]
        inputs = segmenter.processor(batch, pretokenized=True).to(segmenter.device)
        for layer, weights in enumerate(segmenter.model.attentions(inputs["input_ids"], inputs["attention_mask"])):
            gaps = join_gaps(attention_breaks(weights, inputs["word_ids"]).bool(), inputs.sources)
            breaks |= {(layer, text): own for text, own in zip(batch, gaps, strict=True)}
    layers = range(segmenter.model.encoder.config.num_hidden_layers)
    return [score(records, lambda record, layer=layer: breaks[layer, record["text"]]) for layer in layers]


def attention() -> dict[str, Any]:
    """Untrained: each layer's H on the validation sets, and the test scores of the layer with the best mean."""
    segmenter = load_probe(BERT, method="attention")
    segmenter.processor.window_size = WINDOW_SIZE
    by_layer = {c: [s["h_mean"] for s in attention_scores(segmenter, records_of(c, "validation"))] for c in CORPORA}
    means = list(map(fmean, zip(*by_layer.values(), strict=True)))
    best = means.index(max(means))
    tests = {corpus: attention_scores(segmenter, records_of(corpus, "test"))[best] for corpus in CORPORA}
    return {"encoder": BERT, "validation_h_by_layer": by_layer, "layer": best + 1, **tests}


def table7(seeds: Sequence[int]) -> dict[str, Any]:
    """Attention after in-domain training. Each run's result is saved as it ends."""
    for seed, corpus, (name, (contrasts, _)) in product(seeds, CORPORA, IN_DOMAIN.items()):
        papers = read_recipe(f"{corpus.removesuffix('_p1')}-induction")
        flags = {key: papers[key] for key in TABLE_6 if contrasts}
        folder = f"attention-{corpus}{'-contrast' * contrasts}-{seed}"
        run = partial(trained, "attention", folder, corpus=corpus, seed=seed, **flags)
        measured("induction-table7", f"{corpus}, {name}, seed {seed}", run)
    results, rows = stored("induction-table7"), []
    for name, (_, paper) in IN_DOMAIN.items():
        runs = [[run for key, run in results.items() if key.startswith(f"{corpus}, {name},")] for corpus in CORPORA]
        scores = (spread([run["test"]["h_mean"] for run in own]) for own in runs)
        rows.append([name, min(map(len, runs)), *scores, paper])
    publish("induction-table7", table(["Training", "Seeds", "SNIPS H", "ATIS H", "Paper, on SpanBERT"], rows))
    return results


def trained_segmenter(corpus: str) -> dict[str, Any]:
    return trained("segmenter", f"segmenter-{corpus}", corpus=corpus, max_test_size=0)


def segmenter() -> dict[str, Any]:
    """The trained segmenter's scores, and its speed against the probe's on the same encoder and utterances."""
    results = {}
    for corpus in CORPORA:
        run, records = trained_segmenter(corpus), records_of(corpus, "test")
        phrases = slotwise.load(RUNS / f"segmenter-{corpus}")(records, pretokenized=True)
        results[corpus] = {**run, "test": phrase_scores(phrases, records, pretokenized=True)}
    texts = [record["text"] for record in records_of("snips_p1", "test", 64)]
    seconds = {}
    for name, pipeline in (("probe", load_probe(MINILM)), ("boundary", slotwise.load(RUNS / "segmenter-snips_p1"))):
        pipeline("warm up first")
        started = time.process_time()
        pipeline(texts, pretokenized=True)
        seconds[name] = (time.process_time() - started) / len(texts)
    return {**results, "cpu_seconds_each": seconds, "speed_ratio": seconds["probe"] / seconds["boundary"]}


PARTS: dict[str, Callable[..., Any]] = {
    part.__name__: part for part in (baselines, probe, attention, table7, segmenter)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    parser.add_argument("--seeds", nargs="+", type=int, default=[0], help="for table7")
    args = parser.parse_args()
    torch.set_num_threads(1)
    for name in args.parts:
        RUNS.mkdir(parents=True, exist_ok=True)
        results = table7(args.seeds) if name == "table7" else PARTS[name]()
        (RESULTS / f"induction-{name}.json").write_text(json.dumps(results, indent=1) + "\n")
