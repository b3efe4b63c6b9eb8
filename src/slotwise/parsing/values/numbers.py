"""The types `number` and `integer`: an amount alone, or in the unit or currency that is asked for."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from .base import Context, Found, NoValue
from .grammar import Match, rule, scan
from .money import CURRENCIES, Sum, other_end
from .numerals import as_json
from .units import AFTER, BEFORE, MONTHS, SECONDS, UNITS, Measure, convert, unit_named

_CENT = "cent"
_NOUN = re.compile(r" ?([a-z]{2,}[^\Wsu]s|(?!OK)[A-Z]{2,3}(?! [A-Z]))\b")  # a plural or an abbreviation


def unit_of(word: str) -> str | None:
    """The unit or currency of this name."""
    word = " ".join(word.lower().replace("_", " ").split())
    return UNITS.get(word) or CURRENCIES.get(word) or (_CENT if word in ("cent", "cents", "pence") else None)


def names_a_length(words: str) -> bool:
    return bool(
        re.search(r"(?i)\b(?:length|width|height|depth|distance|radius|diameter|altitude|elevation|side)s?\b", words)
    )


def stated_unit(name: str, description: str) -> str | None:
    """The unit or currency that a name in lower-case words, or else its description, plainly states."""
    if money := re.search(r"\b(cents|pence|usd|eur|euros|gbp)$", name):
        return unit_of(money[1])
    money = re.search(r"(?i)\bin (cents|pence|usd|eur|euros|gbp|us dollars)\b(?!,| or)", description)
    return unit_of(money[1]) if money else unit_named(name, description)


@rule("number", "<sum>")
def _sum(m: Match, said: Sum) -> list[Found] | None:
    """The currency stays outside the span where it can, since it may be a value too."""
    wanted = m.context.unit
    other_end(m, said.amount)
    if m.has(r"pounds?\b") and wanted in UNITS:
        return None
    if wanted == _CENT:
        return m.found(as_json(100 * said.amount), unit=_CENT)
    if wanted and wanted != (said.currency or wanted) and (wanted, said.currency) != ("pound", "GBP"):
        raise NoValue(f"{said.currency} cannot be converted to {wanted}")
    if wanted in UNITS and not said.currency:
        raise NoValue(f"cent cannot be converted to {wanted}")
    return (said.digits or m).found(as_json(said.amount), unit=said.currency or _CENT)


@rule("number", "<signed_measures>")
def _measured(m: Match, parts: list[Measure]) -> list[Found] | None:
    wanted, (amount, unit) = m.context.unit, parts[0]
    if m.has(r"[\d ]m$") and wanted not in UNITS and not m.context.is_length:
        if not (wanted or m.text.endswith("M") or m.precedes(r" [a-z]{3,}s\b| people")):
            raise NoValue('"m" may be meters, minutes or a million')
        if wanted and wanted not in (*CURRENCIES.values(), _CENT) and m.has(r" m$"):  # "0.1 M" may be a molarity
            raise NoValue(f'"m" cannot be converted to {wanted}')
        return m.found(as_json(amount * 10**6))
    if not wanted and parts[1:]:
        raise NoValue("it has several units, and none is asked for")
    per = m.precedes(" ?/| per ") and m.chart.longest("unit_name", m.stop + 1)
    if wanted and per and per not in (*SECONDS, *MONTHS):  # "5 mg/kg", while "5 mg per day" is still 5 mg
        raise NoValue(f"{unit} per {per} cannot be converted to {wanted}")
    total = sum(convert(part, wanted, m.context) for part in parts) if wanted else amount
    digits = [stop for stop, value in m.chart.phrases("signed", m.first).items() if value == total and stop < m.stop]
    if not wanted and (m.has(r"^an? \w+$") or (m.has("ty[- ]second$") and m.is_last)):  # "a day", "twenty-second"
        return None
    return (Match(m.chart, m.first, max(digits)) if digits else m).found(as_json(total), unit=unit)


rule("number", "<amount> out of 5|10|100|five|ten")(
    lambda m, score: m.part(0).found(as_json(score)) if m.is_last or m.precedes(" stars") else None
)
rule("number", "<amount> below zero")(lambda m, amount: m.found(as_json(-amount)))
rule("number", r"=\d+\.\d+ b")(lambda m, digits: m.found(as_json(Fraction(digits) * 10**9)))


@rule("number", "<signed>", "<ordinal>")
def _bare(m: Match, amount: Fraction) -> list[Found]:
    if m.precedes(r" ?[ap]\.?m\b"):
        raise NoValue("a time, not a number")
    if m.precedes(r"[abd-eg-uwyz]\b") and m.has(r"\d$"):
        raise NoValue("a code, not a number")
    if m.context.unit and (unit := m.chart.longest("unit", m.stop)):
        raise NoValue(f"it is the number of {unit}s")
    noun = m.context.unit and not m.is_last and _NOUN.match(m.chart.text, m.span[1])
    if noun and noun[1].lower() != m.context.unit:
        raise NoValue(f"{noun[1]} cannot be converted to {m.context.unit}")
    unit = other_end(m, amount)[1]
    if unit and m.context.unit:
        return m.found(as_json(convert(Measure(amount, unit), m.context.unit, m.context)), unit=unit)
    return m.found(as_json(amount))


@rule("number", "<amount> [and] <ordinal>")
def _large_ordinal(m: Match, amount: Fraction, rest: int) -> list[Found] | None:
    return m.found(as_json(amount + rest)) if amount and not amount % 100 and rest < 100 and not m.has(r"\d") else None


find_numbers = partial(scan, "number", before=BEFORE, after=AFTER)


def find_integers(text: str, context: Context) -> Iterator[Found]:
    for found in find_numbers(text, context):
        yield found._replace(value=None, error="not a whole number") if isinstance(found.value, float) else found
