import json
import logging
import math
from itertools import product
from random import Random

import pytest
import torch
from datasets import Dataset
from induction_texts import RECORDS, TEXTS
from torch.nn.functional import cosine_similarity
from transformers import AutoTokenizer, TrainingArguments

import slotwise
from slotwise import SlotInductionTrainer, SlotInductionTrainingArguments, UPLProcessor, UPLSegmenterForSlotInduction
from slotwise.processing.phrases import phrase_spans
from slotwise.processing.record import record_from_tags
from slotwise.processing.words import split_words
from slotwise.trainers.induction import boundary_states, losses, run_tagger
from slotwise.trainers.induction.boundary_states import WordStates
from slotwise.trainers.induction.losses import crop_segments, random_segments, segment_loss, sentence_loss
from slotwise.trainers.induction.run_tagger import FixedLabelTagger
from slotwise.trainers.induction.trainer_induction import IntentSampler
from slotwise.trainers.induction.trainer_segmenter import BoundaryTrainer
from slotwise.trainers.run import run_recipe
from slotwise.trainers.sources import own_source
from slotwise_cli.main import main

SEGMENTS = torch.tensor([[0, 1, 1, 2, 3, 0], [0, 1, 2, 2, 0, 0], [0, 1, 1, 1, 2, 0]] * 2)
LABELLED = record_from_tags(["fly", "to", "la", "paz", "now"], ["O", "O", "B-city", "I-city", "B-time"])


@pytest.fixture
def make_trainer(tiny_encoder, tmp_path):
    def make(records=RECORDS[::16], arguments=SlotInductionTrainingArguments, **settings):
        return SlotInductionTrainer(
            model=UPLSegmenterForSlotInduction.from_encoder(tiny_encoder, span_head="span_weight" in settings),
            args=arguments(
                str(tmp_path), use_cpu=True, save_strategy="no", logging_steps=1, **{"max_steps": 2} | settings
            ),
            processing_class=UPLProcessor(AutoTokenizer.from_pretrained(tiny_encoder)),
            train_dataset=records,
        )

    return make


def vectors(states, segments):
    return torch.stack([states[segments == i].mean(0) for i in range(1, segments.max() + 1)])


def mean_cosine(a, b):
    return cosine_similarity(a[:, None], b[None], dim=2).mean()


def test_segcl_is_equation_3_on_each_rows_own_states(monkeypatch):
    shuffled = torch.tensor([[0, 1, 2, 3, 3, 0], [0, 1, 1, 2, 0, 0], [0, 1, 2, 2, 2, 0]] * 2)
    monkeypatch.setattr(losses, "random_segments", lambda _: shuffled)
    states = torch.randn(6, 6, 8)
    for row, loss in enumerate(segment_loss(states, SEGMENTS, temperature=0.1)):
        scores = [mean_cosine(states[row, :1], vectors(states[row], ids[row])) for ids in (SEGMENTS, shuffled)]
        torch.testing.assert_close(loss, -(torch.stack(scores) / 0.1).log_softmax(0)[0])


def test_sentcl_is_equation_4_on_each_rows_own_states():
    states = torch.randn(6, 6, 8)
    own = list(map(vectors, states, SEGMENTS))
    for row, loss in enumerate(sentence_loss(states, SEGMENTS, temperature=0.05)):
        scores = torch.stack([mean_cosine(own[row], own[row + 2]), mean_cosine(own[row], own[row + 4])])
        torch.testing.assert_close(loss, -(scores / 0.05).log_softmax(0)[0])


def test_a_rows_loss_reaches_its_own_states_and_no_others_even_when_cropped():
    states = torch.randn(6, 6, 8, requires_grad=True)
    (gradient,) = torch.autograd.grad(sentence_loss(states, SEGMENTS, temperature=1, crop_ratio=0.2)[1], states)
    assert gradient.flatten(1).any(1).tolist() == [False, True] * 3
    (gradient,) = torch.autograd.grad(segment_loss(states, SEGMENTS, temperature=1)[4], states)
    assert not gradient[[0, 1, 2, 3, 5]].any()


def test_random_segments_are_as_many_and_fall_everywhere():
    drawn = random_segments(SEGMENTS[:1].expand(200, -1))
    assert set(map(tuple, drawn.tolist())) == {(0, 1, 1, 2, 3, 0), (0, 1, 2, 2, 3, 0), (0, 1, 2, 3, 3, 0)}


