"""The little English that parsing knows: tokens, plurals and function words."""

import unicodedata
from functools import lru_cache

import regex

from ..processing.slots import spoken_name

_TOKEN = regex.compile(
    r"""
      \d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d)                # 1,250.50
    | (?<![(\[,\d])\d+,\d\d?(?![\d)\]]|,\d)             # 5,50, but not the list 3,4,5
    | \d+(?:[.:]\d+)*(?:[eE][-+]?\d+)?(?:(?i:st|nd|rd|th)\b)?
    | (?<![\w.])\.\d+
    | [\p{Han}\p{Hiragana}\p{Katakana}]
    | [\p{L}\p{M}]+(?:['’](?![sS]\b)\p{L}+)*
    | \S
    """,
    regex.VERBOSE,
)
FUNCTION_WORDS = frozenset(
    regex.findall(
        r"\w+",
        """a all am an and any are as at be but by can could do for from had has have he here i if in is it its like
        may me might must my no not of on or our per please s she should so some than that the their them then there
        these they this those to us want was we were what when which who will with would you your""",
    )
)
_LONGEST_CACHED = 32  # characters; a cache counts its entries, and not their size


def tokens(text: str) -> list[tuple[int, int]]:
    """Finer than the filler's words, so that `70kg` is a number and a unit."""
    return [match.span() for match in _TOKEN.finditer(text)]


def stem(word: str) -> str:
    """The same for a word in any letter case, with or without accents, and for its regular plural."""
    return _stem(word) if len(word) <= _LONGEST_CACHED else _stem.__wrapped__(word)


@lru_cache(maxsize=16_384)
def _stem(word: str) -> str:
    word = regex.sub(r"(?<=\p{Latin})\p{M}+", "", unicodedata.normalize("NFKD", word.casefold()))
    word = regex.sub(r"(?<=\w\w[^s]|\w[^saeiou])s$", "", word)
    return regex.sub(r"(?<=\w\w)y$", "i", regex.sub(r"(?<=\w\w(?:[oix]|[cs]h|ss))e$", "", word))


def content_words(name: str) -> list[str]:
    return [stem(word) for word in regex.findall(r"\p{L}+|\d+", spoken_name(name)) if word not in FUNCTION_WORDS]
