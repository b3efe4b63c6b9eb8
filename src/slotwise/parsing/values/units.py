"""Units of measure, and the type `quantity`. Pint is slow to load, so only what a prefix cannot convert asks it."""

import re
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple

from .base import Context, Found, NoValue
from .grammar import Match, alias, lexicon, rule, scan, table
from .locales import conventions
from .numerals import CARDINAL, SCALE, as_json

_NAMES = table("""
    millimeter|mm|millimetre; centimeter|cm|centimetre; meter|m|metre; kilometer|km|kilometre; inch|inches|"
    foot|ft|feet; yard|yd; mile|mi; nautical mile; nanometer|nm; micrometer|µm|μm|micron; light year; furlong
    microgram|mcg|µg|μg|ug; milligram|mg; gram|g|gramme|gm; kilogram|kg|kilo; tonne|metric ton; ton; ounce|oz; pound|lb
    stone; milliliter|ml|millilitre|cc; centiliter|cl|centilitre; deciliter|dl|decilitre; liter|l|litre
    fluid ounce|fl oz; pint; quart; gallon|gal; cup; teaspoon|tsp; tablespoon|tbsp; cubic meter|cubic metre|m³|m^3
    cubic foot|cubic feet; square meter|square metre|sqm|sq m|m²|m^2; square foot|square feet|sq ft|sqft
    square kilometer|square kilometre|km²; square mile; acre; hectare; degree|°|deg; radian; kelvin; percent|%|per cent
    celsius|°c|degrees celsius|degree celsius|degrees c|centigrade|degrees centigrade
    fahrenheit|°f|degrees fahrenheit|degree fahrenheit|degrees f; mile per hour|miles per hour|miles an hour|mph
    meter per second|meters per second|metres per second|m/s; knot
    kilometer per hour|kilometers per hour|kilometres per hour|kilometers an hour|km per hour|km/h|km/hr|kph|kmh
    meter per second squared|meters per second squared|m/s²|m/s^2|m/s2; watt; kilowatt|kw; megawatt; horsepower|hp; volt
    millivolt|mv; kilovolt|kv; ampere|amp; milliampere|milliamp; joule; kilojoule|kj; calorie|kcal|kilocalorie
    watt hour|wh; kilowatt hour|kwh; hertz|hz; kilohertz|khz; megahertz|mhz; gigahertz|ghz; pascal; kilopascal|kpa
    hectopascal|hpa; psi; atmosphere|atm; byte; kilobyte|kb; megabyte|mb; gigabyte|gb; terabyte|tb; kibibyte|kib
    mebibyte|mib; gibibyte|gib; millisecond|ms; second|sec|s; minute|min; hour|hr|h; day; night; week|wk; fortnight
    month|mo; year|yr; decade
""")
UNITS = {f"{name}s": unit for name, unit in _NAMES.items() if len(name) > 1 and name[-1].isalpha()} | _NAMES
SECONDS: dict[str, Any] = {"millisecond": Fraction(1, 1000), "second": 1, "minute": 60, "hour": 3600}
SECONDS |= {"day": 86_400, "night": 86_400, "week": 604_800, "fortnight": 1_209_600}
MONTHS = {"month": 1, "year": 12, "decade": 120}
_TEMPERATURES = ("celsius", "fahrenheit", "kelvin")
# What a letter stands for when the unit that is asked for is one of these.
_LETTERS = [
    ({*SECONDS, *MONTHS}, {"m": "minute", "d": "day", "w": "week", "y": "year"}),
    (_TEMPERATURES, {"c": "celsius", "f": "fahrenheit", "k": "kelvin"}),
    (("meter", "kilometer", "mile"), {"k": "kilometer"}),
    (("watt", "kilowatt", "volt", "millivolt"), {"w": "watt", "v": "volt"}),
    (("inch", "foot", "centimeter", "millimeter", "meter"), {"in": "inch", "'": "foot"}),
    (("pound", "kilogram", "stone"), {"st": "stone"}),
]
_NEXT_SMALLER = {"foot": "inch", "stone": "pound", "pound": "ounce", "hour": "minute", "minute": "second"}
_PREFIXES = {"micro": -6, "milli": -3, "centi": -2, "kilo": 3, "mega": 6, "giga": 9, "tera": 12, "": 0}
_PINT_NAMES = {"calorie": "kcal", "watt hour": "Wh", "kilowatt hour": "kWh", "light year": "ly", "nautical mile": "nmi"}
_PINT_NAMES |= {"fluid ounce": "floz", "night": "day"}
# A number after or before these is part of a longer phrase.
BEFORE = rf"\b(?:few|several|many|tens of|hundreds of|thousands of|point|(?:{SCALE})s?) |\^[-+]*"
AFTER = (
    rf"[ -]?(?:(?:{SCALE}|(?:quadr|quint|z|gaz)illion|squared|cubed)(?:th)?s?\b|\^)"
    r"| and a (?:half|quarter|bit)\b| point \w"
)


