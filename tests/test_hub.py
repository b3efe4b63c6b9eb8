"""Every way to the Hub gives a repository that loads, and `load` takes the Hub's options."""

import shutil
import threading
from pathlib import Path

import httpx2
import hub_stand_in
import pytest
from huggingface_hub import ModelCard, get_session, is_offline_mode
from transformers import AutoModel, TrainingArguments

import slotwise
from slotwise.model_cards.card import Run, model_card

TEXT = "fly from Oslo to Rome at two"


@pytest.fixture
def hub(tmp_path):
    with hub_stand_in.serve(tmp_path / "cache") as server:
        yield server


@pytest.fixture
def fill(make_filler):
    fill = make_filler(slots=["city", "time"])
    run = Run("tiny", [], {}, "a CPU", results={"MIT Movie (eng) + Café test": {"f1": 0.5}})
    fill.model.card = model_card(fill.model.config, None, run)
    assert fill(TEXT)
    return fill


def card(hub, branch="main"):
    return ModelCard(hub.repos["me/filler"][branch]["README.md"].decode())


ROUTES = {
    "pipeline": lambda fill, folder, **options: fill.push_to_hub("me/filler", **options),
    "model": lambda fill, folder, **options: fill.model.push_to_hub("me/filler", **options),
    "saved pipeline": lambda fill, folder, **options: fill.save_pretrained(folder, push_to_hub=True, **options),
    "saved model": lambda fill, folder, **options: fill.model.save_pretrained(folder, push_to_hub=True, **options),
}


@pytest.mark.parametrize("route", ROUTES)
def test_a_push_makes_its_branch_adds_its_tags_and_loads(hub, fill, tmp_path, route):
    ROUTES[route](fill, tmp_path / "filler", revision="v2", tags=["travel"])
    assert slotwise.load("me/filler", revision="v2")(TEXT) == fill(TEXT)
    assert not hub.repos["me/filler"]["main"]
    assert card(hub, "v2").data.tags == ["slotwise", "slot-filling", "zero-shot", "travel"]
    assert card(hub, "v2").data.eval_results[0].dataset_type == "mit_movie_eng_caf_test"
    assert 'checkpoint = "me/filler"' in card(hub, "v2").text


def test_a_model_loaded_alone_brings_its_checkpoints_processor_unless_the_repository_has_one(hub, fill, tiny_filler):
    model = AutoModel.from_pretrained(tiny_filler)
    model.push_to_hub("me/filler", tags="travel")
    assert slotwise.load("me/filler")(TEXT) == slotwise.load(tiny_filler)(TEXT)
    assert card(hub).data.tags == ["travel"]
    fill.processor.push_to_hub("me/filler")
    model.push_to_hub("me/filler")
    assert list(slotwise.load("me/filler").processor.slots) == ["city", "time"]


def test_a_model_that_has_no_processor_says_so(hub, tiny_encoder, caplog):
    slotwise.HiCLForSlotFilling.from_encoder(tiny_encoder).push_to_hub("me/filler")
    assert "call the processor's push_to_hub too" in caplog.text


def test_shards_replace_the_single_file_of_older_weights(hub, fill, make_filler, tmp_path):
    older = make_filler()
    older.model.crf.transitions.data += 1
    older.save_pretrained(tmp_path / "filler", push_to_hub=True)
    fill.save_pretrained(tmp_path / "filler", push_to_hub=True, max_shard_size="40KB")
    assert slotwise.load("me/filler")(TEXT) == slotwise.load(tmp_path / "filler")(TEXT) == fill(TEXT)


@pytest.mark.parametrize(("strategy", "nested"), [("every_save", None), ("checkpoint", "last-checkpoint")])
def test_a_push_in_mid_training_loads_and_holds_no_token(hub, fill, trips, tmp_path, strategy, nested):
    pushing = {"push_to_hub": True, "hub_model_id": "me/filler", "hub_revision": "run", "hub_token": "secret-token"}
    args = TrainingArguments(tmp_path / "run", max_steps=1, use_cpu=True, hub_strategy=strategy, **pushing)
    trainer = slotwise.HiCLTrainer(fill.model, args, processing_class=fill.processor, train_dataset=trips)
    trainer.train()
    fill.model.eval()
    files = hub.repos["me/filler"]["run"]
    assert slotwise.load("me/filler", revision="run")(TEXT) == fill(TEXT)
    assert {"modeling_hicl.py", "pipeline_hicl.py"} <= set(files)
    assert [name for name in files if name.endswith("optimizer.pt")] == [f"{nested}/optimizer.pt"] * bool(nested)
    trainer.push_to_hub(revision="done", tags=["travel"])
    assert "travel" in card(hub, "done").data.tags
    assert not any(b"secret-token" in content for content in files.values())


