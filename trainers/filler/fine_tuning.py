"""Few-shot fine-tuning, with self-distillation and replay against forgetting, and then a round of pseudo-labels."""

import random
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from typing import Any

from tqdm.auto import tqdm
from transformers import PrinterCallback, ProgressCallback, TrainerCallback, set_seed

from ...model_cards.card import Run
from ...processing.parsing_format import has_examples
from ...processing.pipeline_hicl import SlotFillingPipeline
from ...processing.record import Record, Span, entity_spans, overlap
from ...processing.slots import SlotTexts, spoken_name
from ..recipe import read_recipe
from ..sources import Example, TrainingData, add_trained_on, call_source, corpus_source
from .augmentation import Augmentation, AugmentedRecords
from .trainer import HiCLTrainer, HiCLTrainingArguments

Progress = Callable[[int, int], None]
Mixture = list[tuple[TrainingData, float, Augmentation]]

_LABELLED, _DISTILLED, _REPLAYED = 8, 4, 4  # examples of each kind in a step
_CALLS = 16  # and of the user's calls, beside which the other kinds have half as many
_VARIED_CALLS = Augmentation(
    swap_values=0.5,
    add_typos=0.03,
    drop_marks=0.1,
    show_context=0.9,
    drop_tools=0.05,
    join_requests=0.08,
    forbid_requests=0.03,
    split_turns=0.05,
)
_LEARNING_RATES = (1e-4, 7e-5)  # of the two rounds
_SECOND_ROUND = 1 / 3  # its share of the steps
_LEAST_SCORE = 0.5  # of a pseudo-label
_REPEATS, _MAX_PSEUDO_LABELS = 3, 20  # in the second round, for each of the user's utterances
_EXAMPLES_SAID = 20  # of each slot
_REJECTIONS = 3  # of a slot with no label, after which the teacher is not trusted with it
_PRIOR_CALLS, _LEAST_CHANGE = 20, 0.6  # the teacher's weights count as so many labelled calls, but never as most
_CORPUS_TEXTS = 600  # texts of the replayed corpus, in place of logs


