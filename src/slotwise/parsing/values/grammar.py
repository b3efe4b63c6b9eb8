"""A small grammar over words. Each type adds its rules, and `scan` finds the longest phrases that they spell.

A rule's pattern is a row of items:

    word|words?   one word, as a regular expression in lower case
    =word|words?  the same, and passed to the rule's function
    <name>        a phrase of the rule `name`, whose value is passed; <name>+ passes a list of one or more
    [item]        the item or nothing; None is passed for nothing

The function takes a `Match` and those values. It returns the phrase's value, or None if this is no such phrase, or it
raises `NoValue`. Of rules that spell the same words, the first wins. No rule may lead back to itself, so a phrase has a
greatest length, and reading is linear in the text.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import regex

from .base import Context, Found, NoValue

# ISO 8601's moments and durations, dates in digits, and numerals with their separators are one word each.
_WORD = r"""
      \d{4}-?\d\d-?\d\dT\d[\d:]*(?:[.,]\d+)?(?:Z|[-+]\d\d(?::?\d\d)?)? | P(?=T?\d)[\d.YMWDTHS]+(?<=[YMWDHS])\b
    | \d{1,4}-\d\d?-\d{1,4}(?![\d:]) | \d+(?:/\d+)+(?![.:]\d)
    | \d{1,3}(?:,\d\d\d?){0,30},\d{3}(?:\.\d+)?(?!\d)
    | (?:\d{1,3}|\d{4,30}(?='))(?:[.'\xa0\u202f]\d{3}){1,30}(?:[.,]\d+)?(?![.,]?\d)
    | (?<![(\[,\d])\d+,\d\d?(?![\d)\]]|[.,]\d)  # 5,50, but not the list 3,4,5
    | (?:(?<![\w.])\.)?\d+(?:[.:]\d+)*(?:e[-+]?\d+|(?:st|nd|rd|th)\b)?
    | [\p{Han}\p{Hiragana}\p{Katakana}] | [\p{L}\p{M}]+ | [^\s\p{Cf}]
