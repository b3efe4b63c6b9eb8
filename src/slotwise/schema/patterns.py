"""A schema's `pattern`, compiled in bounded memory and matched in bounded time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import regex
from regex import _regex_core  # its parser, since nothing public tells a pattern's size before it is compiled

MAX_LENGTH = 10_000  # characters
MAX_REPEATED = 2_000  # parts that the least counts of its repeats add, each of which `regex` writes out
SECONDS_PER_TEXT = 0.01
_FOLDINGS = 100  # such as "ss" for "ß", which full case folding adds to a set
_SECONDS_PER_MATCH = 0.0001  # free of the budget, and many times what an ordinary match takes

_budget: ContextVar[list[float]] = ContextVar("seconds left for patterns")


def checked_pattern(pattern: str) -> str:
    """The pattern, or a `ValueError` if it would take too much memory. A malformed one raises `regex.error`."""
    if len(pattern) > MAX_LENGTH:
        raise ValueError(f'"pattern" has over {MAX_LENGTH:,} characters: shorten it, or list choices')
    if _parts(_parsed(pattern)) > len(pattern) + MAX_REPEATED:
        raise ValueError(f'"pattern" repeats over {MAX_REPEATED:,} parts: lower its counts, or use "minLength"')
    return regex.compile(pattern).pattern


def _parsed(pattern: str, flags: int = 0) -> Any:
    core: Any = _regex_core
    source = core.Source(pattern)
    info = core.Info(flags, source.char_type, {})
    info.guess_encoding, source.ignore_space = regex.UNICODE, bool(info.flags & regex.VERBOSE)
    if hasattr(source, "use_unicode_space"):
        source.use_unicode_space(bool(info.flags & regex.VERSION1))
    try:
        return core._parse_pattern(source, info)
    except core._UnscopedFlagSet:  # a flag for the whole pattern, so it is read again
        return _parsed(pattern, info.global_flags)


def _parts(node: Any) -> int:
    """The size of a parsed pattern with its repeats written out."""
    if isinstance(node, list | tuple):
        return sum(map(_parts, node))
    if type(node).__name__ == "CallGroup":
        raise ValueError('"pattern" calls one of its own groups, which JSON Schema does not allow: write it out')
    names = ("subpattern", "items", "branches", "yes_item", "no_item")
    inner = _parts([child for name in names if (child := getattr(node, name, None)) is not None])
    if hasattr(node, "min_count"):
        return 1 + inner * (node.min_count + (node.max_count != node.min_count) or 1)
    is_folded = getattr(node, "case_flags", 0) & regex.FULLCASE and not hasattr(node, "folded")
    return 1 + inner + _FOLDINGS * bool(is_folded)


@contextmanager
def pattern_budget() -> Iterator[None]:
    """All the matches in the block share `SECONDS_PER_TEXT`."""
    token = _budget.set([SECONDS_PER_TEXT])
    try:
        yield
    finally:
        _budget.reset(token)


def matches(text: str, pattern: str) -> bool:
    """Whether the pattern is found in the text. Raises `TimeoutError` when the budget is spent."""
    compiled, budget = regex.compile(pattern), _budget.get([SECONDS_PER_TEXT])
    budget[0] = max(budget[0], 0) + _SECONDS_PER_MATCH
    while budget[0] > 0:
        start = time.thread_time()
        try:
            return bool(compiled.search(text, timeout=budget[0], concurrent=False))
        except TimeoutError:
            continue  # its clock counts other threads too, so a busy process must not decide the result
        finally:
            budget[0] -= time.thread_time() - start
    raise TimeoutError
