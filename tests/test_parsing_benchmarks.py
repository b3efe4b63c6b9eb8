import importlib
from pathlib import Path

import pytest

LOCK, REPLACE = ({"name": name, "arguments": {}, "confidence": 0.9} for name in ("lock_card", "replace_card"))


@pytest.mark.parametrize(
    ("kind", "wanted", "found", "count"),
    [
        ("prohibited", [], [], 0),
        ("prohibited", [], [REPLACE], 1),
        ("prohibited", [LOCK], [LOCK], 0),  # "no new card, just lock it"
        ("prohibited", [LOCK], [], 0),
        ("prohibited", [LOCK], [LOCK, REPLACE], 1),
        ("unrelated", [], [REPLACE], 0),
    ],
)
def test_a_prohibition_is_broken_only_by_a_call_that_was_not_asked_for(monkeypatch, kind, wanted, found, count):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "benchmarks")
    scores = importlib.import_module("parsing_calls")._scores
    result = scores([{"kind": kind, "calls": wanted}], [{"calls": found, "confidence": 0.9}])
    assert result["prohibited and called"] == count
