"""Phone numbers, email addresses and URLs."""

import re
from collections.abc import Iterator
from itertools import pairwise

from .base import Context, Found
from .locales import conventions
from .numerals import SMALL
from .units import UNITS

_EMAIL = r"[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}"
_SPOKEN_EMAIL = r"[\w.+-]{1,64}(?: dot \w{1,64}){0,3} at [\w-]{1,63}(?: dot \w{1,63}){1,8}"
_URL = r"(?:[a-z]{3,5}://[\w-]+(?:\.[\w-]+)*|(?:[\w-]{1,63}\.){1,6}[a-z]{2,}(?![\w@]))(?::\d+)?(?:[/?#]\S*(?<![.,!?)'\"]))?"
_DIGIT = "|".join([*SMALL[:10], "oh"])
_SPOKEN_DIGITS = rf"(?:plus )?(?:(?:double |triple )?(?:{_DIGIT}),?[ -]?){{5,}}(?<=\w)\b"
_DIGITS = rf"(?:\(?\+ ?)?\(?\d(?:[ \xa0.()–-]{{0,3}}\d){{6,}}|{_SPOKEN_DIGITS}"
_NO_PHONE = r"\d{4}-\d\d-\d\d|\d\d?[.-]\d\d?[.-]\d{4}|\d+\.\d+|\d{1,3}(?:\.\d{1,3}){3}|(?:19|20)\d\d ?- ?(?:19|20)\d\d"


def find_emails(text: str, context: Context) -> Iterator[Found]:
    for match in re.finditer(rf"(?i)(?<![\w.+-])(?:{_EMAIL}|{_SPOKEN_EMAIL})(?![\w-])", text):
        yield Found(*match.span(), re.sub("(?i) at ", "@", re.sub("(?i) dot ", ".", match[0])), is_marked=True)


def find_urls(text: str, context: Context) -> Iterator[Found]:
    for match in re.finditer(rf"(?i)(?<![\w@.-]){_URL}", text):
        yield Found(*match.span(), match[0] if "://" in match[0] else f"https://{match[0]}", is_marked=True)


def find_phones(text: str, context: Context) -> Iterator[Found]:
    """E.164 if a country code is said or a locale is given, and otherwise the digits."""
    for match in re.finditer(rf"(?i)(?<![\w$€£:/])(?:{_DIGITS})", text):
        groups = [
            (match.start() + group.start(), match.start() + group.end()) for group in re.finditer(r"\S+", match[0])
        ]
        after = re.match(r"(?i)[:/]\d|[a-wyz]| ?(%|[a-z]+)", text[match.end() : match.end() + 20])
        if (
            groups[1:]
            and after
            and (not after[1] or after[1].lower() in (*UNITS, "times", "am", "pm", "people", "dollars"))
        ):
            groups.pop()  # "… 0138 2 hours before"
        if len(groups) > 24:
            yield Found(*match.span(), error="too many digits for a phone number")
        elif not re.fullmatch(_NO_PHONE, text[groups[0][0] : groups[-1][1]]):
            yield from _phones(text, groups, context)


def _phones(text: str, groups: list[tuple[int, int]], context: Context) -> Iterator[Found]:
    """A run of digit groups is one number if it can be. Otherwise it holds those that their country's plan allows."""
    import phonenumbers

    def fit(start: int, end: int, country: str) -> tuple[int, str]:
        """2 if the number is valid, 1 if it has a possible length, or 0; and its E.164."""
        try:
            number = phonenumbers.parse(_in_digits(text[start:end]), country)
        except phonenumbers.NumberParseException:
            return 0, ""
        is_possible = phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
        return is_possible + phonenumbers.is_valid_number(number), phonenumbers.format_number(number, 0)

    def found(start: int, end: int, quality: int, e164: str) -> Found:
        digits = _in_digits(text[start:end])
        value = e164 if quality and (context.locale or digits.startswith(("+", "00"))) else digits
        return Found(start, end, value, is_marked=quality > 1 or not text[start:end].isdigit())

    whole = groups[0][0], groups[-1][1]
    digits = _in_digits(text[slice(*whole)])
    country = conventions(context.locale).country if context.locale or digits[0] != "0" else "GB"
    if len(digits) < 7:
        return
    quality, e164 = fit(*whole, country)
    sizes = [len(re.sub(r"\D", "", text[start:end])) for start, end in groups]
    has_stray = sizes[1:] and (
        0 < sizes[-1] < 3 <= min(sizes[:-1])
        or (0 < sizes[0] < 3 <= min(sizes[1:]) and sum(sizes[1:]) >= 10 and digits[0] != "0")
    )
    is_national = (
        digits[0] != "+" and not has_stray and len(digits) <= (15 if digits[:2] == "00" or not groups[1:] else 11)
    )
    if quality or (is_national and (not context.locale or len(digits) <= 8)):
        yield found(*whole, quality, e164)
        return
    starts = groups[:1] if digits[0] == "+" else groups
    parts = [(*fit(start, end, country), start, end) for start, _ in starts for _, end in groups if start < end]
    best = max(part[0] for part in parts)
    parts = [part for part in parts if part[0] == best]
    strays = [size for size, (at, _) in zip(sizes, groups, strict=True) if not any(p[2] <= at < p[3] for p in parts)]
    if not best or strays[1:] or (best == 1 and sum(strays) > 3) or any(a[3] > b[2] for a, b in pairwise(parts)):
        yield Found(*whole, error="it is not one whole phone number")
    else:
        yield from (found(start, end, quality, e164) for quality, e164, start, end in parts)


def _in_digits(words: str) -> str:
    words = re.sub(r"(double|triple) (\w+)", lambda m: f"{m[2]} " * (2 if m[1] == "double" else 3), words.lower())
    words = re.sub(_DIGIT, lambda word: str(SMALL.index(word[0].replace("oh", "zero"))), words.replace("plus", "+"))
    return re.sub(r"[^\d+]", "", words.replace("(0)", "") if "+" in words else words)
