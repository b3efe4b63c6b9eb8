"""Training the filler on the tagging loss and the two contrastive losses (Eq. 10)."""

import copy
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import torch
from accelerate.utils import gather_object
from torch import Tensor

from ...metrics.scoring import span_scores
from ...model_cards.card import Run, filler_card
from ...processing.filler import check_layouts
from ...processing.pipeline_hicl import SlotFillingPipeline
from ...processing.record import drop_overlaps, entity_spans
from ...processing.schema import Slots, schema_key, slot_names
from ..recipe import setting
from ..sources import imposed_license
from ..trainer_base import SlotwiseTrainer, SlotwiseTrainingArguments
from .collator import SlotFillingCollator
from .distillation import distillation_loss
from .losses import contrastive_loss, pairwise_distances
from .sentence_vectors import sentence_vector_loss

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

    def _schemas_for(self, records: Any) -> Mapping[str | None, Slots]:
        if self.schemas is not None:
            return self.schemas
        return {key: self.processing_class.slots or names for key, names in slot_names(records).items()}

    def train(self, *args: Any, **kwargs: Any) -> Any:
        """Also gives the model a card of this run, in place of the one it came with."""
        if self.schemas is None:
            warn_of_overlaps(self.train_dataset)
        output = super().train(*args, **kwargs)
        scores = [entry for entry in self.state.log_history if "eval_f1" in entry]
        best = [entry for entry in scores if entry["step"] == self.state.best_global_step]
        final = best if self.args.load_best_model_at_end else [s for s in scores if s["step"] == output.global_step]
        run = Run.of(self, data=[f"{len(self.train_dataset):,} labelled utterances, supplied by whoever trained it."])
        for entry in final[-1:]:
            run.results["Validation data"] = {name: entry[f"eval_{name}"] for name in self.metrics}
        run.license = imposed_license(self.model.config)
        self.model.card = filler_card(self.model.config, self.processing_class.slots, run)
        return output

    def compute_loss(
        self, model: Any, inputs: dict[str, Tensor], return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        args, inputs = self.args, dict(inputs)
        classes = {"coarse_loss": inputs.pop("coarse_labels"), "fine_loss": inputs.pop("fine_labels")}
        targets = [inputs.pop(name) for name in ("teacher_logits", "taught") if name in inputs]
        weights = {
            "tagging_loss": args.tagging_weight,
            "coarse_loss": args.coarse_weight,
            "fine_loss": args.fine_weight,
            "sentence_vector_loss": args.sentence_vector_weight,
            "distillation_loss": args.distillation_weight,
        }
        contrast = bool(args.coarse_weight or args.fine_weight)
        outputs = model(**inputs, output_embeddings=contrast)
        terms = {"tagging_loss": outputs.loss.mean()}
        if contrast:
            terms |= self._contrastive_terms(outputs, inputs, classes)
        if targets:
            softness = args.distillation_temperature
            terms["distillation_loss"] = distillation_loss(outputs.logits, *targets, temperature=softness)
        if args.sentence_vector_weight:
            tokenizer = self.processing_class.tokenizer
            with self.accelerator.autocast():  # which by itself covers only the whole model's forward pass
                terms["sentence_vector_loss"] = sentence_vector_loss(
                    self.model.encoder, self.sentence_teacher, tokenizer, inputs
                )
        loss = sum(weights[name] * term for name, term in terms.items())
        if args.l2_weight:
            norms = [parameter.norm() for parameter in self.model.parameters() if parameter.requires_grad]
            terms["l2_norm"] = torch.stack(norms).norm()
            loss = loss + args.l2_weight * terms["l2_norm"]
        self.record_terms(terms)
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

    def evaluation_loop(self, dataloader: Any, *args: Any, metric_key_prefix: str = "eval", **kwargs: Any) -> Any:
        """Score what the pipeline returns, so that no label reaches the model. The predictions are lists of spans."""
        records = list(dataloader.dataset)
        schemas = self._schemas_for(records)
        queries = [{"text": r["text"], "slots": r.get("slots") or schemas[schema_key(r)]} for r in records]
        fill = SlotFillingPipeline(model=self.model.eval(), processor=self.processing_class, device=self.model.device)
        with self.accelerator.split_between_processes(queries) as share:
            predictions = gather_object([entity_spans(entities) for entities in fill(share)])[: len(records)]
        references = [record["spans"] for record in records]
        scores = span_scores(predictions, references)
        return self.evaluated(records, predictions, references, scores, prefix=metric_key_prefix)


def warn_of_overlaps(records: Any) -> None:
    spans = [record["spans"] or [] for record in records]
    if count := sum(len(own) - len(drop_overlaps(own)) for own in spans):
        logger.warning(f"training leaves out {count:,} spans that overlap a longer one")
