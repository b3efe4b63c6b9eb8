"""Training the filler on the tagging loss and the two contrastive losses (Eq. 10)."""

import copy
import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.utils.data import SequentialSampler

from ...metrics.scoring import span_scores
from ...processing.filler import check_layouts
from ...processing.pipeline_hicl import SlotFillingPipeline
from ...processing.record import Record, Span, drop_overlaps
from ...processing.slots import Slots, schema_key, slot_names
from ..recipe import setting
from ..sources import Example
from ..trainer_base import SlotwiseTrainer, SlotwiseTrainingArguments
from .collator import SlotFillingCollator
from .losses import contrastive_loss, distillation_loss, pairwise_distances, sentence_vector_loss

logger = logging.getLogger(__name__)


@dataclass
class HiCLTrainingArguments(SlotwiseTrainingArguments):
    tagging_weight: float = setting(1.0, "Eq. 10's alpha, for the CRF's loss.")
    coarse_weight: float = setting(0.1, "Eq. 10's beta, for contrast between slots.")
    fine_weight: float = setting(0.1, "Eq. 10's gamma, for contrast between BIO tags.")
    l2_weight: float = setting(0.0, "Eq. 10's lambda, for the norm of the trained weights.")
    sentence_vector_weight: float = setting(0.0, "For keeping the encoder's sentence vectors, which `Parser` compares.")
    distillation_weight: float = setting(1.0, "For scoring words as the teacher does, if there is one.")
    distillation_temperature: float = setting(1.0, "Over 1, the teacher's unlikely tags count for more.")
    temperature: float = setting(0.07, "Eq. 6's tau.")
    negatives: int | None = setting(
        None, "Absent slots queried per utterance with the per_slot layout. By default, all."
    )


class HiCLTrainer(SlotwiseTrainer):
    """Trains `HiCLForSlotFilling` on labelled records, and evaluates it by span F1.

    It takes `Trainer`'s arguments, with a `HiCLProcessor` as `processing_class`. Plain `TrainingArguments` get the
    loss weights of `HiCLTrainingArguments`.

    Args:
        schemas: The slots to ask of each domain's records. By default the processor's schema, if it has one, and
            otherwise the slots that the domain's records use.
        teacher: A filler's pipeline, to learn from on the records that have "slots" and list some as "taught".
    """

    metrics = ("f1", "precision", "recall")

    def __init__(
        self,
        *args: Any,
        schemas: Mapping[str | None, Slots] | None = None,
        teacher: SlotFillingPipeline | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(*args, **kwargs)
        self.add_missing_arguments(HiCLTrainingArguments)
        check_layouts(self.model, self.processing_class)
        self.schemas = schemas
        self.sentence_teacher = copy.deepcopy(self.model.encoder).eval() if self.args.sentence_vector_weight else None
        if kwargs.get("data_collator") is None and len(args) < 3:
            asked = self._schemas_for(self.train_dataset or [])
            self.data_collator = SlotFillingCollator(
                self.processing_class, asked, self.args.negatives, teacher, teacher_bf16=bool(self.args.bf16)
            )

    def _schemas_for(self, records: Iterable[Record]) -> Mapping[str | None, Slots]:
        if self.schemas is not None:
            return self.schemas
        return {key: self.processing_class.slots or names for key, names in slot_names(records).items()}

    def train(self, *args: Any, **kwargs: Any) -> Any:
        if self.schemas is None:
            warn_of_overlaps(self.train_dataset)
        return super().train(*args, **kwargs)

    def _get_train_sampler(self, train_dataset: Any = None) -> Any:
        records = self.train_dataset if train_dataset is None else train_dataset
        is_shuffled = getattr(records, "is_shuffled", False)
        return SequentialSampler(records) if is_shuffled else super()._get_train_sampler(records)

    def compute_loss(
        self, model: Any, inputs: dict[str, Tensor], return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        args, inputs = self.args, dict(inputs)
        classes = {"coarse_loss": inputs.pop("coarse_labels"), "fine_loss": inputs.pop("fine_labels")}
        targets = [inputs.pop(name) for name in ("teacher_logits", "taught") if name in inputs]
        contrast = bool(args.coarse_weight or args.fine_weight)
        outputs = model(**inputs, output_embeddings=contrast)
        terms = {"tagging_loss": outputs.loss.mean()}
        if contrast:
            terms |= self._contrastive_terms(outputs, inputs, classes)
        if targets:
            temperature = args.distillation_temperature
            terms["distillation_loss"] = distillation_loss(outputs.logits, *targets, temperature=temperature)
        if args.sentence_vector_weight:
            tokenizer = self.processing_class.tokenizer
            with self.accelerator.autocast():  # which by itself covers only the whole model's forward pass
                terms["sentence_vector_loss"] = sentence_vector_loss(
                    self.model.encoder, self.sentence_teacher, tokenizer, inputs
                )
        if args.l2_weight:
            norms = [parameter.norm() for parameter in self.model.parameters() if parameter.requires_grad]
            terms["l2_norm"] = torch.stack(norms).norm()
        loss = self.weighted_loss(terms)
        return (loss, outputs) if return_outputs else loss

    def _contrastive_terms(
        self, outputs: Any, inputs: dict[str, Tensor], classes: dict[str, Tensor]
    ) -> dict[str, Tensor]:
        """Contrast the words of all rows, by their labels in the whole utterance, whichever slots a row asks for."""
        counts, offsets = inputs["word_ids"].amax(1, keepdim=True), inputs["row_offsets"]
        counts = counts * (inputs["labels"][offsets[:, 0], :1] >= 0)
        row, word = (torch.arange(outputs.mean.shape[1], device=counts.device) < counts).nonzero(as_tuple=True)
        variance = None if outputs.variance is None else outputs.variance[row, word].float()
        with torch.autocast(counts.device.type, enabled=False):
            distances = pairwise_distances(outputs.mean[row, word].float(), variance, self.model.config.distance)
        cells = (offsets[row, 0], offsets[row, 1] + word)
        return {
            name: contrastive_loss(distances, labels[cells], temperature=self.args.temperature)
            for name, labels in classes.items()
        }

    def pipeline_inputs(self, records: list[Example]) -> list[dict[str, Any]]:
        schemas = self._schemas_for(records)
        return [{"text": r["text"], "slots": r.get("slots") or schemas[schema_key(r)]} for r in records]

    def score(self, predictions: list[list[Span]], records: list[Any]) -> dict[str, Any]:
        return span_scores(predictions, [record["spans"] for record in records])


def warn_of_overlaps(records: Iterable[Record]) -> None:
    spans = [record["spans"] or [] for record in records]
    if count := sum(len(own) - len(drop_overlaps(own)) for own in spans):
        logger.warning(f"training leaves out {count:,} spans that overlap a longer one")
