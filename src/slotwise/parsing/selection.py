"""From all readings to those that the speaker meant: negations, corrections, and one reading for each stretch."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

import regex

from .english import are_listed, correction_before, negation_before, stem
from .fields import Field
from .readings import Reading, either

THRESHOLD = 0.3
NEGATED, REPLACED, OUTRANKED = "the speaker ruled it out", "the speaker corrected it", "the slot takes one value"
_FREE = regex.compile(r"[ -]free\b", regex.IGNORECASE)


def select(text: str, readings: list[Reading], fields: Sequence[Field]) -> list[list[Reading]]:
    """Places that do not overlap, in text order. Each has one reading, or one for each kind of item that it fits."""
    by_polarity = {(field.kind, field.subject, field.type, field.excludes): field for field in fields}
    twins = {f: twin for f in fields if (twin := by_polarity.get((f.kind, f.subject, f.type, not f.excludes)))}
    readings = sorted(readings, key=lambda reading: (reading.start, reading.end))
    by_field: dict[Field, list[Reading]] = {}
    for reading in readings:
        if not reading.error:
            by_field.setdefault(reading.field, []).append(reading)
    for field, own in by_field.items():
        _link(text, own, has_twin=field in twins)
    _negate(text, [r for r in readings if not r.error and r.score >= THRESHOLD], twins)
    places = _assign([reading for reading in readings if reading.score >= THRESHOLD])
    partners = []
    for first, *_ in places:
        if first.partner and not first.error:
            first.partner.replaces = first.replaces and first.replaces.partner
            partners.append([first.partner])
    return sorted(places + partners, key=lambda place: place[0].start)


def _link(text: str, own: list[Reading], *, has_twin: bool) -> None:
    """A value that corrects a likely one, or goes on a list of numbers, takes some of its score."""
    field, likely = own[0].field, None
    for reading in own:
        if likely and likely.end <= reading.start:
            cue = correction_before(text, reading.start, bare_no=not field.many and not has_twin)
            is_next = cue is not None and not text[likely.end : cue].strip(" ,.;-—…!").removeprefix("or")
            is_alike = reading.is_evident >= likely.is_evident and (field.type != "string" or field.choices)
            if is_next or (cue is not None and not field.many and text[cue : reading.start].lower().strip() != "no"):
                reading.replaces = likely
                reading.score = either(reading.score, likely.score if is_next else likely.score / 2 * bool(is_alike))
        likely = reading if reading.score >= THRESHOLD else likely
    if field.many and field.type != "string":
        runs = [[own[0]]]
        for earlier, reading in pairwise(own):
            runs += [] if are_listed(text, earlier.end, reading.start) else [[]]
            runs[-1].append(reading)
        for run in runs:
            shared = (max(reading.score for reading in run) + fmean(reading.score for reading in run)) / 2
            for reading in run:
                reading.score = shared


def _negate(text: str, readings: list[Reading], twins: dict[Field, Field]) -> None:
    """A negation reaches along a list. Its values go to the slot for exclusions, if there is one."""
    negated: list[Reading] = []
    for reading in readings:
        field = reading.field
        is_flag = field.type == "boolean"
        removals = is_flag or field.excludes or field in twins or field.kind is not None
        bare_no = removals or field.many or bool(field.choices)
        cue = None if reading.replaces else negation_before(text, reading.start, removals=removals, bare_no=bare_no)
        cue = None if field.counts and field.kind else cue
        is_negated = cue is not None or any(_reaches(text, earlier, reading) for earlier in negated[-20:])
        is_negated = is_negated or bool(removals and _FREE.match(text, reading.end))
        negated += [reading] if is_negated else []
        if is_flag and reading.is_answer:  # which was read with its negations
            continue
        if is_flag:
            reading.value ^= is_negated != (field.excludes and stem(text[reading.start : reading.end]) in field.subject)
            reading.start = reading.start if cue is None else cue
        elif is_negated == field.excludes:
            continue
        elif field in twins and not twins[field].complaint(reading.value):
            reading.field = twins[field]
        elif is_negated:
            reading.error = NEGATED
        elif field.choices and not reading.is_best:
            reading.score = 0


def _reaches(text: str, earlier: Reading, reading: Reading) -> bool:
    is_alike = earlier.field.subject == reading.field.subject or "or " in text[earlier.end : reading.start].lower()
    is_one_of_two = not reading.field.many and "," in text[earlier.end : reading.start]  # "not Monday, Tuesday"
    return is_alike and not is_one_of_two and not reading.field.counts and are_listed(text, earlier.end, reading.start)


def _assign(readings: list[Reading]) -> list[list[Reading]]:
    """The likeliest first. What did not convert, or came second, is kept only where nothing else is."""
    places: list[list[Reading]] = []
    filled: dict[Field, list[Reading]] = {}
    left: list[Reading] = []
    for reading in sorted(readings, key=lambda r: (-round(r.score, 4), r.start - r.end, r.start, r.field.slot)):
        field = reading.field
        place = next((place for place in places if place[0].overlaps(reading)), None)
        rivals = [] if field.many or field.kind or reading.error else filled.get(field, [])
        if reading.error not in (None, NEGATED) or (rivals and not any(_are_linked(reading, r) for r in rivals)):
            left.append(reading)
        elif place is None:
            places.append([reading])
            filled.setdefault(field, []).extend([] if reading.error else [reading])
        elif _is_other_kind(reading, place):
            place.append(reading)
    for reading in left:
        is_said = reading.is_best or reading.is_evident or (reading.is_answer and reading.field not in filled)
        if is_said and not any(place[0].overlaps(reading) for place in places):
            reading.error = reading.error or OUTRANKED
            places.append([reading])
    return places


def _are_linked(a: Reading, b: Reading) -> bool:
    """Whether one corrects the other, through any number of corrections."""
    earlier, later = (a, b) if a.start < b.start else (b, a)
    while later.replaces and later is not earlier:
        later = later.replaces
    return later is earlier


def _is_other_kind(reading: Reading, place: list[Reading]) -> bool:
    kinds = [other.field.kind for other in place]
    is_same_stretch = (reading.start, reading.end) == (place[0].start, place[0].end)
    return is_same_stretch and None not in (*kinds, reading.field.kind) and reading.field.kind not in kinds
