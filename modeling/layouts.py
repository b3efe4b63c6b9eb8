"""The filler's head for each query layout: its attention mask, its scores and its loss.

In each, a word of a slot's example value gets a bonus, and the word after it a penalty for going on. Each decodes with
the CRF's transitions tied over all slots; `joint` and `token` also train so, which makes their slots compete.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from .bilstm import BiLSTM
from .configuration_hicl import JOINT_ENCODERS, HiCLConfig
from .crf import CRF, log_likelihood, tag_kinds
from .decoding import IMPOSSIBLE
from .pooling import mean_states

_SIMILARITY_SCALE = 16.0
_EXAMPLE_BONUS = 4.0  # for words that are one of a slot's example values, unless the model has learned its own
# What `hints` adds to: the bonuses for an example's B, its I and ending with it; for an expected slot's type and value.
_HINT_PRIORS = (_EXAMPLE_BONUS, _EXAMPLE_BONUS, _EXAMPLE_BONUS, 3.0, 0.0)
_CLAUSE_WEIGHT = 4.0  # a text of clauses counts as so many words
_NAME_SLOPE = 0.4  # by which the first of a query's states leans to its first tokens, which are its name
_FIRMER_END = 0.5  # for an example, outside training: users list whole values more often than augmentation does


class JointLayout(nn.Module):
    """One row for all slots. A word's score is a boundary score, plus a softmax over its similarity to the slots.

    The softmax has a class for "no slot", which takes the values that nobody asked for. So the boundary score need
    not depend on the schema, and `discover` finds values with it.
    """

    def __init__(self, size: int, config: HiCLConfig) -> None:
        super().__init__()
        self.boundary = nn.Sequential(nn.Linear(2 * size, size // 2), nn.GELU(), nn.Linear(size // 2, 3))
        self.word = nn.Linear(size, size)
        self.slot = nn.Linear(size, size)
        self.hints = nn.Linear(size // 2, len(_HINT_PRIORS)) if config.learned_hints else None

    def encoder_inputs(self, encoder: Any, attention_mask: Tensor, slot_ids: Tensor) -> dict[str, Tensor]:
        """Every slot starts at the position after the utterance, and sees the utterance but no other slot."""
        if isinstance(encoder, BiLSTM):  # which has no attention, and reads each by itself
            return {"attention_mask": attention_mask, "segment_ids": slot_ids}
        real, in_slot, together = attention_mask > 0, slot_ids > 0, slot_ids[:, :, None] == slot_ids[:, None]
        index = torch.arange(slot_ids.shape[1], device=slot_ids.device)
        in_segment = (together & (index < index[:, None])).sum(2)
        positions = (in_segment + in_slot * (real & ~in_slot).sum(1, keepdim=True)) * attention_mask
        if JOINT_ENCODERS[encoder.config.model_type]:
            positions = positions + encoder.config.pad_token_id + 1
        hidden = in_slot[:, :, None] & in_slot[:, None] & ~together | ~real[:, None]
        dtype = encoder.dtype  # additive, because eager attention misreads a boolean mask
        return {"attention_mask": hidden[:, None].to(dtype) * torch.finfo(dtype).min, "position_ids": positions}

    def row_scores(
        self, states: Tensor, words: Tensor, word_ids: Tensor, slot_ids: Tensor, numbers: tuple[Tensor, Tensor]
    ) -> Tensor:
        """`[rows, words, slots, scores]`: similarity; then B, I, no slot and the hints' weights, alike for all."""
        following = F.pad(word_ids[:, 1:], (0, 1))
        previous = mean_states(states, following * (following != word_ids), numbers[0])
        slots = mean_states(states, slot_ids, numbers[1])
        # Residual projections keep the similarities that the encoder was pretrained with.
        queries = F.normalize(words + self.word(words), dim=-1)
        keys = F.normalize(slots + self.slot(slots), dim=-1)
        similarity = _SIMILARITY_SCALE * queries @ keys.mT
        place = self.boundary[1](self.boundary[0](torch.cat([words, previous], -1)))
        shared = self.boundary[2](place)
        if self.hints is not None:
            shared = torch.cat([shared, self.hints(place)], -1)
        return torch.cat([similarity[..., None], shared[:, :, None].expand(*similarity.shape, -1)], -1)

    def logits(
        self, scores: Tensor, scored: Tensor, example_tags: Tensor, expected: Tensor, no_slot_bias: float
    ) -> tuple[Tensor, Tensor]:
        """The B and I scores of "no slot" and of each slot, and which of them a word may have."""
        allowed = torch.cat([torch.ones_like(scored[..., :1]), scored], 2)
        shared = scores[..., 1:].sum(2, keepdim=True) / scored.sum(2).clamp(min=1)[..., None, None]
        types = torch.cat([shared[..., 2] + no_slot_bias, scores[..., 0]], 2)
        if self.hints is None:
            hinted = _EXAMPLE_BONUS * _example_scores(example_tags, closing=float(not self.training))
        else:
            weights, asked = shared[..., 3:] + shared.new_tensor(_HINT_PRIORS), F.pad(expected, (1, 0))[:, None]
            types = types + weights[..., 3] * asked
            begin, inside, closing = weights[..., :3].unbind(3)
            hinted = _example_scores(example_tags, begin, inside, closing + _FIRMER_END * (not self.training))
            hinted = hinted + (weights[..., 4] * asked)[..., None]
        return shared[..., :2] + types.masked_fill(~allowed, IMPOSSIBLE).log_softmax(2)[..., None] + hinted, allowed

    def loss(self, crf: CRF, logits: Tensor, scored: Tensor, labels: Tensor, in_clauses: Tensor) -> Tensor:
        """The CRF's; but of a text `in_clauses`, the mean of its words' own.

        Summed over a clause, the words' similarities would make every mistaken tool a near certainty, and training
        would flatten them before it learned anything else.
        """
        tags, lengths = labels.clamp(min=0), scored.any(2).sum(1).clamp(min=1)
        by_word = F.cross_entropy(F.pad(logits.flatten(2), (1, 0)).mT, labels, reduction="none").sum(1) / lengths
        losses = torch.where(in_clauses > 0, _CLAUSE_WEIGHT * by_word, -log_likelihood(crf, logits, tags, lengths))
        return (losses * (labels[:, 0] >= 0)).mean()