def test_cropping_rounds_up_and_leaves_a_segment():
    segments = torch.arange(16) * (torch.arange(16) <= torch.tensor([0, 1, 2, 5, 6, 15])[:, None])
    assert (crop_segments(segments, 0.2) > 0).sum(1).tolist() == [0, 1, 1, 4, 4, 12]
    assert crop_segments(segments, 0).equal(segments)


def test_positives_share_the_intent_and_negatives_do_not():
    sampler = IntentSampler({"text": text, "intent": text[0]} for text in ["a1", "b1", "c1", "b2", "b3"])
    triples = [sampler.triple({"text": "b1", "intent": "b"}, Random(seed)) for seed in range(100)]
    assert list(map(set, zip(*triples, strict=True))) == [{"b1"}, {"b2", "b3"}, {"a1", "c1"}]
    assert sampler.triple({"text": "a1", "intent": "a"}, Random(0))[1] == "a1"


@pytest.mark.parametrize(
    ("settings", "terms"),
    [
        ({"arguments": TrainingArguments}, {"segment_loss": 0.3, "sentence_loss": 0.7}),
        ({"sentence_weight": 0}, {"segment_loss": 0.3}),
        ({"segment_weight": 0}, {"sentence_loss": 0.7}),
        ({"span_weight": 2}, {"segment_loss": 0.3, "sentence_loss": 0.7, "span_loss": 2}),
        ({"span_weight": 2, "segment_weight": 0, "sentence_weight": 0}, {"span_loss": 2}),
    ],
)
def test_each_loss_can_be_switched_off(make_trainer, settings, terms):
    trainer = make_trainer(**settings)
    trainer.train()
    log = trainer.state.log_history[0]
    assert {"segment_loss", "sentence_loss", "span_loss"} & log.keys() == terms.keys()
    assert log["loss"] == pytest.approx(sum(weight * log[name] for name, weight in terms.items()), abs=1e-3)
    assert log["grad_norm"] > 0


def test_the_best_segmenter_is_by_default_that_of_the_highest_h_mean(make_trainer):
    trainer = make_trainer(metric_for_best_model="loss")
    trainer.compute_metrics = lambda prediction: {"labels": len(prediction.label_ids[0])}
    scores = trainer.evaluate([LABELLED])
    assert (trainer.args.metric_for_best_model, trainer.args.greater_is_better) == ("h_mean", True)
    assert scores["eval_labels"] == 2 and "eval_h_mean" in scores


def test_without_intents_it_says_that_it_trains_with_segcl_alone(make_trainer, caplog):
    records = [{"text": text} for text in TEXTS[:4]]
    with caplog.at_level(logging.WARNING):
        trainer = make_trainer(records)
    assert "SegCL alone" in caplog.text
    trainer.train()
    assert "sentence_loss" not in trainer.state.log_history[0]
    with pytest.raises(ValueError, match="two intents"):
        make_trainer(records, segment_weight=0)


def test_blank_short_long_and_intentless_texts_train(make_trainer):
    odd = [{"text": "", "intent": "fly"}, {"text": "jazz", "intent": None}, {"text": "to paris " * 20, "intent": "a"}]
    trainer = make_trainer([*odd, RECORDS[0]])
    trainer.train()
    assert math.isfinite(trainer.state.log_history[1]["grad_norm"])
    assert 0 <= trainer.evaluate([LABELLED])["eval_h_mean"] <= 1


@pytest.mark.parametrize(("every", "builds"), [(1, 4), (2, 2), (0, 1)])
def test_trees_are_rebuilt_as_often_as_asked(make_trainer, monkeypatch, every, builds):
    trainer, calls = make_trainer(RECORDS[::32], tree_refresh_steps=every, max_steps=4), []
    probe = trainer.model.probe
    monkeypatch.setattr(trainer.model, "probe", lambda **inputs: calls.extend(inputs["input_ids"]) or probe(**inputs))
    trainer.train()
    assert len(calls) == 3 * builds


def test_training_uses_the_phrases_that_the_model_returns(make_trainer):
    trainer = make_trainer()
    inputs = trainer.processing_class(["book a table in the city of paris at two", "play jazz"])
    for segments, phrases in zip(
        trainer._segments(dict(inputs)),
        trainer.processing_class.post_process(trainer.model(**inputs), inputs),
        strict=True,
    ):
        sizes = [len(trainer.processing_class.tokenizer.tokenize(phrase["word"])) for phrase in phrases]
        assert segments.bincount()[1:].tolist() == sizes


