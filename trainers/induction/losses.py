"""The two contrastive losses of slot induction. `segments` is `[rows, tokens]`: each token's segment from 1, else 0."""

import torch
from torch import Tensor
from torch.nn import functional as F

from ...modeling.pooling import mean_states


def segment_loss(states: Tensor, segments: Tensor, *, temperature: float) -> Tensor:
    """SegCL (Eq. 3), for each row: its [CLS] state should be nearer its segments than as many random ones."""
    sentence = F.normalize(states[:, 0], dim=1)
    own, random = (_direction(states, ids) for ids in (segments, random_segments(segments)))
    return _info_nce(sentence, own, random, temperature)


def sentence_loss(states: Tensor, segments: Tensor, *, temperature: float, crop_ratio: float = 0.0) -> Tensor:
    """SentCL (Eq. 4), for each anchor: its segments should be nearer those of its positive than of its negative.

    The rows are the anchors, then their positives, then their negatives. Only anchors are cropped.
    """
    anchors, *others = segments.chunk(3)
    cropped = torch.cat([crop_segments(anchors, crop_ratio), *others])
    anchor, positive, negative = _direction(states, cropped).chunk(3)
    return _info_nce(anchor, positive, negative, temperature)


def random_segments(segments: Tensor) -> Tensor:
    """As many segments in each row, cut at random gaps between its tokens."""
    inside = segments > 0
    cuts = _choose(inside & inside.roll(1, 1), segments.amax(1) - 1)
    return (cuts.cumsum(1) + 1) * inside


def crop_segments(segments: Tensor, ratio: float) -> Tensor:
    """Remove this share of each row's segments at random, rounded up, but never all of them."""
    counts = segments.amax(1)
    ids = torch.arange(int(counts.max()) + 1, device=segments.device)
    wanted = (ratio * counts - 1e-4).ceil().long()  # 0.2 * 15 is just over 3 in floating point
    removed = _choose((ids > 0) & (ids <= counts[:, None]), wanted.minimum(counts - 1))
    return segments.masked_fill(removed.gather(1, segments), 0)


def masked_segments(segments: Tensor, ratio: float) -> Tensor:
    """The tokens of the segments that cropping would remove."""
    return crop_segments(segments, ratio) != segments


def _choose(allowed: Tensor, counts: Tensor) -> Tensor:
    """Mark `counts[row]` of each row's allowed places, at random."""
    draws = torch.rand(allowed.shape, device=allowed.device).masked_fill(~allowed, 2)
    return draws.argsort(1).argsort(1) < counts[:, None]


def _direction(states: Tensor, segments: Tensor) -> Tensor:
    """The mean of each row's unit segment vectors (Eq. 2). The product of two is their segments' mean cosine."""
    vectors = F.normalize(mean_states(states, segments), dim=2)
    return vectors.sum(1) / vectors.any(2).sum(1, keepdim=True).clamp(min=1)


def _info_nce(anchor: Tensor, positive: Tensor, negative: Tensor, temperature: float) -> Tensor:
    return F.softplus((anchor * (negative - positive)).sum(1) / temperature)