class Measure(NamedTuple):
    amount: Fraction
    unit: str


def unit_named(name: str, description: str) -> str | None:
    """The unit that a name such as "dose mg" or a description such as "the term in months" plainly states."""
    names = "|".join(map(re.escape, sorted((n for n in UNITS if n in f"{name} {description.lower()}"), key=len)[::-1]))
    unit = rf"(?<![\w/'-])(?<!per )({names or '(?!)'})(?![\w'-])"
    description = re.sub(r"\b(?:e\.g|for example|such as|defaults?)\b.*|\d\S* ?\w*", "", description.lower())
    stated = re.findall(
        rf"(?:\bin |\(|\bnumber of |\bhow many |\bunits?:? |^(?=\w+s\b)){unit}(?![/^*·]| per | or | of the)",
        description,
    )
    if stated:
        is_choice = re.search(rf"{unit}(?:,|,? or)(?: in)? {unit}", description)
        return UNITS[stated[0]] if len({UNITS[word] for word in stated}) == 1 and not is_choice else None
    if letter := re.search(r"\btemp\w* ([cfk])$", name):
        return {"c": "celsius", "f": "fahrenheit", "k": "kelvin"}[letter[1]]
    for match in re.finditer(unit, name):
        word, is_last = match[1], match.end() == len(name)
        is_plural = word not in _NAMES or word in ("feet", "inches", "percent", *_TEMPERATURES) or " " in word
        is_short = word != UNITS[word] and (is_last and match.start() if len(word) == 1 else True)
        if is_plural or (is_short and (word != "min" or re.search(r"(?:duration|time|timeout|delay|wait) min$", name))):
            return None if name[match.end() :].startswith(" per ") else UNITS[word]
    return None


@lru_cache(maxsize=1)
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)


@lru_cache(maxsize=1024)
def _line(unit: str, to: str, is_imperial: bool) -> tuple[Fraction, Fraction] | None:
    """The factor and offset that convert a unit."""
    if unit == to or ("degree" in (unit, to) and (unit in _TEMPERATURES or to in _TEMPERATURES)):
        return Fraction(1), Fraction()
    if {unit, to} & {*SECONDS, *MONTHS}:  # a month is no fixed number of days
        sizes: Any = SECONDS if unit in SECONDS else MONTHS
        return (Fraction(sizes[unit]) / sizes[to], Fraction()) if unit in sizes and to in sizes else None
    (prefix, base), (other_prefix, other_base) = (re.findall(f"({'|'.join(_PREFIXES)})(.+)", u)[0] for u in (unit, to))
    if base == other_base:
        return Fraction(10) ** (_PREFIXES[prefix] - _PREFIXES[other_prefix]), Fraction()
    if ("byte" in unit) != ("byte" in to) or "percent" in (unit, to):  # Pint gives these no dimension
        return None
    names = [_PINT_NAMES.get(name, name) for name in (unit, to)]
    names = ["imperial_" * (is_imperial and name in ("pint", "quart", "gallon", "floz")) + name for name in names]
    try:
        zero, one = (Fraction(_registry().Quantity(Fraction(n), names[0]).to(names[1]).magnitude) for n in (0, 1))
    except TypeError:  # Pint's DimensionalityError
        return None
    return one - zero, zero


def convert(measure: Measure, to: str, context: Context) -> Fraction:
    is_known = measure.unit in UNITS and to in UNITS  # a currency is not
    if not (is_known and (line := _line(measure.unit, to, conventions(context.locale).country in ("GB", "IE")))):
        raise NoValue(f"{measure.unit} cannot be converted to {to}")
    return measure.amount * line[0] + line[1]


