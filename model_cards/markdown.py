"""Escaping users' text for Markdown."""

import re

from ..formats.checks import escaped


def code(value: object) -> str:
    """A code span on one line, whatever backticks the value holds."""
    text = escaped(str(value))
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    space = " " * ("`" in text or not text)
    return f"{fence}{space}{text}{space}{fence}"


def literal(text: str) -> str:
    """The text with its Markdown characters escaped. An underscore inside a word needs no escape."""
    return re.sub(r"[\\`*\[\]<>&|~#$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", escaped(text))
