"""Tokens and their tags, wherever they are stored: in JSON, a table's cells, Parquet or a `Dataset`."""

import json
import re
from functools import partial
from typing import Any

from ..errors import SlotwiseError
from ..processing.record import Span, tags_to_spans
from ..processing.words import Offsets, split_on_spaces
from .checks import check_length

TOKEN_KEYS = ("tokens", "tokenized_text", "words", "token")

_TAG = re.compile(r"O|[BIESLUM][-_].+")


def is_tokens(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(token, str) for token in value)


def as_tags(value: Any, *, fewest: int = 2) -> list[str] | None:
    """The tags of a list, or of text such as `O O B-city`. One alone may well be a class, such as `B-movie`."""
    tags = value.split() if isinstance(value, str) else value
    if not (is_tokens(tags) and len(tags) >= fewest and all(map(_TAG.fullmatch, tags))):
        return None
    return tags if any(tag[0] in "OBISU" for tag in tags) else None


def token_offsets(text: str, tokens: list[str]) -> list[Offsets]:
    offsets, end = [], 0
    for token in tokens:
        if (start := text.find(token, end)) < 0:
            raise SlotwiseError("the tokens are not those of the text: make them agree")
        offsets.append((start, end := start + len(token)))
    return offsets


def tagged_spans(text: str, tokens: list[str] | None, tags: list[Any]) -> list[Span]:
    """The spans of tags for `tokens`, or else for the text's words or characters. A bare `city` is `I-city`."""
    check_length(len(tags))
    if not is_tokens(tags):
        raise SlotwiseError("the tags are numbers with no names: use Parquet or a Dataset with a ClassLabel")
    words = split_on_spaces(text) if tokens is None else token_offsets(text, tokens)
    if tokens is None and len(words) != len(tags) == len(text):
        words = [(i, i + 1) for i in range(len(text))]
    if len(words) != len(tags):
        raise SlotwiseError(f"{len(tags)} tags for {len(words)} tokens: give each token one tag")
    spans = tags_to_spans(words, list(map(_prefixed, tags)))
    return [span for span in spans if text[span["start"] : span["end"]].strip()]


def _prefixed(tag: str) -> str:
    if tag in ("O", "o", "0", ""):
        return "O"
    return f"{tag[0]}-{tag[2:]}" if _TAG.fullmatch(tag) or re.match("[bies]-.", tag) else f"I-{tag}"


def decode_features(value: Any, feature: Any, *, json_as_text: bool = False) -> Any:
    """Put each `ClassLabel`'s name for its number. `feature` is as `datasets.Features.to_dict` gives it."""
    decode = partial(decode_features, json_as_text=json_as_text)
    match feature, value:
        case {"_type": "Json"}, str() if json_as_text:
            return json.loads(value)
        case {"_type": "ClassLabel", "names": list(names)}, int():
            return names[value] if 0 <= value < len(names) else None
        case {"_type": str(), "feature": inner} | [inner], list():
            named = [decode(item, inner) for item in value]
            return None if value and all(name is None for name in named) and None not in value else named
        case {"_type": str(), "feature": dict(inner)}, dict():  # a list of mappings, stored as a mapping of lists
            return {key: decode(column, [inner.get(key)]) for key, column in value.items()}
        case dict(), dict():
            return {key: decode(item, feature.get(key)) for key, item in value.items()}
    return value
