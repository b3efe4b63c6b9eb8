"""The base of Slotwise's trainers: learning rates by layer, weighted loss terms, evaluation on spans, and the card."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import torch
from accelerate.state import is_initialized
from accelerate.utils import gather_object
from torch import Tensor
from transformers import EvalPrediction, PreTrainedModel, TrainingArguments
from transformers.trainer_pt_utils import LengthGroupedSampler
from transformers.trainer_utils import EvalLoopOutput, denumpify_detensorize

from ..errors import SlotwiseError
from ..loading.hardware import has_fast_bf16
from ..model_cards.card import Run, describe_hardware, model_card
from ..processing.record import entity_spans
from .callbacks import TimedSaves
from .muon import WithMuon
from .recipe import setting
from .saving import SavingTrainer
from .sources import imposed_license

logger = logging.getLogger(__name__)

_SETTINGS_IN_CARD = ("learning_rate", "weight_decay", "warmup_steps", "seed", "bf16", "fp16")


@dataclass
class SlotwiseTrainingArguments(TrainingArguments):
    head_learning_rate: float | None = setting(None, "For all but the encoder. By default, learning_rate.")
    layer_decay: float = setting(1.0, "Each encoder layer's learning rate, as a share of the next one's.")
    muon: bool = setting(False, "Train the encoder layers' matrices with Muon (torch 2.9), the rest with `optim`.")
    save_minutes: float | None = setting(None, "Also save after so many minutes with no checkpoint. In recipes, 5.")
    dataloader_pin_memory: bool = field(default_factory=torch.cuda.is_available)
    hub_strategy: str = "end"
    # Not `bool | None`, with which the argument parser would refuse a bare --bf16.
    bf16: bool = setting(
        None,
        "Mixed precision in bfloat16. By default, on for a CUDA GPU with native bf16, "
        "or a CPU with avx512_bf16 or AMX.",
    )

    def __post_init__(self) -> None:
        if self.muon and not hasattr(torch.optim, "Muon"):
            raise SlotwiseError(f"muon needs torch 2.9, and this is {torch.__version__}: upgrade, or set muon to false")
        is_open, self.bf16 = self.bf16 is None, bool(self.bf16)
        super().__post_init__()
        # Accelerate's configuration, or DeepSpeed's, may have set the precision.
        is_taken = self.mixed_precision != "no" or self.fp16_full_eval or self.deepspeed or is_initialized()
        self.chose_bf16 = is_open and not is_taken and has_fast_bf16(self.device)
        if self.chose_bf16:
            self.bf16 = True
            self.mixed_precision: str = "bf16"

    @property
    def n_gpu(self) -> int:
        """At most 1: DataParallel would split a text's rows from its labels, so each GPU needs a process."""
        return min(super().n_gpu, 1)


def skip_validation(args: Any) -> None:
    """Turn evaluation off, for a run that has no validation data."""
    if args.load_best_model_at_end:
        logger.warning("with no validation data, load_best_model_at_end does nothing: the last weights are kept")
    args.eval_strategy, args.load_best_model_at_end, args.metric_for_best_model = "no", False, None


def layer_number(name: str) -> int:
    """The layer of an encoder's parameter, from 1. The embeddings have no number, and lie below the first layer."""
    layer = re.search(r"\.(\d+)\.", name)
    return int(layer[1]) + 1 if layer else 0


class SeededLengthSampler(LengthGroupedSampler):
    """Groups by length, in an order that depends on the seed and the epoch alone, so that a resumed run repeats it."""

    def __init__(self, batch_size: int, lengths: list[int], seed: int) -> None:
        super().__init__(batch_size, lengths=lengths)
        self.seed, self.epoch = seed, 0

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __iter__(self) -> Iterator[int]:
        self.generator = torch.Generator().manual_seed(self.seed + self.epoch)
        return super().__iter__()


