"""`adapt` on ten examples an intent, beside logistic regression: `python benchmarks/adapting_intents.py [DOMAIN...]`.

Each of CLINC150's left-out domains is an assistant. It goes on where it stopped.
"""

import argparse
import random
import tempfile
from functools import cache, partial
from itertools import product
from statistics import fmean
from typing import Any

from parsing_intents import DOMAINS, Requests, corpus, intents, plain_vectors, requests, scores
from reporting import fingerprint, measured, percent, publish, stored, table
from sklearn.linear_model import LogisticRegression

import slotwise

SHOTS = 10
STRENGTHS, THRESHOLDS = (1, 10, 100, 1000), [n / 20 for n in range(20)]
SCORES = ("right", "in scope", "out of scope")


def examples(domain: str) -> Requests:
    """Ten of each intent, and ten that are out of scope."""
    outside = random.Random(0).sample(corpus("data_full")["oos_train"], SHOTS)
    inside = [(text, name) for name, texts in intents(domain, SHOTS).items() for text in texts]
    return [*inside, *((text, None) for text, _ in outside)]


def adapted(fill: Any, domain: str, mode: str) -> dict[str, float]:
    records = [{"text": text, "intent": name, "spans": []} for text, name in examples(domain)]
    with tempfile.TemporaryDirectory() as folder:
        slotwise.adapt(records, output=folder, model=fill, progress=max)
        parser, rows = slotwise.Parser(model=slotwise.load(folder, device=fill.device)), requests(domain, mode, None)
    return scores(rows, [parse["intent"] for parse in parser([text for text, _ in rows])])


@cache
def likeliest(domain: str, mode: str, strength: float) -> list[tuple[str, float]]:
    texts, names = zip(*examples(domain), strict=True)
    model = LogisticRegression(C=strength, max_iter=1000).fit(plain_vectors(texts), [name or "" for name in names])
    chances = model.predict_proba(plain_vectors(tuple(text for text, _ in requests(domain, mode, None))))
    return [(str(model.classes_[row.argmax()]), row.max()) for row in chances]


def regression(domain: str, mode: str) -> dict[str, float]:
    """Its regularisation, and the chance under which it answers nothing, are the best on the domain's `val`."""

    def at(mode: str, strength: float, threshold: float) -> dict[str, float]:
        chosen = [name if name and chance >= threshold else None for name, chance in likeliest(domain, mode, strength)]
        return scores(requests(domain, mode, None), chosen)

    return at(mode, *max(product(STRENGTHS, THRESHOLDS), key=lambda settings: at("development", *settings)["right"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("domains", nargs="*", default=DOMAINS)
    parser.add_argument("--mode", choices=["development", "test"], default="test", help="tune in development alone")
    parser.add_argument("--model", default="starter")
    parser.add_argument("--device", default="cpu")
    args = parser.parse_args()
    fill, name = slotwise.load(args.model, device=args.device), "adapting_intents" + "_dev" * (args.mode != "test")
    methods = {"Logistic regression": regression, "`adapt`": partial(adapted, fill)}
    for domain, (title, method) in product(args.domains, methods.items()):
        measured(name, f"{domain}, {title}", partial(method, domain, args.mode), model=fingerprint(fill))
    runs = {title: [stored(name).get(f"{domain}, {title}") for domain in DOMAINS] for title in methods}
    if all(map(all, runs.values())):
        rows = [[title, *(percent(fmean(run[key] for run in own)) for key in SCORES)] for title, own in runs.items()]
        publish(name, table(["Right intents", "All", "In scope", "Out of scope"], rows))


if __name__ == "__main__":
    main()
