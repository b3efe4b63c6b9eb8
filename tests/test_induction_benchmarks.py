"""The commands of the long slot induction runs, on a tiny encoder and a few utterances."""

import importlib
import sys
from functools import partial
from pathlib import Path

import pytest
import torch

from slotwise import UPLSegmenterForSlotInduction
from slotwise.processing.record import record_from_tags


@pytest.fixture
def refinement(monkeypatch, tmp_path, tiny_encoder):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    module, reporting = map(importlib.import_module, ("refinement", "reporting"))
    monkeypatch.chdir(tmp_path)
    for name in ("RESULTS", "ROOT"):
        monkeypatch.setattr(reporting, name, tmp_path)
    blocks = ("refinement-P1", "refinement-P2", "induction-table7")
    Path("README.md").write_text("".join(f"<!-- {name} -->\n<!-- end -->\n" for name in blocks))
    monkeypatch.setattr(module, "ENCODER", tiny_encoder)
    return module


def test_a_stored_result_keeps_its_small_numbers(refinement):
    result = refinement.measured("small", "run", lambda: {"f1": 0.123456, "learning_rate": 3e-5, "seconds": 1234.5})
    assert result == {"f1": 0.1235, "learning_rate": 3e-5, "seconds": 1234.5}


def test_a_seed_probes_each_text_once_for_each_encoder_and_is_not_run_again(refinement, monkeypatch, mirror):
    budget = refinement.Budget("refinement", 2, 1, train_sizes={"snips": 6}, test_sizes={"snips": 4})
    monkeypatch.setitem(refinement.BUDGETS, "cpu", budget)
    trained, probe, rows = refinement.trained, UPLSegmenterForSlotInduction.probe, []
    monkeypatch.setattr(refinement, "trained", lambda *args, **flags: trained(*args, **{"max_test_size": 8} | flags))
    monkeypatch.setattr(UPLSegmenterForSlotInduction, "probe", lambda *args: rows.extend(args[1]) or probe(*args))
    monkeypatch.setattr(sys, "argv", ["refinement", "--seeds", "0", "--corpora", "snips"])
    refinement.main()
    assert len(rows) == 6 + 3 * 4
    results = refinement.stored("refinement")
    assert results["P1, snips, UPL"]["gaps_changed"] == 0
    assert "refinement-snips-segcl-sentcl-0" in results["P2, snips, + SegCL + SentCL, seed 0"]["command"]
    published = Path("README.md").read_text()
    assert "| SNIPS, + SegCL | 1 |" in published and "| SNIPS_P2 | 1 |" in published and "ATIS" not in published

    monkeypatch.setattr(refinement, "trained", None)
    refinement.main()
    assert refinement.stored("refinement") == results


@pytest.mark.parametrize(("every", "probed"), [(0, 0), (2, 2), (1, 5)])
def test_a_budget_rebuilds_its_trees_after_the_shared_first_ones(refinement, monkeypatch, mirror, every, probed):
    probe, sizes = UPLSegmenterForSlotInduction.probe, []
    monkeypatch.setattr(
        UPLSegmenterForSlotInduction,
        "probe",
        lambda *args, **kw: sizes.append(len(kw.get("input_ids", ()))) or probe(*args, **kw),
    )
    budget = refinement.BUDGETS["rebuilt"]._replace(steps=6, train_sizes={"snips": 2}, tree_refresh_steps=every)
    refinement.refined(budget, "snips", "+ SegCL", 0)
    assert sizes.count(2) == probed


def test_a_cut_off_matrix_is_probed_again(refinement, tiny_encoder):
    records = [{"text": "fly to oslo"}, {"text": "play jazz"}]
    whole = refinement.impacts(tiny_encoder, records)
    (cache,) = Path("runs/induction").iterdir()
    cache.write_bytes(cache.read_bytes()[:-9])
    again = refinement.impacts(tiny_encoder, records)
    assert again["fly to oslo"] == whole["fly to oslo"]
    torch.testing.assert_close(again["play jazz"]["impact"], whole["play jazz"]["impact"], atol=1e-4, rtol=1e-4)
    assert refinement.impacts(tiny_encoder, records) == again


def test_impact_within_values_counts_the_words_of_long_values(refinement):
    record = record_from_tags(["to", "la", "paz"], ["B-way", "B-city", "I-city"])
    rows = {record["text"]: {"impact": [[0, 1, 1], [3, 0, 1], [1.0, 1, 0]]}}
    assert refinement.impact_within_values(rows, [record]) == (1 / 4 + 1 / 2) / 2


def test_table_7_trains_with_and_without_the_contrastive_losses(refinement, monkeypatch, tiny_encoder, mirror):
    induction = refinement.induction
    small = {"max_steps": 1, "logging_steps": 1, "max_validation_size": 0, "max_test_size": 4}
    monkeypatch.setattr(induction, "trained", partial(induction.trained, encoder=tiny_encoder, **small))
    monkeypatch.setattr(induction, "CORPORA", ("atis_p1",))
    plain, contrasted = induction.table7([0]).values()
    assert list(plain["losses"]) == ["span_loss"] and len(contrasted["losses"]) == 3
    assert "--sentence_weight 0.2" in contrasted["command"]
    assert "| Masked phrases | 1 |" in Path("README.md").read_text()
