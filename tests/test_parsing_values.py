from datetime import datetime

import pytest

from slotwise.parsing.values import Context, find_values, read_value

NOW = datetime(2027, 3, 1, 9)  # a Monday

READ = {
    "integer": {
        "12": 12, "Twenty-One": 21, "a couple": 2, "half a dozen": 6, "two dozen": 24, "1,250": 1250, "-4": -4,
        "a hundred and five": 105, "2.5 million": 2_500_000, "5k": 5000, "third": 3, "minus five": -5, "zero": 0,
        "12345678901234567890": 12345678901234567890, "2.5": None, "12 inch": None, "two three": None, "a few": None,
    },
    "number": {
        "one and a half": 1.5, "two point five": 2.5, "1 1/2": 1.5, "2½": 2.5, "1e-3": 0.001, ".5": 0.5, "1,5": 1.5,
        "nan": None, "1e999": None, "1/0": None,
    },
    "boolean": {"Yes": True, "nope": False, "maybe": None},
    "date": {
        "tomorrow": "2027-03-02", "the day after tomorrow": "2027-03-03", "Friday": "2027-03-05",
        "next Monday": "2027-03-08", "this Monday": "2027-03-01", "last Friday": "2027-02-26",
        "Friday next week": "2027-03-12", "a week on Friday": "2027-03-12", "in three days": "2027-03-04",
        "the 8th": "2027-03-08", "the twenty first of March": "2027-03-21", "March 1st": "2027-03-01",
        "Feb 3": "2028-02-03", "29 February": "2028-02-29", "Tuesday, 9 March 2027": "2027-03-09",
        "2026-12-24": "2026-12-24", "04/05/2027": "2027-04-05", "25/12/2027": "2027-12-25", "4/5": "2027-04-05",
        "2 days ago": "2027-02-27", "February 30": None, "two": None, "may": None, "in 99999999 years": None,
    },
    "time": {
        "7:30pm": "19:30:00", "half seven": "19:30:00", "quarter to eight": "19:45:00", "seven thirty": "19:30:00",
        "ten past 9 am": "09:10:00", "07:15": "07:15:00", "10": "10:00:00", "noon": "12:00:00", "12 a.m.": "00:00:00",
        "six oh five": "18:05:00", "11 at night": "23:00:00", "quarter to 12 pm": "11:45:00", "3 o'clock": "15:00:00",
        "in 20 minutes": "09:20:00", "quarter to midnight": "23:45:00", "25:00": None, "soon": None,
    },
    "date-time": {
        "tomorrow at 7 pm": "2027-03-02T19:00:00", "8am on Friday": "2027-03-05T08:00:00",
        "tomorrow morning at 8": "2027-03-02T08:00:00", "tonight at 10": "2027-03-01T22:00:00",
        "in two hours": "2027-03-01T11:00:00", "8 am": "2027-03-02T08:00:00",
        "2027-05-01T10:30": "2027-05-01T10:30:00", "tomorrow": None,
    },
    "duration": {
        "an hour and a half": "PT1H30M", "half an hour": "PT30M", "2 hours and 15 minutes": "PT2H15M", "90s": "PT1M30S",
        "two and a half hours": "PT2H30M", "1h30m": "PT1H30M", "a fortnight": "P14D", "18 months": "P1Y6M",
        "a couple of days": "P2D", "thirty second": "PT30S", "ages": None, "5": None,
    },
    "money": {
        "$1,250.50": {"amount": 1250.5, "currency": "USD"}, "twenty quid": {"amount": 20, "currency": "GBP"},
        "5,50 €": {"amount": 5.5, "currency": "EUR"}, "3 euros and 20 cents": {"amount": 3.2, "currency": "EUR"},
        "$30 CAD": {"amount": 30, "currency": "CAD"}, "40": {"amount": 40, "currency": None}, "a lot": None,
    },
    "quantity": {
        "2.5kg": {"amount": 2.5, "unit": "kilogram"}, "half a litre": {"amount": 0.5, "unit": "liter"},
        "12-inch": {"amount": 12, "unit": "inch"}, "three slices": {"amount": 3, "unit": "slices"}, "heavy": None,
    },
    "phone": {"+44 20 7946 0958": "+442079460958", "(202) 555-0143": "2025550143", "+999 1234567": None, "12": None},
    "email": {"ana@example.com": "ana@example.com", "ana at example dot com": "ana@example.com", "ana@": None},
    "url": {"example.com/a?b=1": "https://example.com/a?b=1", "http://example.org": "http://example.org", "ok": None},
}  # fmt: skip


@pytest.mark.parametrize("kind", READ)
def test_words_convert_or_say_why_not(kind):
    found = {words: read_value(kind, words, Context(NOW)) for words in READ[kind]}
    assert {words: one.value for words, one in found.items()} == READ[kind]
    assert all(bool(one.error) == (one.value is None) for one in found.values())


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        ("integer", "two twelve inch pizzas for a couple of us", {"two": 2, "twelve": 12, "a couple": 2}),
        ("integer", "CO2 from 2015-2019 at 70kg", {"2015": 2015, "2019": 2019, "70": 70}),
        ("number", "[3,4,5] and (-1.5, 2)", {"3": 3, "4": 4, "5": 5, "-1.5": -1.5, "2": 2}),
        ("date", "on the 30th of February", {"the 30th of February": None}),
        ("date", "for 3 days from Friday", {"Friday": "2027-03-05"}),
        ("time", "tomorrow morning, say at 7", {"7": "07:00:00"}),
        ("time", "open from 5 to 7 pm", {"5": "17:00:00", "7 pm": "19:00:00"}),
        ("time", "from 8 to 10", {"8": "20:00:00", "10": "22:00:00"}),
        ("time", "from 10 until 11 pm", {"10": "22:00:00", "11 pm": "23:00:00"}),
        ("time", "from 11 until 2 pm", {"11": "11:00:00", "2 pm": "14:00:00"}),
        ("time", "move my 7 pm to 6", {"7 pm": "19:00:00", "6": "18:00:00"}),
        ("date", "from May 3rd to the 7th", {"May 3rd": "2027-05-03", "the 7th": "2027-05-07"}),
        ("date", "from 3 to 7 May", {"3": "2027-05-03", "7 May": "2027-05-07"}),
        ("date", "Dec 30-2", {"Dec 30": "2027-12-30", "2": "2028-01-02"}),
        ("date", "the 30th until the 2nd of May", {"the 30th": "2027-04-30", "the 2nd of May": "2027-05-02"}),
        ("money", "twelve pounds fifty to Al", {"twelve pounds fifty": {"amount": 12.5, "currency": "GBP"}}),
        (
            "money",
            "20 euros 15 times",
            {"20 euros": {"amount": 20, "currency": "EUR"}, "15": None},
        ),
        ("date-time", "for 2 tomorrow at 8 pm", {"tomorrow at 8 pm": "2027-03-02T20:00:00"}),
        ("url", "mail ana@example.com about example.org/a.", {"example.org/a": "https://example.org/a"}),
    ],
)
def test_values_are_found_whole(kind, text, expected):
    assert {text[found.start : found.end]: found.value for found in find_values(kind, text, Context(NOW))} == expected
