"""The starter's scores on test data, and its card: `python benchmarks/starter.py`."""

import json
from functools import partial
from typing import Any

import suite
import unseen_domains as unseen
from development import Results, mean_of, measure
from reporting import ROOT, fingerprint, measured, percent, publish, stored, table

import slotwise
from slotwise.loading.manifest import Manifest
from slotwise.model_cards.card import STARTER_CARD, Run, filler_card
from slotwise.trainers.recipe import read_recipe
from slotwise.trainers.sources import corpus_source

SETS = {
    **{name: [name] for name in unseen.DOMAINS},
    "MultiDoGO, mean of six domains": suite.MULTIDOGO,
    "BFCL `simple_python`, arguments that stand in the text": [suite.BFCL],
}
KINDS = (suite.NAMES, suite.UNRELATED, suite.DESCRIBED, suite.EXEMPLIFIED)
HARDWARE = "one core of an AMD EPYC, for about two hours in all"
SHOWN_SETTINGS = ("corpus", "corpus_weights", "max_steps", "per_device_train_batch_size", "learning_rate")


def scores(fill: Any, cases: suite.Cases, *, per_slot: bool) -> dict[str, Any]:
    result = measure(fill, cases)
    kept = {key: result[key] for key in ("f1", "precision", "recall", "calibration_error", "utterances", "exact")}
    slots = {name: [slot["f1"], slot["support"]] for name, slot in result["per_slot"].items() if slot["support"]}
    return kept | ({"per_slot": slots} if per_slot else {})


def measure_all(fill: Any) -> tuple[Results, Results]:
    """By set and kind of schema: on whole test sets, and on samples, where the longer schemas are tried too."""
    model, whole, sampled = fingerprint(fill), {}, {}

    def add(results: Results, name: str, kind: str, cases: suite.Cases) -> None:
        work = partial(scores, fill, cases, per_slot=results is whole and name != suite.BFCL)
        key = f"{name}, {kind}{', sample' * (results is sampled)}"
        results.setdefault(name, {})[kind] = measured("starter", key, work, model=model)

    for name, kind, cases in suite.sets("test", sampled=False):
        if kind == suite.NAMES:
            add(whole, name, kind, cases)
    for kind, given in ((suite.NAMES, False), ("expecting", True)):
        add(whole, suite.ANSWERS, kind, suite.answers("test", expecting=given))
    for name, kind, cases in suite.sets("test", sampled=True):
        add(sampled, name, kind, cases)
    return whole, sampled


def per_slot_table(whole: Results) -> str:
    """Slots with a hundredth or more of their set's spans. The results file has all."""
    lines = ["| Set | F1 by slot, commonest first |", "| --- | --- |"]
    for name in (*unseen.DOMAINS, *suite.MULTIDOGO):
        slots = sorted(whole[name][suite.NAMES]["per_slot"].items(), key=lambda item: -item[1][1])
        least = 0 if name in unseen.MIT else sum(count for _, (_, count) in slots) / 100
        lines.append(f"| {name} | {', '.join(f'`{slot}` {100 * f1:.0f}' for slot, (f1, n) in slots if n >= least)} |")
    return "\n".join(lines)


def write_card(fill: Any, whole: Results) -> None:
    manifest = Manifest.read()
    recipes = {stage: read_recipe(stage) for stage in manifest.stages}
    corpora = dict.fromkeys(corpus for recipe in recipes.values() for corpus in recipe["corpus"])
    settings = {f"{stage}: {name}": recipe[name] for stage, recipe in recipes.items() for name in SHOWN_SETTINGS}
    settings |= {"rank": manifest.rank, "update_scale": manifest.update_scale, **manifest.model, **manifest.processor}
    run = Run("slotwise-starter", [corpus_source(corpus).credit for corpus in corpora], settings, HARDWARE)
    run.license, run.language = manifest.license, manifest.language
    for title, names in SETS.items():
        metrics = ("f1", "precision", "recall", "calibration_error")
        run.results[title.replace("`", "")] = {key: mean_of(whole, names, suite.NAMES, key) for key in metrics}
    STARTER_CARD.write_text(filler_card(fill.model.config, None, run, template="starter.md"))


def write_reference(fill: Any) -> None:
    """The output by which a test notices that a library has moved the scores."""
    path = ROOT / "tests/fixtures/starter_reference.json"
    cases = [case | {"spans": fill(case["text"], slots=case["slots"])} for case in json.loads(path.read_text())]
    path.write_text("[\n" + ",\n".join(map(json.dumps, cases)) + "\n]\n")


def main() -> None:
    fill = slotwise.load()
    if stored("starter").get("model") != fingerprint(fill):
        write_reference(fill)
    whole, sampled = measure_all(fill)

    rows = [
        [title, *(percent(mean_of(whole, names, suite.NAMES, key)) for key in ("f1", "calibration_error"))]
        for title, names in SETS.items()
    ]
    publish("starter-headline", table(["Test set", "F1 from slot names alone"], (row[:2] for row in rows)))
    publish("starter", table(["Test set", "F1", "Calibration error"], rows))
    rows = [[title, *(percent(mean_of(sampled, names, kind, "f1")) for kind in KINDS)] for title, names in SETS.items()]
    publish("starter-schemas", table(["Sample of", *KINDS], rows))
    publish("starter-slots", per_slot_table(whole))
    plain, told = (result["utterances"] - result["exact"] for result in whole[suite.ANSWERS].values())
    turns = whole[suite.ANSWERS][suite.NAMES]["utterances"]
    publish(
        "starter-answers", f"Of {turns:,} such turns, {plain} have an error without `expecting`, and {told} with it."
    )
    write_card(fill, whole)


if __name__ == "__main__":
    main()
