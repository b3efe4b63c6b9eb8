"""Values in sentences. A row is `text = value`; several values are joined by ` & `, and `-` is no value."""

import json
import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from slotwise.parsing.values import Context, find_values, stated_unit

NOW = datetime(2027, 3, 10, 9)  # a Wednesday
BERLIN = NOW.replace(tzinfo=ZoneInfo("Europe/Berlin"))

TABLES = [
    ("number", {}, """
        four million and three quarters = 4750000; a thousand millionths = 0.001
        3.100.200,5 = 3100200.5; 7'250.40 = 7250.4; 12,34,567 = 1234567; 60 000 = 60000; 3 200 100 = 3200100; 2 750 = -
        1.2.3 = -; 100 200 300 = 100 & 200 & 300; 1.500 = 1.5; 4,25 = 4.25; ٣٤٥ = 345; −7 = -7; negative 2.5k = -2500
        six below zero = -6; 10 minus 3 = 10 & 3; 7 bn = 7000000000; 4.5M = 4500000; 3m users = 3000000; move 3m = -
        $8m = 8000000; -$12 = -12; nine dollars and five cents = 9.05; half a million = 500000
        a hundred and twenty thousand = 120000; 3 lakh = 300000; three quarters of a billion = 750000000
        two and a half thousand = 2500; a million and a half = 1500000; one point two five million = 1250000
        twelve hundred = 1200; a dozen = 12; a couple hundred = 200; two thirds = 0.6666666666666666
        five eighths of an inch = 0.625; 3 1/4 = 3.25; 1-1/2 cups = 1.5; 11/16 = 0.6875; a few hundred = -
        several thousand = -; 2 quadrillion = -; 120/80 = -; two fifty = -; 4 out of 5 = 4
        between 5 and 10 million = 10000000; between one hundred and two hundred = 100 & 200; 3 squared = -
        between two thousand and five thousand = 2000 & 5000; flat 12b = -; at 7pm = -; 2^10 = 1024; x2 = 2
        two million three hundred thousand and six = 2300006; one hundred and first = 101; 5 million 3 times = 5000000
        an hour and a half = 1.5; 2 hours 30 minutes = -; twenty-second = 22; a day out = -; 15% = 15
        three quarters of two hundred and forty = 180; the first half of 2026 = 1 & 0.5 & 2026; three oh seven = 307
    """),
    ("number", {"locale": "de-DE"}, """
        1.500 = 1500; 1,500 = 1.5; 3,14159 = 3.14159; 2 750 = 2750; 1,234.5 = 1234.5
    """),
    ("number", {"unit": "minute"}, """
        3 hours = 180; an hour = 60; half an hour = 30; an hour and a half = 90; 1h30 = 90; 1 hr 15 min = 75
        90 seconds = 1.5; a quarter of an hour = 15; 20m = 20; 25 = 25; 2 to 3 hours = 120 & 180; 5 kg = -; $5 = -
        2 months = -; a 2-hour nap = 120; two and a half hours = 150; a couple of hours = 120; 2 days = 2880
        a few hours = -; 1 hour and 5 minutes = 65
    """),
    ("number", {"unit": "minute", "other_units": frozenset({"hour"})}, "2 hours 30 minutes = 30; 2 hours = -"),
    ("number", {"unit": "month"}, """
        3 years = 36; a year and a half = 18; 2 years and 3 months = 27; 6 weeks = -
    """),
    ("number", {"unit": "milligram"}, """
        1.2 g = 1200; 250 mcg = 0.25; half a gram = 500; 5 ml = -; 40mg = 40; 2 mg per kg = -; 2 mg a day = 2
        2 mg per day = 2; 400 IU = -; 2 capsules = -; 40 thanks = 40
    """),
    ("number", {"unit": "centimeter"}, """
        5'10" = 177.8; 6 feet = 182.88; 5 foot 10 = 177.8; 1.8m = 180; 12 in = 30.48
    """),
    ("number", {"unit": "kilometer"}, """
        10 miles = 16.09344; 800 metres = 0.8; a 5k run = 5; 60 mph = -
    """),
    ("number", {"unit": "kilogram"}, """
        10 lbs = 4.5359237; 10 pounds = 4.5359237; £10 = -; 500 grams = 0.5
    """),
    ("number", {"unit": "celsius"}, """
        68°F = 20; 212 F = 100; 21 degrees = 21; minus 40 fahrenheit = -40; 5 degrees below = -5
    """),
    ("number", {"unit": "liter", "locale": "en-GB"}, "a gallon = 4.54609; 330ml = 0.33"),
    ("number", {"unit": "megabyte"}, "2 GB = 2000; 50% = -"),
    ("number", {"unit": "mol/l"}, "0.1 M = -; 0.1 = 0.1"),
    ("number", {"unit": "cent"}, "$4.99 = 499; 75 cents = 75; 300 = 300"),
    ("number", {"unit": "USD"}, "$5m = 5000000; €5 = -; 5 kg = -"),
    ("money", {}, """
        J$20 = -; 40 kEUR = 40000 EUR; 15 Czech crowns = -
        €2.340,10 = 2340.1 EUR; 3.000.000 euros = 3000000 EUR; 1 299,99 € = 1299.99 EUR; CHF 8'900.50 = 8900.5 CHF
        Rs. 1,20,000 = 120000 INR; €2.500 = 2500 EUR; $3.499 = -; 12 500 zł = 12500 PLN; 40.- CHF = 40 CHF
        3 100 dollar bills = 3 None & 100 USD; R$ 2.500,00 = 2500 BRL; £1.5m = 1500000 GBP; $2B = 2000000000 USD
        40k euros = 40000 EUR; -£45 = -45 GBP; $-3.10 = -3.1 USD; negative 20 dollars = -20 USD
        minus five euros fifty = -5.5 EUR; ten grand = 10000 None; a buck fifty = 1.5 USD; six euros twenty = 6.2 EUR
        two pounds and five pence = 2.05 GBP; 80p = 0.8 GBP; half a dollar = 0.5 USD; five €10 vouchers = 10 EUR
        4 $25 passes = 4 None & 25 USD; a $5 fee = 5 USD; A$5 = 5 AUD; send us $5 = 5 USD
        two 50 euro notes = 2 None & 50 EUR; 300 Thai baht = 300 THB; 900 naira = 900 NGN; 200 TRY = 200 TRY
        try 200 = 200 None; 500 pesos = -; 70 Norwegian kroner = 70 NOK; 5 kg = -; $5-10k = 10000 None
        between 20 and 30 euros = 20 EUR & 30 EUR; half a million dollars = 500000 USD; I won 50 = 50 None
        $1.2 trillion = 1200000000000 USD; 2 crore rupees = 20000000 INR; a thousand yen = 1000 JPY; 60 cents = 0.6 USD
        a third of €60 = 20 EUR; 3k in euros = 3000 EUR; two twenty euros = -; ₫9000 = 9000 VND; NT$40 = 40 TWD
    """),
    ("money", {"locale": "en-CA"}, "$5 = 5 CAD; 5 dollars = 5 CAD; US$5 = 5 USD; €5 = 5 EUR"),
    ("money", {"locale": "sv-SE"}, "1.250 kr = 1250 SEK; 20 kronor = 20 SEK; $5 = 5 USD"),
    ("quantity", {}, """
        5 ft 10 in = 70 inch; 2 lb 4 oz = 36 ounce; -3°C = -3 celsius; 3 boxes = 3 boxes; 3 to go = 3 None
    """),
    ("duration", {}, """
        three quarters of an hour = PT45M; 1 hour 30 seconds = PT1H0M30S; PT90M = PT1H30M; 2 weeks and 3 days = P17D
        a day and a half = P1DT12H; 2 or 3 hours = -; 10-15 minutes = -; minus 5 minutes = -; 0.5 seconds = -
        1 hour 20 = PT1H20M; twice a day for a week = P7D; a 45-minute walk = PT45M; a table for 2 an hour from now = -
        01:30:00 = PT1H30M; 5 km = -
    """),
    ("date", {}, """
        the 1st of the month = 2027-04-01; 15 of next month = 2027-04-15; May 5 or 6 = -; Black Friday = -
        I paid it on November 3 = 2026-11-03; we moved in on June 1st = 2026-06-01
        it was delivered on Monday = 2027-03-08; my card expired on the 20th = 2027-02-20
        on April 2 I flew to Rome = 2026-04-02; orders placed on May 5 = 2026-05-05
        I want to return shoes bought on Dec 2 = 2026-12-02; no heating since Friday = 2027-03-05
        I bought it on March 2 = 2027-03-02; I'd like it delivered on Monday = 2027-03-15
        I booked a table for Friday = 2027-03-12; book a guided tour on Friday = 2027-03-12
        I was hoping to come on Friday = 2027-03-12; it broke, can you come on Monday = 2027-03-15
        is it closed on Monday = 2027-03-15; I wanted to fly on May 5 = 2027-05-05
        the meeting is scheduled on May 5 = 2027-05-05; I was wondering about Friday = 2027-03-12
        I lost my card and need a new one by Friday = 2027-03-12; he was born 3/4/21 = 2021-03-04
        bought it on Dec 5 = 2026-12-05; it was due on Monday = 2027-03-08; born 9 May '31 = 1931-05-09
        25.12.71 = 1971-12-25; 3-Feb-29 = 2029-02-03; 14 June 58 = 1958-06-14; it expires 1/31/60 = 2060-01-31
        5 March 10 am = 2028-03-05; the second Tuesday of April = 2027-04-13; the last Friday in May = 2027-05-28
        third Thursday of next month = 2027-04-15; the second to last day of June = 2027-06-29
        first Monday next month = 2027-04-05; the end of the month = 2027-03-31; last day of the year = 2027-12-31
        the first Monday of March = 2028-03-06; the 15th of last month = 2027-02-15
        the last Sunday of October 2028 = 2028-10-29; the fifth Monday of April 2027 = -
        the last business day of June = -; the first Friday of Lent = -; the first Monday = -; 31 June = -
        February 29, 2027 = -; 2027-02-30 = -; 13/13/2027 = -; the 30th of last month = -; September 31st = -
        March 32 = -; Friday March 13 = -; Saturday the 13th = 2027-03-13; next week = -; mid April = -
        every Monday = -; two days after the party = -; the Monday after Easter = 2027-03-29; Thanksgiving = 2027-11-25
        two days before Christmas = 2027-12-23; Friday week = 2027-03-19; the Friday before last = 2027-02-26
        three business days from Friday = -; a year ago = 2026-03-10; tonight at midnight = 2027-03-11
        for 2 March 15 = 2027-03-15; tomorrow may work = 2027-03-11; 2027-06-01T23:15:00Z = 2027-06-01
        the fifth Friday of June = -; two weeks tomorrow = 2027-03-25; a fortnight on Friday = 2027-03-26
        next Thursday = 2027-03-18; last Tuesday = 2027-03-02; we've been billed on the 4th = 2027-03-04
        the bus broke down, collect us on Friday = 2027-03-12
        Friday 3-5 pm = 2027-03-12; April 3 to 5, 2025 = 2025-04-03 & 2025-04-05
        Friday to Monday = 2027-03-12 & 2027-03-15; May 3 and 4 = 2027-05-03 & 2027-05-04
        move it from May 9 to May 2 = 2027-05-09 & 2027-05-02; move Friday to Thursday = 2027-03-12 & 2027-03-11
    """),
    ("date", {"locale": "en-GB"}, """
        04/05/2027 = 2027-05-04; 4/5 = 2027-05-04; 7/23/85 = 1985-07-23; 2027-04-05 = 2027-04-05; labor day = -
    """),
    ("date", {"is_past": True}, "June 1 = 2026-06-01; 1/2/30 = 1930-01-02"),
    ("date", {"question": "When did it arrive?"}, "Monday = 2027-03-08"),
    ("period", {}, """
        from 4 to 22 next month = 2027-04-04 2027-04-22; last year's Q2 = -; the end of this year = -
        this month = 2027-03-01 2027-03-31; last year = 2026-01-01 2026-12-31; next week = 2027-03-14 2027-03-20
        last quarter = 2026-10-01 2026-12-31; the second quarter of 2025 = 2025-04-01 2025-06-30
        H1 = 2027-01-01 2027-06-30; sales in January = 2027-01-01 2027-01-31
        what did I spend in October = 2026-10-01 2026-10-31; February 2028 = 2028-02-01 2028-02-29
        book a cabin in January = 2028-01-01 2028-01-31; the past 30 days = 2027-02-08 2027-03-10
        orders from December = -; orders from January = 2027-01-01 2027-01-31
        the next two weeks = 2027-03-11 2027-03-24; year to date = 2027-01-01 2027-03-10
        since February 1 = 2027-02-01 2027-03-10; this weekend = 2027-03-13 2027-03-14
        last weekend = 2027-03-06 2027-03-07; June 10-14 = 2027-06-10 2027-06-14
        between 2 and 9 April = 2027-04-02 2027-04-09; from Dec 28 to Jan 3 = 2027-12-28 2028-01-03
        from April to June = 2027-04-01 2027-06-30; yesterday = 2027-03-09 2027-03-09
        from Monday to Friday next week = 2027-03-15 2027-03-19; the first week of May = 2027-05-01 2027-05-07
        in 2024 = 2024-01-01 2024-12-31; I was ill from the 2nd to the 5th = 2027-03-02 2027-03-05
        two weeks starting Monday = 2027-03-15 2027-03-28; the first half of 2026 = 2026-01-01 2026-06-30
        2020 through 2022 = 2020-01-01 2022-12-31; from 2020 until 2022 = -; before June = -; early May = -
        fiscal 2026 = -; summer 2026 = -; from 9 May 2027 to 2 May 2027 = -; 28 to 31 June = -
        a fortnight starting Monday = 2027-03-15 2027-03-28; w/c 5 April = 2027-04-05 2027-04-11; w/c 7 April = -
        the week starting Wednesday 7 April = 2027-04-07 2027-04-13; from the end of May to July = -
    """),
    ("period", {"locale": "en-GB"}, """
        this week = 2027-03-08 2027-03-14; 1/4 to 3/4 = 2027-04-01 2027-04-03
    """),
    ("time", {}, """
        7 thirty pm = 19:30:00
        tomorrow at 9 = 09:00:00; 4pm PST = 16:00:00-08:00; June 2 at 4pm Pacific = 16:00:00-07:00
        9am UTC+5:30 = 09:00:00+05:30; 4pm Narnia time = -; 4pm XYZT = -; an hour before noon = -; 15:00 am = -
        from 3 to 5 pm CET = 15:00:00+01:00 & 17:00:00+01:00; dinner on Friday at 8 = 20:00:00; 1430 hours = 14:30:00
        14h30 = 14:30:00; 10:00-11:30 = 10:00:00 & 11:30:00; 5pm local time = 17:00:00
    """),
    ("date-time", {}, """
        tomorrow at 9 = 2027-03-11T09:00:00; tomorrow at 3 = 2027-03-11T15:00:00; midnight tonight = 2027-03-11T00:00:00
        at midnight = 2027-03-11T00:00:00; tonight at 1 am = 2027-03-11T01:00:00
        Friday at midnight = 2027-03-13T00:00:00; tonight at 12 = 2027-03-11T00:00:00
        Friday at 12 am = 2027-03-12T00:00:00; last night at 2 = 2027-03-10T02:00:00
        yesterday evening at 7 = 2027-03-09T19:00:00; it crashed at 11 pm = 2027-03-09T23:00:00
        3 hours ago = 2027-03-10T06:00:00; 9 last night = 2027-03-09T21:00:00
        it began on Monday at 4pm = 2027-03-08T16:00:00; February 30 at 5pm = -; Friday at 25:00 = -
        2027-07-04T08:00:00.250+05:45 = 2027-07-04T08:00:00.250000+05:45; 20270704T080000Z = 2027-07-04T08:00:00+00:00
        2027-07-04 08:00:00-03:00 = 2027-07-04T08:00:00-03:00; 2027-07-04 08:00 UTC = 2027-07-04T08:00:00+00:00
        2027-02-30T08:00 = -; 2027-07-04T08:00 EDT = 2027-07-04T08:00:00-04:00
        5pm tomorrow IST = 2027-03-11T17:00:00+05:30; Friday 5pm (AEDT) = 2027-03-12T17:00:00+11:00
        March 13 at 9am ET = 2027-03-13T09:00:00-05:00; March 14 at 9am ET = 2027-03-14T09:00:00-04:00
        March 14 at 2:30am ET = -; July 1 at noon London time = 2027-07-01T12:00:00+01:00
        July 1 at 8am Sydney time = 2027-07-01T08:00:00+10:00; tomorrow at 8am Japan time = 2027-03-11T08:00:00+09:00
        May 1 at 8am America/Sao_Paulo = 2027-05-01T08:00:00-03:00; May 1 at 8am GMT-3 = 2027-05-01T08:00:00-03:00
        May 1 at 8am, Los Angeles time = 2027-05-01T08:00:00-07:00
        tomorrow from 10pm to 2am = 2027-03-11T22:00:00 & 2027-03-12T02:00:00; 5pm tomorrow Narnia time = -
    """),
    ("date-time", {"now": BERLIN}, """
        April 2 at 9am = 2027-04-02T09:00:00+02:00; in 480 hours = 2027-03-30T10:00:00+02:00; October 31 at 2:30am = -
        4pm JST = 2027-03-11T16:00:00+09:00; May 3 at 9am in Lisbon = 2027-05-03T09:00:00+01:00
    """),
    ("boolean", {"question": "Shall I delete it?"}, """
        I'm good = -; I'm fine with that = -
        certainly not = False; of course not = False; definitely don't = False; I'd rather not = False; no way = False
        not now = False; do not = False; please, no = False; no, I'm fine = False; no, keep it = False; cancel = False
        not ok = False; I don't think so = False; no thanks = False; that's not right = False; don't delete it = False
        never mind = False; sure, why not = True; no worries, do it = True; yes please = True; OK = True
        sounds good = True; yes, delete it = True; not a problem = True; yes, don't ask again = True; of course = True
        yes, no onions = True; that's right = True; maybe = -; I'm not sure = -; no idea = -; I don't know = -
        yes, no wait = -; yeah, no = -; ok, cancel that = -; yes if it's free = -; sure, but not yet = -; ok wait = -
        right now is bad = -; ok so what does it cost = -; sure? = -; okay, forget it = -; ok, bin the idea = -
        delete it = True; yes, no changes needed = True; don't stop = -; ok, keep it = -; 👍 = True
        yes, so long as I can undo it = -; yes, once it is backed up = -
    """),
    ("boolean", {"question": "Shall I cancel the order?"}, "yes, cancel it = True; no, don't cancel it = False"),
    ("boolean", {}, "turn it on = True; don't turn it on = -"),
    ("phone", {}, """
        +33 (0)1 42 68 53 00 = +33142685300; +1 (415) 555-0172 3 times = +14155550172
        020 7946 0018 5 minutes early = 02079460018; 415-555-0172 2 = 4155550172; room 12 415 555 0172 = 4155550172
        1 800 555 0199 = 18005550199; 555-0172 = 5550172; 415 555 0172 415 555 0173 = 4155550172 & 4155550173
        415 555 0172 10:30 = 4155550172; 01 42 68 53 00 = 0142685300; 415 555 0172 100 points = 4155550172
        +44 20 7946 0018 2 = +442079460018; 2027-03-10 = -; 4111 1111 1111 1111 = -; +1 415 555 = -
        four one five double five five oh one seven two = 4155550172; 98765 43210 = 9876543210
        (415) 555-0172 9am = 4155550172; 0033 1 42 68 53 00 = +33142685300
    """),
    ("phone", {"locale": "en-GB"}, """
        020 7946 0018 = +442079460018; +1 415 555 0172 = +14155550172
    """),
    ("phone", {"locale": "en-US"}, "415 555 0172 = +14155550172; 555-0172 = 5550172"),
]  # fmt: skip


