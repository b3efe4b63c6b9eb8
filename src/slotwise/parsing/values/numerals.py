"""Numerals in digits or words, as exact fractions: the rules `amount`, `signed` and `ordinal`."""

import re
import unicodedata
from fractions import Fraction
from itertools import pairwise

from .base import NoValue
from .grammar import Match, alias, lexicon, rule, table
from .locales import conventions

SMALL = re.findall(
    r"\w+",
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty""",
)
_TENS = dict(
    zip(re.findall(r"\w+", "twenty thirty forty fifty sixty seventy eighty ninety"), range(20, 100, 10), strict=True)
)
_CARDINALS = {word: n for n, word in enumerate(SMALL)} | _TENS
_POWERS = {"hundred": 2, "thousand": 3, "lakh": 5, "million": 6, "crore": 7, "billion": 9, "trillion": 12}
_SHORT_POWERS = {
    word: int(power)
    for word, power in table("3|k|grand; 5|lac; 6|mil|mn|mln|mio; 7|cr; 9|bn|bln; 12|tn").items()
    if word != power
}
_SCALES = {word: 10**n for word, n in (_POWERS | _SHORT_POWERS).items()} | {"dozen": 12, "doz": 12}
_IRREGULAR = {"first": 1, "second": 2, "third": 3, "fifth": 5, "eighth": 8, "ninth": 9, "twelfth": 12}
_ORDINALS = _IRREGULAR | {
    re.sub("y$", "ie", word) + "th": n
    for word, n in (_CARDINALS | {word: _SCALES[word] for word in _POWERS}).items()
    if n and n not in _IRREGULAR.values()
}
CARDINAL, SCALE, ORDINAL = "|".join(_CARDINALS), "|".join(_SCALES), "|".join([r"\d+(?:st|nd|rd|th)", *_ORDINALS])
_MOST_DIGITS, _LARGEST = 100, 10**300


def as_json(amount: Fraction | int) -> int | float:
    if amount and not 1 / _LARGEST < abs(Fraction(amount)) < _LARGEST:
        raise NoValue("out of range")
    return int(amount) if amount.denominator == 1 and abs(amount.numerator) < 10**_MOST_DIGITS else float(amount)


@rule("digits", r"=\.?\d[\d.,'\xa0\u202f]*(e[-+]?\d+)?")
def _digits(m: Match, word: str) -> Fraction:
    """By the locale's decimal point, or else by the other one if only that fits."""
    digits, _, exponent = word.partition("e")
    if len(word) > _MOST_DIGITS or abs(int(exponent or 0)) > 300:
        raise NoValue("out of range")
    if word.isdecimal():
        return Fraction(int(word))
    for point in sorted(".,", key=conventions(m.context.locale).decimal_point.__ne__):
        mark = rf"[^\d{point}]"
        if re.fullmatch(rf"(\d*|(?!0)\d{{1,3}}({mark}\d\d\d?)*{mark}\d{{3}})([{point}]\d+)?", digits):
            return Fraction(re.sub(mark, "", digits).replace(",", ".")) * Fraction(10) ** int(exponent or 0)
    raise NoValue("its separators fit no number")


@rule("digits", r"\d+ , \d+")
def _long_decimals(m: Match) -> Fraction | None:
    is_decimal = conventions(m.context.locale).decimal_point == "," and not m.has(r"\s") and not m.precedes(r",\d")
    return _digits(m, m.text) if is_decimal and not m.follows(r"\d,") else None


alias("thousands", r"=\d{3}([.,]\d+)?")


@rule("digits", r"=[1-9]\d{0,2} <thousands>+")
def _spaced(m: Match, head: str, groups: list[str]) -> Fraction | None:
    """`40 000` is one number. `2 500` may be two."""
    if not m.has(r"^\d+( \d+)+([.,]\d+)?$"):
        return None
    if m.precedes(r"[ -](?:dollar|euro|pound)\b"):  # "3 100 dollar bills"
        return None
    is_sum = m.follows("[$€£¥₹] ?") or m.chart.phrases("currency", m.stop)
    if is_sum or m.has(r" 0|[.,]|^\d\d? \d+ ") or conventions(m.context.locale).decimal_point == ",":
        return _digits(m, "'".join([head, *groups]))
    if len(head) == 3:
        return None
    raise NoValue("it may be one number or two")


lexicon("small", _CARDINALS | {"nought": 0, "naught": 0})
lexicon("scale", {word + s: n for word, n in _SCALES.items() for s in ("", "s" * (len(word) > 2))})
lexicon("ordinal", _ORDINALS)
lexicon("parts", {f"{word}s": n for word, n in _ORDINALS.items() if n > 2} | {"halves": 2, "quarters": 4})
lexicon("idiom", {"single": 1, "a single": 1, "couple": 2, "a couple": 2, "pair": 2, "a pair": 2})
lexicon("one", {"a": 1, "an": 1})
rule("small", f"={'|'.join(_TENS)} [-] ={'|'.join(SMALL[1:10])}")(lambda m, a, b: _TENS[a] + _CARDINALS[b])
rule("ordinal", r"=\d{1,9}(st|nd|rd|th)")(lambda m, word: int(word[:-2]))
rule("ordinal", f"={'|'.join(_TENS)} [-] ={'|'.join(_ORDINALS)}")(
    lambda m, a, b: _TENS[a] + _ORDINALS[b] if _ORDINALS[b] < 10 else None
)
rule("parts", f"={'|'.join(_TENS)} [-] =(first|second|third|(four|fif|six|seven|eigh|nin)th)s")(
    lambda m, a, b: _TENS[a] + _ORDINALS[b[:-1]]
)
alias("count", "<small>", "<digits>")
alias("decimals", "<small>")
rule("decimals", "oh")(lambda m: 0)
alias("simple", "<count>")
alias("hundreds", "<count>", "<one>")


@rule("simple", "<hundreds> [-] hundreds? [and] [<count>]")
def _hundreds(m: Match, hundreds: Fraction, rest: Fraction | None) -> Fraction | None:
    if rest is None:
        return None if m.has("and$") else 100 * hundreds
    is_apart = rest >= 100 or m.precedes(" hundred") or (m.has(r"\d$") and not m.has(" and ") and not m.is_last)
    return None if is_apart else 100 * hundreds + rest


@rule("point", "point|dot <decimals>+")
def _point(m: Match, digits: list[int]) -> Fraction:
    return Fraction(f"0.{''.join(map(str, digits))}")


rule("point", r"point =\d{1,20}")(lambda m, digits: Fraction(f"0.{digits}"))
rule("fraction", "[a] half")(lambda m: Fraction(1, 2))
rule("fraction", "[a] quarter", "one [-] quarter")(lambda m: Fraction(1, 4))
rule("fraction", "one [-] half")(lambda m: Fraction(1, 2))
rule("fraction", "three [-] quarter")(lambda m: Fraction(3, 4))
rule("fraction", "a|an|one [-] <ordinal>")(lambda m, n: Fraction(1, n) if n > 2 and not m.has(r"\d") else None)
rule("fraction", "=¼|½|¾|[⅐-⅞]")(lambda m, sign: Fraction(unicodedata.numeric(sign)).limit_denominator(10))
rule("fraction", "1|one over <simple>")(lambda m, n: 1 / Fraction(n) if m.is_last else None)


@rule("fraction", "<simple> [-] <parts>")
@rule("amount", "<large> <parts>")
def _so_many_parts(m: Match, count: Fraction, parts: int) -> Fraction | None:
    if m.has(" and "):  # a whole number and a fraction
        return None
    if count > 100 and not count % 10 and parts < 10 and not m.has("-"):  # 130/5, or 100/35
        raise NoValue("its numerator may end in several places")
    return Fraction(count) / parts


@rule("fraction", r"=\d{1,9}/\d{1,9}")
def _slashed(m: Match, word: str) -> Fraction:
    above, below = map(int, word.split("/"))
    if not below or above >= max(10, below):  # 120/80
        raise NoValue("it may be one number or two")
    return Fraction(above, below)


@rule("mixed", "<simple> and <fraction>", r"<digits> [-] <fraction>", "<simple> <point>")
def _mixed(m: Match, whole: Fraction, part: Fraction) -> Fraction | None:
    is_joined = m.has(r"\b(and|point|dot)\b|[\d¼-¾⅐-⅞]$") and not (m.follows("between ") and m.has(" and "))
    return whole + part if is_joined and part < 1 and whole.denominator == 1 else None


alias("factor", "<mixed>", "<simple>", "<one>", "<point>", "<fraction> [of] [a]", "<idiom> [of]")


@rule("term", "[,|and] <factor> [-] <scale>+")
def _term(m: Match, factor: Fraction, scales: list[int]) -> tuple[Fraction, int] | None:
    """`2.5 million`, `three lakh crore`."""
    is_a_list = m.has(r"^(,|and\b)") and (not m.follows(rf"(?:{SCALE})s? ?") or m.has(r"^,.*\d"))
    if is_a_list or scales != sorted(set(scales)) or len(scales) > 2:
        return None
    scale = scales[0] * (scales[1] if scales[1:] else 1)
    return factor * scale, scale


@rule("large", "<term>+ [,|and] [<simple>] [<point>]")
def _large(
    m: Match, terms: list[tuple[Fraction, int]], rest: Fraction | None, point: Fraction | None
) -> Fraction | None:
    amounts = [*terms, (rest or 0, 1)]
    if m.has(r"^(,|and\b)|(,|\band)$") or any(later >= scale for (_, scale), (later, _) in pairwise(amounts)):
        return None
    if rest is not None:
        last, is_short = m.part(1), terms[-1][1] == 12 or m.part(0).has(rf"(?<![a-z])({'|'.join(_SHORT_POWERS)})$")
        is_apart = (last.follows(", ") and rest < 100) or (last.has(r"^\d+$") and not last.follows("and "))
        if is_apart or is_short or m.precedes(rf" ?(?:{SCALE})\b"):
            return None
    return sum(amount for amount, _ in amounts) + (point or Fraction())


@rule("large", "<term> and <fraction>")
def _and_a_half(m: Match, term: tuple[Fraction, int], part: Fraction) -> Fraction:
    return term[0] + part * term[1]


@rule("power", r"<digits> \^ [=-|\+] <digits>")
def _power(m: Match, base: Fraction, sign: str | None, exponent: Fraction) -> Fraction:
    if exponent > 300 or exponent.denominator > 1:
        raise NoValue("out of range")
    return base ** int(-exponent if sign == "-" else exponent)


@rule("amount", "<fraction> of <simple>", "<fraction> of <large>")
def _share(m: Match, part: Fraction, whole: Fraction) -> Fraction | None:
    return None if m.follows(rf"\b(?:{ORDINAL}|the|last|next) ") else part * whole  # "the first half of 2026"


rule("amount", "<small> oh <small>")(lambda m, hundreds, rest: 100 * hundreds + rest if rest < 10 else None)
alias("amount", "<mixed>", "<simple>", "<large>", "<fraction>", "<idiom>", "<power>")
rule("amount", r"<digits> x|×|\* <power>")(lambda m, factor, power: factor * power)
rule("amount", "<point>")(
    lambda m, part: part if m.has("^point") and not m.follows(r"\b(?:the|a|at|to|from) ") else None
)
rule("amount", "hundred|thousand|million|dozen")(lambda m: _SCALES[m.text.lower()])


@rule("amount", "<small> <small>+")
def _run_together(m: Match, first: int, others: list[int]) -> None:
    """`two fifty`, but not "two twelve inch pizzas"."""
    is_measured = any(m.chart.phrases(name, m.stop) for name in ("unit_name", "common_currency"))
    if m.is_last or (is_measured and m.precedes(r" \w+s\b")):
        raise NoValue("it may be one number or two")


@rule("minus", "=-|minus|negative")
def _minus(m: Match, word: str) -> int | None:
    """Not the dash of a range or a code, nor a subtraction."""
    if word != "-":
        return None if m.follows(r"\d ") else -1
    if not m.before.strip() and m.precedes(" "):
        raise NoValue("the dash may be a minus sign")
    return None if m.follows(r"[^\W_]|[-%]") or m.precedes(" ") else -1


alias("signed", "<amount>")
rule("signed", "<minus> <amount>")(lambda m, sign, amount: -amount)
