"""Words: the units at whose edges a span may start and end."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import regex

Offsets = tuple[int, int]

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_LETTER = rf"(?:[[\p{{L}}\p{{N}}]--{_UNSPACED}][\p{{M}}\u200c\u200d]*)"
_SPACE = r"[\s\x1c-\x1f]"  # as `str.split` has it
_CLITIC = rf"['’][sS](?!{_LETTER})"
_WORD = regex.compile(
    rf"""
      (?:[A-Za-z]\.){{2,}}(?!{_LETTER})            # p.m.
    | {_LETTER}+ (?:
          (?: (?<=\d)[.,:](?=\d)                   # 1,250.50 and 7:30pm
            | (?!{_CLITIC})['’] ) {_LETTER}+       # O'Brien and don't, but not Mia's
      )*
    | (?<={_LETTER}){_CLITIC}
    | \p{{RI}}{{2}}(?=\p{{RI}})                    # a flag in a row of flags, on which \X takes quadratic time
    | (?!{_SPACE}) (?:\X(?<!{_SPACE})|.)           # a mark, an emoji, or a character of a script without spaces
    """,
    regex.VERBOSE | regex.VERSION1,
)


def split_words(text: str) -> list[Offsets]:
    """The character offsets of each word and punctuation mark."""
    return [match.span() for match in _WORD.finditer(text)]


def split_on_spaces(text: str) -> list[Offsets]:
    """The offsets of the tokens of a text that is already tokenised, as the papers' corpora are."""
    return [match.span() for match in regex.finditer(r"\S+", text)]


def word_pieces(tokenizer: Any, words: Sequence[str], *, longest: int) -> list[list[int]]:
    """Each word's token ids. A word of no pieces, or more than `longest`, is one unknown token, as in WordPiece."""
    backend = tokenizer.backend_tokenizer
    if backend.truncation or backend.padding:  # left on by whoever called the tokenizer last
        backend.no_truncation()
        backend.no_padding()
    # Lone surrogates are valid in a str but not in the tokenizer; the space marks a word's start for BPE.
    spaced = [" " + word.encode(errors="replace").decode() for word in words]
    encoding = backend.encode(spaced, is_pretokenized=True, add_special_tokens=False)
    ids: list[list[int]] = [[] for _ in words]
    for word, piece in zip(encoding.word_ids, encoding.ids, strict=True):
        ids[word].append(piece)
    return [pieces if 0 < len(pieces) <= longest else [tokenizer.unk_token_id] for pieces in ids]


class Window(NamedTuple):
    """The encoder reads the words `seen` and answers for the words `owned`; the rest are context."""

    seen: range
    owned: range


def split_windows(lengths: Sequence[int], size: int) -> list[Window]:
    """Cover words of these lengths with overlapping windows of at most `size`, so that one window owns each word.

    No word may be longer than half of `size`.
    """

    def reach(start: int, step: int, room: int) -> int:
        count = 0
        while 0 <= start < len(lengths) and lengths[start] <= room:
            room, start, count = room - lengths[start], start + step, count + 1
        return count

    if sum(lengths) <= size:
        return [Window(range(len(lengths)), range(len(lengths)))] if lengths else []
    windows, start = [], 0
    while start < len(lengths):
        stop = start + reach(start, 1, size // 2)
        seen = range(start - reach(start - 1, -1, size // 4), stop + reach(stop, 1, size // 4))
        windows.append(Window(seen, range(start, stop)))
        start = stop
    return windows