def test_load_takes_the_hubs_options(hub, fill, tmp_path):
    fill.push_to_hub("me/filler", revision="v2", path_in_repo="small")
    hub.gated["me/filler"] = "granted"
    options = {"revision": "v2", "subfolder": "small", "cache_dir": tmp_path / "mine"}
    with pytest.raises(ValueError, match="local_files_only"):
        slotwise.load("me/filler", local_files_only=True, **options)
    with pytest.raises(ValueError, match=r"is gated.*token"):
        slotwise.load("me/filler", **options)
    slotwise.load("me/filler", token="granted", **options).save_pretrained(tmp_path / "copy")
    assert slotwise.load(tmp_path / "copy")(TEXT) == fill(TEXT)
    assert not any(b"granted" in path.read_bytes() for path in (tmp_path / "copy").iterdir())
    hub.repos.clear()
    assert slotwise.load("me/filler", local_files_only=True, **options).model.card.count("# tiny") == 1
    assert not list(Path(tmp_path / "cache").glob("models--*/snapshots/*/*"))


def test_a_cached_model_loads_while_the_hub_is_too_busy(hub, fill, monkeypatch):
    fill.push_to_hub("me/filler")
    slotwise.load("me/filler")
    monkeypatch.setattr("time.sleep", lambda _: None)
    for method in ("do_GET", "do_HEAD"):
        monkeypatch.setattr(hub_stand_in.Handler, method, lambda handler: handler.reply({}, status=429))
    assert slotwise.load("me/filler")(TEXT) == fill(TEXT)


@pytest.fixture
def silence(hub, monkeypatch):
    """Makes the Hub accept requests and say nothing, and gives the list of those that it gets."""
    asked, done = [], threading.Event()

    def silence():
        get_session().timeout = None  # as huggingface_hub's own client has it
        monkeypatch.setattr("slotwise.loading.hub.PATIENCE", 0.5)
        monkeypatch.setattr("slotwise.modeling.hub.TIMEOUT", 0.5)
        for method in ("do_GET", "do_HEAD", "do_POST"):
            monkeypatch.setattr(hub_stand_in.Handler, method, lambda got: asked.append(got.path) or done.wait(120))
        return asked

    yield silence
    done.set()


def test_a_silent_hub_is_asked_once_and_then_the_cache_is_used(fill, silence):
    fill.push_to_hub("me/filler")
    slotwise.load("me/filler")
    asked = silence()
    assert slotwise.load("me/filler")(TEXT) == fill(TEXT)
    with pytest.raises(ValueError, match="the Hub did not give it; check the name and the network"):
        slotwise.load("me/other")
    with pytest.raises(ValueError, match="the Hub did not give it"):
        slotwise.load()  # whose encoder is not in this cache
    assert len(asked) <= 3
    assert not is_offline_mode()


def test_a_push_to_a_silent_hub_times_out(fill, silence):
    silence()
    with pytest.raises(httpx2.TimeoutException):
        fill.push_to_hub("me/filler")


def test_load_takes_a_subfolder_of_a_folder(tiny_filler, tmp_path):
    shutil.copytree(tiny_filler, tmp_path / "small")
    assert slotwise.load(tmp_path, subfolder="small")(TEXT) == slotwise.load(tiny_filler)(TEXT)


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("me/other", {}, "no such folder.*private"),
        ("me/filler", {"revision": "v9"}, 'no revision "v9"'),
        ("me/filler", {}, "lacks tokenizer.json"),
    ],
)
def test_what_the_hub_lacks_is_named(hub, fill, name, options, cause):
    fill.push_to_hub("me/filler")
    del hub.repos["me/filler"]["main"]["tokenizer.json"]
    with pytest.raises(ValueError, match=cause):
        slotwise.load(name, **options)