class SlotwiseTrainer(SavingTrainer):
    """Subclasses return `weighted_loss` from `compute_loss`.

    Those that evaluate name their `metrics`, the main one first, and define `pipeline_inputs` and `score`.
    """

    loss_is_scaled_for_ga = False
    metrics: tuple[str, ...] = ()
    pipeline_options: dict[str, Any] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._terms: defaultdict[str, list[Tensor]] = defaultdict(list)
        self.args.remove_unused_columns = False  # the collators read whole records
        self._refuse_unsupported()
        if getattr(self.args, "save_minutes", None) is not None and self.args.save_strategy != "no":
            self.add_callback(TimedSaves())
        if self.metrics and self.args.metric_for_best_model:
            self._choose_best_metric()

    def _refuse_unsupported(self) -> None:
        args = self.args
        is_reentrant = args.activation_checkpointing and (args.activation_checkpointing_kwargs or {}).get(
            "use_reentrant"
        )
        options = {
            "compute_loss_func": (self.compute_loss_func, "the loss is the model's own, so override compute_loss"),
            "label_smoothing_factor": (args.label_smoothing_factor, "no loss here is a softmax over labels"),
            "preprocess_logits_for_metrics": (self.preprocess_logits_for_metrics, "compute_metrics is given spans"),
            "use_reentrant": (is_reentrant and args.world_size > 1, "it fails in several processes"),
        }
        for name, (is_given, reason) in options.items():
            if is_given:
                raise SlotwiseError(f"{type(self).__name__} does not take {name}: {reason}")

    def _choose_best_metric(self) -> None:
        """Check `metric_for_best_model`, and replace its default, the loss, which evaluation does not compute."""
        args, name = self.args, self.args.metric_for_best_model.removeprefix("eval_")
        if name == "loss":
            logger.warning(f"evaluation has no loss, so metric_for_best_model is {self.metrics[0]}")
            args.metric_for_best_model, args.greater_is_better = self.metrics[0], True
            if args.lr_scheduler_type in ("reduce_lr_on_plateau", "greedy"):
                args.lr_scheduler_kwargs = (args.lr_scheduler_kwargs or {}) | {"mode": "max"}
        elif self.compute_metrics is None and not name.endswith((*self.metrics, "runtime", "per_second")):
            raise SlotwiseError(f'metric_for_best_model is "{name}": choose from {", ".join(self.metrics)}')

    def train(self, *args: Any, **kwargs: Any) -> Any:
        """Also gives the model a card of this run, in place of the one it came with."""
        chose_bf16, encoder = getattr(self.args, "chose_bf16", False), self.model.encoder
        if chose_bf16 and self.is_world_process_zero():
            logger.warning("training with bf16 mixed precision, which is faster on this hardware")
        attention = encoder.config._attn_implementation
        # In bf16 on a CPU, sdpa's backward pass is far slower than eager attention's.
        if is_eager := self.args.bf16 and self.args.device.type == "cpu" and isinstance(encoder, PreTrainedModel):
            encoder.set_attn_implementation("eager")
        try:
            output = super().train(*args, **kwargs)
        finally:
            if is_eager:
                encoder.set_attn_implementation(attention)
            if chose_bf16:  # or the model would go on answering in bf16, unlike its checkpoint
                self.accelerator.unwrap_model(self.model, keep_fp32_wrapper=False)
                self.model._is_accelerate_prepared = False  # so that the next training wraps it again
            for callback in self.callback_handler.callbacks:  # or an error is printed on the bar's line
                if getattr(callback, "training_bar", None) is not None:
                    callback.training_bar.close()
        if self.metrics:
            step = self.state.best_global_step if self.args.load_best_model_at_end else output.global_step
            logs = [log for log in self.state.log_history if log["step"] == step and f"eval_{self.metrics[0]}" in log]
            results = {"Validation data": {name: logs[-1][f"eval_{name}"] for name in self.metrics}} if logs else {}
            self.set_card([f"{len(self.train_dataset):,} utterances, supplied by whoever trained it."], {}, results)
        return output

    def set_card(self, data: list[str], settings: dict[str, Any], results: dict[str, dict[str, float]]) -> Run:
        """Give the model a card with this trainer's settings and hardware, and these. The arguments are `Run`'s."""
        args, config = self.args, self.model.config
        own = [f.name for f in fields(args) if f.name not in TrainingArguments.__dataclass_fields__]
        batch_size = args.train_batch_size * args.gradient_accumulation_steps * args.world_size
        shown = {"steps": self.state.global_step, "batch_size": batch_size}
        shown |= {name: getattr(args, name) for name in (*_SETTINGS_IN_CARD, *own)} | settings
        name = Path(args.hub_model_id or args.output_dir).name
        run = Run(name, data, shown, describe_hardware(args.device), results, imposed_license(config))
        self.model.card = model_card(config, getattr(self.processing_class, "slots", None), run)
        return run

    def create_accelerator_and_postprocess(self) -> None:
        """Have DDP look for unused parameters, since no loss reaches the encoder's pooler."""
        if self.args.ddp_find_unused_parameters is None:
            self.args.ddp_find_unused_parameters = True
        super().create_accelerator_and_postprocess()

    def evaluation_loop(self, dataloader: Any, *args: Any, metric_key_prefix: str = "eval", **kwargs: Any) -> Any:
        """Score what the pipeline returns, so that no label reaches the model. The predictions are lists of spans."""
        records, processor = list(dataloader.dataset), self.processing_class
        pipeline = processor.pipeline_class(model=self.model.eval(), processor=processor, device=self.model.device)
        with self.accelerator.split_between_processes(self.pipeline_inputs(records)) as shard:
            predictions = gather_object(list(map(entity_spans, pipeline(shard, **self.pipeline_options))))[
                : len(records)
            ]
        references, scores = [record["spans"] for record in records], self.score(predictions, records)
        metrics = {name: scores[name] for name in self.metrics}
        if self.compute_metrics is not None:
            inputs = records if "inputs" in self.args.include_for_metrics else None
            at_once = {"compute_result": True} if self.args.batch_eval_metrics else {}
            metrics |= denumpify_detensorize(
                self.compute_metrics(EvalPrediction(predictions, references, inputs), **at_once)
            )
        prefix = f"{metric_key_prefix}_"
        named = {prefix + name.removeprefix(prefix): value for name, value in metrics.items()}
        return EvalLoopOutput(predictions, references, named, len(records))

    def add_missing_arguments(self, arguments: type) -> None:
        """Give plain `TrainingArguments` the defaults that a subclass adds."""
        for name in arguments.__annotations__:
            setattr(self.args, name, getattr(self.args, name, getattr(arguments, name)))

    def create_optimizer(self, model: Any = None) -> torch.optim.Optimizer:
        if self.optimizer is None and isinstance(self.args, SlotwiseTrainingArguments):
            trained = {name: weight for name, weight in self.model.named_parameters() if weight.requires_grad}
            in_layers = [name for name in trained if name.startswith("encoder.") and layer_number(name)]
            matrices = {name: trained.pop(name) for name in in_layers if self.args.muon and trained[name].ndim == 2}
            optimizer, options = self.optimizer_cls_and_kwargs or self.get_optimizer_cls_and_kwargs(self.args)
            others = optimizer(self._parameter_groups(trained), **options)
            self.optimizer: Any = WithMuon(others, self._parameter_groups(matrices)) if matrices else others
        return super().create_optimizer(model)

    def _parameter_groups(self, weights: dict[str, Any]) -> list[dict[str, Any]]:
        decayed, groups = set(self.get_decay_parameter_names(self.model)), defaultdict(list)
        for name, weight in weights.items():
            groups[self._learning_rate_of(name), self.args.weight_decay * (name in decayed)].append(weight)
        settings = [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()]
        return sorted(settings, key=lambda group: group["lr"] != self.args.learning_rate)  # the first one's is logged

    def _learning_rate_of(self, name: str) -> float:
        args = self.args
        if not name.startswith("encoder."):
            return args.learning_rate if args.head_learning_rate is None else args.head_learning_rate
        layers_above = self.model.encoder.config.num_hidden_layers - layer_number(name)
        return args.learning_rate * args.layer_decay**layers_above

    def weighted_loss(self, terms: dict[str, Tensor]) -> Any:
        """The sum of the terms, each times its weight: `args.fine_weight` for "fine_loss". They are logged too."""
        if self.model.training:
            for name, value in terms.items():
                self._terms[name].append(value.detach())
        return sum(getattr(self.args, f"{name.rpartition('_')[0]}_weight") * value for name, value in terms.items())

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        if "loss" in logs:
            for name, values in self._terms.items():
                logs[name] = self.accelerator.reduce(torch.stack(values).mean(), "mean").item()
            self._terms.clear()
        super().log(logs, start_time)

    def _get_train_sampler(self, train_dataset: Any = None) -> Any:
        """Group by the texts' token counts, since records have no `input_ids` for the stock sampler."""
        if self.args.train_sampling_strategy != "group_by_length":
            return super()._get_train_sampler(train_dataset)
        records = self.train_dataset if train_dataset is None else train_dataset
        pieces = self.processing_class.tokenizer([records[i]["text"] for i in range(len(records))])["input_ids"]
        seed = self.args.seed if self.args.data_seed is None else self.args.data_seed
        batch_size = self.args.train_batch_size * self.args.gradient_accumulation_steps
        return SeededLengthSampler(batch_size, list(map(len, pieces)), seed)

    def _get_eval_sampler(self, eval_dataset: Any) -> None:
        """No sampler: evaluation keeps the records' order."""
