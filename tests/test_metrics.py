import json
import random

import evaluate
import pytest
from seqeval.metrics import classification_report

from slotwise.dataset_scripts.corpus import load_corpus
from slotwise.metrics import break_tie, slot_f1
from slotwise.metrics.break_tie import BreakTie, break_tie_scores, gap_labels
from slotwise.metrics.scoring import span_scores
from slotwise.metrics.slot_f1 import SlotF1
from slotwise.processing.record import spans_to_tags
from slotwise.processing.words import split_on_spaces


def span(start, end, slot, **extra):
    return {"start": start, "end": end, "slot": slot, **extra}


def slot_scores(predictions, references, **options):
    return SlotF1(keep_in_memory=True).compute(predictions=predictions, references=references, **options)


GOLD = [[], [span(0, 4, "city"), span(5, 9, "dish")], [span(0, 4, "dish")]]
FOUND = [[span(0, 4, "dish")], [span(0, 4, "city", word="Oslo", score=0.9), span(5, 8, "dish")], [span(0, 4, "dish")]]


def test_span_scores_split_by_slot():
    scores = span_scores(FOUND, GOLD, seen_slots=["city", "date"])
    assert json.loads(json.dumps(scores, allow_nan=False)) == scores
    assert scores.pop("per_slot") == {
        "city": {"precision": 1, "recall": 1, "f1": 1, "support": 1},
        "dish": pytest.approx({"precision": 1 / 3, "recall": 1 / 2, "f1": 0.4, "support": 2}),
    }
    assert scores == pytest.approx({"f1": 4 / 7, "precision": 1 / 2, "recall": 2 / 3, "seen_f1": 1, "unseen_f1": 0.4})


@pytest.mark.parametrize(
    ("seen", "expected"), [(None, (None, None)), ([], (None, 1)), (["city", "dish"], (1, None)), (["city"], (1, 1))]
)
def test_a_group_with_no_slots_has_no_score(seen, expected):
    scores = span_scores(GOLD, GOLD, seen_slots=seen)
    assert (scores["seen_f1"], scores["unseen_f1"]) == expected


def test_a_repeated_prediction_is_right_once():
    assert span_scores([[span(0, 1, "a")] * 2], [[span(0, 1, "a")]])["precision"] == 0.5


def test_nothing_to_score_is_zero():
    assert span_scores([], [])["f1"] == slot_scores([[]], [[]])["f1"] == break_tie_scores([], [])["h_mean"] == 0


def test_the_module_takes_spans_at_once_or_one_by_one():
    metric = SlotF1(keep_in_memory=True)
    for prediction, reference in zip(FOUND, GOLD, strict=True):
        metric.add(prediction=prediction, reference=reference)
    expected = span_scores(FOUND, GOLD, seen_slots={"city"})
    assert metric.compute(seen_slots={"city"}) == slot_scores(FOUND, GOLD, seen_slots={"city"}) == expected


def test_tags_score_as_in_seqeval():
    rng = random.Random(0)
    tags = ["O", "O", "B-a", "I-a", "B-to.city", "I-to.city", "I-x-y"]
    gold = [rng.choices(tags, k=rng.randint(0, 9)) for _ in range(300)]
    found = [[tag if rng.random() < 0.8 else rng.choice(tags) for tag in row] for row in gold]
    report, scores = classification_report(gold, found, output_dict=True), slot_scores(found, gold)
    assert list(scores["per_slot"]) == ["a", "to.city", "x-y"]
    for name, ours in {**scores["per_slot"], "micro avg": scores}.items():
        theirs = [report[name][key] for key in ("precision", "recall", "f1-score")]
        assert [ours["precision"], ours["recall"], ours["f1"]] == pytest.approx(theirs)
    assert all(ours["support"] == report[name]["support"] for name, ours in scores["per_slot"].items())


