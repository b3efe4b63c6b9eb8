"""CLINC150's held-out domains with out-of-scope requests, beside the plain sentence encoder's cosine."""

import json
import random
from functools import cache
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import parsing_files as files

import slotwise
from slotwise.dataset_scripts.corpus import corpus_info

DOMAINS = corpus_info("clinc150").test_domains
PLAIN_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SHOTS = {"names": 0, "five examples": 5}
Requests = list[tuple[str, str | None]]


@cache
def corpus(name: str) -> Any:
    return json.loads(files.text("oos-eval", f"data/{name}.json"))


def intents(domain: str, shots: int) -> dict[str, list[str]]:
    train = corpus("data_full")["train"]
    texts = {name: [text for text, intent in train if intent == name] for name in corpus("domains")[domain]}
    return {name: random.Random(0).sample(own, shots) for name, own in texts.items()}


def requests(domain: str, mode: str, limit: int | None) -> Requests:
    """The domain's requests, and one out of scope for every three, as in the validation split."""
    split = "val" if mode == "development" else "test"
    inside = [(text, intent) for text, intent in corpus("data_full")[split] if intent in corpus("domains")[domain]]
    outside = [(text, None) for text, _ in files.sample(corpus("data_full")[f"oos_{split}"], len(inside) // 3)]
    return files.sample([*inside, *outside], limit)


def scores(rows: Requests, chosen: list[Any]) -> dict[str, float]:
    pairs = [(intent, found) for (_, intent), found in zip(rows, chosen, strict=True)]
    return {
        "requests": len(rows),
        "right": fmean(intent == found for intent, found in pairs),
        "in scope": fmean(intent == found for intent, found in pairs if intent),
        "out of scope": fmean(found is None for intent, found in pairs if not intent),
    }


def from_schema(fill: Any, known: dict[str, list[str]]) -> slotwise.Parser:
    return slotwise.Parser({"intents": {name: {"examples": examples} for name, examples in known.items()}}, fill)


def from_adapting(fill: Any, known: dict[str, list[str]]) -> slotwise.Parser:
    records = [{"text": text, "intent": name} for name, examples in known.items() for text in examples]
    with TemporaryDirectory() as folder:
        slotwise.adapt(records, output=folder, model=fill)
        return slotwise.Parser(model=slotwise.load(folder, device="cpu"))


def measure(fill: Any, shots: int, mode: str, limit: int | None, *, adapts: bool = False) -> dict[str, float]:
    rows, chosen = [], []
    for domain in DOMAINS:
        parser = (from_adapting if adapts else from_schema)(fill, intents(domain, shots))
        rows += (own := requests(domain, mode, limit))
        chosen += [parse["intent"] for parse in parser([text for text, _ in own])]
    return scores(rows, chosen)


@cache
def plain_encoder() -> Any:
    from transformers import AutoModel, AutoTokenizer

    return AutoTokenizer.from_pretrained(PLAIN_ENCODER), AutoModel.from_pretrained(PLAIN_ENCODER).requires_grad_(False)


@cache
def plain_vectors(texts: tuple[str, ...]) -> np.ndarray:
    tokenizer, encoder = plain_encoder()
    batches = (tokenizer(list(texts[i : i + 32]), padding=True, return_tensors="pt") for i in range(0, len(texts), 32))
    sums = np.concatenate([(encoder(**b).last_hidden_state * b["attention_mask"][..., None]).sum(1) for b in batches])
    return sums / np.linalg.norm(sums, axis=1, keepdims=True)


def plain(shots: int, mode: str, limit: int | None) -> dict[str, float]:
    """The cosine with a name, or with the mean of the examples; its threshold is the best one in development."""

    def nearest(mode: str) -> tuple[Requests, list[tuple[str, float]]]:
        rows, best = [], []
        for domain in DOMAINS:
            known = intents(domain, shots)
            centres = np.array(
                [plain_vectors(tuple(own or [name.replace("_", " ")])).mean(0) for name, own in known.items()]
            )
            rows += (own := requests(domain, mode, limit))
            cosines = plain_vectors(tuple(text for text, _ in own)) @ centres.T / np.linalg.norm(centres, axis=1)
            best += [(list(known)[row.argmax()], row.max()) for row in cosines]
        return rows, best

    def at(threshold: float, rows: Requests, best: list[tuple[str, float]]) -> dict[str, float]:
        return scores(rows, [name if cosine >= threshold else None for name, cosine in best])

    development = nearest("development")
    threshold = max((n / 100 for n in range(100)), key=lambda threshold: at(threshold, *development)["right"])
    return at(threshold, *nearest(mode)) | {"threshold": threshold}
