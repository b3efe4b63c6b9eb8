"""What libraries write reads back equal, and a word that changes a value never leaves it as it was."""

import random
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import isodate
import jsonschema
import pytest
from babel import dates, numbers, units
from num2words import num2words

from slotwise.parsing.values import Context, find_values, read_value

NOW = datetime(2027, 3, 10, 9)
LOCALES = ("en-US", "en-GB", "en-IN", "en-ZA", "de-DE", "fr-FR", "sv-SE", "pt-BR")
ENGLISH = ("en-US", "en-GB", "en-IN", "en-AU", "en-CA")
FORMATS = jsonschema.Draft202012Validator.FORMAT_CHECKER
ZONES = ("America/New_York", "Europe/Paris", "Asia/Kolkata", "Australia/Sydney")


@pytest.fixture(params=range(3))
def draws(request):
    return [random.Random(f"{request.param} {i}") for i in range(60)]


def test_formats_are_checked():
    assert {"time", "date-time", "duration"} <= set(FORMATS.checkers)


def read(kind, text, locale=None, now=NOW):
    found = read_value(kind, text, Context(now, locale))
    assert not found.error, (text, locale, found.error)
    return found.value


def amount(rng):
    return rng.randrange(1, 10 ** rng.randint(1, 12))


def day(rng):
    return date(1950, 1, 1) + timedelta(rng.randrange(40_000))


def babel(locale):
    return locale.replace("-", "_")


def test_numbers_read_back(draws):
    for rng in draws:
        whole, locale = amount(rng) * rng.choice((1, -1)), rng.choice(LOCALES)
        decimal = Decimal(whole) / 10 ** rng.randint(0, 3)
        assert read("integer", num2words(whole)) == whole
        assert read("integer", num2words(abs(whole), lang="en_IN") if abs(whole) < 10**9 else str(abs(whole))) == abs(
            whole
        )
        assert read("number", num2words(Decimal(whole % 10**6) / 100)) == whole % 10**6 / 100
        assert read("number", numbers.format_decimal(decimal, locale=babel(locale)), locale) == float(decimal)
        assert read("number", numbers.format_decimal(decimal, locale="ar_EG", numbering_system="default")) == float(
            decimal
        )


def test_sums_read_back(draws):
    for rng in draws:
        total, locale = Decimal(amount(rng)) / 100, rng.choice(LOCALES)
        currency = rng.choice(("EUR", "CHF", "INR"))
        signed = total * rng.choice((1, -1))
        written = numbers.format_currency(signed, currency, locale=babel(locale))
        assert read("money", written, locale) == {"amount": float(signed), "currency": currency}
        named = numbers.format_currency(
            total, code := rng.choice(("THB", "NOK", "CAD")), locale="en", format_type="name"
        )
        assert read("money", named) == {"amount": float(total), "currency": code}
        spoken = num2words(total, to="currency", currency="USD")
        assert read("money", spoken) == {"amount": float(total), "currency": "USD"}


def test_dates_and_periods_read_back(draws):
    for rng in draws:
        start, locale = day(rng), rng.choice(ENGLISH)
        end = start + timedelta(rng.choice((1, 5, 40, 400)))
        written = dates.format_date(start, rng.choice(("medium", "long", "full")), babel(locale))
        assert read("date", written, locale) == start.isoformat()
        digits = dates.format_skeleton("yMd", start, locale=babel(other := rng.choice(LOCALES)))
        assert read("date", digits, other) == start.isoformat()
        interval = dates.format_interval(start, end, "yMMMd", locale=babel(locale))
        assert read("period", interval, locale) == {"start": start.isoformat(), "end": end.isoformat()}


def test_durations_read_back_as_rfc_3339(draws):
    for rng in draws:
        parts = {unit: rng.randint(1, 59) for unit in ("day", "hour", "minute", "second") if rng.random() < 0.6} or {
            "day": 1
        }
        length, style = (
            timedelta(**{f"{unit}s": n for unit, n in parts.items()}),
            rng.choice(("long", "short", "narrow")),
        )
        written = " ".join(units.format_unit(n, f"duration-{unit}", style, locale="en") for unit, n in parts.items())
        spoken = " and ".join(f"{num2words(n)} {unit}s" for unit, n in parts.items())
        for text in (written, spoken, isodate.duration_isoformat(length)):
            value = read("duration", text)
            assert isodate.parse_duration(value) == length
            FORMATS.check(value, "duration")


def test_moments_read_back_as_rfc_3339(draws):
    for rng in draws:
        zone = rng.choice(ZONES)
        moment = datetime(2027, 1, 1, rng.randint(4, 23), rng.randrange(60), tzinfo=ZoneInfo(zone)) + timedelta(
            rng.randrange(900)
        )
        city = zone.partition("/")[2].replace("_", " ")
        said = f"{dates.format_datetime(moment, 'MMMM d, y, h:mm a', locale='en')} {city} time"
        assert read("date-time", said) == read("date-time", moment.isoformat()) == moment.isoformat()
        for kind in ("time", "date-time"):
            value = read(kind, dates.format_time(moment, "short", locale="en"), now=NOW.replace(tzinfo=UTC))
            FORMATS.check(value, kind)


def values(kind, text, **settings):
    return [found.value for found in find_values(kind, text, Context(NOW, **settings)) if not found.error]


def test_a_sign_multiplier_unit_or_zone_never_leaves_a_value_unchanged(draws):
    for rng in draws:
        n = rng.randint(2, 99)
        said = rng.choice((str(n), f"{n}.5", num2words(n)))
        sign, scale = (
            rng.choice(("minus ", "negative ", "-")),
            rng.choice(("k", "thousand", "m", "million", "bn", "lakh", "dozen")),
        )
        for kind, form in (
            ("number", "{}"),
            ("money", "${}"),
            ("money", "{} euros"),
            ("quantity", "{} kg"),
            ("duration", "{} days"),
        ):
            [plain] = values(kind, form.format(said))
            assert plain not in values(kind, sign + form.format(said)), (sign, said, form)
            assert plain not in values(kind, form.format(f"{said} {scale}")), (said, scale, form)
        unit, other = rng.sample(
            ("minute", "hour", "gram", "pound", "mile", "meter", "liter", "celsius", "fahrenheit"), 2
        )
        assert values("number", said, unit=unit)[0] not in values("number", f"{said} {other}", unit=unit)
        clock = rng.choice((f"{n % 12 + 1} pm", f"{n % 24}:30", "noon"))
        zone = rng.choice(("EST", "utc", "GMT+3", "+02:00", "Pacific", "Lisbon time", "(CET)", "Atlantis time", "QQT"))
        for kind, text in (
            ("time", f"at {clock}"),
            ("date-time", f"Friday at {clock}"),
            ("date-time", f"{clock} tomorrow"),
        ):
            [plain] = values(kind, text)
            assert plain not in values(kind, f"{text} {zone}"), (text, zone)
