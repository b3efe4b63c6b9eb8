"""Numbers as people say them, alone or with a unit or a currency."""

import math
import unicodedata
from typing import Any

import regex

from .english import FUNCTION_WORDS

SMALL = regex.findall(
    r"\w+",
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty""",
)
_SCALES = {
    "dozen": 12,
    "hundred": 100,
    "k": 10**3,
    "grand": 10**3,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
}
_IDIOMS = {"a": 1, "an": 1, "single": 1, "couple": 2, "pair": 2, "half": 0.5, "quarter": 0.25, "three quarters": 0.75}
ORDINAL = r"\d+(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|\w+tie)th"
CARDINAL = "|".join([r"[\d.,]*\d(?:e[-+]?\d+)?|[¼-¾⅐-⅞]", *SMALL, "(?:thir|for|fif|six|seven|eigh|nine)ty"])
NUMBER_WORDS = "|".join([CARDINAL, *_SCALES, *_IDIOMS, "quarters|and|point|minus|negative|[-−/]"])


def _aliases(table: str) -> dict[str, str]:
    rows = [row.strip().split("|") for row in regex.split(r"[;\n]", table) if row.strip()]
    return {alias.lower(): row[0] for row in rows for alias in row}


UNITS = _aliases("""
    millimeter|mm|millimetre; centimeter|cm|centimetre; meter|m|metre; kilometer|km|kilometre; inch|inches|"|″
    foot|ft|feet; yard|yd; mile|mi; milligram|mg; gram|g; kilogram|kg|kilo; tonne; ton; ounce|oz; pound|lb; stone
    milliliter|ml|millilitre; centiliter|cl|centilitre; liter|l|litre; fluid ounce|fl oz; pint; quart; gallon|gal
    teaspoon|tsp; tablespoon|tbsp; square meter|square metre|sqm; square foot|square feet|sq ft; acre; hectare
    celsius|°c|degrees celsius|degrees c; fahrenheit|°f|degrees fahrenheit|degrees f; degree|°; percent|%|per cent
    mile per hour|miles per hour|mph; kilometer per hour|kilometers per hour|km/h|kph; watt; kilowatt|kw; volt
    kilobyte|kb; megabyte|mb; gigabyte|gb; terabyte|tb; calorie|kcal
    second|sec|s; minute|min; hour|hr|h; day; week|wk; fortnight; month; year|yr
""")
CURRENCIES = _aliases("""
    USD|$|us$|dollar|us dollar|buck; EUR|€|euro; GBP|£|pound|quid|pounds sterling|british pound; JPY|¥|yen; INR|₹|rupee
    CNY|yuan|rmb; KRW|₩|won; CAD|c$|canadian dollar; AUD|a$|australian dollar; CHF|franc|swiss franc; BRL|r$|reais
    MXN|mexican peso; RUB|₽|ruble|rouble; PLN|zloty; ZAR|rand; SEK; NOK; DKK; NZD; SGD; HKD; AED|dirham
""")
_CENTS = {"cent": None, "pence": "GBP", "p": "GBP"}


def _any_of(names: Any) -> str:
    return "(?:" + "|".join(map(regex.escape, sorted(names, key=len, reverse=True))) + ")"


def _words_of(names: Any) -> str:
    return _any_of({word for name in names for word in regex.findall(r"\w+|\S", name)}) + "s?"


UNIT, CURRENCY = rf"{_any_of(UNITS)}s?", rf"{_any_of([*CURRENCIES, *_CENTS])}s?"
UNIT_WORDS, CURRENCY_WORDS = _words_of(UNITS), _words_of([*CURRENCIES, *_CENTS])
_NEXT_UNIT = regex.compile(rf"[ -]?({UNIT})(?![\w'’])", regex.IGNORECASE)


class Impossible(ValueError):
    """Words that have a type's form and no value, such as "30 February". No part of them is read in their place."""


def singular(name: str, table: Any) -> str:
    return name if name in table else name.removesuffix("s")


def unit_after(text: str, end: int) -> str | None:
    """The unit that follows a number which ends at `end`."""
    match = _NEXT_UNIT.match(text, end)
    return UNITS.get(singular(match[1].lower(), UNITS)) if match else None


def number(text: str) -> int | float:
    """`1,250.5`, `twenty-one`, `a couple of`, `2.5 million`, `one and a half`, `3rd`."""
    try:
        value = _number(" ".join(text.lower().replace("−", "-").split()).removesuffix(" of"))
        if isinstance(value, int) or math.isfinite(value):
            return int(value) if value == int(value) and abs(value) < 2**53 else value
    except (ValueError, ArithmeticError):
        pass
    raise ValueError("not a number")


def _number(text: str) -> int | float:
    if regex.fullmatch(r"\d{1,3}(,\d{3})+(\.\d+)?", text):
        text = text.replace(",", "")
    if match := regex.fullmatch(r"(\d+)(st|nd|rd|th)?", text):
        return int(match[1])
    if regex.fullmatch(r"\d*\.?\d+(e[-+]?\d+)?|\d+,\d\d?", text):
        return float(text.replace(",", "."))
    if match := regex.fullmatch(r"(?:-|minus |negative )([\w.].*)", text):
        return -_number(match[1])
    if match := regex.fullmatch(r"(?:(\d+) )?(\d)/(\d\d?)|(\d*) ?([¼-¾⅐-⅞])", text):
        part = unicodedata.numeric(match[5]) if match[5] else int(match[2]) / int(match[3])
        return int(match[1] or match[4] or 0) + part
    if (idiom := regex.sub(r"^a (?!an?$)|(?<=half|quarters?)( of)? an?$", "", text)) in _IDIOMS:
        return _IDIOMS[idiom]
    if match := regex.fullmatch(r"(.+) and (a half|a quarter|three quarters)", text):
        return _number(match[1]) + _IDIOMS[match[2].removeprefix("a ")]
    try:
        return _spelled(regex.sub(r"^a (?=hundred|thousand|[mb]illion)", "one ", text))
    except ValueError:
        if match := regex.fullmatch(rf"(.*?)(?: |(?<=\d)|^(?=dozen))({'|'.join(_SCALES)})", text):
            return round(_number(match[1].removesuffix(" of") or "1") * _SCALES[match[2]], 6)
        raise


def _spelled(text: str) -> int | float:
    from text_to_num import alpha2digit

    match = regex.fullmatch(r"(\d+(?:\.\d+)?)(?:st|nd|rd|th)?", alpha2digit(text, "en", 0))
    if not match or regex.search(r"\d|^and\b|\band$", text):
        raise ValueError
    return float(match[1])


def integer(text: str) -> int:
    if isinstance(value := number(text), float):
        raise Impossible("not a whole number")
    return value


def _are_cents(words: str, after: str) -> bool:
    """Not if they count something else, as in "20 euros 15 minutes from now"."""
    following = regex.match(r"[ -]?(\w+)", after)
    is_last = not following or following[1] in FUNCTION_WORDS - {"am", "per", "of"}
    return is_last and number(words) in range(10, 100) and not regex.search(ORDINAL, words)


def money(text: str, after: str = "") -> dict[str, Any]:
    """`$5`, `twenty quid`, `5 euros and 50 cents`, `twelve pounds fifty`. With no currency said, it is `None`."""
    text = " ".join(text.lower().split())
    match = regex.fullmatch(rf"({CURRENCY}) ?([\d.].*?)(?: ({CURRENCY}))?", text)
    if match:
        amount, name, cents = match[2], match[3] or match[1], None
    elif (
        match := regex.fullmatch(
            rf"(.+?)(?: |(?<=\d))({CURRENCY})(?: (?:and )?(?=.+ (?:cents?|pence)$)(.+) \w+)?", text
        )
    ) or ((match := regex.fullmatch(rf"(.+?) ({CURRENCY}) (.+)", text)) and _are_cents(match[3], after)):
        amount, name, cents = match.groups()
    else:
        return {"amount": number(text), "currency": None}
    if (coin := singular(name, _CENTS)) in _CENTS:
        return {"amount": number(amount) / 100, "currency": _CENTS[coin]}
    total = round(number(amount) + number(cents) / 100, 2) if cents else number(amount)
    return {"amount": total, "currency": CURRENCIES[singular(name, CURRENCIES)]}


def quantity(text: str) -> dict[str, Any]:
    """`2.5kg`, `half a litre`, `3 slices`. A unit that is not in the table stays as it was said."""
    text = " ".join(text.lower().split())
    if match := regex.fullmatch(rf"(.+?)(?:[ -]|(?<=[\d¼-¾]))({UNIT})", text):
        return {"amount": number(match[1]), "unit": UNITS[singular(match[2], UNITS)]}
    try:
        return {"amount": number(text), "unit": None}
    except ValueError:
        match = regex.fullmatch(rf"(.+?) ?(?<!\p{{L}})(?!(?:{NUMBER_WORDS}|{UNIT_WORDS}|of)$)(\p{{L}}+)", text)
        if not match:
            raise ValueError("not a quantity") from None
        return {"amount": number(match[1]), "unit": match[2]}