def test_given_phrases_take_the_place_of_probing(make_trainer, monkeypatch):
    trainer, text = make_trainer(tree_refresh_steps=0), "book a table in paris"
    inputs = dict(trainer.processing_class([text, "jazz"]))
    phrases = phrase_spans(text, split_words(text), [0, 1, 0, 0])
    trainer.start_from_phrases([{"text": text, "spans": phrases}, {"text": "jazz", "spans": []}])
    monkeypatch.setattr(trainer.model, "probe", None)
    assert trainer._segments(inputs).tolist() == [[0, 1, 1, 2, 2, 2, 0], [0, 1, 0, 0, 0, 0, 0]]
    with pytest.raises(ValueError, match="has no phrases"):
        trainer.start_from_phrases([LABELLED])


def test_span_training_hides_whole_phrases_and_asks_for_their_tokens(make_trainer):
    trainer, seen = make_trainer(span_weight=1, sentence_weight=0), {}
    batch = trainer.collate([{"text": "book a table in bergen at 19"}, {"text": "jazz"}])
    trainer.model.register_forward_pre_hook(lambda _, __, inputs: seen.update(inputs), with_kwargs=True)
    assert trainer.compute_loss(trainer.model, batch).isfinite()
    segments = trainer._segments({name: values for name, values in batch.items() if name != "paired"})[0]
    hidden = seen["input_ids"] == trainer.processing_class.tokenizer.mask_token_id
    assert hidden.any(1).tolist() == [False, False, True, False] and hidden.equal(seen["token_labels"] >= 0)
    assert hidden[2].equal(torch.isin(segments, segments[hidden[2]]))
    assert seen["token_labels"].where(hidden, seen["input_ids"]).equal(batch["input_ids"].repeat(2, 1))


def test_the_attention_recipe_learns_to_predict_phrases_and_saves_a_segmenter(tiny_encoder, tmp_path):
    (tmp_path / "logs.txt").write_text("\n".join(TEXTS[::6]))
    flags = ["--train_file", tmp_path / "logs.txt", "--encoder", tiny_encoder, "--output_dir", tmp_path / "out"]
    budget = ["--max_steps=40", "--logging_steps=5", "--head_learning_rate=0.02", "--threads=1"]
    first, last = run_recipe("attention", [*map(str, flags), *budget])["losses"]["span_loss"]
    assert last < first
    segment = slotwise.load(tmp_path / "out")
    assert len(segment("fly to rome at two")) == 3 and "attention in layer 2" in segment.model.card


def test_a_refined_checkpoint_segments_and_backs_a_filler(tiny_encoder, tmp_path):
    slotwise.write(({**record, "spans": None, "domain": None} for record in RECORDS[::16]), tmp_path / "logs.jsonl")
    flags = ["--train_file", tmp_path / "logs.jsonl", "--encoder", tiny_encoder, "--output_dir", tmp_path / "out"]
    run_recipe("snips-induction", [*map(str, flags), "--max_steps", "2", "--threads", "1"])
    refined = slotwise.load(tmp_path / "out")
    assert refined("play jazz")
    assert "sentence_temperature" in refined.model.card
    original = UPLSegmenterForSlotInduction.from_encoder(tiny_encoder).get_input_embeddings().weight
    backbone = slotwise.HiCLForSlotFilling.from_encoder(tmp_path / "out").get_input_embeddings().weight
    assert backbone.equal(refined.model.get_input_embeddings().weight)
    assert not backbone.equal(original)


def test_word_states_equal_a_sum_over_all_paths(monkeypatch):
    monkeypatch.setattr(boundary_states, "_STATES", 3)
    monkeypatch.setattr(boundary_states, "_ITERATIONS", 2)
    model, line = WordStates([text.split() for text in TEXTS], seed=0), ["fly", "to", "nowhere", "now"]
    emitted = model._emissions[[model._ids.get(word, 0) for word in line]]
    paths = torch.tensor(list(product(range(3), repeat=4)))
    chances = emitted.gather(1, paths.T).prod(0) * model._moves[paths[:, :-1], paths[:, 1:]].prod(1)
    chances = chances * model._starts[paths[:, 0]] * model._ends[paths[:, -1]]
    staying = chances @ (paths[:, :-1] == paths[:, 1:]).float() / chances.sum()
    torch.testing.assert_close(model.describe([["walk", "in"], line])[2][1:], staying)


