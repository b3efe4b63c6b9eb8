"""The arithmetic of the metrics, which needs no library: reading BIO tags, F1, and span scores."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence, Sized
from typing import Any

Spans = Sequence[Mapping[str, Any]]


def tagged_spans(tags: Sequence[str]) -> list[tuple[int, int, str]]:
    """The start, end and slot of each span, in words. As in conlleval, an `I-` that continues nothing opens a span."""
    if isinstance(tags, str):
        raise ValueError(f'expected a list of tags for each utterance, not the text "{tags}"')
    spans: list[tuple[int, int, str]] = []
    for i, tag in enumerate(tags):
        if tag == "O":
            continue
        if not isinstance(tag, str) or tag[:2] not in ("B-", "I-") or not tag[2:]:
            raise ValueError(f"{tag!r} is not a BIO tag: expected O, or a prefix and a slot such as B-city or I-city")
        continues = tag[0] == "I" and bool(spans) and spans[-1][1:] == (i, tag[2:])
        spans.append((spans.pop()[0] if continues else i, i + 1, tag[2:]))
    return spans


def check_paired(predictions: Sized, references: Sized) -> None:
    if len(predictions) != len(references):
        raise ValueError(f"{len(predictions)} predictions for {len(references)} references: give one per utterance")


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def harmonic_mean(a: float, b: float) -> float:
    return ratio(2 * a * b, a + b)


def span_scores(
    predictions: Sequence[Spans], references: Sequence[Spans], *, seen_slots: Iterable[str] | None = None
) -> dict[str, Any]:
    """Micro-averaged scores, as `SlotF1` describes them. A span is right if its start, end and slot all are."""
    check_paired(predictions, references)
    if isinstance(seen_slots, str):
        raise ValueError(f'seen_slots must be a list of names, such as ["{seen_slots}"]')
    found, wanted = _count_spans(predictions), _count_spans(references)
    correct, predicted, gold = (
        Counter(slot for *_, slot in spans.elements()) for spans in (found & wanted, found, wanted)
    )

    def scores(slots: Collection[str]) -> dict[str, float]:
        hits = sum(correct[slot] for slot in slots)
        precision, recall = (ratio(hits, sum(counts[slot] for slot in slots)) for counts in (predicted, gold))
        return {"f1": harmonic_mean(precision, recall), "precision": precision, "recall": recall}

    slots = predicted.keys() | gold.keys()
    seen = slots.intersection(() if seen_slots is None else seen_slots)
    unseen = set() if seen_slots is None else slots - seen
    return {
        **scores(slots),
        "seen_f1": scores(seen)["f1"] if seen else None,
        "unseen_f1": scores(unseen)["f1"] if unseen else None,
        "per_slot": {slot: {**scores([slot]), "support": gold[slot]} for slot in sorted(slots)},
    }


def _count_spans(utterances: Iterable[Spans]) -> Counter[tuple[Any, ...]]:
    """How often each utterance number, start, end and slot occurs."""
    return Counter((i, *span.values()) for i, spans in enumerate(utterances) for span in bare_spans(spans))


def bare_spans(spans: Spans | None) -> list[dict[str, Any]]:
    if spans is None:
        raise ValueError("an utterance is not labelled (its spans are None): leave it out, or give [] for no slots")
    try:
        return [{"start": span["start"], "end": span["end"], "slot": span["slot"]} for span in spans]
    except (KeyError, TypeError):
        raise ValueError(f'expected a list of spans, each with "start", "end" and "slot", not {spans!r}') from None