@rule("letter", "=m|d|w|y|c|f|k|v|in|'|st")
def _letter(m: Match, letter: str) -> str | None:
    wanted = "second" if m.chart.goal in ("duration", "date", "time", "date-time", "period") else m.context.unit
    if letter == "in" and not m.precedes(r"\s*(?:$|[.,;)]|(?:tall|long|wide|high|by|x|and)\b)"):
        return None
    return next((letters[letter] for units, letters in _LETTERS if wanted in units and letter in letters), None)


lexicon("unit_name", UNITS)
alias("unit", "<letter>")
rule("unit", "<unit_name>")(lambda m, unit: None if m.precedes("'") or m.follows("'") else unit)


@rule("one_measure", "<amount> [-] [more|extra|full|whole] <unit>", "<fraction> [of] a|an <unit>", "<idiom> of <unit>")
def _measure(m: Match, amount: Fraction, unit: str) -> Measure | None:
    return None if m.has(r"(\d0 ?|^\d{4})s$") and m.follows(r"\bthe |'") else Measure(amount, unit)  # the 90s


@rule("one_measure", "<one> [full|whole] <unit>")
def _one_unit(m: Match, one: int, unit: str) -> Measure | None:
    is_rate = m.follows(rf"(?:\d|\b(?:once|twice|times|{CARDINAL}))(?: ?(?!for|in|and|after|over|with)[a-z]+)? ")
    return None if is_rate or len(m.part(1).text) < 3 else Measure(Fraction(1), unit)


alias("measure", "<one_measure>")
rule("measure", "<one_measure> and <fraction>")(
    lambda m, one, part: Measure(one.amount + part, one.unit) if not m.chart.phrases("unit", m.stop) else None
)
alias("next_measure", "[,] [and] <measure>")


@rule("measures", "<measure> [<next_measure>+] [and] [<count>]")
def _measures(m: Match, first: Measure, others: list[Measure] | None, rest: Fraction | None) -> list[Measure] | None:
    """`1 hour and 30 minutes`, `5 foot 10`: parts of one dimension, each smaller than the one before."""
    parts = [first, *(others or [])]
    if rest is not None:
        smaller = _NEXT_SMALLER.get(parts[-1].unit)
        if not smaller or not m.is_last or rest >= 60 or m.chart.phrases("unit", m.stop):
            return None
        parts.append(Measure(rest, smaller))
    if m.has(r"\band$") or (parts[1:] and m.follows("between ")) or any(p.unit in m.context.other_units for p in parts):
        return None
    return parts if all(_is_smaller(parts[i].unit, parts[i - 1].unit) for i in range(1, len(parts))) else None


def _is_smaller(unit: str, than: str) -> bool:
    lengths = [name for name in (*SECONDS, *MONTHS) if name != "night"]
    if unit in lengths and than in lengths:
        return lengths.index(unit) < lengths.index(than)
    metric = {"meter": "centimeter", "kilometer": "meter", "kilogram": "gram", "liter": "milliliter"}
    return unit == (_NEXT_SMALLER | metric).get(than)


alias("signed_measures", "<measures>")


@rule("signed_measures", "<minus> <measures>")
def _negative(m: Match, _: int, parts: list[Measure]) -> list[Measure]:
    return [Measure(-amount, unit) for amount, unit in parts]


rule("signed_measures", "<measures> below [zero]")(
    lambda m, parts: _negative(m, -1, parts) if parts[0].unit in ("degree", *_TEMPERATURES) and m.is_last else None
)


@rule("quantity", "<signed_measures>")
def _quantity(m: Match, parts: list[Measure]) -> list[Found]:
    unit = m.context.unit or parts[-1].unit
    return m.found(
        {"amount": as_json(sum(convert(part, unit, m.context) for part in parts)), "unit": unit}, is_marked=True
    )


@rule("quantity", r"<signed> [of] [=[^\W\d]+]")
def _other_quantity(m: Match, amount: Fraction, noun: str | None) -> list[Found] | None:
    """A unit that is not in the table stays as it was said: `3 slices`."""
    if m.has(r"\bof$") or (noun and m.part(0).is_last):
        return None
    if noun and m.context.unit:
        raise NoValue(f"{noun} cannot be converted to {m.context.unit}")
    return m.found({"amount": as_json(amount), "unit": noun or m.context.unit})


find_quantities = partial(scan, "quantity", before=BEFORE, after=AFTER)
