import math

import pytest
import torch
from torch.distributions import Independent, Normal, kl_divergence

from slotwise.trainers.filler.losses import contrastive_loss, pairwise_distances, pairwise_symmetric_kl


def test_pairwise_kl_equals_torch_distributions():
    torch.manual_seed(0)
    mean, variance = torch.randn(9, 100), torch.rand(9, 100) + 0.2
    rows = Independent(Normal(mean[:, None], variance[:, None].sqrt()), 1)
    columns = Independent(Normal(mean[None], variance[None].sqrt()), 1)
    expected = (kl_divergence(rows, columns) + kl_divergence(columns, rows)) / 2
    torch.testing.assert_close(pairwise_symmetric_kl(mean, variance), expected, atol=1e-3, rtol=1e-5)


@pytest.mark.parametrize(("distance", "expected"), [("euclidean", 5), ("cosine", 1)])
def test_point_distances(distance, expected):
    assert pairwise_distances(torch.tensor([[3.0, 0], [0, 4]]), None, distance)[0, 1].item() == pytest.approx(expected)


def test_contrastive_loss_is_equation_6_over_words_with_a_positive():
    distances = torch.tensor([[0.0, 1, 2], [1, 0, 4], [2, 4, 0]])
    expected = (math.log(1 + math.exp(-1 / 0.5)) + math.log(1 + math.exp(-3 / 0.5))) / 2
    assert contrastive_loss(distances, torch.tensor([7, 7, 8]), temperature=0.5).item() == pytest.approx(expected, 1e-5)


@pytest.mark.parametrize("words", [0, 1, 2])
def test_no_positive_pair_gives_no_loss(words):
    assert contrastive_loss(torch.ones(words, words), torch.arange(words), temperature=0.07) == 0
