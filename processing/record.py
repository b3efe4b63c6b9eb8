"""The one form that every corpus and file takes, and its conversion to and from BIO tags."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NotRequired, TypedDict

from .words import Offsets, split_words


class Span(TypedDict):
    """A slot's value at `text[start:end]`. `word` and `score` come with predictions.

    `value` is its canonical form, as any JSON value. Spans with the same `group` describe the same item.
    """

    start: int
    end: int
    slot: str
    value: NotRequired[Any]
    group: NotRequired[str | int | None]
    word: NotRequired[str]
    score: NotRequired[float]


class Record(TypedDict):
    """An utterance. `spans` is `None` if nobody labelled it, and empty if it is known to have no slots.

    `context` is what the assistant just said, and `expecting` the slots it asked for. Any other key is carried along.
    """

    text: str
    spans: list[Span] | None
    intent: str | None
    domain: str | None
    context: NotRequired[str | None]
    expecting: NotRequired[list[str] | None]


def overlap(one: Span, other: Span) -> bool:
    return one["start"] < other["end"] and other["start"] < one["end"]


def drop_overlaps(spans: Iterable[Span]) -> list[Span]:
    """The spans in text order, keeping the longest of any that overlap."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span["start"] - span["end"], span["start"])):
        if not any(overlap(span, other) for other in kept):
            kept.append(span)
    return sorted(kept, key=lambda span: span["start"])


def labelled_words(text: str, spans: Sequence[Span], words: Sequence[Offsets] | None = None) -> list[Offsets]:
    """`words` (by default, those of `split_words`), cut wherever a span starts or ends inside one."""
    edges = sorted({edge for span in spans for edge in (span["start"], span["end"])})
    parts: list[Offsets] = []
    for start, end in split_words(text) if words is None else words:
        cuts = [start, *(edge for edge in edges if start < edge < end), end]
        parts += pairwise(cuts)
    return parts


def spans_to_tags(words: Sequence[Offsets], spans: Iterable[Span]) -> list[str]:
    """One IOB2 tag a word. Of spans that overlap, the longest is tagged."""
    tags = ["O"] * len(words)
    for span in drop_overlaps(spans):
        inside = [i for i, (start, end) in enumerate(words) if start < span["end"] and span["start"] < end]
        for i in inside:
            tags[i] = f"{'B' if i == inside[0] else 'I'}-{span['slot']}"
    return tags


def tags_to_spans(words: Sequence[Offsets], tags: Sequence[str]) -> list[Span]:
    """Read IOB1, IOB2, BIOES or BILOU tags. A tag that cannot continue a span opens one."""
    spans: list[Span] = []
    open_slot = None
    for (start, end), tag in zip(words, tags, strict=True):
        if tag in ("O", "o"):
            open_slot = None
            continue
        prefix, slot = tag[:1].upper(), tag[2:]
        if prefix not in "BIESLUM" or tag[1:2] != "-" or not slot:
            raise ValueError(f'"{tag}" is not a tag: expected O, or a prefix and a slot such as B-city')
        if prefix in "IELM" and slot == open_slot:
            spans[-1]["end"] = end
        else:
            spans.append({"start": start, "end": end, "slot": slot})
        open_slot = slot if prefix in "BIM" else None
    return spans


def record_from_tags(
    tokens: Sequence[str], tags: Sequence[str], *, intent: str | None = None, domain: str | None = None
) -> Record:
    """Join tokens with single spaces and turn their tags into spans."""
    if len(tokens) != len(tags):
        raise ValueError(f"{len(tags)} tags for {len(tokens)} tokens: give each token one tag")
    words, start = [], 0
    for token in tokens:
        words.append((start, start + len(token)))
        start += len(token) + 1
    return {"text": " ".join(tokens), "spans": tags_to_spans(words, tags), "intent": intent, "domain": domain}


def entity_spans(entities: Iterable[Mapping[str, Any]]) -> list[Span]:
    """A pipeline's results as a record's spans."""
    return [
        {"start": e["start"], "end": e["end"], "slot": e["entity_group"], "word": e["word"], "score": e["score"]}
        for e in entities
    ]
