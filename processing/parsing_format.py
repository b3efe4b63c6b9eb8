"""The stored form of a processor's `parsing` setting: vectors and hashed words, never users' text."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

Embed = Callable[[list[str]], np.ndarray]

NO_INTENT = ""  # the key of the utterances that were labelled with none
_BUCKETS = 1 << 16  # few enough that many words share each


def pack_vectors(vectors: Iterable[np.ndarray]) -> list[str]:
    """Each vector as float16 in Base64."""
    return [b64encode(vector.astype("<f2").tobytes()).decode() for vector in vectors]


def unpack_vectors(packed: Iterable[str]) -> np.ndarray:
    return np.array([np.frombuffer(b64decode(vector), "<f2") for vector in packed], np.float32)


def word_feature(word: str) -> str:
    """The name under which a word's weight is kept."""
    return f"#{zlib.crc32(word.encode()) % _BUCKETS}"


def has_examples(processor: Any) -> bool:
    """Whether the processor holds examples of intents, as vectors or, in format 2, as text."""
    return not {"vectors", "utterances"}.isdisjoint(processor.parsing or ())


def without_text(parsing: dict[str, Any] | None, embed: Embed) -> dict[str, Any] | None:
    """Migrate from format 2, which held utterances, and the words between line items, as text."""
    if not parsing:
        return parsing
    new = {key: value for key, value in parsing.items() if key != "utterances"}
    if utterances := parsing.get("utterances"):
        new["vectors"] = {}
        for intent, vector in zip(utterances.values(), pack_vectors(embed(list(utterances))), strict=True):
            new["vectors"].setdefault(intent or NO_INTENT, []).append(vector)
    if breaks := parsing.get("breaks"):
        new["breaks"] = {
            slot: {word_feature(cue) if cue.isalpha() else cue: weight for cue, weight in weights.items()}
            for slot, weights in breaks.items()
        }
    return new
