import gc
import json
import os
import socket
import string
import subprocess
import sys

import pytest
import torch
from transformers import AutoTokenizer, BertConfig, BertForMaskedLM, BertTokenizer

import slotwise
from slotwise.formats.reading import iter_records

WORDS = "a at book call city date fly for from in jazz me oslo paris play rome table the time to two"


def pytest_collection_finish():
    """Each training run collects garbage, which would go through all that the imports made."""
    gc.freeze()


@pytest.fixture(autouse=True)
def one_thread():
    """Tiny models are slower on several threads, most of all on a busy machine."""
    torch.set_num_threads(1)


@pytest.fixture(autouse=True, scope="session")
def no_fast_bf16():
    """Training would choose bf16 on some machines, where tests that compare weights would then fail."""
    others = {name: has for name, has in torch.cpu.get_capabilities().items() if "bf16" not in name}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(torch.cpu, "get_capabilities", lambda: others)
        yield


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """The folder of a random two-layer BERT, for tests in which the weights don't matter."""
    folder = tmp_path_factory.mktemp("tiny-bert")
    characters = string.ascii_lowercase + string.digits
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS.split(), *characters, *string.punctuation]
    vocab = {token: i for i, token in enumerate(dict.fromkeys([*tokens, *(f"##{c}" for c in characters)]))}
    BertTokenizer(vocab=vocab).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    BertForMaskedLM(BertConfig(vocab_size=len(vocab), initializer_range=0.2, **sizes)).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def make_filler(tiny_encoder):
    """Makes a pipeline of random weights, biased so that it finds spans to compare."""

    def make(layout="joint", slots=None, **settings):
        torch.manual_seed(0)
        settings = {"value_bias": 2.0, "no_slot_bias": -20.0, "dropout": 0.0} | settings
        model = slotwise.HiCLForSlotFilling.from_encoder(tiny_encoder, query_layout=layout, **settings)
        tokenizer = AutoTokenizer.from_pretrained(tiny_encoder)
        processor = slotwise.HiCLProcessor(tokenizer, slots, layout, query_tokens=model.config.query_tokens)
        return slotwise.SlotFillingPipeline(model=model, processor=processor, device="cpu")

    return make


@pytest.fixture(scope="session")
def tiny_filler(make_filler, tmp_path_factory):
    """The folder of a random filler's checkpoint, whose schema is city and date."""
    folder = tmp_path_factory.mktemp("tiny-filler")
    make_filler(slots=["city", "date"]).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def trips():
    """Labelled records of one small domain."""
    records = []
    for city in ("oslo", "rome", "paris"):
        for time in ("two", "7", "9", "3"):
            for text in (f"fly to {city} at {time}", f"at {time} book a table in {city}"):
                values = {"city": city, "time": time}
                spans = [{"start": text.index(v), "end": text.index(v) + len(v), "slot": s} for s, v in values.items()]
                records.append({"text": text, "spans": spans, "intent": None, "domain": None})
    return records


@pytest.fixture(scope="session")
def mirror():
    """Tests of the public corpora read a mirror folder or, if told to, download them and fail where they cannot."""
    if not os.environ.get("SLOTWISE_CORPORA") and not os.environ.get("SLOTWISE_TEST_DOWNLOADS"):
        pytest.skip("needs the public corpora: set SLOTWISE_CORPORA to a mirror folder, or SLOTWISE_TEST_DOWNLOADS=1")


@pytest.fixture
def two_ranks():
    """Runs a script or `--module` under `accelerate launch`, in two processes on this machine."""

    def launch(*arguments):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            port = free.getsockname()[1]
        ranks = ["--multi_gpu", "--num_processes", 2, "--main_process_ip", "127.0.0.1", "--main_process_port", port]
        command = map(str, [sys.executable, "-m", "accelerate.commands.launch", *ranks, *arguments])
        env = os.environ | {"GLOO_SOCKET_IFNAME": "lo"}
        return subprocess.run(list(command), env=env, capture_output=True, text=True, timeout=900)

    return launch


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def load(save):
    return lambda name, content, **options: list(iter_records(save(name, content), **options))
