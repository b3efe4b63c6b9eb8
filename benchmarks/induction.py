"""The figures of docs/induction.md: `python benchmarks/induction.py PART...`.

Each part writes benchmarks/results/induction-PART.json. Probed matrices and finished runs are kept in runs/induction/,
so a part that was stopped goes on where it was. Everything runs on one thread.
"""

import argparse
import json
import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import torch

import slotwise
from slotwise.metrics.break_tie import break_tie_scores, gap_labels
from slotwise.modeling.tree_upl import build_tree, tree_breaks
from slotwise.processing.phrase_statistics import PhraseStatistics
from slotwise.processing.record import Record, spans_to_tags
from slotwise.processing.words import split_on_spaces
from slotwise.trainers.induction.run_segmenter import fixed_sample
from slotwise.trainers.induction.trainer_segmenter import phrase_scores
from slotwise.trainers.run import finished_run
from slotwise.workflows.segment import load_probe

RUNS, RESULTS = Path("runs/induction"), Path(__file__).parent / "results"
BERT, MINILM = "google-bert/bert-base-uncased", "sentence-transformers/all-MiniLM-L6-v2"
CORPORA = ("snips_p1", "atis_p1")
STOP_WORDS = "a an the to of in on at for from with by and is my me i this that"

# Table 4 at a budget for a CPU: the paper's recipe on a sample, with each tree built once and the last weights kept.
ABLATION_TEST_SIZE = 200
ABLATION_BUDGET = {
    "encoder": MINILM,
    "max_train_size": 160,
    "max_validation_size": 0,
    "max_test_size": ABLATION_TEST_SIZE,
    "tree_refresh_steps": 0,
}
ABLATIONS: dict[str, dict[str, float]] = {
    "segcl": {"sentence_weight": 0},
    "sentcl": {"segment_weight": 0, "crop_ratio": 0},
    "sentcl-cropped": {"segment_weight": 0},
    "full": {},
}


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


def probed(encoder: str, records: Sequence[Record], depth: int) -> dict[str, Any]:
    """The scores of the untrained probe."""
    cache = RUNS / f"impact-{Path(encoder).name}.jsonl"
    cache.touch()
    rows = {row["text"]: row for row in map(json.loads, cache.read_text(encoding="utf-8").splitlines())}
    probe = load_probe(encoder)
    probe.processor.window_size = 64  # the paper's limit, within which all these utterances are read whole
    with cache.open("a", encoding="utf-8") as file:
        for text in dict.fromkeys(record["text"] for record in records if record["text"] not in rows):
            started = time.process_time()
            (impact,) = probe.model(**probe.processor(text, pretokenized=True).to(probe.device)).impact.tolist()
            rows[text] = {"text": text, "impact": impact, "seconds": time.process_time() - started}
            print(json.dumps(rows[text]), file=file, flush=True)
    scores = score(records, lambda record: tree_breaks(build_tree(torch.tensor(rows[record["text"]]["impact"])), depth))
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


def table4() -> dict[str, Any]:
    untrained = probed(MINILM, records_of("snips_p1", "test", ABLATION_TEST_SIZE), depth=3)
    rows = {name: trained("snips-induction", name, **ABLATION_BUDGET, **flags) for name, flags in ABLATIONS.items()}
    return {"untrained": {"test": untrained}, **rows}


def table5() -> dict[str, Any]:
    trained("snips-induction", "full", **ABLATION_BUDGET)
    budget, results = {"max_train_size": 1600, "num_train_epochs": 1, "max_test_size": 1000}, {}
    for name, encoder in (("original", MINILM), ("refined", RUNS / "full")):
        runs = [trained("snips-p2", f"p2-{name}-{seed}", encoder=encoder, seed=seed, **budget) for seed in range(3)]
        scores = {key: [run["test"][key] for run in runs] for key in ("precision", "recall", "f1")}
        results[name] = {key: {"mean": fmean(values), "sd": stdev(values)} for key, values in scores.items()}
        results[name]["commands"] = [run["command"] for run in runs]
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


PARTS = {part.__name__: part for part in (baselines, probe, table4, table5, segmenter)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=PARTS)
    torch.set_num_threads(1)
    for name in parser.parse_args().parts:
        RUNS.mkdir(parents=True, exist_ok=True)
        (RESULTS / f"induction-{name}.json").write_text(json.dumps(PARTS[name](), indent=1) + "\n")
