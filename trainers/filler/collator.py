"""Labelled records to batches for the filler."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from ...errors import SlotwiseError
from ...processing.pipeline_hicl import SlotFillingPipeline
from ...processing.processing_hicl import HiCLProcessor
from ...processing.processing_numpy import Query
from ...processing.record import spans_to_tags
from ...processing.slots import Slots, schema_key
from ..sources import Example

_IGNORED = -100


@dataclass
class SlotFillingCollator:
    """Asks each record for its own "slots", if it has that key, and otherwise for its domain's.

    Args:
        negatives: With the `per_slot` layout, how many absent slots to query (the paper's m); all, if `None`.
        teacher: A pipeline that scores the records which list "taught" slots. Those records need no labels.
        teacher_bf16: Whether it runs in bfloat16 mixed precision.
    """

    processor: HiCLProcessor
    schemas: Mapping[str | None, Slots]
    negatives: int | None = None
    teacher: SlotFillingPipeline | None = None
    teacher_bf16: bool = False

    def __call__(self, records: Sequence[Example]) -> dict[str, Tensor]:
        rng = random.Random("".join(record["text"] for record in records))  # so that a resumed run draws the same
        queries = [self._query(record, rng) for record in records]
        classes: dict[str, int] = {}
        labels: list[list[int]] = []
        coarse: list[list[int]] = []
        fine: list[list[int]] = []
        for query, record in zip(queries, records, strict=True):
            if record["spans"] is None:
                for rows in (labels, coarse, fine):
                    rows.append([_IGNORED] * len(query.words))
                continue
            labels.append(self.processor.labels(query, record["spans"]))
            # An augmented span keeps its slot's first name as "label", so that reworded slots still pair up.
            spans: list[Any] = [{**span, "slot": span.get("label", span["slot"])} for span in record["spans"]]
            tags = spans_to_tags(query.words, spans)
            coarse.append([classes.setdefault(tag[1:], len(classes)) for tag in tags])
            fine.append([classes.setdefault(tag, len(classes)) for tag in tags])
        targets = {"labels": labels, "coarse_labels": coarse, "fine_labels": fine}
        batch = dict(self.processor.encode(queries)) | {name: _padded(rows) for name, rows in targets.items()}
        if any(in_clauses := [record.get("in_clauses", False) for record in records]):
            batch["in_clauses"] = torch.tensor(in_clauses).long()
        if self.teacher is not None:
            with torch.autocast(self.teacher.device.type, torch.bfloat16, enabled=self.teacher_bf16):
                batch |= _teacher_targets(self.teacher, queries, records, batch["example_tags"].shape)
        return batch

    def _query(self, record: Example, rng: random.Random) -> Query:
        is_taught = self.teacher is not None and record.get("taught")
        if record["spans"] is None and not is_taught:
            raise SlotwiseError(f'"{record["text"]}" is not labelled: give it spans (an empty list means no slots)')
        slots = record.get("slots") or self.schemas[schema_key(record)]
        query = self.processor.query(record["text"], self.processor.tokenize_schema(slots), record["spans"] or ())
        query = query._replace(focus=record.get("focus"))
        if self.processor.context_size:
            query = self.processor.in_dialogue(query, record.get("context"), record.get("expecting"))
        if self.negatives is None or is_taught:
            return query
        present = {span["slot"] for span in record["spans"] or []}
        absent = [k for k, name in enumerate(query.names) if name not in present]
        kept = max(self.negatives, 0 if len(absent) < len(query.names) else 1)
        return query._replace(skipped=rng.sample(absent, max(len(absent) - kept, 0)))


def _padded(rows: list[list[int]]) -> Tensor:
    return pad_sequence([torch.tensor(row or [_IGNORED]) for row in rows], batch_first=True, padding_value=_IGNORED)


@torch.no_grad()
def _teacher_targets(
    teacher: SlotFillingPipeline, queries: Sequence[Query], records: Sequence[Example], shape: Sequence[int]
) -> dict[str, Tensor]:
    """A teacher pipeline's logits for the records that name "taught" slots, and a mask of those slots' words.

    The teacher may have another tokenizer, since scores are by word. `shape` is the texts, words and slots.
    """
    texts, words, slots = shape
    logits, taught = torch.zeros(texts, words, 1 + slots, 2), torch.zeros(texts, words, 1 + slots, dtype=torch.bool)
    chosen = [i for i, record in enumerate(records) if record.get("taught")]
    if chosen:
        scores = _unbiased_logits(teacher, [_teacher_query(teacher.processor, queries[i], records[i]) for i in chosen])
        logits[chosen, : scores.shape[1], : scores.shape[2]] = scores
    for i in chosen:
        named = [name in records[i]["taught"] for name in queries[i].names]
        taught[i, : len(queries[i].words), : 1 + len(named)] = torch.tensor([all(named), *named])
    return {"teacher_logits": logits, "taught": taught}


def _teacher_query(processor: Any, query: Query, record: Example) -> Query:
    query = Query(query.text, query.words, processor.tokenize_schema(record["slots"]), focus=query.focus)
    hints = record.get("context"), record.get("expecting")
    return processor.in_dialogue(query, *hints) if processor.context_size else query


def _unbiased_logits(teacher: SlotFillingPipeline, queries: list[Query]) -> Tensor:
    """The teacher's logits, with neither decoding biases nor dropout."""
    teacher.model.train().encoder.eval()
    try:
        return teacher.model(**teacher.processor.encode(queries).to(teacher.device)).logits.float().cpu()
    finally:
        teacher.model.eval()
