import json
import tracemalloc
from types import SimpleNamespace

import slotwise
from slotwise.workflows.inputs import distinct_sample
from slotwise_cli.main import main


class Filler:
    """Finds "city" and "time" by their names, and "pet" only when it is asked for with neither."""

    processor = SimpleNamespace(slots=None, parsing=None)

    def __call__(self, items, slots, threshold=None):
        names = [name for name in slots if name != "pet" or "city" not in slots]
        texts = [item if isinstance(item, str) else item["text"] for item in items]
        return [
            [{"start": 0, "end": 1, "word": text[0], "score": 0.9, "entity_group": x} for x in names if x in text]
            for text in texts
        ]


def test_every_slot_is_covered_or_named(monkeypatch, caplog):
    monkeypatch.setattr("slotwise.workflows.suggest.load_filler", lambda model: Filler())
    texts = [f"{a} {b} to the city" for a in "abcdef" for b in "ghijkl"]
    texts += [f"{name} " + " ".join(f"{name[0]}{i}" for i in range(60)) for name in ("time", "pet")]
    chosen = slotwise.suggest(texts, schema=["city", "time", "pet", "seat"], n=3)
    assert {record["text"] for record in chosen} > set(texts[-2:])
    assert 'found no "pet", "seat" in' in caplog.text


def test_excluded_utterances_are_passed_over_and_other_columns_kept(tiny_filler, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "log.csv").write_text("id,text\n01,to rome\n02,to oslo\n03,at two\n")
    (tmp_path / "done.yml").write_text("nlu:\n- intent: go\n  examples: |\n    - To [Rome](city)\n")
    (tmp_path / "more.txt").write_text("at  two\n")
    command = [
        "suggest",
        "log.csv",
        "-n",
        "1",
        "--exclude",
        "done.yml",
        "--exclude",
        "more.txt",
        "--model",
        tiny_filler,
    ]
    assert main([*command, "--output", "next.jsonl"]) == 0
    assert json.loads((tmp_path / "next.jsonl").read_text())["id"] == "02"
    assert main([*command, "--output", "done.yml", "--overwrite"]) == 1


def test_a_sample_ignores_order_and_does_not_hold_the_log():
    def sample(numbers, seed=0):
        records = ({"text": f"{'Ride' if i % 7 else 'ride'} {i % 4000} " * 100} for i in numbers)
        return distinct_sample(records, 20, seed=seed, origin="log")

    tracemalloc.start()
    forwards, peak = sample(range(5000)), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 500_000  # of 5 MB
    assert len(forwards) == 20
    assert sample(range(5000), seed=1) != forwards == sample(reversed(range(5000)))


def test_intents_are_suggested_and_a_records_own_is_kept(make_filler):
    schema = {"slots": ["city"], "intents": ["fly"]}
    chosen = slotwise.suggest(["to rome", {"text": "to oslo", "intent": "go"}], schema=schema, n=2, model=make_filler())
    assert {record["text"]: record["intent"] for record in chosen} == {"to rome": "fly", "to oslo": "go"}
