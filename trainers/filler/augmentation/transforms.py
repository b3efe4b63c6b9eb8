"""Changes to the words of an utterance and of a slot's name."""

import random
import re
from collections.abc import Callable

from ....formats.chunks import Chunk
from ....processing.record import Record, drop_overlaps
from ....processing.slots import spoken_name
from .wording import Wording

_VAGUE_NOUNS = ("name", "type", "kind", "description", "value", "info", "category", "detail", "choice")
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def chunks_of(record: Record) -> list[Chunk]:
    """The text as carrier, value, carrier, ..., carrier. Carriers may be empty."""
    text, chunks, start = record["text"], [], 0
    for span in drop_overlaps(record["spans"] or []):
        chunks += [Chunk(text[start : span["start"]], None), Chunk(text[span["start"] : span["end"]], span["slot"])]
        start = span["end"]
    return [*chunks, Chunk(text[start:], None)]


def reword(name: str, rng: random.Random) -> str:
    words = name.split()
    if len(words) > 1 and rng.random() < 0.5:
        if words[-1] in _VAGUE_NOUNS:
            return rng.choice([" ".join(words[:-1]), " ".join([words[-1], "of", *words[:-1]])])
        return " ".join(words[1:])
    return " ".join([*words, rng.choice(_VAGUE_NOUNS)])


def as_in_code(names: list[str], domain: str, wording: Wording) -> list[str]:
    """The names restyled as identifiers: "startdate", "dest city", or "taxi date" in the domain "taxi"."""

    def cut(name: str) -> str:
        words, rng = name.split(), wording("cut", name)
        i = rng.randrange(len(words))
        if len(words[i]) > 5:
            words[i] = words[i][: rng.choice([3, 4]) if len(words) > 1 else 4]
        return " ".join(words)

    def join(name: str) -> str:
        return name.replace(" ", "", wording("join", name).choice([1, -1]))

    prefix = wording("prefix").choice(re.findall("[a-z]{3,}", spoken_name(domain)) or ["user"])
    habits: list[Callable[[str], str]] = [join, cut, lambda name: join(cut(name)), lambda name: f"{prefix} {name}"]
    habit = wording("habit").choice(habits)
    return [habit(name) if wording.has(0.7, "habit", name) else name for name in names]


def echo(chunks: list[Chunk], names: dict[str, str], rng: random.Random) -> None:
    """Put a word of a slot's name among the carrier words, or a carrier word in its name, in place."""
    slot = rng.choice(list(names))
    carriers = [word for text, owner in chunks if owner is None for word in text.lower().split() if len(word) > 3]
    carriers = [word for word in carriers if word.isalpha()]
    if carriers and rng.random() < 0.5:
        name = f"{rng.choice(carriers)} {names[slot]}"
        if name not in names.values():
            names[slot] = name
        return
    word = rng.choice(names[slot].split())
    own = [i for i, chunk in enumerate(chunks) if chunk.slot == slot]
    if own and rng.random() < 0.6:  # "the city paris", or "the paris city"
        i, before = rng.choice(own), rng.random() < 0.5
        j = i - 1 if before else i + 1
        chunks[j] = Chunk(f"{chunks[j].text} {word} " if before else f" {word} {chunks[j].text}", None)
    elif carriers:
        replaced = rng.choice(carriers)
        for i, (text, owner) in enumerate(chunks):
            if owner is None:
                chunks[i] = Chunk(" ".join(word if w.lower() == replaced else w for w in text.split(" ")), None)


def restyle(chunks: list[Chunk], rng: random.Random) -> list[Chunk]:
    cases: list[Callable[[str], str]] = [str.lower, str.upper, str.title, str]
    case = rng.choice(cases)
    chunks = [Chunk(case(text), slot) for text, slot in chunks]
    after_value = [i for i in range(2, len(chunks) - 1, 2) if chunks[i].text.startswith(" ")]
    if after_value:
        i = rng.choice(after_value)
        chunks[i] = Chunk("," + chunks[i].text, None)
    return chunks


def drop_marks(chunks: list[Chunk]) -> list[Chunk]:
    last = len(chunks) - 1
    return [
        chunk if chunk.slot else Chunk(re.sub(r"[,.;:?!]+" + (r"(?= |$)" if i == last else "(?= )"), "", chunk.text))
        for i, chunk in enumerate(chunks)
    ]


def misspell(chunks: list[Chunk], rng: random.Random) -> list[Chunk]:
    """Add one typo, in a value as often as in a carrier."""
    words = [(i, word) for i, chunk in enumerate(chunks) for word in re.finditer("[a-z]{5,}", chunk.text)]
    in_value = rng.random() < 0.5
    words = [(i, word) for i, word in words if bool(chunks[i].slot) == in_value] or words
    if not words:
        return chunks
    i, word = rng.choice(words)
    text, at = chunks[i].text, rng.randrange(word.start() + 1, word.end() - 1)
    letter, following = text[at], text[at + 1]
    row = next(row for row in _KEYS if letter in row)
    near = rng.choice("aeiou") if letter in "aeiou" else row[abs(row.index(letter) - 1)]
    typed = rng.choice([following, following + letter, letter * 2 + following, near + following])
    return [*chunks[:i], Chunk(text[:at] + typed + text[at + 2 :], chunks[i].slot), *chunks[i + 1 :]]
