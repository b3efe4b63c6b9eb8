"""`evaluate` on calls: the arithmetic on given parses, then files and the command."""

import json

import pytest

import slotwise
from slotwise.parsing.call_scoring import call_scores
from slotwise_cli.main import main

TIMER = {"minutes": {"type": "integer"}, "loud": {"type": "boolean", "default": False}, "label": {"type": "string"}}
ITEMS = {"type": "array", "items": {"type": "object", "properties": {"count": {"type": "integer", "default": 1}}}}
TOOLS = [
    {"name": "timer", "parameters": {"type": "object", "properties": TIMER, "required": ["minutes"]}},
    {"name": "order", "parameters": {"type": "object", "properties": {"items": ITEMS}}},
]


def call(name, confidence=0.9, missing=(), **arguments):
    return {"name": name, "arguments": arguments, "missing": list(missing), "confidence": confidence}


@pytest.fixture(scope="module")
def score(make_filler):
    parser = slotwise.Parser(TOOLS, make_filler())

    def score(*cases, **options):
        records = [{"text": "a", "calls": expected} for expected, _ in cases]
        parses = [
            {"text": "a", "calls": found, "confidence": min((own["confidence"] for own in found), default=0.5)}
            for _, found in cases
        ]
        return call_scores(records, parses, parser, **options)

    return score


FIVE, TEN, ASKING = call("timer", minutes=5), call("timer", minutes=10), call("timer", missing=["minutes"])


@pytest.mark.parametrize(
    ("expected", "found", "kinds"),
    [
        ([FIVE, TEN], [TEN, FIVE], []),
        ([FIVE], [call("timer", minutes=5, loud=False)], []),
        ([call("timer", minutes=5.0, loud=False, label=None)], [FIVE], []),
        ([call("order", items=[{}])], [call("order", items=[{"count": 1}])], []),
        ([], [ASKING], []),
        ([ASKING], [ASKING], []),
        ([FIVE], [ASKING], ["missed argument"]),
        ([FIVE], [call("timer", minutes=5, loud=True)], ["spurious argument"]),
        ([FIVE, TEN], [TEN, TEN], ["wrong argument"]),
        ([FIVE, FIVE], [FIVE], ["missed tool"]),
        ([FIVE], [call("order")], ["wrong tool"]),
        ([], [call("order")], ["spurious tool"]),
    ],
)
def test_what_counts_as_right(score, expected, found, kinds):
    scores = score((expected, found))
    assert ([own["kind"] for own in scores["confusions"]], scores["exact"]) == (kinds, float(not kinds))


def test_shares_and_thresholds(score):
    found = [(0.9, 5), (0.8, 5), (0.7, 5), (0.7, 6), (0.6, 5), (0.2, 7)]
    cases = [([FIVE], [call("timer", confidence, minutes=minutes)]) for confidence, minutes in found]
    cases += [([call("order")], []), ([], []), (None, [FIVE])]
    scores = score(*cases)
    assert (scores["requests"], scores["exact"]) == (8, 5 / 8)
    timer = {"precision": 4 / 6, "recall": 4 / 6, "support": 6}
    assert scores["per_tool"] == {"order": {"precision": None, "recall": 0, "support": 1}, "timer": timer}
    assert scores["per_argument"] == {"timer.minutes": timer}
    assert [(own["expected"], own["count"]) for own in scores["confusions"]] == [("timer.minutes", 2), ("order", 1)]
    assert scores["thresholds"]["calls"] == {"threshold": 0.8, "precision": 1, "coverage": 2 / 7, "passed": 2}
    best = score(*cases, precision=0.8)["thresholds"]["results"]
    assert best == {"threshold": 0.6, "precision": 0.8, "coverage": 0.5, "passed": 5}
    assert score(cases[-4])["thresholds"] == {"results": None, "calls": None}


def test_a_tool_that_the_schema_lacks_is_named(score, caplog):
    assert score(([call("Timer", minutes=5)], [FIVE]))["exact"] == 0
    assert 'no tool "Timer"' in caplog.text


def test_a_chat_log_brings_its_tools(tiny_filler, save, tmp_path, capsys):
    [made] = slotwise.Parser(TOOLS[:1], tiny_filler)("timer minutes 5")["calls"]
    lines = [
        {"messages": [{"role": "user", "content": "timer minutes 5"}, answer], "tools": TOOLS[:1]}
        for arguments in (made["arguments"], {"minutes": 99})
        for answer in [{"role": "assistant", "tool_calls": [{"function": {"name": "timer", "arguments": arguments}}]}]
    ]
    log, plot = save("log.jsonl", "\n".join(map(json.dumps, lines))), tmp_path / "plot.svg"
    report = slotwise.evaluate(log, model=tiny_filler, precision=0.5)
    assert (list(report), report["calls"]["exact"]) == (["utterances", "calls"], 0.5)
    slotwise.write(slotwise.read(log), tmp_path / "log.csv")
    assert slotwise.evaluate(tmp_path / "log.csv", model=tiny_filler, precision=0.5) == report

    command = ["evaluate", "--input", str(log), "--model", tiny_filler, "--plot", str(plot), "--precision"]
    assert main([*command, "95"]) == 1
    assert "at most 1" in capsys.readouterr().err
    assert main([*command, "0.5"]) == 0
    shown, threshold = capsys.readouterr().out, report["calls"]["thresholds"]["calls"]["threshold"]
    assert "right calls: 50.0% of 2" in shown and f"calls: threshold {threshold} passes 2" in shown
    assert f"threshold {threshold}" in plot.read_text()
    assert main([*command, "0.5"]) == 1
    assert "--overwrite" in capsys.readouterr().err
