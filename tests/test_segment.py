import json

import pytest
from induction_texts import CITIES, TEXTS

import slotwise
from slotwise.processing.phrase_statistics import PhraseStatistics
from slotwise.processing.phrases import phrase_spans
from slotwise.trainers.induction.trainer_segmenter import phrase_scores
from slotwise_cli.main import main


def test_a_phrases_score_is_the_chance_of_its_two_breaks_and_its_ties():
    spans = phrase_spans("a b  c d", [(0, 1), (2, 3), (5, 6), (7, 8)], [0.9, 0.2, 0.6])
    assert [span["word"] for span in spans] == ["a", "b  c", "d"]
    assert [span["score"] for span in spans] == pytest.approx([0.9, 0.9 * 0.8 * 0.6, 0.6])


def test_statistics_keep_values_whole_and_bind_words_that_were_never_counted():
    statistics = PhraseStatistics(TEXTS)
    assert {span["word"] for text in TEXTS for span in statistics.phrases(text)} >= set(CITIES)
    _, before, inside, after = statistics.gap_scores("Fly to Cape Town today")
    assert inside < min(before, after)
    assert statistics.gap_scores("") == statistics.gap_scores("fly") == statistics.phrases(" ") == []


def test_statistics_ignore_case_and_repeats():
    noisy = PhraseStatistics([*TEXTS, *[TEXTS[0], TEXTS[0].upper()] * 50, "", "hello"])
    assert noisy.size == len(TEXTS)
    assert noisy.gap_scores(TEXTS[0]) == PhraseStatistics(TEXTS).gap_scores(TEXTS[0])


@pytest.mark.parametrize("corpus", ["snips_p1", "atis_p1"])
def test_statistics_beat_branching_entropy_on_the_validation_sets(corpus, mirror):
    splits = slotwise.load_corpus(corpus)
    statistics, records = PhraseStatistics(splits["train"]["text"], pretokenized=True), splits["validation"].to_list()
    phrases = [statistics.phrases(record["text"]) for record in records]
    assert phrase_scores(phrases, records, pretokenized=True)["h_mean"] > 0.63


def test_segment_replaces_spans_and_keeps_the_rest():
    first, blank, *_ = slotwise.segment([{"text": TEXTS[0], "intent": "fly", "spans": []}, "", *TEXTS])
    assert first["intent"] == "fly"
    assert " ".join(span["word"] for span in first["spans"]) == TEXTS[0]
    assert blank["spans"] == slotwise.segment([]) == []


def test_the_command_learns_from_its_input(tmp_path, capsys):
    path = tmp_path / "logs.txt"
    path.write_text("\n".join(TEXTS))
    assert main(["segment", "--input", str(path)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.replace(" | ", " ") for line in lines] == TEXTS
    assert "| new delhi |" in lines[0]
    assert main(["segment", "--input", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[0])["spans"] == slotwise.segment(path)[0]["spans"]


def test_the_command_probes_and_plots(tiny_encoder, tmp_path, capsys):
    probe = ["--method", "probe", "--encoder", tiny_encoder, "--depth", "9", "--plot", str(tmp_path / "tree.svg")]
    assert main(["segment", "play $ jazz $", *probe]) == 0
    assert capsys.readouterr().out == "play | $ | jazz | $\n"
    assert "jazz" in (tmp_path / "tree.svg").read_text()
    assert main(["segment", "play jazz " * 20, *probe, "--overwrite"]) == 1
    assert "at most 32 tokens" in capsys.readouterr().err


def test_the_command_segments_by_attention(tiny_encoder, capsys):
    command = ["segment", "fly to rome at two", "--method", "attention", "--encoder", tiny_encoder, "--layer"]
    assert main([*command, "1"]) == 0
    assert capsys.readouterr().out.count("|") == 2
    assert main([*command, "3"]) == 1
    assert "from 1 to 2, not 3" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play some jazz"], "--method probe"),
        (["play some jazz"] * 30, "too little text"),
        (["jazz"], "too little text"),
        ([], "--input FILE"),
        (["play jazz", "--depth", "2"], "go with --method probe"),
        (["play jazz", "--method", "probe", "--layer", "2"], "goes with --method attention"),
        (["play jazz", "call me", "--method", "probe", "--plot", "x.png"], "one utterance"),
    ],
)
def test_the_command_explains_what_it_cannot_do(arguments, message, capsys):
    assert main(["segment", *arguments]) == 1
    assert message in capsys.readouterr().err
