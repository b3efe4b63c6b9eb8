import os
import string

import pytest
import torch
from transformers import BertConfig, BertForMaskedLM, BertTokenizer

WORDS = "a at book call city date fly for from in jazz me oslo paris play rome table the time to two"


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
def mirror():
    if not os.environ.get("SLOTWISE_CORPORA"):
        pytest.skip("needs the public corpora: set SLOTWISE_CORPORA to a mirror folder")
    return os.environ["SLOTWISE_CORPORA"]
