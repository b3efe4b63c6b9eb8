"""Fine-tune a filler on logged calls or a few labelled utterances, without erasing what it can do zero-shot."""

import copy
import logging
import random
from collections import Counter
from pathlib import Path
from typing import Any

from ..errors import SlotwiseError
from ..formats.labelled import Data, as_records, each_record, labelled_among, origin_of
from ..formats.outputs import TEMPORARY, check_model_folder, is_vacant
from ..formats.overwriting import refuse_model_folder
from ..formats.schemas.reading import SchemaLike
from ..formats.schemas.tools import as_definition
from ..loading.load import FillerLike, brief_progress_bars, load_torch_filler
from ..model_cards.card import Run, describe_hardware, headline, model_card
from ..model_cards.markdown import code
from ..parsing.call_scoring import call_scores
from ..parsing.parser import Parser
from ..parsing.state import ParserState
from ..processing.pipeline_hicl import SlotFillingPipeline
from ..processing.record import Record
from ..processing.slots import SlotTexts, labelled_slots, spoken_name
from ..trainers.calibration import Assistant, fit_weights
from ..trainers.filler.fine_tuning import Progress, fine_tune
from ..trainers.filler.trainer import warn_of_overlaps
from ..trainers.output_folder import replacing_model
from ..trainers.sources import imposed_license, own_source
from .evaluate import evaluate
from .inputs import distinct_sample, saved_and_labelled, text_key, turn_of
from .labelled_calls import call_data
from .parser_training import ParserTrainer

logger = logging.getLogger(__name__)

_FEWEST = 3
_ENOUGH_TO_HOLD_OUT = 50
_ENOUGH_VALUES = 3  # of a slot, to score it or to have learned it
_MOST_LOGS = 1000
_PRIOR_STRENGTH = 4.0
_CHECKPOINT_PARTS = ("processor_config.json", "*_hicl.py", f"{TEMPORARY}/config.json")  # so even one that was cut off


