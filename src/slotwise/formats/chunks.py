"""Utterances as runs of plain and labelled text, which is how Snips, Dialogflow and MASSIVE store them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..errors import SlotwiseError
from ..processing.record import Record
from .checks import check_length, make_record, shown


class Chunk(NamedTuple):
    """Plain text if `slot` is `None`. A slot with no text is a placeholder."""

    text: str
    slot: str | None = None


def join_chunks(chunks: Iterable[Chunk], *, intent: str | None = None, domain: str | None = None) -> Record:
    text, spans = "", []
    for chunk in chunks:
        if chunk.slot is not None:
            spans.append({"start": len(text), "end": len(text) + len(chunk.text), "slot": chunk.slot})
        text += chunk.text
        check_length(len(text))
    return make_record(text, spans, intent=intent, domain=domain)


def bracketed_chunks(marked: str, pattern: re.Pattern[str], example: str) -> list[Chunk]:
    """Split at `pattern`, whose two groups are a slot and its text. Any other bracket is a broken annotation."""
    check_length(len(marked))
    parts, chunks = pattern.split(marked), []
    for i in range(0, len(parts), 3):
        if "[" in parts[i] or "]" in parts[i]:
            raise SlotwiseError(f"{shown(marked)} has a broken annotation: write it as {example}")
        if parts[i]:
            chunks.append(Chunk(parts[i]))
        if i + 1 < len(parts):
            chunks.append(Chunk((parts[i + 2] or "").strip(), parts[i + 1].strip()))
    return chunks