@pytest.mark.parametrize(
    ("predictions", "references", "message"),
    [
        ([["city"]], [["B-city"]], "'city' is not a BIO tag"),
        ([["B"]], [["B-city"]], "'B' is not a BIO tag"),
        ([["S-city"]], [["B-city"]], "'S-city' is not a BIO tag"),
        ([[0]], [[1]], "0 is not a BIO tag"),
        (["O"], ["O"], "a list of tags for each utterance"),
        ([["O"]], [["O", "O"]], "2 gold tags but 1 predicted"),
        ([[span(0, 1, "city")]], [["B-city"]], "is not a BIO tag"),
        ([[]], [[], []], "1 predictions for 2 references"),
        ([[]], [None], "not labelled"),
        ([[{"start": 0, "end": 1, "entity_group": "city"}]], [[]], 'each with "start", "end" and "slot"'),
    ],
)
def test_slot_f1_refuses(predictions, references, message):
    with pytest.raises(ValueError, match=message):
        slot_scores(predictions, references)


def test_gap_labels():
    assert gap_labels(["O", "O", "B-a", "I-a", "B-a", "I-b", "O"]) == [None, True, False, True, True, True]
    assert gap_labels(["B-a"]) == gap_labels([]) == []


def test_break_tie_averages_over_sentences():
    miles_davis, jazz = ["O", "O", "B-artist", "I-artist"], ["O", "B-genre"]
    keys = ("break_precision", "break_recall", "tie_precision", "tie_recall")
    first, second = break_tie_scores([[True, False, False]], [miles_davis]), break_tie_scores([[True]], [jazz])
    assert [first[key] for key in keys] == [0, 0, 0.5, 1]
    assert [second[key] for key in keys] == [1, 1, 0, 0]
    both = BreakTie(keep_in_memory=True).compute(
        predictions=[[True, False, False], [True]], references=[miles_davis, jazz]
    )
    assert [both[key] for key in keys] == [0.5, 0.5, 0.25, 0.5]
    assert [both["pooled"][key] for key in keys] == [1, 0.5, 0.5, 1]
    assert (both["h_mean"], both["pooled"]["h_mean"]) == pytest.approx((0.4, 2 / 3))


@pytest.mark.parametrize(
    ("breaks", "tags", "message"),
    [
        ([True, True], ["O", "B-a"], "2 words has 1 gaps, but 2"),
        ([0.3], ["O", "B-a"], "must be True"),
        ([True], ["O", "a"], "not a BIO tag"),
    ],
)
def test_break_tie_refuses(breaks, tags, message):
    with pytest.raises(ValueError, match=message):
        BreakTie(keep_in_memory=True).compute(predictions=[breaks], references=[tags])


@pytest.mark.parametrize(
    ("corpus", "breaks", "expected"),
    [
        ("snips_p1", lambda gap, gaps: gap < 4, (58.73, 41.17, 48.40, 56.01)),
        ("snips_p1", lambda gap, gaps: gap >= len(gaps) - 2, (43.54, 27.76, 33.90, 39.16)),
        ("snips_p1", lambda gap, gaps: gaps[gap] is not False, (100, 78.44, 87.92, 100)),
        ("atis_p1", lambda gap, gaps: gap < 7, (74.54, 19.94, 31.46, 41.25)),
        ("atis_p1", lambda gap, gaps: gap >= len(gaps) - 2, (50.17, 18.67, 27.21, 30.63)),
        ("atis_p1", lambda gap, gaps: gaps[gap] is not False, (99.73, 62.93, 77.17, 100)),
    ],
    ids=[f"{corpus}-{row}" for corpus in ("snips", "atis") for row in ("right-branching", "left-branching", "gold")],
)
def test_the_papers_branching_rows_and_the_ceiling(mirror, corpus, breaks, expected):
    tags = [spans_to_tags(split_on_spaces(row["text"]), row["spans"]) for row in load_corpus(corpus)["test"]]
    scores = break_tie_scores([[breaks(gap, gaps) for gap in range(len(gaps))] for gaps in map(gap_labels, tags)], tags)
    found = (scores["break_f1"], scores["tie_f1"], scores["h_mean"], scores["pooled"]["h_mean"])
    assert tuple(round(100 * score, 2) for score in found) == expected


@pytest.mark.parametrize(
    ("module", "prediction", "key"), [(slot_f1, ["O", "B-a", "I-a"], "f1"), (break_tie, [True, False], "h_mean")]
)
def test_evaluate_loads_the_file_offline(module, prediction, key, tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.config, "HF_EVALUATE_OFFLINE", True)
    metric = evaluate.load(module.__file__, cache_dir=str(tmp_path))
    assert metric.compute(predictions=[prediction], references=[["O", "B-a", "I-a"]])[key] == 1
