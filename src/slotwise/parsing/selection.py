"""From all mentions to one for each stretch of the text, and one for each slot that takes no list."""

import math
from collections.abc import Sequence

from .fields import Field
from .mentions import Mention

THRESHOLD = 0.3  # the least score of a value
OUTRANKED = "the slot takes one value"


def select(mentions: Sequence[Mention]) -> list[list[Mention]]:
    """Places that do not overlap, in text order. Each has one mention, or one for each kind of item that it fits.

    The likeliest come first. What did not convert, or came second, is kept only where nothing else is.
    """
    places: list[list[Mention]] = []
    filled: set[Field] = set()
    left: list[Mention] = []
    ranked = sorted(mentions, key=lambda m: (-round(m.score, 4), m.start - m.end, m.start, m.field.slot))
    for mention in ranked:
        field = mention.field
        place = next((place for place in places if place[0].overlaps(mention)), None)
        if mention.error or (field in filled and not field.many and not field.kind):
            left.append(mention)
        elif mention.score < THRESHOLD * _share_left(mention, left):
            continue
        elif place is None:
            places.append([mention])
            filled.add(field)
        elif _is_other_kind(mention, place):
            place.append(mention)
    for mention in left:
        if mention.score >= THRESHOLD and not any(place[0].overlaps(mention) for place in places):
            mention.error = mention.error or OUTRANKED
            places.append([mention])
    partners = [[first.partner] for first, *_ in places if first.partner and not first.error]
    return sorted(places + partners, key=lambda place: place[0].start)


def chance_of(places: Sequence[Sequence[Mention]], mentions: Sequence[Mention]) -> float:
    """The model's chance that each chosen value is right, and that no other words give one."""
    chosen = [first for first, *_ in places]
    unchosen = [mention for mention in mentions if not any(map(mention.overlaps, chosen))]
    doubts = {mention.start: mention.score for mention in sorted(unchosen, key=lambda mention: mention.score)}
    right = (1 - mention.score if mention.error else mention.certainty for mention in chosen)
    return math.prod(right) * math.prod(1 - doubt for doubt in doubts.values())


def _share_left(mention: Mention, left: Sequence[Mention]) -> float:
    """A required slot competes only with the slots that are still open: of two numbers, one is taken."""
    if not mention.field.is_required:
        return 1
    return 1 - max((other.score for other in left if not other.error and other.overlaps(mention)), default=0)


def _is_other_kind(mention: Mention, place: list[Mention]) -> bool:
    kinds = [other.field.kind for other in place]
    is_same_stretch = (mention.start, mention.end) == (place[0].start, place[0].end)
    return is_same_stretch and None not in (*kinds, mention.field.kind) and mention.field.kind not in kinds
