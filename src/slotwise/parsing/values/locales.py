"""What a locale settles, from Babel's copy of CLDR."""

import re
from functools import lru_cache
from typing import NamedTuple


class Conventions(NamedTuple):
    """By default, those of en-US, so that Babel is not needed for them."""

    country: str = "US"
    currency: str = "USD"
    currency_names: frozenset[str] = frozenset()  # what its own currency is called there: "$", "dollar"
    decimal_point: str = "."
    date_order: str = "mdy"
    first_weekday: int = 6  # Monday is 0


@lru_cache(maxsize=64)
def conventions(locale: str | None) -> Conventions:
    """Raises a `ValueError` for a locale that is unknown."""
    if locale in (None, "en-US"):
        return Conventions()
    from babel import Locale, UnknownLocaleError, core, numbers

    try:
        if not re.fullmatch(r"[A-Za-z]{2,3}(?:[-_][A-Za-z\d]{2,4}){0,2}", str(locale)):
            raise ValueError
        own = Locale.parse(str(locale).replace("-", "_"))
        country = own.territory or core.parse_locale(core.get_global("likely_subtags")[own.language])[1] or ""
        currency = numbers.get_territory_currencies(country)[0]
    except (ValueError, LookupError, UnknownLocaleError):
        raise ValueError("locale must be a language and a country, such as en-GB") from None
    names = (numbers.get_currency_symbol(currency, own), numbers.get_currency_name(currency, 1, "en").split()[-1])
    return Conventions(
        country,
        currency,
        frozenset(name.lower().rstrip(".") for name in names),
        "," if numbers.get_decimal_symbol(own) == "," else ".",
        "".join(dict.fromkeys(re.findall("[dmy]", own.date_formats["short"].pattern.lower()))),
        own.first_week_day,
    )
