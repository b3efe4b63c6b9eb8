"""The `evaluate` library's token-classification evaluator, on Slotwise's pipelines and metrics."""

import pytest
from datasets import Dataset

import slotwise
from slotwise.processing.record import entity_spans, record_from_tags, spans_to_tags
from slotwise.processing.words import split_on_spaces
from slotwise.trainers.induction.trainer_segmenter import phrase_scores
from slotwise.workflows.segment import load_probe

TEXTS = ["fly to rome at two", "book a table in oslo", "call me", "play jazz at 7 in paris"]


def labelled_as(pipe, texts=TEXTS, **options):
    """Gold tags that agree with the pipeline on all texts but the first."""
    tags = [spans_to_tags(split_on_spaces(text), entity_spans(pipe(text, **options))) for text in texts]
    tags[0] = ["O", "O", "B-city", "O", "B-time"]
    data = Dataset.from_dict({"tokens": [text.split() for text in texts], "ner_tags": tags})
    return data, [record_from_tags(row["tokens"], row["ner_tags"]) for row in data]


@pytest.mark.parametrize("schema", [None, ["city", "time"]])
@pytest.mark.parametrize("loaded", [False, True])
def test_a_filler_scores_as_in_evaluate(tiny_filler, loaded, schema):
    fill = slotwise.load(tiny_filler)
    data, records = labelled_as(fill, slots=schema)
    scores = slotwise.SlotEvaluator(schema).compute(fill if loaded else tiny_filler, data)
    found = [entity_spans(entities) for entities in fill(TEXTS, slots=schema)]
    expected = slotwise.SlotF1().compute(predictions=found, references=[record["spans"] for record in records])
    assert 0 < scores["f1"] == expected["f1"] < 1
    assert scores["samples_per_second"] > 0


def test_a_segmenter_scores_by_break_and_tie(tiny_encoder):
    probe, texts = load_probe(tiny_encoder, depth=2), [*TEXTS, "to rome's a-b-c jazz/time at 7,"]
    data, records = labelled_as(probe, texts, pretokenized=True)
    scores = slotwise.SlotEvaluator().compute(probe, data, metric=slotwise.BreakTie())
    assert 0 < scores["h_mean"] == phrase_scores(probe(texts, pretokenized=True), records, pretokenized=True)["h_mean"]
