"""What Slotwise's trainers share: a learning rate for the heads, logged loss terms and the model's own card."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import Trainer, TrainingArguments
from transformers.trainer import TRAINING_ARGS_NAME

from ..loading.load import brief_progress_bars
from .recipe import setting


@dataclass
class SlotwiseTrainingArguments(TrainingArguments):
    head_learning_rate: float | None = setting(None, "For all but the encoder. By default, learning_rate.")
    layer_decay: float = setting(1.0, "Each encoder layer's learning rate, as a share of the next one's.")
    dataloader_pin_memory: bool = field(default_factory=torch.cuda.is_available)
    hub_strategy: str = "end"  # pushes in mid-run would leave out the model's code

    @property
    def n_gpu(self) -> int:
        """DataParallel would part a text's rows from its labels; several GPUs need a process each."""
        return min(super().n_gpu, 1)


class SlotwiseTrainer(Trainer):
    """Subclasses return a mean from `compute_loss`, and pass its terms to `record_terms` to have them logged."""

    loss_is_scaled_for_ga = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._terms: defaultdict[str, list[Tensor]] = defaultdict(list)
        self.args.remove_unused_columns = False  # the collators read whole records

    def add_missing_arguments(self, arguments: type) -> None:
        """Give plain `TrainingArguments` the defaults that a subclass adds."""
        for name in arguments.__annotations__:
            setattr(self.args, name, getattr(self.args, name, getattr(arguments, name)))

    def create_optimizer(self, model: Any = None) -> torch.optim.Optimizer:
        if self.optimizer is None and isinstance(self.args, SlotwiseTrainingArguments):
            decayed, groups = set(self.get_decay_parameter_names(self.model)), defaultdict(list)
            for name, parameter in self.model.named_parameters():
                if parameter.requires_grad:
                    groups[self._learning_rate_of(name), self.args.weight_decay * (name in decayed)].append(parameter)
            optimizer, options = self.optimizer_cls_and_kwargs or self.get_optimizer_cls_and_kwargs(self.args)
            settings = [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()]
            settings.sort(key=lambda group: group["lr"] != self.args.learning_rate)  # the first group's is logged
            self.optimizer: Any = optimizer(settings, **options)
        return super().create_optimizer(model)

    def _learning_rate_of(self, name: str) -> float:
        args = self.args
        if not name.startswith("encoder."):
            return args.learning_rate if args.head_learning_rate is None else args.head_learning_rate
        layer = re.search(r"\.(\d+)\.", name)  # the embeddings have no number, and lie below the first layer
        layers_above = self.model.encoder.config.num_hidden_layers - (int(layer[1]) + 1 if layer else 0)
        return args.learning_rate * args.layer_decay**layers_above

    def record_terms(self, terms: dict[str, Tensor]) -> None:
        if self.model.training:
            for name, value in terms.items():
                self._terms[name].append(value.detach())

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        if "loss" in logs:
            for name, values in self._terms.items():
                logs[name] = self.accelerator.reduce(torch.stack(values).mean(), "mean").item()
            self._terms.clear()
        super().log(logs, start_time)

    def _get_eval_sampler(self, eval_dataset: Any) -> None:
        """Evaluation needs no order of its own, and grouping by length would fail on records."""

    def _save(self, output_dir: str | None = None, state_dict: Any = None) -> None:
        """Leave out the pickled arguments: nothing reads them, and they would carry `hub_token` to the Hub."""
        with brief_progress_bars():
            super()._save(output_dir, state_dict)
        if self.args.should_save:
            Path(output_dir or self.args.output_dir, TRAINING_ARGS_NAME).unlink(missing_ok=True)

    def _save_rng_state(self, output_dir: str) -> None:
        """Wait for every rank's file, as the state that the first writes next marks the checkpoint as whole."""
        super()._save_rng_state(output_dir)
        self.accelerator.wait_for_everyone()

    def create_model_card(self, *args: Any, **kwargs: Any) -> None:
        """Write the model's own card where the stock method would replace it."""
        if self.is_world_process_zero():
            self.model.save_card(self.args.output_dir, loaded_as=self.hub_model_id)
