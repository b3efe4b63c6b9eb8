"""From all mentions to those that the speaker meant: negations, corrections, and one mention for each stretch."""

import math
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

import regex

from ..english import stem
from ..fields import Field
from ..mentions import Mention
from ..selection import OUTRANKED, THRESHOLD, is_other_kind
from .cues import are_listed, correction_before, negation_before

EVIDENT = 0.6  # the least score of a listed choice, or of a form that only one type has
NEGATED = "the speaker ruled it out"
_FREE = regex.compile(r"[ -]free\b", regex.IGNORECASE)


def select(text: str, mentions: list[Mention], fields: Sequence[Field]) -> list[list[Mention]]:
    """Places that do not overlap, in text order. Each has one mention, or one for each kind of item that it fits."""
    by_polarity = {(field.kind, field.subject, field.type, field.excludes): field for field in fields}
    twins = {f: twin for f in fields if (twin := by_polarity.get((f.kind, f.subject, f.type, not f.excludes)))}
    mentions = sorted(mentions, key=lambda mention: (mention.start, mention.end))
    by_field: dict[Field, list[Mention]] = {}
    for mention in mentions:
        if not mention.error:
            by_field.setdefault(mention.field, []).append(mention)
    for field, own in by_field.items():
        _link(text, own, has_twin=field in twins)
    _negate(text, [r for r in mentions if not r.error and r.score >= THRESHOLD], twins)
    places = _assign([mention for mention in mentions if mention.score >= THRESHOLD])
    partners = []
    for first, *_ in places:
        if first.partner and not first.error:
            first.partner.replaces = first.replaces and first.replaces.partner
            partners.append([first.partner])
    return sorted(places + partners, key=lambda place: place[0].start)


def _link(text: str, own: list[Mention], *, has_twin: bool) -> None:
    """A value that corrects a likely one, or goes on a list of numbers, takes some of its score."""
    field, likely = own[0].field, None
    for mention in own:
        if likely and likely.end <= mention.start:
            cue = correction_before(text, mention.start, bare_no=not field.many and not has_twin)
            is_next = cue is not None and not text[likely.end : cue].strip(" ,.;-—…!").removeprefix("or")
            is_alike = mention.is_evident >= likely.is_evident and (field.type != "string" or field.choices)
            if is_next or (cue is not None and not field.many and text[cue : mention.start].lower().strip() != "no"):
                mention.replaces = likely
                mention.score = either(mention.score, likely.score if is_next else likely.score / 2 * bool(is_alike))
        likely = mention if mention.score >= THRESHOLD else likely
    if field.many and field.type != "string":
        runs = [[own[0]]]
        for earlier, mention in pairwise(own):
            runs += [] if are_listed(text, earlier.end, mention.start) else [[]]
            runs[-1].append(mention)
        for run in runs:
            shared = (max(mention.score for mention in run) + fmean(mention.score for mention in run)) / 2
            for mention in run:
                mention.score = shared


def _negate(text: str, mentions: list[Mention], twins: dict[Field, Field]) -> None:
    """A negation reaches along a list. Its values go to the slot for exclusions, if there is one."""
    negated: list[Mention] = []
    for mention in mentions:
        field = mention.field
        is_flag = field.type == "boolean"
        removals = is_flag or field.excludes or field in twins or field.kind is not None
        bare_no = removals or field.many or bool(field.choices)
        cue = None if mention.replaces else negation_before(text, mention.start, removals=removals, bare_no=bare_no)
        cue = None if field.counts and field.kind else cue
        is_negated = cue is not None or any(_reaches(text, earlier, mention) for earlier in negated[-20:])
        is_negated = is_negated or bool(removals and _FREE.match(text, mention.end))
        negated += [mention] if is_negated else []
        if is_flag and mention.is_answer:  # which was read with its negations
            continue
        if is_flag:
            mention.value ^= is_negated != (field.excludes and stem(text[mention.start : mention.end]) in field.subject)
            mention.start = mention.start if cue is None else cue
        elif is_negated == field.excludes:
            continue
        elif field in twins and not twins[field].violation(mention.value):
            mention.field = twins[field]
        elif is_negated:
            mention.error = NEGATED
        elif field.choices and not mention.is_best:
            mention.score = 0


def _reaches(text: str, earlier: Mention, mention: Mention) -> bool:
    is_alike = earlier.field.subject == mention.field.subject or "or " in text[earlier.end : mention.start].lower()
    is_one_of_two = not mention.field.many and "," in text[earlier.end : mention.start]  # "not Monday, Tuesday"
    return is_alike and not is_one_of_two and not mention.field.counts and are_listed(text, earlier.end, mention.start)


def _assign(mentions: list[Mention]) -> list[list[Mention]]:
    """The likeliest first. What did not convert, or came second, is kept only where nothing else is."""
    places: list[list[Mention]] = []
    filled: dict[Field, list[Mention]] = {}
    left: list[Mention] = []
    for mention in sorted(mentions, key=lambda r: (-round(r.score, 4), r.start - r.end, r.start, r.field.slot)):
        field = mention.field
        place = next((place for place in places if place[0].overlaps(mention)), None)
        rivals = [] if field.many or field.kind or mention.error else filled.get(field, [])
        if mention.error not in (None, NEGATED) or (rivals and not any(_are_linked(mention, r) for r in rivals)):
            left.append(mention)
        elif place is None:
            places.append([mention])
            filled.setdefault(field, []).extend([] if mention.error else [mention])
        elif is_other_kind(mention, place):
            place.append(mention)
    for mention in left:
        is_said = mention.is_best or mention.is_evident or (mention.is_answer and mention.field not in filled)
        if is_said and not any(place[0].overlaps(mention) for place in places):
            mention.error = mention.error or OUTRANKED
            places.append([mention])
    return places


def _are_linked(a: Mention, b: Mention) -> bool:
    """Whether one corrects the other, through any number of corrections."""
    earlier, later = (a, b) if a.start < b.start else (b, a)
    while later.replaces and later is not earlier:
        later = later.replaces
    return later is earlier


def either(*chances: float) -> float:
    """The chance that at least one of some independent events happens."""
    return 1 - math.prod(1 - min(chance, 1) for chance in chances)
