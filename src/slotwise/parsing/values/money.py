"""Sums of money. The common currencies are listed here, and Babel names the others."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

import regex

from .base import Found, NoValue
from .grammar import Lexicon, Match, alias, lexicon, rule, scan, table
from .locales import conventions
from .numerals import CARDINAL, SCALE, as_json
from .units import AFTER, BEFORE, UNITS

_NAMES = table("""
    USD|$|us$|u.s$|u.s.$|dollar|us dollar|u.s. dollar|american dollar|buck; EUR|€|euro; JPY|¥|yen|円; INR|₹|rupee|rs|rs.
    GBP|£|pound|quid|sterling|pounds sterling|british pound; CNY|yuan|rmb|元; KRW|₩|won; CAD|c$|ca$|canadian dollar
    AUD|a$|au$|australian dollar; CHF|fr.|franc|swiss franc; BRL|r$|reais; MXN|mex$|mexican peso; RUB|₽|ruble|rouble
    PLN|zloty|zł; ZAR|rand; SEK; NOK; DKK; NZD|nz$; SGD|s$; HKD|hk$; AED|dirham; BTC|₿|bitcoin; IDR|rp
""")
CURRENCIES = {f"{name}s": code for name, code in _NAMES.items() if len(name) > 3 and name[-1].isalpha()} | _NAMES
_COINS = {"cent": "", "cents": "", "c": "", "¢": "", "p": "GBP", "penny": "GBP", "pence": "GBP", "paise": "INR"}
_IN_CENTS = ("USD", "EUR", "CAD", "AUD", "NZD", "SGD", "HKD", "ZAR")
_SUFFIXES = {"m": 10**6, "mm": 10**6, "b": 10**9, "t": 10**12}
_SINGULARS = {"kronor": "krona", "kroner": "krone"}
_SCALED_CODE = "[kmb](usd|eur|gbp|aud|cad|chf|sek|nok|dkk)"  # 120 MEUR
_NUMBER = regex.compile(rf"\.?\d.*|{CARDINAL}|(?:{SCALE})s?|[-mb]")  # its last word
_SIGN = regex.compile(r"[A-Z]{3}\b|\p{L}{0,2}\p{Sc}|(?i:kr)\b")
_SEVERAL = "?"  # the code of a name that several currencies have


class Sum(NamedTuple):
    amount: Fraction
    currency: str | None
    digits: Match | None = None  # the words that give the whole amount, if no others change it


@lru_cache(maxsize=1)
def _other_currencies() -> Lexicon:
    from babel import Locale, core, numbers

    english, names, short = Locale("en"), {}, defaultdict[str, set[str]](set)
    in_use = {
        code
        for own in core.get_global("territory_currencies").values()
        for code, _, end, tender in own
        if tender and not end
    }
    for code in sorted(english.currencies, key=in_use.__contains__):
        for name in (numbers.get_currency_name(code, count, english).lower() for count in (1, 2)):
            names[name] = code
            short[name.split()[-1]] |= {code} & in_use
    names = {name: code for name, code in names.items() if " " in name}
    names |= {name: min(own) if len(own) == 1 else _SEVERAL for name, own in short.items() if own and len(name) > 3}
    names |= {numbers.get_currency_symbol(code, english).lower(): code for code in in_use} | {
        c.lower(): c for c in in_use
    }
    names |= table("TRY|₺|lira; UAH|₴; NGN|₦; THB|฿; GEL|₾; ILS|shekel") | {"kr": _SEVERAL}
    return Lexicon({name: code for name, code in names.items() if name not in ("real", "mark", "marks")})


def _others_if_named(word: Match) -> Lexicon | None:
    """Babel is loaded only for a code, an unknown sign, or an unknown word after a number."""
    chart, at = word.chart, word.first
    if chart.goal != "money":
        return None
    previous, name = Match(chart, at - 1, at), chart.words[at]
    is_known = name in CURRENCIES or name in UNITS or name in ("am", "pm")
    is_noun = at and _NUMBER.fullmatch(chart.words[at - 1]) and not previous.is_last
    is_sign = _SIGN.match(chart.text, word.span[0])
    return _other_currencies() if (is_noun or is_sign) and not is_known else None


lexicon("common_currency", CURRENCIES)
lexicon("other_currency", _others_if_named)
lexicon("coin", _COINS)


@rule("currency", r"<common_currency> [\$]", "<other_currency>")
def _currency(m: Match, code: str) -> str | None:
    name, local = m.text.lower(), conventions(m.context.locale)
    if name == code.lower() and name not in CURRENCIES and not m.text.isupper():  # "try 5" and "top 10" are no sums
        return None
    if m.precedes("'t") or (
        m.has(r"^(a|us|s|c|r) \$") and m.precedes(r"\d") and m.text != "US $"
    ):  # "a $5 fee", "send us $5"
        return None
    if {name, name.removesuffix("s"), _SINGULARS.get(name)} & local.currency_names:
        return local.currency
    if code == _SEVERAL or (name == "$" and m.follows(r"\b[a-z]{1,3}")):
        raise NoValue("several currencies have that name")
    return code


alias("sum_amount", "<amount>", r"<digits> \.|, -")
rule("sum_amount", "<amount> =m|mm|b|t")(lambda m, amount, suffix: amount * _SUFFIXES[suffix])


def _checked(m: Match, amount: Fraction, currency: str, digits: Match) -> Sum:
    """Few currencies have three decimals, so `€2.500` is thousands. `$3.499` may be a price for each."""
    if m.context.locale or currency in ("BTC", "BHD", "JOD", "KWD", "OMR") or not digits.has(r"^[1-9]\d?\d?\.\d{3}$"):
        return Sum(amount, currency, digits)
    if currency in ("USD", "GBP") or not digits.has("0$"):
        raise NoValue("its point may mark thousands or decimals: give a locale")
    return Sum(1000 * amount, currency, digits)


@rule("plain_sum", "<currency> [=-|minus] <sum_amount> [<currency>]")
def _prefixed(m: Match, currency: str, minus: str | None, amount: Fraction, other: str | None) -> Sum | None:
    if m.part(0).has(r"^[a-z ]{4,}$|^won$") or (other and (m.part(3).has(r"\W$") or m.precedes(r" ?\d"))):
        return None
    if minus == "-" and m.part(1).precedes(" "):  # a dash
        return None
    digits = Match(m.chart, m.parts[1][0], m.parts[2][1])
    return _checked(m, -amount if minus else amount, other or currency, digits)


@rule(
    "plain_sum",
    "<sum_amount> [-|in] <currency> [<scale>]",
    "<fraction> [of] a <currency> [<scale>]",
    "<idiom> of <currency> [<scale>]",
)
@rule("plain_sum", "<one> <currency> [<scale>]")
def _suffixed(m: Match, amount: Fraction, currency: str, scale: int | None) -> Sum | None:
    name = m.part(1)
    opens_next = name.follows(" ") and name.precedes(r"\d| \d(?!\d? (?:c|p))" if name.has(r"\W$") else r"\d| \d{3}")
    if opens_next or (m.part(0).has("^an?$") and not name.has(r"^[a-z ]{4,}$")):  # "three $20 gift cards"
        return None
    return Sum(amount * scale, currency) if scale else _checked(m, amount, currency, m.part(0))


alias("unsigned_sum", "<plain_sum>")
rule("unsigned_sum", f"<amount> ={_SCALED_CODE}")(
    lambda m, amount, word: Sum(amount * _SUFFIXES.get(word[0], 1000), word[1:].upper())
)
rule("unsigned_sum", f"={_SCALED_CODE} <amount>")(
    lambda m, word, amount: Sum(amount * _SUFFIXES.get(word[0], 1000), word[1:].upper())
)
rule("unsigned_sum", "<plain_sum> and <fraction>")(
    lambda m, whole, part: Sum(whole.amount + part, whole.currency) if m.is_last else None
)


@rule("unsigned_sum", "<amount> [-] <coin>", "<one> <coin>")
def _coins(m: Match, amount: Fraction, code: str) -> Sum | None:
    is_letter = m.part(1).has("^[cp]$") and (m.chart.goal != "money" or m.has("^a") or m.precedes(r"\.? ?m\b"))
    return None if is_letter else Sum(Fraction(amount) / 100, code or None)


@rule("unsigned_sum", "<plain_sum> [,] [and] <count> [<coin>]")
def _with_cents(m: Match, whole: Sum, cents: Fraction, coin: str | None) -> Sum | None:
    """`four pounds fifty`, but not "20 euros 15 minutes from now"."""
    is_plain = m.is_last and m.part(0).has("[a-z€]$") and not m.has(",") and (cents >= 10 or m.has(r" and | 0\d$"))
    if cents >= 100 or whole.amount.denominator > 1 or (coin is None and (not is_plain or m.follows("between "))):
        return None
    return Sum(whole.amount + Fraction(cents) / 100 * (-1 if whole.amount < 0 else 1), whole.currency)


alias("sum", "<unsigned_sum>")
rule("sum", "<fraction> of <unsigned_sum>")(lambda m, part, said: Sum(part * said.amount, said.currency))
rule("sum", "<minus> <unsigned_sum>")(lambda m, _, said: Sum(-said.amount, said.currency))
rule("other_end", "to|-|or|and [<currency>] <count> [<scale>] [=m|b] [<currency>] [<unit>]")(lambda m, *parts: parts)


def other_end(m: Match, amount: Fraction) -> tuple[str | None, str | None]:
    """The currency and the unit that the start of a range takes from its end, as in "2 to 3 hours"."""
    end = m.chart.longest("other_end", m.stop)
    if not isinstance(end, tuple) or (m.precedes(" and") and not m.follows(r"between \W?")):
        return None, None
    prefix, count, scale, suffix, currency, unit = end
    if (scale or (suffix and not m.context.unit)) and 0 < amount <= count:
        raise NoValue("the multiplier that follows may belong to it too")
    return prefix or currency, unit or (suffix and m.chart.longest("unit", m.stop + 2))


@rule("money", "<sum>")
def _money(m: Match, said: Sum) -> list[Found]:
    other_end(m, said.amount)
    local = conventions(m.context.locale).currency
    currency = said.currency or (local if local in _IN_CENTS else None)
    return m.found({"amount": as_json(said.amount), "currency": currency}, is_marked=True)


@rule("money", "[<minus>] <sum_amount>")
def _bare(m: Match, minus: int | None, amount: Fraction) -> list[Found]:
    if not m.is_last and m.precedes(r"(?: [a-z]+)? [a-z]{3,}s\b"):
        raise NoValue("it is in no currency that is known")
    if (
        m.chart.phrases("unit", m.stop)
        or m.precedes(r" ?[ap]m\b|[^\W\d]| ?[\u20a0-\u20c0]")
        or m.follows("[\u20a0-\u20c0] ?")
    ):
        raise NoValue("not a sum of money")
    return m.found({"amount": as_json(amount * (minus or 1)), "currency": other_end(m, amount)[0]})


find_sums = partial(scan, "money", before=BEFORE, after=AFTER)