def written(value):
    return " ".join(map(str, value.values())) if isinstance(value, dict) else str(value)


@pytest.mark.parametrize(("kind", "settings", "table"), TABLES, ids=[f"{kind} {own}" for kind, own, _ in TABLES])
def test_a_value_is_read_whole_or_not_at_all(kind, settings, table):
    rows = dict(row.strip().split(" = ") for row in table.strip().replace("\n", ";").split(";"))
    found = {text: find_values(kind, text, Context(**{"now": NOW} | settings)) for text in rows}
    values = {
        text: " & ".join(written(one.value) for one in own if not one.error) or "-" for text, own in found.items()
    }
    wrong = {text: value for text, value in values.items() if value != rows[text]}
    assert not wrong, str(wrong)


@pytest.mark.parametrize("text", ["tomorrow at 9", "Friday at 7", "at 10 tomorrow", "May 3 at 6:30"])
@pytest.mark.parametrize("kind", ["time", "date-time"])
def test_an_hour_of_another_day_does_not_depend_on_when_it_is_said(kind, text):
    [value] = {find_values(kind, text, Context(NOW.replace(hour=hour)))[-1].value for hour in range(24)}
    assert value


@pytest.mark.parametrize(
    ("name", "description", "unit"),
    [
        ("hours", "", "hour"), ("weight kg", "", "kilogram"), ("num days", "", "day"),
        ("timeout ms", "", "millisecond"),
        ("speed", "top speed in km/h", "kilometer per hour"), ("size", "Size (MB)", "megabyte"),
        ("temp c", "", "celsius"),
        ("price cents", "", "cent"), ("stay", "number of nights", "night"), ("duration min", "", "minute"),
        ("price min", "", None), ("year", "", None), ("second number", "", None), ("price per kg", "", None),
        ("distance", "in miles or kilometers", None), ("density", "in kg/m^3", None), ("check in", "", None),
        ("day", "a day in the month", None), ("count", "e.g. 3 in 5 days", None), ("m", "", None),
    ],
)  # fmt: skip
def test_a_unit_is_taken_only_where_it_is_plainly_stated(name, description, unit):
    assert stated_unit(name, description) == unit


