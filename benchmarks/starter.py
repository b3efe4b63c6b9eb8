"""The starter's scores, calibration and card: `python benchmarks/starter.py`."""

from typing import Any

import numpy as np
import unseen_domains as unseen
from reporting import measured, percent, publish, stored, table

import slotwise
from slotwise.metrics.scoring import span_scores
from slotwise.model_cards.card import STARTER_CARD, Run, filler_card
from slotwise.processing.record import entity_spans

GLINER = {"MIT Restaurant": 0.463, "MIT Movie (eng)": 0.513}  # GLiNER-large v2.1, as reported by others
BINS = (0, 0.5, 0.7, 0.9, 1)
SCHEMAS = {
    "slot names": unseen.names,
    "descriptions": unseen.described,
    "descriptions and examples": lambda d: unseen.exemplified(d, 0),
}


def measure(domain: str, slots: Any) -> dict[str, Any]:
    """Span scores and, for each range of `score`, its spans' count, mean score and share that are right."""
    rows = unseen.records(domain, "test")
    found = list(map(entity_spans, slotwise.load()([row["text"] for row in rows], slots=slots)))
    scores, right = np.array(
        [
            (
                span["score"],
                any(all(span[key] == gold[key] for key in ("start", "end", "slot")) for gold in row["spans"]),
            )
            for row, spans in zip(rows, found, strict=True)
            for span in spans
        ]
    ).T
    which = np.digitize(scores, BINS[1:-1])
    bins = [
        [int((which == i).sum()), scores[which == i].mean(), right[which == i].mean()] for i in range(len(BINS) - 1)
    ]
    return span_scores(found, [row["spans"] for row in rows]) | {"calibration": bins}


def calibration_table(results: list[dict[str, Any]]) -> str:
    rows = [
        [f"{BINS[i]} to {BINS[i + 1]}", *(f"{percent(right)} of {count:,}" for count, _, right in cells)]
        for i, cells in enumerate(zip(*(result["calibration"] for result in results), strict=True))
    ]
    errors = [
        np.average([abs(s - r) for _, s, r in bins], weights=[n for n, *_ in bins])
        for bins in (x["calibration"] for x in results)
    ]
    return table(
        ["Score", *(f"% right, {name}" for name in unseen.MIT)],
        [*rows, ["Expected calibration error", *map(percent, errors)]],
    )


def main() -> None:
    cases = [(domain, kind) for kind in SCHEMAS for domain in unseen.MIT] + [("ATIS", "slot names")]
    results = {(d, k): measured("starter", f"{d}, {k}", lambda d=d, k=k: measure(d, SCHEMAS[k](d))) for d, k in cases}
    rows = [
        [d, *(percent(results.get((d, k), {}).get("f1")) for k in SCHEMAS), percent(GLINER.get(d))]
        for d in unseen.DOMAINS
    ]
    publish("starter", table(["Test set", *(f"With {kind}" for kind in SCHEMAS), "GLiNER-large (reported)"], rows))
    calibration = calibration_table([results[domain, "slot names"] for domain in unseen.MIT])
    publish("calibration", calibration)

    run = Run(**stored("starter")["training"])
    run.results = {
        f"{d} test with {k}": {m: r[m] for m in ("f1", "precision", "recall")} for (d, k), r in results.items()
    }
    STARTER_CARD.write_text(
        filler_card(slotwise.load().model.config, None, run, template="starter.md", calibration=calibration)
    )


if __name__ == "__main__":
    main()
