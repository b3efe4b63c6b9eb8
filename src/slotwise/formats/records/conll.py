"""Tokens with BIO tags: CoNLL columns, and `seq.in` beside `seq.out`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby, islice, takewhile, zip_longest
from pathlib import Path
from typing import NamedTuple, TextIO

from ...errors import SlotwiseError
from ...processing.record import Record, labelled_words, record_from_tags, spans_to_tags
from ...processing.words import split_on_spaces
from ..checks import MAX_CHARACTERS, check_length, make_record, shown
from ..extras import with_extras, without
from ..names import text_columns
from ..source import InputFile, decoded, line_fault


class Sentence(NamedTuple):
    """Each token's line and cells, and what the comments above say, as in `# intent = ride`."""

    rows: list[tuple[int, list[str]]]
    fields: dict[str, str]


ENDINGS = (".conll", ".bio", ".iob", ".iob2", ".bmes", ".bioes")
LACKS = ("unlabelled", "extras", "domain", "intent", "value", "group")

_TAG = re.compile(r"O|[BIESLUM]-.+", re.IGNORECASE)
_FIELD = re.compile(r"# ?([\w-]+) ?[=:] (.+)")
_DOCSTART = "-DOCSTART-"


def _cells(line: str) -> list[str]:
    return list(filter(None, map(str.strip, line.split("\t" if "\t" in line.strip() else " "))))


def _is_comment(cells: list[str]) -> bool:
    return cells[0] == _DOCSTART or (cells[0].startswith("#") and not _TAG.fullmatch(cells[-1]))


def _tagged(rows: Iterable[list[str]], column: int) -> int:
    return sum(len(cells) > 1 and bool(_TAG.fullmatch(cells[column])) for cells in rows)


def is_conll(source: InputFile, by_ending: str | None) -> bool:
    """Whether most lines start or end with a tag in capitals. "e-mail me" is a sentence."""
    if by_ending not in (None, "tsv"):
        return False
    rows = [cells for line in source.first_lines if (cells := _cells(line)) and not _is_comment(cells)]
    if by_ending and (source.text_column or any(text_columns(cells, None) for cells in rows[:1])):
        return False
    rows_in_capitals = ([cell if cell[0].isupper() else "" for cell in cells] for cells in rows)
    tagged = [cells for cells in rows_in_capitals if _tagged([cells], 0) or _tagged([cells], -1)]
    return len(tagged) > max(1, len(rows) / 2)


def _sentences(source: InputFile) -> Iterator[Sentence]:
    rows = ((number, _cells(line)) for number, line in source.lines())
    for is_sentence, group in groupby(rows, key=lambda row: bool(row[1]) and row[1][0] != _DOCSTART):
        # A sentence cut off here has too many characters, and is refused for that.
        lines = list(islice(group, MAX_CHARACTERS)) if is_sentence else []
        comments = [" ".join(cells) for _, cells in takewhile(lambda row: _is_comment(row[1]), lines)]
        if tokens := lines[len(comments) :]:
            yield Sentence(tokens, {field[1]: field[2] for field in map(_FIELD.fullmatch, comments) if field})


def _layout(sentences: Sequence[list[tuple[int, list[str]]]]) -> tuple[int, int, int]:
    """The token's column, the tag's, and how many there are."""
    rows = [cells for sentence in sentences for _, cells in sentence]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    if _tagged(rows, 0) > _tagged(rows, -1):
        return 1, 0, width
    numbered = all(cells[0] in (str(i), str(i + 1)) for sentence in sentences for i, (_, cells) in enumerate(sentence))
    return int(numbered and width > 2), -1, width


def read_conll(source: InputFile) -> Iterator[Record]:
    sentences = _sentences(source)
    head = []
    for first in sentences:
        head.append(first)
        if len(head) == 20 or len(first.rows) > MAX_CHARACTERS / 2:  # looking further would read all of an endless one
            break
    if not head:
        return
    token, tag, width = _layout([sentence.rows[:1000] for sentence in head])
    for sentence, fields in chain(head, sentences):
        faults = ((number, fault) for number, cells in sentence if (fault := _fault(cells, tag, width)))
        number, fault = next(faults, (sentence[0][0], None))
        with source.at(number, skippable=True):
            if fault:
                raise SlotwiseError(fault)
            check_length(2 * len(sentence) - 1)
            words, tags = ([cells[column] for _, cells in sentence] for column in (token, tag))
            yield with_extras(
                _record(words, tags, fields.get("intent")), without(fields, "text", "intent", "slots"), source.notes
            )


def _fault(cells: list[str], tag: int, width: int) -> str | None:
    if fault := line_fault("".join(cells)):
        return fault
    if len(cells) < 2:
        return f"{shown(cells[0])} is alone on its line: give a token and its tag"
    if len(cells) != width:
        return f"this line has {len(cells)} columns and the others {width}: separate columns with tabs"
    if not _TAG.fullmatch(cells[tag]):
        return f"{shown(cells[tag])} is not a tag: expected O, or a prefix and a slot such as B-city"
    return None


def _record(tokens: list[str], tags: list[str], intent: str | None = None) -> Record:
    record = record_from_tags(tokens, tags)
    return make_record(record["text"], record["spans"], intent=intent)


def seq_files(path: Path) -> list[Path]:
    """The tokens, tags and intents that go with a folder, or with either of its `seq` files."""
    tokens = path / "seq.in" if path.is_dir() else path.parent / f"{path.stem}.in"
    return [tokens, tokens.with_suffix(".out"), tokens.with_name(tokens.name.removesuffix("seq.in") + "label")]


def is_seq(source: InputFile, by_ending: str | None) -> bool:
    if source.path.is_dir():
        return seq_files(source.path)[0].is_file()
    return source.path.suffix in (".in", ".out") and all(file.is_file() for file in seq_files(source.path)[:2])


def read_seq(source: InputFile) -> Iterator[Record]:
    tokens, tags, intents = (replace(source, path=path) for path in seq_files(source.path))
    files = [tokens, tags, intents] if intents.path.is_file() else [tokens, tags]
    for number, row in enumerate(zip_longest(*(file.lines() for file in files)), 1):
        lines = [entry[1] if entry else "" for entry in row]
        if not "".join(lines).strip():
            continue
        if None in row:
            raise files[row.index(None)].error(number, "the file ends before the others: give each the same lines")
        faulty = next((file for file, line in zip(files, lines, strict=True) if line_fault(line)), tags)
        with faulty.at(number, skippable=True):
            words, labels, *intent = map(decoded, lines)
            yield _record(words.split(), labels.split(), *intent)


def write_conll(records: Iterable[Record], file: TextIO, notes: Counter[str]) -> None:
    """Write a token and its IOB2 tag a line. Text is cut at its spaces if that loses nothing, or else into words."""
    for record in records:
        text, spans = record["text"].replace("\0", " ").replace("\ufeff", " "), record["spans"] or []
        words = labelled_words(text, spans, split_on_spaces(text))
        if " ".join(text[start:end] for start, end in words) != record["text"]:
            words = labelled_words(text, spans)
            notes["CoNLL cannot hold spacing: the text will be read back with one space between tokens"] += 1
        words = [(start, end) for start, end in words if text[start:end].strip()]
        tokens = [text[start:end].strip() for start, end in words]
        if _DOCSTART in tokens or not tokens:
            notes["left out an utterance that CoNLL would read as a separator"] += 1
            continue
        file.writelines(f"{token}\t{tag}\n" for token, tag in zip(tokens, spans_to_tags(words, spans), strict=True))
        file.write("\n")