"""
_PLAIN = str.maketrans("−–—‑’‘′″”“⁄٫٬", "----'''\"\"\"/.,")
_AROUND, _MOST_REPEATS = 100, 7  # characters on either side of a phrase that may bear on it; phrases in a <name>+
_MOST_NUMERALS, _MOST_STEPS = 1000, 100_000  # in one text; a step is one rule tried at one word
_IN_CODE = re.compile(r"[A-Za-wyz]\d")  # the 2 of CO2, and not of x2
# Words that are no noun, so that a number before one counts nothing.
_PAUSE = re.compile(
    r"\s*(?:$|[^\w\s-]|- |(?:a|an|and|as|at|but|by|each|for|from|i|if|in|is|it|on|or|please|so|thanks?|that|the|then|to"
    r"|today|tomorrow|until|was|we|when|will|with|works|would)\b)"
)


class _TooMuch(Exception):
    """The text is past the limits."""


class _Item:
    def __init__(self, written: str) -> None:
        self.is_optional = written[0] == "["
        written = written[1:-1] if self.is_optional else written
        self.is_passed, self.repeats = written[0] in "<=", written.endswith(">+")
        self.name = written.strip("<>+") if written[0] == "<" else None
        self._words = written.removeprefix("=")

    @cached_property
    def fits(self) -> Callable[[str], Any]:
        is_plain = re.fullmatch(r"[\w|,/-]+", self._words)
        return set(self._words.split("|")).__contains__ if is_plain else re.compile(self._words).fullmatch


_Rule = tuple[list[_Item], Callable[..., Any]]
_RULES: dict[str, list[_Rule]] = defaultdict(list)
_LEXICONS: dict[str, "Lexicon | Callable[[Match], Lexicon | None]"] = {}


def rule(name: str, *patterns: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def add(build: Callable[..., Any]) -> Callable[..., Any]:
        _RULES[name] += [([_Item(item) for item in pattern.split()], build) for pattern in patterns]
        return build

    return add


def alias(name: str, *patterns: str) -> None:
    """Rules that pass one value on."""
    rule(name, *patterns)(lambda m, value: value)


class Lexicon:
    """Phrases and their values."""

    def __init__(self, phrases: Mapping[str, Any]) -> None:
        self._phrases = phrases

    @cached_property
    def by_first_word(self) -> dict[str, list[tuple[list[str], Any]]]:
        index = defaultdict(list)
        for phrase, value in self._phrases.items():
            words = _tokens(phrase)[1]
            index[words[0]].append((words, value))
        return index


def lexicon(name: str, phrases: Mapping[str, Any] | Callable[["Match"], Lexicon | None]) -> None:
    """A rule that is a table, or a function that loads one if a word may begin one of its phrases."""
    _LEXICONS[name] = phrases if callable(phrases) else Lexicon(phrases)


def table(rows: str) -> dict[str, str]:
    """Each name of `value|name|name; value|name` in lower case, with its value."""
    split = [row.strip().split("|") for row in re.split(r"[;\n]", rows) if row.strip()]
    return {name.lower(): names[0] for names in split for name in names}


@lru_cache(maxsize=1)
def _tokenizer() -> regex.Pattern[str]:
    return regex.compile(_WORD, regex.VERBOSE | regex.IGNORECASE)


def _tokens(text: str) -> tuple[list[tuple[int, int]], list[str]]:
    matches = list(_tokenizer().finditer(text.translate(_PLAIN)))
    return [match.span() for match in matches], [match[0].lower() for match in matches]


@lru_cache(maxsize=20_000)
def _rules_from(name: str, word: str) -> list[_Rule]:
    """The rules whose phrases may begin with the word."""

    def may_begin(items: list[_Item]) -> bool:
        for item in items:
            known = _LEXICONS.get(item.name or "")
            is_listed = callable(known) or (known and word in known.by_first_word)
            if (is_listed or _rules_from(item.name, word)) if item.name else item.fits(word):
                return True
            if not item.is_optional:
                break
        return False

    return [(items, build) for items, build in _RULES[name] if may_begin(items)]


class Chart:
    """The phrases of one text, each read once. `goal` is the rule that is looked for."""

    def __init__(self, text: str, context: Context, goal: str) -> None:
        self.text, self.context, self.goal = text.translate(_PLAIN), context, goal
        self.spans, self.words = _tokens(text)
        self._read: dict[tuple[str, int], dict[int, Any]] = {}
        self._first: dict[str, Any] = {}

    def phrases(self, name: str, at: int) -> dict[int, Any]:
        """The value or `NoValue` of each phrase that begins with word `at`, by the word that it stops before."""
        if at >= len(self.words) or not (name in _LEXICONS or _rules_from(name, self.words[at][:_AROUND])):
            return {}
        if (found := self._read.get((name, at))) is None:
            if len(self._read) > _MOST_STEPS:
                raise _TooMuch
            found = self._read[name, at] = {}
            known = _LEXICONS.get(name)
            if known := known(Match(self, at, at + 1)) if callable(known) else known:
                for words, value in known.by_first_word.get(self.words[at], ()):
                    if self.words[at : at + len(words)] == words:
                        found[at + len(words)] = value
            for items, build in _rules_from(name, self.words[at][:_AROUND]):
                for stop, parts in self._paths(items, at):
                    if stop not in found and (value := self._build(build, Match(self, at, stop, parts))) is not None:
                        found[stop] = value
        return found

    def longest(self, name: str, at: int) -> Any:
        found = self.phrases(name, at)
        return found[max(found)] if found else None

    def first(self, name: str) -> Any:
        """The value of the text's first such phrase."""
        if name not in self._first:
            self._first[name] = next(filter(None, (self.longest(name, at) for at in range(len(self.words)))), None)
        return self._first[name]

    def _paths(self, items: list[_Item], at: int) -> list[tuple[int, tuple[Any, ...]]]:
        paths: list[tuple[int, tuple[Any, ...]]] = [(at, ())]
        for item in items:
            paths = [
                (stop, (*parts, (first, stop, value)) if item.is_passed else parts)
                for first, parts in paths
                for stop, value in self._steps(item, first)
            ]
            if not paths:
                break
        return paths

    def _steps(self, item: _Item, at: int) -> list[tuple[int, Any]]:
        steps: list[tuple[int, Any]] = []
        if item.name is None:
            steps = [(at + 1, self.words[at])] if at < len(self.words) and item.fits(self.words[at]) else []
        elif item.repeats:
            runs: dict[int, list[Any]] = {at: []}
            for _ in range(_MOST_REPEATS):
                runs = {stop: [*run, v] for i, run in runs.items() for stop, v in self.phrases(item.name, i).items()}
                steps += [(i, next((v for v in run if isinstance(v, NoValue)), run)) for i, run in runs.items()]
                if not runs:
                    break
        else:
            steps = list(self.phrases(item.name, at).items())
        return [*steps, (at, None)] if item.is_optional else steps

    @staticmethod
    def _build(build: Callable[..., Any], match: "Match") -> Any:
        values = [value for _, _, value in match.parts]
        try:
            return next((value for value in values if isinstance(value, NoValue)), None) or build(match, *values)
        except NoValue as error:
            return error.with_traceback(None)
        except (ArithmeticError, ValueError):  # which is how `datetime` refuses the year 10,000
            return NoValue("out of range")


