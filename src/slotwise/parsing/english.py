"""The little English that parsing knows: tokens, plurals, and the words that negate or correct a value."""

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
_DENIAL = r"(?<!why )not|no|non|without|w/o|except|excluding|neither|don['’]?t|instead of|(?:rather|other) than"
_REMOVAL = (
    r"never|exclude|avoid(?:ing)?|minus|skip|omit|hold|remove|hate|allergic|(?:leave|take|keep) (?:out|off)|\w+n['’]t"
)
_LIGHT = r"a|an|the|any|some|of|on|in|at|for|to|with|it|really|want|need|like|have|put|add|include|be|extra|more"
_NEGATION = regex.compile(
    rf"\b(?:(?P<denial>{_DENIAL}|any\w*(?: \w+)? but)|{_REMOVAL})(?:[ -]+(?:{_LIGHT}))*[ -]+$", regex.IGNORECASE
)
_CORRECTION = regex.compile(
    r"\b(?:wait|sorry|oops|actually|i meant?|make (?:it|that)|change (?:it|that) to|scratch that|or rather|better"
    rf"|on second thoughts?|correction|(?P<no>no|nope))\b(?:\W+(?:{_LIGHT}|let['’]?s|say|do|go|from))*\W+$",
    regex.IGNORECASE,
)
_JOINT = regex.compile(r"""['"]?\s*(?:[,/&]\s*)?(?:(?:and|or|nor)\s+)?(?:(?:any|the)\s+)?['"]?""", regex.IGNORECASE)
_REACH = 60  # characters before a value in which its cue is looked for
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


def is_same_word(a: str, b: str) -> bool:
    """Of two stems: `detail` is `detailed`."""
    shorter, longer = sorted((len(a), len(b)))
    shared = max(4, shorter - (shorter > 6))
    return a == b or (shorter >= 4 and longer - shorter <= 4 and a[:shared] == b[:shared])


def negation_before(text: str, start: int, *, removals: bool, bare_no: bool) -> int | None:
    """Where the words begin that negate the value at `start`, as in "don't put any". A removal is such as "skip"."""
    match = _NEGATION.search(text, max(0, start - _REACH), start)
    if match and (match["denial"] or removals) and (bare_no or (match["denial"] or "").lower() != "no"):
        return match.start()
    return None


def correction_before(text: str, start: int, *, bare_no: bool) -> int | None:
    """Where the words begin by which the value at `start` replaces an earlier one, as in "sorry, make that"."""
    found = None
    while match := _CORRECTION.search(text, max(0, start - _REACH), start):
        if bare_no or found is not None or not match["no"] or text[match.end("no")] != " ":
            found = match.start()
        start = match.start()
    return found


def are_listed(text: str, end: int, start: int) -> bool:
    """Whether only a comma, "and" or "or" stands between two values."""
    return end <= start and bool(_JOINT.fullmatch(text, end, start))
