"""What SegCL and SentCL do to the impact matrix, through which no gradient flows."""

from itertools import product

import pytest
import torch
from transformers import AutoTokenizer

from slotwise import SlotInductionTrainer, SlotInductionTrainingArguments, UPLProcessor, UPLSegmenterForSlotInduction

RECORDS = [  # only the first word tells the intent
    {"text": f"{verb} a table in {city} for the {word} time", "intent": verb}
    for verb, city, word in product(["book", "call"], ["oslo", "rome", "paris"], ["two", "date"])
]


@pytest.fixture
def refine(tiny_encoder, tmp_path):
    """The logged losses, which words shared a phrase at first, and each word's shares of impact before and after."""

    def run(**weights):
        model = UPLSegmenterForSlotInduction.from_encoder(tiny_encoder, dropout=0, depth=2)
        processor = UPLProcessor(AutoTokenizer.from_pretrained(tiny_encoder))
        before = model(**processor(RECORDS))
        budget = {"max_steps": 40, "learning_rate": 1e-3, "per_device_train_batch_size": 12, "tree_refresh_steps": 0}
        args = SlotInductionTrainingArguments(
            tmp_path,
            use_cpu=True,
            save_strategy="no",
            logging_steps=10,
            lr_scheduler_type="constant",
            **budget | weights,
        )
        trainer = SlotInductionTrainer(model=model, args=args, processing_class=processor, train_dataset=RECORDS)
        trainer.train()
        phrases = torch.nn.functional.pad(before.breaks, (1, 0)).cumsum(1)
        shares = (
            output.impact / output.impact.sum(2, keepdim=True) for output in (before, model(**processor(RECORDS)))
        )
        losses = [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]
        return losses, phrases[:, :, None] == phrases[:, None], *shares

    return run


def test_sentcl_falls_and_draws_impact_to_the_intents_word_and_out_of_the_phrases(refine):
    losses, together, before, after = refine(segment_weight=0)
    assert losses[-1] < losses[0]
    assert after[:, 1:, 0].mean() > before[:, 1:, 0].mean()
    assert ((after - before) * together).sum(2).mean() < 0


def test_segcl_falls_and_moves_the_impact_but_mostly_not_towards_the_phrases(refine):
    losses, together, before, after = refine(sentence_weight=0)
    assert losses[-1] < losses[0]
    moved = (after - before).relu().sum(2).mean()
    assert ((after - before) * together).sum(2).mean() < moved / 2
