"""MASSIVE's utterances, `book it for [date : friday]`."""

import re
from collections.abc import Iterable
from typing import Any

from ...processing.record import Record
from ..checks import expect
from ..chunks import bracketed_chunks, join_chunks
from ..extras import with_extras, without
from ..source import InputFile

_SLOT = re.compile(r"\[([^\[\]:]+):([^\[\]]+)\]")


def utterance(source: InputFile, item: Any) -> Iterable[Record] | None:
    if not (isinstance(item, dict) and "annot_utt" in item):
        return None
    source.notes["read a MASSIVE utterance whose partition is test"] += item.get("partition") == "test"
    chunks = bracketed_chunks(expect(item["annot_utt"], str, '"annot_utt"'), _SLOT, "[slot : value]")
    record = join_chunks(chunks, intent=item.get("intent"), domain=item.get("scenario"))
    return [with_extras(record, without(item, "utt", "annot_utt", "intent", "scenario"), source.notes)]