def test_each_window_gets_the_labels_of_its_own_gaps(tiny_encoder, tmp_path):
    trainer = BoundaryTrainer(
        model=UPLSegmenterForSlotInduction.from_encoder(tiny_encoder, method="boundary"),
        args=TrainingArguments(str(tmp_path), use_cpu=True),
        processing_class=UPLProcessor(AutoTokenizer.from_pretrained(tiny_encoder), 4),
    )
    labels = trainer.collate([{"text": "a b c d e f", "breaks": [1.0, 2.0, 3.0, 4.0, 5.0]}])["labels"]
    assert labels.tolist() == [[1, 2, -100], [2, 3, 4], [4, 5, -100]]


def test_a_boundary_head_learns_values_from_raw_text(tiny_encoder, tmp_path, capsys):
    carriers = product(["fly", "call", "book"], ["to", "from"], ["city", "date", "time", "table"] * 3)
    texts = [f"{verb} {preposition} x{i} y{i} {noun}" for i, (verb, preposition, noun) in enumerate(carriers)]
    (tmp_path / "logs.txt").write_text("\n".join([*texts, "hello"]))
    flags = ["--train_file", tmp_path / "logs.txt", "--encoder", tiny_encoder, "--output_dir", tmp_path / "out"]
    slotwise.write([LABELLED], tmp_path / "labelled.jsonl")
    flags += ["--validation_file", tmp_path / "labelled.jsonl"]
    budget = ["--max_steps", "40", "--head_learning_rate", "0.03", "--tie_share", "0.25", "--threads", "1"]
    assert main(["train", "segmenter", *map(str, flags), *budget]) == 0
    assert "h_mean" in json.loads(capsys.readouterr().out)["validation"]
    assert main(["segment", "call from x99 y99 date", "--model", str(tmp_path / "out"), "--json"]) == 0
    assert "x99 y99" in [span["word"] for span in json.loads(capsys.readouterr().out)["spans"]]


def test_too_little_text_for_a_boundary_head_is_refused(tiny_encoder, tmp_path, capsys):
    (tmp_path / "logs.txt").write_text("play some jazz\n" * 50)
    flags = ["--train_file", tmp_path / "logs.txt", "--encoder", tiny_encoder, "--output_dir", tmp_path / "out"]
    assert main(["train", "segmenter", *map(str, flags), "--threads", "1"]) == 1
    assert "too little text" in capsys.readouterr().err


def test_the_fixed_label_tagger_learns_across_windows(tiny_encoder):
    torch.manual_seed(0)
    encoder = UPLSegmenterForSlotInduction.from_encoder(tiny_encoder).encoder
    tagger = FixedLabelTagger(encoder, UPLProcessor(AutoTokenizer.from_pretrained(tiny_encoder), 16), ["city", "time"])
    records = [LABELLED, record_from_tags(["to", "oslo", "at", "two"] * 6, ["O", "B-city", "O", "B-time"] * 6)]
    optimizer, batch = torch.optim.Adam(tagger.parameters(), 0.01), tagger.collate(records)
    for _ in range(25):
        optimizer.zero_grad()
        tagger(**batch)["loss"].backward()
        optimizer.step()
    assert tagger.predict(records) == [record["spans"] for record in records]


def test_the_p2_recipe_scores_new_intents(tiny_encoder, tmp_path, mirror):
    flags = ["--encoder", tiny_encoder, "--output_dir", str(tmp_path), "--max_steps", "2", "--max_test_size", "30"]
    assert run_recipe("atis-p2", [*flags, "--threads", "1"])["test"]["unseen_f1"] in (0, None)


def test_the_taggers_recipe_saves_checkpoints_and_resumes(tiny_encoder, trips, tmp_path, monkeypatch):
    monkeypatch.setattr(run_tagger, "corpus_source", lambda _: own_source(trips, origin="trips"))
    monkeypatch.setattr(run_tagger, "load_corpus", lambda _: {"test": Dataset.from_list(trips)})
    flags = ["--encoder", tiny_encoder, "--max_steps=2", "--save_strategy=steps", "--save_steps=1", "--threads=1"]
    whole = run_recipe("snips-p2", [*flags, "--bf16", "--keep_checkpoints", "--output_dir", str(tmp_path / "a")])
    resuming = ["--resume_from_checkpoint", str(tmp_path / "a/checkpoint-2"), "--output_dir", str(tmp_path / "b")]
    assert run_recipe("snips-p2", [*flags, "--bf16", "--seed=1", *resuming])["test"] == whole["test"]