def adapt(
    data: Data,
    *,
    output: str | Path,
    schema: SchemaLike = None,
    unlabelled: Data | None = None,
    model: FillerLike = None,
    steps: int | None = None,
    holdout: float | None = None,
    seed: int = 0,
    overwrite: bool = False,
    progress: Progress | None = None,
    format: str | None = None,
    text_column: str | None = None,
) -> dict[str, Any]:
    """Fine-tune a filler on a chat log, a labelled file or records, and save it in `output` with its schema and card.

    It learns spans and whole calls: the tool, its arguments, and when to call none. It keeps the requests' sentence
    vectors, and none of their text but the synonyms of a slot's choices.

    Args:
        schema: As a `Parser` or the pipeline takes it. By default, a log's tools, or the model's and those labelled.
        unlabelled: More of what people say, as a file, texts or records. On these, the model is held to what it
            found before for the slots that `data` lacks, and learns from the labels that it becomes sure of.
        model: A folder, a Hub id or a loaded pipeline, which is left as it is. By default, the starter.
        steps: Training steps. By default, more for more utterances.
        holdout: The share of utterances not to train on, but to score on and then fit the confidence to. By default
            a fifth of 50 or more, else none.
        progress: Called with the steps done and their total, in place of a progress bar.
        format, text_column: As for `read`. `text_column` is for `unlabelled` too, if that is a file of the same kind.

    Returns:
        The counts `trained` and `held_out`, and the held-out scores `before` and `after` (`None` if there are none):
        those of spans, and the share of `exact_calls`. `without_words` counts the logged arguments that no words give.
        `has_calls` is whether the model is now a parser of a schema with intents or types.
        `per_slot` has each slot's count of `examples`, and its F1 `before` and `after` if three values were held out.
        `label_next` lists the slots that have under three examples, or whose F1 fell or is under a half.
    """
    output = Path(output)
    refuse_model_folder(output, model)
    is_checkpoint = not is_vacant(output) and any(any(output.glob(part)) for part in _CHECKPOINT_PARTS)
    check_model_folder(output, "a checkpoint", holds_one=is_checkpoint, overwrite=overwrite)
    if steps is not None and steps < 1:
        raise SlotwiseError(f"steps must be at least 1, not {steps}")
    origin = origin_of(data)
    parser_trainer = ParserTrainer(schema, as_records(data, format=format, text_column=text_column), origin=origin)
    base = load_torch_filler(model, "adapt")
    slots = _slots(parser_trainer, base, origin)
    parser, learns_calls = parser_trainer.align(base, slots), base.processor.calls is not None
    records = _labelled(parser_trainer.records, slots, origin)
    if not any(record["spans"] for record in records) and (not learns_calls or len(records) < _FEWEST):
        logger.warning(f"{origin} has no slot labels, so only its intents are learned")
        return _adapt_intents(base, slots, parser_trainer, output)
    if len(records) < _FEWEST:
        raise SlotwiseError(
            f"{origin} has too few labelled utterances ({len(records)}): label at least {_FEWEST}, "
            "and about 20 for a clear gain; `slotwise suggest` picks them"
        )
    warn_of_overlaps(records)
    train, held_out = _hold_out(records, holdout, seed)
    is_alike = Path(origin).suffix == Path(origin_of(unlabelled or [])).suffix
    logs = _logs(unlabelled, records, seed, text_column=text_column if is_alike else None)

    fill = _copy(base, slots)
    scores = {"before": _score(fill, parser, held_out, train)}
    spanned = _as_spans(train if learns_calls else parser_trainer.as_asked(train))
    own = own_source(spanned, origin=origin, schema=slots) if spanned else None
    if logs and not own:
        logger.warning(f"leaving out the unlabelled utterances: they help with slots, and {origin} labels none")
    calls = call_data(train, parser) if parser and learns_calls else None
    if fill.processor.trained_slots is not None:  # also those with no label, whose teacher's scores hold the bias
        fill.processor.add_trained_slots(slots or ())
    steps = steps or len(train) // 8 + (min(50 + len(train) // 3, 100) if calls else min(53 + len(train), 150))
    run = fine_tune(fill, own, calls, teacher=base, logs=logs, steps=steps, seed=seed, progress=progress)
    fill.processor.parsing = parser_trainer.train(base, fill, held_out)
    parser = parser and Parser(model=fill)
    scores["after"] = _score(fill, parser, held_out, train)  # before the fit, which would flatter it
    is_fitted = parser is not None and learns_calls and _fit_confidence(fill, parser, held_out)

    results: dict[str, Any] = {"trained": len(train), "held_out": len(held_out), "has_calls": bool(parser)}
    results["without_words"] = sum(record.get("without_words", 0) for record in records)
    results |= {when: score and headline(score) for when, score in scores.items()} | _slot_report(slots, train, scores)
    source = f"{len(train):,} labelled utterances from {code(Path(origin).name)}, supplied by whoever trained it."
    run.data.insert(0, source)
    if held_out:
        run.data.insert(1, f"{len(held_out):,} more were held out, to score on{' and fit the confidence' * is_fitted}.")
        run.results = {f"Held-out utterances {when} adapting": results[when] for when in scores}
    _save(fill, base, run, output)
    return results


def _slots(parser_trainer: ParserTrainer, base: SlotFillingPipeline, origin: str) -> SlotTexts | None:
    """The slots to save. It is an error if nothing is labelled, or a label's slot is not among the schema's."""
    records = parser_trainer.records
    if any(record.get("calls") for record in records) and not any(record["spans"] for record in records):
        return parser_trainer.slots or base.processor.slots
    spanned = labelled_among([r for r in records if r["spans"] is not None], parser_trainer.slots, origin=origin)
    is_bot = bool(base.processor.parsing)  # whose intents and types need its slots
    return parser_trainer.slots or saved_and_labelled(base.processor.slots, spanned, always_join=is_bot)


