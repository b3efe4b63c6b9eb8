"""The words that negate or correct a value, or join two."""

import regex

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
