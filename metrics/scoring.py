"""What the two metrics share: reading BIO tags, and F1."""

from collections.abc import Sequence, Sized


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