def _labelled(everything: list[Any], slots: SlotTexts | None, origin: str) -> list[Any]:
    """The records that teach something, with each slot spelt as the filler has it."""
    records = [record for record in everything if record["spans"] is not None or record.get("is_cut")]
    if len(records) < len(everything):
        logger.warning(f"{origin}: leaving out {len(everything) - len(records):,} utterances that are not labelled")
    spellings = {spoken_name(name): name for name in slots or ()}

    def respelt(record: Any) -> Any:
        unknown = [spellings[spoken_name(name)] for name in record.get("unknown_slots", ())]
        spans = record["spans"] and [span | {"slot": spellings[spoken_name(span["slot"])]} for span in record["spans"]]
        return record | {"spans": spans, "unknown": unknown}

    return list(map(respelt, records))


def _as_spans(records: list[Any]) -> list[Any]:
    """Without the user's own keys, since in training `slots` or `service` would choose the schema."""
    keys = (*Record.__annotations__, "unknown")
    spanned = [{key: r[key] for key in keys if key in r} for r in records if r["spans"] is not None]
    return spanned if any(record["spans"] for record in spanned) else []


def _fit_confidence(fill: SlotFillingPipeline, parser: Parser, held_out: list[Any]) -> bool:
    """Only on what was held out: on the rest, example vectors and the tool query look better than they are.

    Returns whether the confidence was fitted. Without labelled arguments, only the choice of tools is.
    """
    if not (records := _as_calls(held_out, parser)):
        return False
    prior = parser.weights
    fitted = fit_weights([Assistant(parser, records)], prior, strength=_PRIOR_STRENGTH)
    is_judged = all(call["spans"] is not None or call["arguments"] == {} for r in records for call in r["calls"])
    fill.processor.calls = fitted if is_judged else fitted | {name: list(prior[name]) for name in ("call", "result")}
    return is_judged


def _as_calls(records: list[Any], parser: Parser) -> list[Any]:
    """The records that have calls, as a parser reads and names them, each with only the tools that it was offered."""
    done = []
    for record in (record for record in records if record.get("calls") is not None):
        own = turn_of(record) | {"calls": [call | {"name": call["name"] or None} for call in record["calls"]]}
        if not (unknown := set(record["unknown_tools"]) - {call["name"] for call in own["calls"]}):
            done.append(own)
        elif offered := [as_definition(tool) for name, tool in parser.schema.intents.items() if name not in unknown]:
            done.append(own | {"schema": offered})
    return done


def _exact_calls(parser: Parser, records: list[Any]) -> float:
    """Where nobody labelled a call's arguments, its tool alone counts."""
    parses = parser(records)
    for i, (record, parse) in enumerate(zip(records, parses, strict=True)):
        if any(call["arguments"] is None for call in record["calls"]):
            records[i], parses[i] = (
                r | {"calls": [c | {"arguments": {}} for c in r["calls"]]} for r in (record, parse)
            )
    return call_scores(records, parses, parser)["exact"]


def _adapt_intents(
    base: SlotFillingPipeline, slots: SlotTexts | None, parser_trainer: ParserTrainer, output: Path
) -> dict[str, Any]:
    """Save a copy of the model that has learned the records' intents. Its weights stay as they are."""
    fill = _copy(base, slots)
    fill.processor.parsing = parser_trainer.train(base, fill)
    hardware, license = describe_hardware(base.device), imposed_license(base.model.config)
    _save(fill, base, Run("", ["Intents alone, which changed no weight."], {"steps": 0}, hardware, {}, license), output)
    kept = sum(map(len, ParserState.of(fill).vectors.values()))
    counts = {
        "trained": kept,
        "held_out": 0,
        "without_words": sum(r.get("without_words", 0) for r in parser_trainer.records),
    }
    return counts | {"has_calls": True, "before": None, "after": None, "per_slot": {}, "label_next": []}


def _copy(base: SlotFillingPipeline, slots: SlotTexts | None) -> Any:
    fill = type(base)(model=copy.deepcopy(base.model), processor=copy.copy(base.processor), device=base.device)
    fill.processor.slots, fill.processor.parsing = slots, None
    return fill