def fine_tune(
    fill: SlotFillingPipeline,
    own: TrainingData | None,
    calls: TrainingData | None,
    *,
    teacher: SlotFillingPipeline,
    logs: Sequence[Record],
    steps: int,
    seed: int,
    progress: Progress | None = None,
) -> Run:
    """Train `fill`, a copy of `teacher`, on the user's spans and calls; then also on the `logs`, by its own labels.

    The run's `data` names what it learned from beside those.
    """
    rng, replay = random.Random(seed), _replay(fill.model.config)
    spans, distil, again = (count // (1 + bool(calls)) for count in (_LABELLED, _DISTILLED, _REPLAYED))
    corpus = replay[0][0].train if replay and not calls else []
    unlabelled = logs or random.Random(seed).sample(corpus, min(len(corpus), _CORPUS_TEXTS))
    distilled: list[Example] = []
    unseen: list[str] = []
    if own:
        found = _found(own, own.train, teacher)
        rejected = _rejected_values(own, found)
        distilled = _distillation_examples(own, rejected, unlabelled, teacher, steps * distil, rng)
        unseen = _unseen_slots(own, rejected)
        own = replace(own, train=_sparing(own, unseen, own.train, found))
    replayed = [example | {"spans": None} for example in _drawn(replay, steps * again, seed, taught=True)]
    add_trained_on(fill.model.config, [source for source, *_ in replay])
    called = _drawn([(calls, 1, _varied_calls(calls))] if calls else [], steps * _CALLS, seed)
    fill.model.float().freeze_embeddings()

    held = {example["text"] for example in distilled}  # where the model's own labels would outvote the teacher
    free = [record for record in logs if record["text"] not in held] if own else []
    last = int(steps * _SECOND_ROUND) if free else 0
    with tqdm(total=steps, disable=True if progress else None) as bar:
        counter = _StepCounter(lambda done: progress(done, steps) if progress else bar.update())
        for count, rate in zip(filter(None, (steps - last, last)), _LEARNING_RATES, strict=False):
            labelled = _with_pseudo_labels(own, free, fill, unseen) if own and counter.done else own
            examples = _augmented(labelled, fill.processor, count * spans, seed + counter.done) if labelled else []
            for others, each in ((distilled, distil), (replayed, again), (called, _CALLS)):
                examples += others[counter.done * each :][: count * each]
            trainer = _train(fill, teacher, examples, counter, steps=count, rate=rate, seed=seed)
    if calls:
        _temper(fill.model, teacher.model, max(len(calls.train) / (len(calls.train) + _PRIOR_CALLS), _LEAST_CHANGE))

    data = [f"{len(logs):,} unlabelled utterances, supplied by whoever trained it."] if logs and own else []
    data += [f"Replayed, a sample of {source.credit}" for source, *_ in replay]
    return trainer.set_card(data, {"steps": steps, "learning_rate": _LEARNING_RATES[0]}, {})


def _temper(model: Any, teacher: Any, share: float) -> None:
    """Keep only a share of what training changed. All of it, from few calls, refuses requests that are unlike them."""
    before = teacher.state_dict()
    for name, weight in model.state_dict().items():
        weight.lerp_(before[name].to(weight), 1 - share)


def _varied_calls(calls: TrainingData) -> Augmentation:
    """A schema with no intents is never asked for a tool."""
    if "" in calls.tools[""]:
        return replace(_VARIED_CALLS, ask_tools=0, join_requests=0, forbid_requests=0, split_turns=0)
    return _VARIED_CALLS


def _drawn(sources: Mixture, size: int, seed: int, *, taught: bool = False) -> list[Example]:
    """`size` augmented examples, in no order, but those that share a wording in a row."""
    if not sources:
        return []
    drawn = AugmentedRecords(sources, size=size, seed=seed, taught=taught)
    return [drawn[i] for i in (range(size) if drawn.is_shuffled else random.Random(seed).sample(range(size), size))]


def _train(
    fill: SlotFillingPipeline,
    teacher: SlotFillingPipeline,
    examples: list[Example],
    callback: TrainerCallback,
    *,
    steps: int,
    rate: float,
    seed: int,
) -> HiCLTrainer:
    set_seed(seed)
    with tempfile.TemporaryDirectory() as scratch:
        args = HiCLTrainingArguments(
            output_dir=scratch,
            use_cpu=fill.device.type == "cpu",
            max_steps=steps,
            per_device_train_batch_size=len(examples) // steps,
            learning_rate=rate,
            head_learning_rate=5 * rate,
            warmup_steps=0.1,
            negatives=4,
            save_strategy="no",
            seed=seed,
        )
        options = {"processing_class": fill.processor, "teacher": teacher, "callbacks": [callback]}
        trainer = HiCLTrainer(fill.model, args, schemas={}, train_dataset=examples, **options)
        if fill.model.config.replay or has_examples(teacher.processor):  # `Parser` relies on their sentence vectors
            trainer.args.sentence_vector_weight, trainer.sentence_teacher = 10.0, teacher.model.encoder
        trainer.remove_callback(PrinterCallback)
        trainer.remove_callback(ProgressCallback)
        trainer.train()
    fill.model.to(fill.device).eval()  # Trainer takes the first GPU, whichever the pipeline has
    return trainer


def _with_pseudo_labels(
    own: TrainingData, logs: Sequence[Record], fill: SlotFillingPipeline, unseen: list[str]
) -> TrainingData:
    """The data with pseudo-labels for the logs in which every span is likelier than not, as one source.

    None has a slot that the labels often reject, since it would undo them.
    """
    wanted = {*_labelled_slots(own), *unseen}
    sure: list[Record] = [
        {"text": record["text"], "spans": spans, "intent": None, "domain": None}
        for record, spans in zip(logs, _found(own, logs, fill), strict=True)
        if spans and all(span["score"] > _LEAST_SCORE and span["slot"] in wanted for span in spans)
    ]
    sure = _sparing(own, unseen, sure, [record["spans"] or [] for record in sure])
    return replace(own, train=own.train * _REPEATS + sure[: _MAX_PSEUDO_LABELS * len(own.train)])


def _found(own: TrainingData, records: Sequence[Record], fill: SlotFillingPipeline) -> list[list[Span]]:
    return list(map(entity_spans, fill([record["text"] for record in records], slots=own.schemas[None])))


def _labelled_slots(own: TrainingData) -> set[str]:
    return {span["slot"] for record in own.train for span in record["spans"] or []}


def _unseen_slots(own: TrainingData, rejected: list[tuple[str, str]]) -> list[str]:
    """Those that the labels neither show nor often reject."""
    labelled, rejections = _labelled_slots(own), Counter(slot for slot, _ in rejected)
    return [name for name in own.schemas[None] if name not in labelled and rejections[name] < _REJECTIONS]


def _sparing(own: TrainingData, unseen: list[str], records: Sequence[Any], found: list[list[Span]]) -> list[Any]:
    """The records, each asked for an `unseen` slot only if that slot was `found` in it.

    A slot that is asked for in every example, and has a value in none, is soon never found at all.
    """
    slots, spared = set(own.schemas[None]), []
    for record, spans in zip(records, found, strict=True):
        unknown = {*(record.get("unknown") or ()), *set(unseen).difference(span["slot"] for span in spans)}
        spared.append(record if slots <= unknown else record | {"unknown": sorted(unknown)})
    return spared


def _augmented(own: TrainingData, processor: Any, size: int, seed: int) -> list[Example]:
    """`size` augmented copies of the labelled utterances."""
    varied = Augmentation(swap_values=0.5, drop_slots=0.1, restyle=0.1, show_descriptions=0.9, max_slots=32)
    if any(slot["examples"] for slot in own.schemas[None].values()):
        varied = replace(varied, show_examples=0.8)
    if processor.context_size:
        varied = replace(varied, show_context=0.8)
    return _drawn([(own, 1, varied)], size, seed)


def _distillation_examples(
    own: TrainingData,
    rejected: list[tuple[str, str]],
    logs: Sequence[Record],
    teacher: SlotFillingPipeline,
    size: int,
    rng: random.Random,
) -> list[Example]:
    """Unlabelled examples in which the teacher finds slots that no label shows. Rare slots are oversampled.

    None has a value that the labels reject, or is for a slot that they often reject, since it would undo them.
    """
    schema = own.schemas[None]
    if not (absent := _unseen_slots(own, rejected)):
        return []
    texts = [record["text"] for record in logs] + _texts_with_examples(schema, absent, own.train, rng)
    holding: dict[str, list[str]] = {}
    for text, entities in zip(texts, teacher(texts, slots=schema), strict=True):
        found = {(span["slot"], span["word"].casefold()) for span in entity_spans(entities)}
        if found.isdisjoint(rejected):
            for name in sorted({slot for slot, _ in found}.intersection(absent)):
                holding.setdefault(name, []).append(text)
    groups = list(holding.values())
    weights = [len(group) ** 0.5 for group in groups]
    drawn = [rng.choice(group) for group in rng.choices(groups, weights, k=size)] if groups else []
    return [
        {"text": text, "spans": None, "intent": None, "domain": None, "slots": schema, "taught": absent}
        for text in drawn
    ]


def _rejected_values(own: TrainingData, found: list[list[Span]]) -> list[tuple[str, str]]:
    """The slot and words of each span that was `found` on unlabelled words, for a slot that no label shows."""
    labelled = _labelled_slots(own)
    return [
        (span["slot"], span["word"].casefold())
        for record, spans in zip(own.train, found, strict=True)
        for span in spans
        if span["slot"] not in labelled and not any(overlap(span, label) for label in record["spans"] or [])
    ]


def _texts_with_examples(
    schema: SlotTexts, names: list[str], records: Sequence[Record], rng: random.Random
) -> list[str]:
    """Some of the slots' example values: alone, after the slot's name, and after a labelled utterance."""
    return [
        f"{opening} {value}".strip()
        for name in names
        for value in schema[name]["examples"][:_EXAMPLES_SAID]
        for opening in ("", spoken_name(name), rng.choice(records)["text"])
    ]


def _replay(config: Any) -> Mixture:
    """What to replay: the config's corpus, or else the synthetic one, and the assistants' calls, if it saw those."""
    replay, seen = config.replay, config.trained_on or {}
    if replay is None and "synthetic" in seen:
        replay = {"corpus": "synthetic", "recipe": "default"}
    if not replay:
        return []
    recipe = read_recipe(replay["recipe"])
    varied = Augmentation(**{f.name: recipe[f.name] for f in fields(Augmentation) if f.name in recipe})
    calls: Mixture = [(call_source("assistants"), 2, varied)] if "assistants" in seen else []
    return [(corpus_source(replay["corpus"]), 1, varied), *calls]


class _StepCounter(TrainerCallback):
    """Reports the steps done, over several trainers."""

    def __init__(self, report: Callable[[int], Any]) -> None:
        self.report, self.done = report, 0

    def on_step_end(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        self.done += 1
        self.report(self.done)
