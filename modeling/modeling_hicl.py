"""HiCL (Zhang and Zhang, 2023): an encoder, a CRF tagger and Gaussian heads, for slots given at run time.

Where the paper and its released code differ, this follows the paper: a `per_slot` row names the other slots, the
Gaussian heads are trained, there is one weighted loss, and decoding uses the CRF. The contrastive losses compare the
utterances' words, not the prompt's tokens.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import initialization
from transformers.utils import ModelOutput

from .bilstm import BiLSTM
from .checkpoint import SlotwisePreTrainedModel
from .configuration_hicl import HiCLConfig
from .crf import CRF, transitions_of
from .decoding import IMPOSSIBLE, decode
from .layouts import LAYOUTS
from .micro_batches import MicroBatches, by_length
from .pooling import mean_states
from .query_cache import QueryCache


@dataclass
class SlotFillingOutput(ModelOutput):
    """
    Args:
        loss: The CRF's negative log-likelihood, summed over slots and averaged over texts.
        logits: `[texts, words, 1 + slots, 2]`, the B and I scores relative to O. Slot 0 is "none of these slots".
        tags: `[texts, words]`, the best tags: 0 for O, `1 + 2k` for B of slot k and `2 + 2k` for I. Not in training.
        scores: `[texts, words]`, each span's probability, at its last word. Not in training.
        candidates: `[spans, 5]`, with `output_candidates`: each likely span's text, first and last word, slot and
            probability.
        summaries: `[rows, hidden]`, alone, with `summaries_only`: the mean state of the tokens outside slots.
        word_states: `[rows, words, hidden]`, with `output_embeddings`.
        mean, variance: `[rows, words, embedding_size]`, likewise: what the contrastive losses compare (Eq. 2).
    """

    loss: Tensor | None = None
    logits: Tensor | None = None
    tags: Tensor | None = None
    scores: Tensor | None = None
    word_states: Tensor | None = None
    mean: Tensor | None = None
    variance: Tensor | None = None
    candidates: Tensor | None = None
    summaries: Tensor | None = None


class HiCLForSlotFilling(SlotwisePreTrainedModel):
    """Finds the values of any slots in utterances. `HiCLProcessor` makes its inputs and reads its outputs."""

    config_class = HiCLConfig
    pipeline_impl = "pipeline_hicl.SlotFillingPipeline"
    _auto_class = "AutoModel"
    _keep_in_fp32_modules_strict = ["crf"]

    def __init__(self, config: HiCLConfig) -> None:
        super().__init__(config, BiLSTM(config.encoder_config) if config.encoder_type == "bilstm" else None)
        size = self.encoder.config.hidden_size
        self.head: Any = LAYOUTS[config.query_layout](size, config)
        self.crf = CRF(3, batch_first=True)
        self.mean = nn.Linear(size, config.embedding_size)
        self.variance = nn.Linear(size, config.embedding_size) if config.distance == "kl" else None
        self._cache = QueryCache()
        self._cached_weights: list[tuple[int, int]] = []
        self.register_load_state_dict_post_hook(_forget_queries)
        self.post_init()

    def _init_weights(self, module: nn.Module) -> None:
        super()._init_weights(module)
        if isinstance(module, CRF):
            for parameter in module.parameters():
                initialization.zeros_(parameter)
        elif module is getattr(self.head, "meaning", None):  # so that a joint filler works in the token layout at once
            initialization.zeros_(module.weight)

    def _copy_encoder(self, source: Any) -> None:
        if self.config.encoder_type == "bilstm" and not hasattr(source, "lstm"):
            self.get_input_embeddings().load_state_dict(source.get_input_embeddings().state_dict())
        else:
            super()._copy_encoder(source)

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        token_type_ids: Tensor | None = None,
        word_ids: Tensor | None = None,
        slot_ids: Tensor | None = None,
        row_offsets: Tensor | None = None,
        example_tags: Tensor | None = None,
        labels: Tensor | None = None,
        output_embeddings: bool = False,
        expected_slots: Tensor | None = None,
        output_candidates: bool = False,
        summaries_only: bool = False,
        new_slots: Tensor | None = None,
        query_ids: Tensor | None = None,
        in_clauses: Tensor | None = None,
        **kwargs: Any,
    ) -> SlotFillingOutput:
        """A row holds a window of one text and a group of its slots; the outputs are joined per text again.

        Args:
            word_ids, slot_ids: `[rows, tokens]`, the row's word or slot that each token is part of, from 1; else 0.
            row_offsets: `[rows, 3]`, the row's text, and how many of that text's words and slots precede the row's.
            example_tags: `[texts, words, slots]`, 1 where one of a slot's example values starts, 2 where it goes on.
            labels: `[texts, words]`, coded like the output's `tags`. A text whose labels are -100 adds no loss.
            expected_slots: `[texts, slots]`, 1 for the slots that the speaker was just asked for.
            new_slots: `[texts, slots]`, 1 for the slots that the model was not trained on.
            query_ids: `[queries, tokens]`, padded with -1: in the `token` layout, each slot's text. The `input_ids` of
                a slot's tokens then number the states that these give, `query_tokens` each.
            in_clauses: `[texts]`, 1 where the labels cut a text into clauses, of which each word is scored by itself.
        """
        if word_ids is None or slot_ids is None or row_offsets is None or example_tags is None:
            raise ValueError(
                "this model needs slots as well as text: call it on processor(texts, slots=[...]), or give "
                'pipeline("token-classification", trust_remote_code=True) the checkpoint\'s folder or Hub id'
            )
        device = input_ids.device
        types = torch.zeros_like(input_ids) if token_type_ids is None else token_type_ids
        marks = [torch.zeros_like(example_tags[:, 0]) if m is None else m for m in (expected_slots, new_slots)]
        batches = MicroBatches(*(tensor.cpu().numpy() for tensor in (attention_mask, word_ids, slot_ids, row_offsets)))
        numbers = [torch.as_tensor(numbers, device=device) for numbers in (batches.word_numbers, batches.slot_numbers)]
        queries = None if query_ids is None else self._query_states(query_ids)
        outputs = []
        for part in by_length(batches.lengths, on_cpu=device.type == "cpu"):
            index = torch.as_tensor(part[0], device=device), part[1]
            ids, *others = (tokens[index] for tokens in (input_ids, attention_mask, types, word_ids, slot_ids))
            joining = []
            if queries is not None:
                joining = [F.embedding(ids * (others[-1] > 0), queries)]
                ids = ids[:, : batches.text_lengths[part[0]].max()]
            outputs.append(self.score_rows(ids, *others, *numbers, *joining)[:3])
        row_scores, summaries, words = map(torch.cat, zip(*outputs, strict=True))
        if summaries_only:
            return SlotFillingOutput(summaries=summaries[batches.order.argsort()])

        scored = batches.scored(example_tags.shape)
        scores = row_scores.new_zeros(*scored.shape, row_scores.shape[-1])
        scores[batches.text_cells] = row_scores[batches.row_cells]
        with torch.autocast(device.type, enabled=False):
            mask = torch.as_tensor(scored, device=device)
            output = {"logits": (logits := self.score_texts(scores, mask, example_tags, *marks))}
            if labels is not None:
                in_clauses = torch.zeros_like(labels[:, 0]) if in_clauses is None else in_clauses
                output["loss"] = self.head.loss(self.crf, logits, mask, labels, in_clauses)
        if not self.training:
            output |= self._decode(logits, scored.any(2).sum(1), output_candidates)
        if output_embeddings:
            output |= self._embeddings(words[batches.order.argsort()])
        return SlotFillingOutput(**output)

    def score_rows(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        token_type_ids: Tensor,
        word_ids: Tensor,
        slot_ids: Tensor,
        word_numbers: Tensor,
        slot_numbers: Tensor,
        queries: Tensor | None = None,
    ) -> tuple[Tensor, ...]:
        """The network's first half: each row's scores, its summary and its words' states. `torch.export` takes it.

        The `token` layout takes `queries`, the states of the slots' tokens, and also gives each row as a query.
        """
        as_query = []
        if queries is not None:
            states, *as_query = self.head.encode(
                self.encoder, input_ids, attention_mask, token_type_ids, slot_ids, queries
            )
        else:
            inputs = self.head.encoder_inputs(self.encoder, attention_mask, slot_ids)
            if getattr(self.encoder.config, "type_vocab_size", 0) > 1 and not isinstance(self.encoder, BiLSTM):
                inputs["token_type_ids"] = token_type_ids
            states = self.encoder(input_ids=input_ids, **inputs)[0]
        words = mean_states(states, word_ids, word_numbers)
        summaries = mean_states(states, attention_mask * (slot_ids == 0), word_numbers[:1])[:, 0]
        scores = self.head.row_scores(states, words, word_ids, slot_ids, (word_numbers, slot_numbers))
        return scores.float(), summaries, words, *as_query

    def _query_states(self, ids: Tensor) -> Tensor:
        """`[queries * query_tokens, 2 * hidden]`. They are kept between calls, until the weights may have changed."""
        if self.training or torch.is_grad_enabled() or torch.is_autocast_enabled(ids.device.type):
            self._cache.clear()
            return self._encode_queries(ids).flatten(0, 1)
        weights = [(own.data_ptr(), 0 if own.is_inference() else own._version) for own in self.parameters()]
        if weights != self._cached_weights:  # they were moved, cast or written to
            self._cache.clear()
            self._cached_weights = weights

        def encode(new: np.ndarray) -> np.ndarray:
            return self._encode_queries(ids.new_tensor(new)).float().cpu().numpy()

        return torch.from_numpy(self._cache(ids.cpu().numpy(), encode)).to(ids.device).flatten(0, 1)

    def _encode_queries(self, ids: Tensor) -> Tensor:
        parts = list(by_length((ids >= 0).sum(1).cpu().numpy(), on_cpu=ids.device.type == "cpu"))
        states = []
        for rows, width in parts:
            own = ids[torch.as_tensor(rows, device=ids.device), width]
            none = torch.zeros_like(own)  # of the second token type, as the slots of a joint row are
            blank = none[..., None].expand(-1, -1, 2)
            states.append(self.head.encode(self.encoder, own, own >= 0, none + 1, none, blank)[1])
        order = np.concatenate([rows for rows, _ in parts]).argsort()
        return torch.cat(states)[torch.as_tensor(order, device=ids.device)]

    def score_texts(
        self, scores: Tensor, scored: Tensor, example_tags: Tensor, expected_slots: Tensor, new_slots: Tensor
    ) -> Tensor:
        """The second half, which is also exported: the rows' scores, joined per text, to the output's `logits`."""
        biases = (self.config.value_bias, self.config.length_bias, self.config.no_slot_bias)
        value_bias, length_bias, no_slot_bias = (0, 0, 0) if self.training else biases
        if self.config.new_slot_bias and not self.training:  # to the similarity, which is the first score
            scores = scores + F.pad(self.config.new_slot_bias * new_slots[:, None, :, None], (0, scores.shape[3] - 1))
        logits, allowed = self.head.logits(scores, scored, example_tags, expected_slots, no_slot_bias)
        logits = logits + logits.new_tensor([value_bias, value_bias + length_bias])
        logits = logits if self.training else logits / self.config.score_temperature
        return logits.masked_fill(~allowed[..., None], IMPOSSIBLE)

    def _decode(self, logits: Tensor, lengths: Any, with_candidates: bool) -> dict[str, Tensor]:
        scores = logits.detach().cpu().numpy()
        tags, chances, candidates = decode(transitions_of(self.crf), scores, lengths, candidates=with_candidates)
        output = {"tags": torch.from_numpy(tags).to(logits.device), "scores": logits.new_tensor(chances)}
        return output if candidates is None else output | {"candidates": torch.from_numpy(candidates)}

    def _embeddings(self, words: Tensor) -> dict[str, Tensor]:
        output = {"word_states": words, "mean": self.mean(words.relu())}
        if self.variance is not None:
            output["variance"] = F.elu(self.variance(words.relu()).float()) + 1
        return output


def _forget_queries(model: HiCLForSlotFilling, _: Any) -> None:
    model._cache.clear()