class TokenLayout(JointLayout):
    """`JointLayout`'s scores, for slots that were encoded alone. Each joins the utterance as a few pooled states.

    They have no positions, so their order cannot matter, and a long description costs nothing once it is cached.
    """

    def __init__(self, size: int, config: HiCLConfig) -> None:
        super().__init__(size, config)
        self.query_layer = config.query_layer
        self.pooling = nn.Linear(size, config.query_tokens)
        self.meaning = nn.Linear(size, size)

    def encode(
        self, encoder: Any, input_ids: Tensor, attention_mask: Tensor, types: Tensor, slot_ids: Tensor, queries: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The rows' last states, and `[rows, query_tokens, 2 * hidden]`: each row as a query for another.

        `input_ids` may stop where the longest utterance does. `queries` are the states of the slots' tokens, in place.
        Their first halves join the utterance, and their second halves are added to what comes of those.
        """
        real, in_slot, width = attention_mask > 0, slot_ids > 0, input_ids.shape[1]
        in_text = real & ~in_slot
        ids = input_ids.masked_fill(~in_text[:, :width], encoder.config.pad_token_id)
        typed = encoder.config.type_vocab_size > 1
        states = encoder.embeddings(input_ids=ids, token_type_ids=types[:, :width] * typed)
        least = torch.finfo(states.dtype).min
        mask = (~in_text[:, None, None, :width]).to(states.dtype) * least
        for layer in encoder.encoder.layer[: self.query_layer]:
            states = layer(states, mask)
        early = F.pad(states, (0, 0, 0, slot_ids.shape[1] - width))
        joining, own = queries.to(early.dtype).chunk(2, -1)
        states = torch.where(in_slot[..., None], joining, early)
        apart = in_slot[:, :, None] & in_slot[:, None] & (slot_ids[:, :, None] != slot_ids[:, None])
        hidden = apart | ~real[:, None]
        mask = hidden[:, None].to(states.dtype) * least
        for layer in encoder.encoder.layer[self.query_layer :]:
            states = layer(states, mask)
        place = torch.arange(in_text.shape[1], device=in_text.device)
        inner = (place > 0) & (place < in_text.sum(1, keepdim=True) - 1)  # [CLS] and [SEP] would drown a short name
        scores = self.pooling(states).float()
        scores = scores - F.pad(_NAME_SLOPE * place[:, None], (0, scores.shape[2] - 1))
        shares = scores.masked_fill(~inner[..., None], IMPOSSIBLE).softmax(1).mT.to(states.dtype)
        meant = shares @ states
        return states + own * in_slot[..., None], torch.cat([shares @ early + self.meaning(meant), meant], -1)


class PerSlotLayout(nn.Linear):
    """The paper's: a row for each slot, tagged for that slot alone. Its methods are those of `JointLayout`."""

    def __init__(self, size: int, config: HiCLConfig) -> None:
        super().__init__(size, 3)

    def encoder_inputs(self, encoder: Any, attention_mask: Tensor, slot_ids: Tensor) -> dict[str, Tensor]:
        return {"attention_mask": attention_mask}

    def row_scores(
        self, states: Tensor, words: Tensor, word_ids: Tensor, slot_ids: Tensor, numbers: tuple[Tensor, Tensor]
    ) -> Tensor:
        """`[rows, words, 1, 3]`: O, B and I."""
        return self(words)[:, :, None]

    def logits(
        self, scores: Tensor, scored: Tensor, example_tags: Tensor, expected: Tensor, no_slot_bias: float
    ) -> tuple[Tensor, Tensor]:
        hinted = _EXAMPLE_BONUS * _example_scores(example_tags, closing=float(not self.training))
        allowed = torch.cat([torch.zeros_like(scored[..., :1]), scored], 2)
        return F.pad(scores[..., 1:] - scores[..., :1], (0, 0, 1, 0)) + hinted, allowed

    def loss(self, crf: CRF, logits: Tensor, scored: Tensor, labels: Tensor, in_clauses: Tensor) -> Tensor:
        """The paper's queries, each tagged by itself."""
        text, slot = (scored[:, 0] & (labels[:, :1] >= 0)).nonzero(as_tuple=True)
        tags = tag_kinds(labels[text]) * ((labels[text] - 1) // 2 == slot[:, None] + 1)
        emissions = F.pad(logits[text, :, slot + 1], (1, 0))
        return -(crf(emissions, tags, scored[text, :, slot]) if len(text) else 0 * logits.sum()) / len(labels)


LAYOUTS = {"joint": JointLayout, "token": TokenLayout, "per_slot": PerSlotLayout}


def _example_scores(
    tags: Tensor, begin: Tensor | float = 1.0, inside: Tensor | float = 1.0, closing: Tensor | float = 1.0
) -> Tensor:
    """`[texts, words, 1 + slots, 2]`: bonuses for an example's B and I, and a penalty for an I just after it."""
    after = (F.pad(tags, (0, 0, 1, 0))[:, :-1] > 0) & (tags == 0)
    return F.pad(torch.stack([begin * (tags == 1), inside * (tags == 2) - closing * after], 3), (0, 0, 1, 0))
