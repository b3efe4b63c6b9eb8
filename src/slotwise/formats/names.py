"""Which column or key holds the text."""

import re
from collections.abc import Sequence

from ..errors import SlotwiseError
from .checks import listed, shown
from .tags import TOKEN_KEYS

_TEXT_NAME = re.compile(
    r"(?:(?:user|customer) ?)?(?:text|utterance|utt|sentence|query|queries|question|message|phrase|input|transcript)s?"
    r"(?: ?text)?"
)


def folded(name: str) -> str:
    return " ".join(name.replace("_", " ").casefold().split())


def text_columns(names: Sequence[str], wanted: str | None) -> list[int]:
    """The columns called `wanted`, or without one, those with a usual name for an utterance or for its tokens."""
    if wanted is not None:
        exact = [i for i, name in enumerate(names) if name == wanted]
        return exact or [i for i, name in enumerate(names) if folded(name) == folded(wanted)]
    if "text" in names and "annotated" in names:  # our own, whatever else it carries
        return [names.index("text")]
    usual = [i for i, name in enumerate(names) if _TEXT_NAME.fullmatch(folded(name))]
    return usual or [i for i, name in enumerate(names) if name in TOKEN_KEYS[:3] and len(names) > 1]


def choose_text_column(names: Sequence[str], wanted: str | None) -> int:
    if len(found := text_columns(names, wanted)) == 1:
        return found[0]
    cause = "cannot tell which column holds the text" if wanted is None else f"no single column is {shown(wanted)}"
    raise SlotwiseError(f"{cause}; the columns are {listed(names)}: choose one with --text-column")
