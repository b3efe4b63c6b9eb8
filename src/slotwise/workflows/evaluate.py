"""Span F1, whole parses and calls on labelled utterances, and the mistakes behind them."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tqdm.auto import tqdm

from ..errors import SlotwiseError
from ..formats.extras import without
from ..formats.labelled import Data, as_records, labelled_among, origin_of
from ..formats.schemas.reading import SchemaLike, read_schema
from ..loading.load import FillerLike, load_filler
from ..metrics.scoring import span_scores
from ..parsing.call_scoring import PRECISION, call_scores, check_precision
from ..parsing.parser import Parser
from ..parsing.scoring import parse_scores
from ..processing.filler import Filler, utterance_of
from ..processing.record import Record, Span, entity_spans
from ..processing.slots import Slots, SlotTexts, labelled_slots, schema_key
from .inputs import given_slots, saved_and_labelled
from .logged_requests import logged_requests

logger = logging.getLogger(__name__)

_MISTAKES_SHOWN, _EXAMPLES_SHOWN = 10, 3


def evaluate(
    data: Data | None = None,
    *,
    corpus: str | None = None,
    target: str | None = None,
    part: str | None = None,
    split: str = "test",
    model: FillerLike = None,
    schema: SchemaLike = None,
    threshold: float | None = None,
    precision: float = PRECISION,
    now: Any = None,
    locale: str | None = None,
    format: str | None = None,
    text_column: str | None = None,
) -> dict[str, Any]:
    """Score a filler on a labelled file, a chat log or records, or on a split of a corpus.

    Args:
        model: A folder, a Hub id or a loaded pipeline. By default, the starter.
        schema: The slots to ask for. By default, a corpus's names; for a file, the model's and any others labelled.
        precision: The share of calls that must be right, for which to find a threshold of confidence.
        now, locale: As for a `Parser`.
        format, text_column: As for `read`.

    Returns:
        What `SlotF1` computes, the number of `utterances`, and the commonest `mistakes` with examples.
        For a file and a schema (or a model's own) with intents, types or choices, `parse` scores whole parses. If no
        record has spans, that and `utterances` are all.
        For records with `calls`, such as a chat log's, `calls` has the share of requests that are `exact`, scores
        `per_tool` and `per_argument`, the commonest `confusions`, and the `thresholds` that give the `precision`.
    """
    if (data is None) == (corpus is None):
        raise SlotwiseError("give either labelled data (--input) or a corpus (--corpus) to evaluate on")
    if corpus is None and (target or part or split != "test"):
        raise SlotwiseError("a target, part or split belongs to a corpus: leave it out, or use --corpus")
    check_precision(precision)
    schema = None if schema is None else read_schema(schema, from_labels="values")
    parses = schema is not None and not schema.is_plain
    if data is not None and schema is None and model is not None:
        model = load_filler(model)
        parses = bool(model.processor.parsing)
    everything = [] if data is None else as_records(data, format=format, text_column=text_column)
    has_spans = any(record["spans"] for record in everything)
    parses |= any(own.get("calls") is not None and (own.get("schema") or not has_spans) for own in everything)
    if data is not None and parses:
        return _with_parses(everything, schema, load_filler(model), threshold, precision, now, locale)
    slots = given_slots(schema)
    records = (
        _corpus_split(corpus, target, part, split)
        if corpus
        else labelled_among(everything, slots, origin=origin_of(data or []))
    )
    fill = load_filler(model)
    asked: Mapping[Any, Slots]
    if corpus is None:
        slots = slots or saved_and_labelled(fill.processor.slots, records)
        asked = {schema_key(record): slots for record in records}
    else:
        from ..dataset_scripts.corpus import corpus_schemas, corpus_seen_slots  # a file needs no `datasets`

        _warn_if_trained_on(fill.model.config.trained_on or {}, corpus, records)
        saved = fill.processor.slots or {}
        asked = {
            key: slots or {name: saved.get(name) for name in own}
            for key, own in corpus_schemas(corpus, part=part).items()
        }
    if slots and _lists_every_value(slots, records):
        logger.warning("the schema lists every labelled value as an example, so new utterances will score lower")

    queries = (
        (utterance_of(record) if corpus is None else {"text": record["text"]}) | {"slots": asked[schema_key(record)]}
        for record in records
    )
    results = tqdm(
        fill(queries, threshold=threshold), total=len(records), unit=" utterances", disable=None, leave=False
    )
    predictions = [entity_spans(entities) for entities in results]
    seen = corpus_seen_slots(corpus, target=target, part=part) if corpus and target else None
    scores = span_scores(predictions, [record["spans"] or [] for record in records], seen_slots=seen)
    return scores | {"utterances": len(records), "mistakes": commonest_mistakes(records, predictions)}


def _with_parses(
    records: list[Record],
    schema: Any,
    fill: Filler,
    threshold: float | None,
    precision: float,
    now: Any,
    locale: str | None,
) -> dict[str, Any]:
    parser = Parser(schema, fill, locale=locale)
    given: list[Any] = [own | {"now": own.get("now") or now} for own in records]
    if schema is not None:  # which is what to score, whatever tools the log was made with
        given = [own if own.get("calls") is None else without(own, "schema") for own in given]
    requests = zip(given, logged_requests(given, parser, fill, to_learn=False), strict=True)
    scored = [new for old, new in requests if old.get("calls") is None or new["calls"] is not None]
    parses = list(tqdm(parser(iter(scored)), total=len(scored), unit=" utterances", disable=None, leave=False))
    report: dict[str, Any] = {"utterances": len(scored)}
    if (whole := parse_scores(scored, parses, has_intents=bool(parser.intents)))["exact"] is not None:
        report["parse"] = whole
    if any(record.get("calls") is not None for record in scored):
        report["calls"] = call_scores(scored, parses, parser, precision=precision)
    elif "parse" not in report:
        raise SlotwiseError('nothing is labelled: give the utterances "calls", spans, "values" or an "intent"')
    if not any(record["spans"] for record in records):
        return report
    slots = given_slots(schema) or saved_and_labelled(fill.processor.slots, records)
    return report | evaluate([without(own, "calls") for own in records], model=fill, schema=slots, threshold=threshold)


def _corpus_split(corpus: str, target: str | None, part: str | None, split: str) -> list[Record]:
    from ..dataset_scripts.corpus import load_corpus

    splits = load_corpus(corpus, target=target, part=part, validation="target" if target else "source")
    if split not in splits:
        raise SlotwiseError(f"{corpus} has no {split} split: name a --target, or a --split of {', '.join(splits)}")
    return splits[split].to_list()


def _lists_every_value(slots: SlotTexts, records: Sequence[Record]) -> bool:
    labelled = labelled_slots(records).items()
    return all(name in slots and set(own["examples"]) <= set(slots[name]["examples"]) for name, own in labelled)


def _warn_if_trained_on(trained_on: dict[str, list[str]], corpus: str, records: Sequence[Record]) -> None:
    from ..dataset_scripts.corpus import corpus_info

    if seen := sorted({record["domain"] or "" for record in records} & set(trained_on.get(corpus, []))):
        logger.warning(f"this model was trained on {', '.join(seen)} of {corpus}, so the score is not zero-shot")
    for other in sorted(set(corpus_info(corpus).shares_text_with) & set(trained_on)):
        logger.warning(f"this model was trained on {other}, which shares text with {corpus}: the score may be inflated")


def _mistakes(gold: Sequence[Span], found: Sequence[Span]) -> Iterator[tuple[str, Span | None, Span | None]]:
    """Each mistake's kind, with the span expected and the span found."""

    def place(span: Span) -> tuple[int, int]:
        return span["start"], span["end"]

    right = {(*place(span), span["slot"]) for span in gold} & {(*place(span), span["slot"]) for span in found}
    wrong = [span for span in found if (*place(span), span["slot"]) not in right]
    explained = []
    for expected in (span for span in gold if (*place(span), span["slot"]) not in right):
        near = [span for span in wrong if span["start"] < expected["end"] and expected["start"] < span["end"]]
        explained += near
        nearest = min(near, key=lambda span: span["slot"] != expected["slot"], default=None)
        kind = "missed" if nearest is None else "wrong edges" if nearest["slot"] == expected["slot"] else "wrong slot"
        yield kind, expected, nearest
    yield from (("spurious", None, span) for span in wrong if span not in explained)


def commonest_mistakes(records: Sequence[Record], predictions: Sequence[list[Span]]) -> list[dict[str, Any]]:
    groups = defaultdict(list)
    for record, found in zip(records, predictions, strict=True):
        for kind, *spans in _mistakes(record["spans"] or [], found):
            expected, got = (span and record["text"][span["start"] : span["end"]] for span in spans)
            slots = tuple(span and span["slot"] for span in spans)
            groups[kind, *slots].append({"text": record["text"], "expected": expected, "found": got})
    ranked = sorted(groups.items(), key=lambda group: -len(group[1]))[:_MISTAKES_SHOWN]
    return [
        {
            "kind": kind,
            "expected_slot": expected,
            "found_slot": got,
            "count": len(cases),
            "examples": cases[:_EXAMPLES_SHOWN],
        }
        for (kind, expected, got), cases in ranked
    ]
