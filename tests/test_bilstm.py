"""What is particular to the BiLSTM encoder. test_filler.py holds it to the same rules as a transformer."""

import pytest
import torch
from transformers import AutoModel

import slotwise


def test_it_keeps_the_encoders_word_vectors_and_none_of_its_layers(make_filler, tiny_encoder):
    encoder = make_filler(encoder_type="bilstm").model.encoder
    table = AutoModel.from_pretrained(tiny_encoder).get_input_embeddings().weight
    assert torch.equal(encoder.get_input_embeddings().weight, table)
    assert {name.partition(".")[0] for name in encoder.state_dict()} == {"word_embeddings", "lstm"}


def test_a_slots_place_in_the_row_does_not_matter(make_filler):
    fill = make_filler(encoder_type="bilstm")
    # A slot's score against another's is free of the softmax, so a third slot before or after them must not move it.
    first, last = (
        fill.model(**fill.processor("fly to rome", slots)).logits[0, :, place : place + 2].diff(dim=1)
        for slots, place in ((["a", "city", "date"], 2), (["city", "date", "to"], 1))
    )
    torch.testing.assert_close(first, last, atol=1e-4, rtol=0)


def test_a_saved_one_opens_and_can_start_only_another_bilstm(make_filler, tmp_path):
    fill = make_filler(slots=["city"], encoder_type="bilstm")
    fill.save_pretrained(tmp_path)
    assert slotwise.load(tmp_path)("fly to rome") == fill("fly to rome") != []
    again = slotwise.HiCLForSlotFilling.from_encoder(tmp_path, encoder_type="bilstm")
    torch.testing.assert_close(again.encoder.state_dict(), fill.model.encoder.state_dict())
    with pytest.raises(ValueError, match="holds a BiLSTM"):
        slotwise.UPLSegmenterForSlotInduction.from_encoder(tmp_path)
