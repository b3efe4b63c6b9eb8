"""Speed, as ratios from one run with one encoder and thread count: `python benchmarks/speed.py [--threads N]`."""

import argparse
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from statistics import median
from typing import Any

import torch
from reporting import fingerprint, measured, publish, table
from transformers import AutoModelForTokenClassification, pipeline

import slotwise
from slotwise.loading.manifest import Manifest
from slotwise.modeling.probing_upl import impact_matrices
from slotwise.processing.record import Record
from slotwise.processing.slots import labelled_slots

Work = Callable[[], Any]
ENCODER = Manifest.read().encoder
ROUNDS = 5
TOKENS_PER_PASS = 2048


def compare(ours: Work, other: Work, rounds: int = ROUNDS) -> dict[str, float]:
    """Both take turns, so that a slow spell falls on both. The ratio is the median of the rounds'."""

    def seconds(work: Work) -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    ours()  # the first call allocates
    times = [(seconds(ours), seconds(other)) for _ in range(rounds)]
    medians = dict(zip(("ours", "other"), map(median, zip(*times, strict=True)), strict=True))
    return {**medians, "ratio": median(a / b for a, b in times), "threads": torch.get_num_threads()}


class Sample:
    """Random utterances of a corpus, and its commonest slots."""

    def __init__(self, corpus: str, *, slots: int, size: int) -> None:
        records = slotwise.load_corpus(corpus)["train"].to_list()
        counts = Counter(span["slot"] for record in records for span in record["spans"])
        self.slots = [name for name, _ in counts.most_common(slots)]
        self.schema = labelled_slots(records)
        self.records: list[Record] = random.Random(0).sample(records, size)
        self.texts = [record["text"] for record in self.records]