def _save(fill: SlotFillingPipeline, base: SlotFillingPipeline, run: Run, output: Path) -> None:
    run.name = output.resolve().name
    run.data.append(f"Before that, the data of the checkpoint it was adapted from: {_lineage(base.model.config)}.")
    fill.model.card = model_card(fill.model.config, fill.processor.slots, run)
    with brief_progress_bars(), replacing_model(output, fill.model) as new:
        fill.save_pretrained(new)


def _hold_out(records: list[Any], share: float | None, seed: int) -> tuple[list[Any], list[Any]]:
    """Split by text, so that no repeat of a held-out utterance is trained on. Every intent keeps some to train on."""
    texts = list(dict.fromkeys(text_key(record["text"]) for record in records))
    if share is None:
        share = 0.2 if len(texts) >= _ENOUGH_TO_HOLD_OUT else 0
    if not 0 <= share <= 0.5:
        raise SlotwiseError(f"holdout must be from 0 to 0.5, not {share}")
    chosen = set(random.Random(seed).sample(texts, int(share * len(texts))))
    taught = {record["intent"] for record in records if text_key(record["text"]) not in chosen}
    chosen -= {text_key(record["text"]) for record in records if record["intent"] not in taught}
    held_out = [record for record in records if text_key(record["text"]) in chosen]
    if not any(record["spans"] or record.get("calls") for record in held_out):
        return records, []
    return [record for record in records if text_key(record["text"]) not in chosen], held_out


def _score(fill: SlotFillingPipeline, parser: Parser | None, held_out: list[Any], train: list[Any]) -> Any:
    calls, spanned = _as_calls(held_out, parser) if parser else [], _as_spans(held_out)
    scores = _span_scores(fill, spanned, _as_spans(train)) if spanned else {}
    return scores | ({"exact_calls": _exact_calls(parser, calls)} if parser and calls else {}) or None


def _span_scores(fill: SlotFillingPipeline, held_out: list[Record], train: list[Record]) -> dict[str, Any]:
    """Evaluate on `held_out`, without the schema's example values that only held-out labels have."""
    scored, known = (
        {v for slot in labelled_slots(rows).values() for v in slot["examples"]} for rows in (held_out, train)
    )
    fair = {
        name: slot | {"examples": [value for value in slot["examples"] if value in known or value not in scored]}
        for name, slot in fill.processor.slots.items()
    }
    return evaluate(held_out, model=fill, schema=fair)


def _lineage(config: Any) -> str:
    return ", ".join(map(code, config.trained_on or {})) or "see its card"


def _logs(data: Data | None, labelled: list[Record], seed: int, **file_options: Any) -> list[Record]:
    if data is None:
        return []
    known, origin = {text_key(record["text"]) for record in labelled}, origin_of(data)
    others = (record for record in each_record(data, **file_options) if text_key(record["text"]) not in known)
    if not (logs := distinct_sample(others, _MOST_LOGS, seed=seed, origin=origin)):
        logger.warning(f"{origin} has no utterance beside the labelled ones")
    return logs


def _slot_report(slots: SlotTexts | None, train: list[Record], scores: dict[str, Any]) -> dict[str, Any]:
    slots = slots or {}
    seen = Counter(span["slot"] for record in train for span in record["spans"] or [])

    def f1(name: str, when: str) -> float | None:
        slot = (scores[when] or {}).get("per_slot", {}).get(name)
        return slot["f1"] if slot and slot["support"] >= _ENOUGH_VALUES else None

    def needs_more(row: dict[str, Any]) -> bool:
        return row["examples"] < _ENOUGH_VALUES or (row["after"] is not None and row["after"] < max(row["before"], 0.5))

    rows = {name: {"examples": seen[name], **{when: f1(name, when) for when in scores}} for name in slots}
    return {"per_slot": rows, "label_next": sorted((n for n in slots if needs_more(rows[n])), key=seen.__getitem__)}
