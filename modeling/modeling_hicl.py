"""HiCL (Zhang and Zhang, 2023): an encoder, a CRF tagger and Gaussian heads, for slots given at run time."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import initialization
from transformers.utils import ModelOutput

from .bilstm import BiLSTM
from .checkpoint import SlotwisePreTrainedModel
from .configuration_hicl import JOINT_ENCODERS, HiCLConfig
from .crf import CRF, IMPOSSIBLE, best_tags, log_likelihood, span_probabilities, tag_kinds
from .pooling import mean_states, present_ids

_TOKENS_PER_PASS = 2048
_PADDING_PER_PASS = 48  # tokens that cost about as much as starting another pass
_SIMILARITY_SCALE = 16.0
_EXAMPLE_BONUS = 4.0


@dataclass
class SlotFillingOutput(ModelOutput):
    """
    Args:
        loss: The CRF's negative log-likelihood, summed over slots and averaged over texts.
        logits: `[texts, words, 1 + slots, 2]`, the B and I scores relative to O. Slot 0 is "none of these slots".
        tags: `[texts, words]`, the best tags: 0 for O, `1 + 2k` for B of slot k and `2 + 2k` for I. Not in training.
        scores: `[texts, words]`, each span's probability, at its last word. Not in training.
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


class JointHead(nn.Module):
    """Scores a word's place in a value, whatever the slot, apart from which slot it is most like."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.boundary = nn.Sequential(nn.Linear(2 * size, size // 2), nn.GELU(), nn.Linear(size // 2, 3))
        self.word = nn.Linear(size, size)
        self.slot = nn.Linear(size, size)

    def forward(self, words: Tensor, previous: Tensor, slots: Tensor) -> Tensor:
        """`[rows, words, slots, 4]`: the scores for B, I and no slot, which are alike for all slots, and similarity."""
        # Residual projections keep the similarities that the encoder was pretrained with.
        queries = F.normalize(words + self.word(words), dim=-1)
        keys = F.normalize(slots + self.slot(slots), dim=-1)
        similarity = _SIMILARITY_SCALE * queries @ keys.mT
        shared = self.boundary(torch.cat([words, previous], -1))[:, :, None].expand(*similarity.shape, 3)
        return torch.cat([shared, similarity[..., None]], -1)


class HiCLForSlotFilling(SlotwisePreTrainedModel):
    """Finds the values of any slots in utterances. `HiCLProcessor` makes its inputs and reads its outputs."""

    config_class = HiCLConfig
    pipeline_impl = "pipeline_hicl.SlotFillingPipeline"
    _auto_class = "AutoModel"
    _keep_in_fp32_modules_strict = ["crf"]

    def __init__(self, config: HiCLConfig) -> None:
        super().__init__(config, BiLSTM(config.encoder_config) if config.encoder_type == "bilstm" else None)
        size = self.encoder.config.hidden_size
        self.head = JointHead(size) if config.query_layout == "joint" else nn.Linear(size, 3)
        self.crf = CRF(3, batch_first=True)
        self.mean = nn.Linear(size, config.embedding_size)
        self.variance = nn.Linear(size, config.embedding_size) if config.distance == "kl" else None
        self.post_init()

    def _init_weights(self, module: nn.Module) -> None:
        super()._init_weights(module)
        if isinstance(module, CRF):
            for parameter in module.parameters():
                initialization.zeros_(parameter)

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
        **kwargs: Any,
    ) -> SlotFillingOutput:
        """A row holds a window of one text and a group of its slots; the outputs are joined per text again.

        Args:
            word_ids, slot_ids: `[rows, tokens]`, the row's word or slot that each token is part of, from 1; else 0.
            row_offsets: `[rows, 3]`, the row's text, and how many of that text's words and slots precede the row's.
            example_tags: `[texts, words, slots]`, 1 where one of a slot's example values starts, 2 where it goes on.
            labels: `[texts, words]`, coded like the output's `tags`.
        """
        if word_ids is None or slot_ids is None or row_offsets is None or example_tags is None:
            raise ValueError(
                "this model needs slots as well as text: call it on processor(texts, slots=[...]), or give "
                'pipeline("token-classification", trust_remote_code=True) the checkpoint\'s folder or Hub id'
            )
        types = torch.zeros_like(input_ids) if token_type_ids is None else token_type_ids
        states = self._encode(input_ids, attention_mask, types, slot_ids)
        words = mean_states(states, word_ids)
        if isinstance(self.head, JointHead):
            before_word = word_ids.roll(-1, 1) * (word_ids.roll(-1, 1) != word_ids)
            row_scores = self.head(words, mean_states(states, before_word), mean_states(states, slot_ids)).float()
        else:
            row_scores = self.head(words).float()[:, :, None]

        row, word, slot = (present_ids(word_ids)[:, :, None] & present_ids(slot_ids)[:, None]).nonzero(as_tuple=True)
        cells = (row_offsets[row, 0], row_offsets[row, 1] + word, row_offsets[row, 2] + slot)
        scores = row_scores.new_zeros(*example_tags.shape, row_scores.shape[-1])
        scores[cells] = row_scores[row, word, slot]
        scored = torch.zeros_like(example_tags, dtype=torch.bool)
        scored[cells] = True

        with torch.autocast(states.device.type, enabled=False):
            output = self._tag(self._logits(scores, scored, example_tags), scored, labels)
        if output_embeddings:
            output["word_states"], output["mean"] = words, self.mean(words.relu())
            if self.variance is not None:
                output["variance"] = F.elu(self.variance(words.relu()).float()) + 1
        return SlotFillingOutput(**output)

    def _encode(self, input_ids: Tensor, attention_mask: Tensor, token_type_ids: Tensor, slot_ids: Tensor) -> Tensor:
        """Run rows of like length together, since padding costs as much as text."""
        if self.config.encoder_type == "bilstm":
            return self.encoder(input_ids, attention_mask, slot_ids if self.config.query_layout == "joint" else None)[0]
        lengths, order = attention_mask.sum(1).sort(descending=True)
        states, start = [], 0
        while start < len(order):
            width = int(lengths[start])
            padding = (width - lengths[start : start + max(_TOKENS_PER_PASS // width, 1)]).cumsum(0)
            stop = start + int((padding <= _PADDING_PER_PASS).sum())
            ids, mask, types, slots = (
                tensor[order[start:stop], :width] for tensor in (input_ids, attention_mask, token_type_ids, slot_ids)
            )
            inputs = (
                self._joint_inputs(mask, slots) if self.config.query_layout == "joint" else {"attention_mask": mask}
            )
            if getattr(self.encoder.config, "type_vocab_size", 0) > 1:
                inputs["token_type_ids"] = types
            states.append(F.pad(self.encoder(input_ids=ids, **inputs)[0], (0, 0, 0, input_ids.shape[1] - width)))
            start = stop
        return torch.cat(states)[order.argsort()]

    def _joint_inputs(self, attention_mask: Tensor, slot_ids: Tensor) -> dict[str, Tensor]:
        """Every slot starts at the position after the utterance, and sees the utterance but no other slot."""
        real, in_slot = attention_mask.bool(), slot_ids > 0
        index = torch.arange(slot_ids.shape[1], device=slot_ids.device)
        segment_start = (index * (slot_ids != slot_ids.roll(1, 1))).cummax(1).values
        positions = (index - segment_start + in_slot * (real & ~in_slot).sum(1, keepdim=True)) * real
        if JOINT_ENCODERS[self.encoder.config.model_type]:
            positions = positions + self.encoder.config.pad_token_id + 1
        hidden = in_slot[:, :, None] & in_slot[:, None] & (slot_ids[:, :, None] != slot_ids[:, None]) | ~real[:, None]
        dtype = self.encoder.dtype  # additive, because eager attention misreads a boolean mask
        return {"attention_mask": hidden[:, None].to(dtype) * torch.finfo(dtype).min, "position_ids": positions}

    def _logits(self, scores: Tensor, scored: Tensor, example_tags: Tensor) -> Tensor:
        """Turn the head's scores, gathered per text, into B and I scores for "no slot" and for each slot."""
        allowed = F.pad(scored, (1, 0), value=self.config.query_layout == "joint")
        biases = (self.config.value_bias, self.config.length_bias, self.config.no_slot_bias)
        value_bias, length_bias, no_slot_bias = (0, 0, 0) if self.training else biases
        if self.config.query_layout == "joint":
            shared = scores[..., :3].sum(2, keepdim=True) / scored.sum(2).clamp(min=1)[..., None, None]
            types = torch.cat([shared[..., 2] + no_slot_bias, scores[..., 3]], 2).masked_fill(~allowed, IMPOSSIBLE)
            logits = shared[..., :2] + types.log_softmax(2)[..., None]
        else:
            logits = F.pad(scores[..., 1:] - scores[..., :1], (0, 0, 1, 0))
        listed = F.pad(F.one_hot(example_tags, 3)[..., 1:], (0, 0, 1, 0))
        if not self.training:  # and a listed value should end where it does in the list
            after_listed = (F.pad(example_tags, (0, 0, 1, -1)) > 0) & (example_tags == 0)
            listed[:, :, 1:, 1] -= after_listed.long()
        logits = logits + _EXAMPLE_BONUS * listed + logits.new_tensor([value_bias, value_bias + length_bias])
        return logits.masked_fill(~allowed[..., None], IMPOSSIBLE)

    def _tag(self, logits: Tensor, scored: Tensor, labels: Tensor | None) -> dict[str, Tensor]:
        lengths = scored.any(2).sum(1).clamp(min=1)
        output = {"logits": logits}
        if labels is not None and self.config.query_layout == "joint":
            output["loss"] = -log_likelihood(self.crf, logits, labels.clamp(min=0), lengths).mean()
        elif labels is not None:
            text, slot = scored[:, 0].nonzero(as_tuple=True)  # the paper's queries, each tagged by itself
            tags = tag_kinds(labels[text]) * ((labels[text] - 1) // 2 == slot[:, None] + 1)
            emissions = F.pad(logits[text, :, slot + 1], (1, 0))
            total = self.crf(emissions, tags, scored[text, :, slot]) if len(text) else 0 * logits.sum()
            output["loss"] = -total / len(labels)
        if not self.training:
            output["tags"] = best_tags(self.crf, logits, lengths)
            output["scores"] = span_probabilities(self.crf, logits, output["tags"], lengths)
        return output