@pytest.mark.parametrize(
    "text",
    [
        "9" * 5000,
        "1e9999999",
        "1e-9999999",
        "9^999^999",
        "1/0",
        "1/1 " * 300,
        "one " * 300,
        "1," * 900,
        "$" + "9" * 99 + "e300",
    ]
    + [f"in {'9' * 30} {unit}" for unit in ("years", "hours")]
    + [
        "P" + "9" * 400 + "D",
        "9999-12-31T23:59:59-23:59",
        "the 0th century",
        "0 quarters",
        "last 0 days",
        "² İ \ud83d",
    ],
    ids=lambda text: ascii(text[:12]),
)
@pytest.mark.parametrize(
    "kind", ["integer", "number", "money", "quantity", "duration", "date", "period", "date-time", "phone"]
)
def test_any_text_gives_finite_values_or_reasons(kind, text):
    found = find_values(kind, text, Context(NOW))
    assert all((one.value is None) == bool(one.error) for one in found)
    json.dumps([one.value for one in found], allow_nan=False)


@pytest.mark.parametrize("text", ["1 " * 25_000, "from the " * 5_500], ids=["numbers", "beginnings"])
def test_a_text_past_the_limits_says_so(text):
    [found] = find_values("period", text, Context(NOW))
    assert found.error.endswith("split it")


def test_common_sums_and_metric_units_load_no_library():
    code = """
import sys, datetime
from slotwise.parsing.values import Context, find_values
for kind in ("money", "number"):
    find_values(kind, "two at 7 pm for $20 with 2 g", Context(datetime.datetime.now(), unit="milligram"))
print({"babel", "pint"} & set(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
