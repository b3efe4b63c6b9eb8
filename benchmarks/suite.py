"""The sets that a starter is chosen on and, with the test split, judged on. Each case brings its own slots."""

import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import unseen_domains as unseen

from slotwise.dataset_scripts.corpora.builder import occurrences
from slotwise.dataset_scripts.corpora.multidogo import MultiDoGo
from slotwise.dataset_scripts.corpus import corpus_schemas, load_corpus
from slotwise.formats.schemas.reading import read_slots
from slotwise.processing.record import drop_overlaps

NAMES, UNRELATED, DESCRIBED, EXEMPLIFIED = "Slot names", "+ 40 unrelated", "Descriptions", "+ examples"
BFCL, HARD, ANSWERS = "BFCL simple_python", "Hard cases", "Restaurants-8k answers"
MULTIDOGO = [f"MultiDoGO {domain}" for domain in MultiDoGo.parts]
SAMPLE, ATIS_SAMPLE, MULTIDOGO_SAMPLE = 300, 120, 160  # ATIS's 83 slots make its cases slow

Cases = list[dict[str, Any]]


def case(record: Any, slots: Any) -> dict[str, Any]:
    spans = [{key: span[key] for key in ("start", "end", "slot")} for span in record["spans"]]
    return {"text": record["text"], "spans": spans, "slots": slots}


def sets(split: str, *, sampled: bool) -> Iterator[tuple[str, str, Cases]]:
    """Each set's name, a kind of schema, and its cases with that schema."""
    unrelated = list(read_slots(Path(__file__).parent / "schemas/unrelated.yml"))
    for name, rows, schemas in _sets(split, sampled):
        schemas[UNRELATED] = [[*names, *unrelated] for names in schemas[NAMES]]
        for kind, slots in schemas.items():
            yield name, kind, list(map(case, rows, slots))


def _sets(split: str, sampled: bool) -> Iterator[tuple[str, list[Any], dict[str, list[Any]]]]:
    for name in unseen.DOMAINS:
        rows = _sampled(unseen.records(name, split), sampled, SAMPLE if name in unseen.MIT else ATIS_SAMPLE)
        schemas: dict[str, Any] = {NAMES: unseen.names(name)}
        if name in unseen.MIT:
            schemas |= {DESCRIBED: unseen.described(name), EXEMPLIFIED: unseen.exemplified(name, 0)}
        yield name, rows, {kind: [schema] * len(rows) for kind, schema in schemas.items()}

    turns, domains = load_corpus("multidogo")[split].to_list(), corpus_schemas("multidogo")
    for name, domain in zip(MULTIDOGO, MultiDoGo.parts, strict=True):
        rows = _sampled(balanced([turn for turn in turns if turn["domain"] == domain]), sampled, MULTIDOGO_SAMPLE)
        yield name, rows, {NAMES: [list(domains[domain])] * len(rows)}

    rows, tools = [row for row in load_corpus("bfcl")[split].to_list() if row["spans"]], corpus_schemas("bfcl")
    known = [{name: slot for name, slot in tools[row["service"]].items() if name not in row["unknown"]} for row in rows]
    yield BFCL, rows, {NAMES: list(map(list, known)), DESCRIBED: known}


def _sampled(rows: list[Any], sampled: bool, size: int) -> list[Any]:
    return random.Random(0).sample(rows, min(size, len(rows))) if sampled else rows


def balanced(turns: list[Any]) -> list[Any]:
    """Distinct utterances, as first labelled: three with a slot to each without."""
    distinct = {turn["text"]: turn for turn in reversed(turns)}.values()
    labelled, slotless = ([turn for turn in distinct if bool(turn["spans"]) == wanted] for wanted in (True, False))
    return labelled + random.Random(0).sample(slotless, min(len(slotless), len(labelled) // 3))


def answers(split: str, *, expecting: bool) -> Cases:
    """Restaurants-8k's turns that answer a question. Of spans that overlap, only the longest can be found."""
    slots = list(corpus_schemas("restaurants8k")["Restaurants"])
    return [
        case(row | {"spans": drop_overlaps(row["spans"])}, slots)
        | ({"expecting": row["expecting"]} if expecting else {})
        for row in load_corpus("restaurants8k")[split].to_list()
        if row["expecting"]
    ]


def hard_cases(path: Path) -> Cases:
    """JSON lines of `{"kind", "text", "slots", "expect"}`, where `expect` lists `[slot, value]` pairs."""
    cases = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.strip():
            row, spans = json.loads(line), []
            for slot, value in row["expect"]:
                taken = {span["start"] for span in spans}
                places = [(span["start"], span["end"]) for span in occurrences(row["text"], value)]
                places.append((at := row["text"].find(value), at + len(value)))
                places = [(a, b) for a, b in places if row["text"][a:b] == value and a not in taken]
                if not places:
                    raise SystemExit(f'{path}:{number}: "{value}" is not in the text: write it as it stands there')
                spans.append({"start": places[0][0], "end": places[0][1], "slot": slot})
            hints = {key: row[key] for key in ("kind", "context", "expecting") if key in row}
            cases.append(case(row | {"spans": spans}, row["slots"]) | hints)
    return cases