class Match(NamedTuple):
    """Words `first` to `stop` of a chart, and the first word, stop and value of each part that the rule passes."""

    chart: Chart
    first: int
    stop: int
    parts: tuple[tuple[int, int, Any], ...] = ()

    @property
    def context(self) -> Context:
        return self.chart.context

    @property
    def span(self) -> tuple[int, int]:
        return self.chart.spans[self.first][0], self.chart.spans[self.stop - 1][1]

    @property
    def text(self) -> str:
        return self.chart.text[slice(*self.span)]

    @property
    def before(self) -> str:
        return re.sub(r"\s+", " ", self.chart.text[max(0, self.span[0] - _AROUND) : self.span[0]].lower())

    @property
    def after(self) -> str:
        return re.sub(r"\s+", " ", self.chart.text[self.span[1] : self.span[1] + _AROUND].lower())

    @property
    def is_last(self) -> bool:
        """Whether no noun follows."""
        return bool(_PAUSE.match(self.after))

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text, re.IGNORECASE))

    def follows(self, pattern: str) -> re.Match[str] | None:
        return re.search(rf"(?:{pattern})$", self.before[-40:])

    def precedes(self, pattern: str) -> re.Match[str] | None:
        return re.match(pattern, self.after)

    def part(self, number: int) -> "Match":
        return Match(self.chart, *self.parts[number][:2])

    def found(self, value: Any, **details: Any) -> list[Found]:
        """What a type's own rule returns."""
        return [Found(*self.span, value, **details)]


def scan(goal: str, text: str, context: Context, *, before: str = "", after: str = "", gap: str = "") -> list[Found]:
    """The longest phrases, from left to right.

    One that follows `before`, precedes `after`, or has only a `gap` between it and another is part of a longer phrase
    that no rule spells, so it has no value.
    """
    try:
        return _scan(Chart(text, context, goal), before, after, gap)
    except _TooMuch:
        return [Found(0, len(text), error="the text has too many numbers or dates: split it")]


def _scan(chart: Chart, before: str, after: str, gap: str) -> list[Found]:
    if sum(word[0].isdigit() or bool(chart.phrases("small", i)) for i, word in enumerate(chart.words)) > _MOST_NUMERALS:
        raise _TooMuch
    at, results = 0, list[Found]()
    while at < len(chart.words):
        start = chart.spans[at][0]
        is_in_code = start and _IN_CODE.match(chart.text, start - 1)
        if is_in_code or not (phrases := chart.phrases(chart.goal, at)):
            at += 1
            continue
        m = Match(chart, at, max(phrases))
        found, at = phrases[m.stop], m.stop
        if isinstance(found, NoValue):
            found = m.found(None, error=str(found))
        elif unread := (before and m.follows(before)) or (after and m.precedes(after)):
            error = f'"{unread[0].strip()}" changes it, and cannot be read'
            found = [one._replace(value=None, error=error) for one in found]
        if gap and results and re.fullmatch(gap, chart.text[results[-1].end : start].lower()):
            first = results.pop()
            found = [
                Found(first.start, m.span[1], error=first.error or found[0].error or "it cannot be read as one value")
            ]
        results += found
    return results