def bare(encoder: Any, rows: Iterable[list[int]]) -> Work:
    """The encoder alone on tokens that are ready, in batches of equal length."""
    by_length = defaultdict(list)
    for row in rows:
        by_length[len(row)].append(row)
    batches = [part for n, same in by_length.items() for part in torch.tensor(same).split(TOKENS_PER_PASS // n)]
    return torch.inference_mode()(lambda: [encoder(input_ids=batch)[0].shape for batch in batches])


def against_per_slot(fill: Any, sample: Sample, size: int) -> dict[str, float]:
    model = slotwise.HiCLForSlotFilling.from_encoder(ENCODER, query_layout="per_slot")
    processor = slotwise.HiCLProcessor(fill.processor.tokenizer, query_layout="per_slot")
    per_slot = slotwise.SlotFillingPipeline(model=model, processor=processor, device="cpu")
    return compare(*(partial(pipe, sample.texts[:size], slots=sample.slots) for pipe in (fill, per_slot)), rounds=3)


def against_bare(fill: Any, sample: Sample, *, with_slots: bool = True) -> dict[str, float]:
    inputs = fill.processor(sample.texts, slots=sample.slots) if with_slots else fill.processor.tokenizer(sample.texts)
    rows = [list(row[: sum(mask)]) for row, mask in zip(inputs["input_ids"], inputs["attention_mask"], strict=True)]
    return compare(partial(fill, sample.texts, slots=sample.slots), bare(fill.model.encoder, rows))


def against_stock(fill: Any, sample: Sample) -> dict[str, float]:
    labels = ["O", *(f"{kind}-{slot}" for slot in sample.slots for kind in "BI")]
    model = AutoModelForTokenClassification.from_pretrained(ENCODER, id2label=dict(enumerate(labels)))
    options = {"tokenizer": fill.processor.tokenizer, "aggregation_strategy": "simple", "device": "cpu"}
    pipes = (partial(fill, slots=sample.slots), pipeline("token-classification", model=model, **options))
    return compare(*(lambda pipe=pipe: list(map(pipe, sample.texts[:60])) for pipe in pipes))


def rich_schema(sample: Sample, *, description: bool = True, examples: int = 3) -> dict[str, Any]:
    return {
        name: {
            "description": f"the {name.replace('_', ' ')} that the speaker asks for" * description,
            "examples": sample.schema[name]["examples"][:examples],
        }
        for name in sample.slots
    }


def against_names(fill: Any, sample: Sample, **richness: Any) -> dict[str, float]:
    schema = rich_schema(sample, **richness)
    return compare(*(partial(fill, sample.texts[:48], slots=slots) for slots in (schema, sample.slots)), rounds=3)


def training_step(fill: Any, sample: Sample, **weights: float) -> Work:
    """Collating, forwards, backwards and the optimiser, on 32 utterances."""
    layout = {name: getattr(fill.processor, name) for name in ("query_layout", "query_tokens")}
    model = slotwise.HiCLForSlotFilling.from_encoder(ENCODER, dropout=0, **layout)
    model.freeze_embeddings()
    records = [record | {"slots": sample.slots} for record in sample.records[:32]]
    with tempfile.TemporaryDirectory() as folder:
        args = slotwise.HiCLTrainingArguments(folder, use_cpu=True, **weights)
        trainer = slotwise.HiCLTrainer(model=model.train(), args=args, processing_class=fill.processor, schemas={})
    optimizer = trainer.create_optimizer()

    def step() -> None:
        trainer.compute_loss(model, trainer.data_collator(records)).backward()
        optimizer.step()
        optimizer.zero_grad()

    return step


def against_no_contrast(fill: Any, sample: Sample) -> dict[str, float]:
    plain = training_step(fill, sample, coarse_weight=0, fine_weight=0)
    return compare(training_step(fill, sample), plain, rounds=2 * ROUNDS + 1)


@torch.no_grad()
def ordered_pairs_impact(encoder: Any, rows: Any, _: Any, words: Any, *, mask_token_id: int, batch_tokens: int) -> Any:
    """`impact_matrices` of one row the plain way: one masked input for each ordered pair of words."""
    (input_ids,), (word_ids,) = rows, words
    count = int(word_ids.max())
    pairs = torch.tensor(list(product(range(1, count + 1), repeat=2)))
    masked = input_ids.masked_fill((word_ids == pairs[..., None]).any(1), mask_token_id)
    states = torch.cat([encoder(input_ids=batch)[0] for batch in masked.split(batch_tokens // len(input_ids))])
    first = states[torch.arange(len(pairs)), (word_ids == pairs[:, :1]).int().argmax(1)].view(count, count, -1)
    return (first - first.diagonal().T[:, None]).norm(dim=-1)[None]


def against_ordered_pairs(fill: Any, texts: list[str]) -> dict[str, float]:
    rows = [slotwise.UPLProcessor(fill.processor.tokenizer)(text) for text in texts]
    options = {"mask_token_id": fill.processor.tokenizer.mask_token_id, "batch_tokens": TOKENS_PER_PASS}
    matrices = {}

    def probe(method: Any) -> None:
        matrices[method] = [
            method(fill.model.encoder, r["input_ids"], r["attention_mask"], r["word_ids"], **options) for r in rows
        ]

    result = compare(partial(probe, impact_matrices), partial(probe, ordered_pairs_impact), rounds=3)
    torch.testing.assert_close(*matrices.values(), atol=1e-3, rtol=0)
    return result


def comparisons(fill: Any) -> dict[tuple[str, str], Callable[[], dict[str, float]]]:
    """Each row's work, and what it is measured against."""
    snips, atis = Sample("snips", slots=8, size=256), Sample("atis", slots=50, size=100)
    few, many, as_many = "Batch filling, 8 slots", "Batch filling, 50 slots", "the bare encoder on as many tokens"
    return {
        (few, "the bare encoder on the utterances"): partial(against_bare, fill, snips, with_slots=False),
        ("One utterance, 8 slots", "the stock pipeline"): partial(against_stock, fill, snips),
        (few, as_many): partial(against_bare, fill, snips),
        (many, as_many): partial(against_bare, fill, atis),
        **{
            (f"{few} with {what}", "names alone"): partial(against_names, fill, snips, description=d, examples=n)
            for what, d, n in [("descriptions", True, 0), ("three examples", False, 3), ("both", True, 3)]
        },
        (few, "the `per_slot` layout"): partial(against_per_slot, fill, snips, 128),
        (many, "the `per_slot` layout"): partial(against_per_slot, fill, atis, 100),
        ("A training step", "one with no contrastive loss"): partial(against_no_contrast, fill, snips),
        ("The UPL probe", "an input for each ordered pair"): partial(
            against_ordered_pairs, fill, snips.texts[:6] + atis.texts[:6]
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    torch.set_num_threads(parser.parse_args().threads)
    fill, rows = slotwise.load(device="cpu"), []
    model = fingerprint(fill)
    for (work, against), measure in comparisons(fill).items():
        result = measured("speed", f"{work}, against {against}", measure, model=model)
        ratio = result["ratio"]
        found = f"{1 / ratio:.1f} times faster" if ratio < 0.9 else f"{ratio:.2f} times as long"
        rows.append([work, against, found, f"{result['ours']:.2f} and {result['other']:.2f}"])
    publish("speed", table(["Work", "Against", "Measured", "Seconds"], rows))


if __name__ == "__main__":
    main()
