import itertools
import math
from collections import Counter

import pytest
import torch
from torch.nn import functional as F

from slotwise.modeling.crf import CRF, log_likelihood, transitions_of
from slotwise.modeling.decoding import decode


def random_case(seed, *, slots, lengths):
    torch.manual_seed(seed)
    crf = CRF(3, batch_first=True).requires_grad_(False)
    for parameter in crf.parameters():
        parameter.normal_()
    return crf, 2 * torch.randn(len(lengths), max(lengths), slots, 2), torch.tensor(lengths)


def decoded(crf, scores, lengths):
    return map(torch.from_numpy, decode(transitions_of(crf), scores.numpy(), lengths.numpy(), candidates=True))


def all_paths(crf, scores):
    """The score of each valid sequence of tags, by brute force."""
    paths = {}
    for tags in itertools.product(range(1 + 2 * scores.shape[1]), repeat=len(scores)):
        kinds = [0 if tag == 0 else 2 - tag % 2 for tag in tags]
        if any(kind == 2 and before not in (tag - 1, tag) for kind, tag, before in zip(kinds, tags, (0, *tags))):  # noqa: B905
            continue
        total = crf.start_transitions[kinds[0]] + crf.end_transitions[kinds[-1]]
        total += sum(crf.transitions[a, b] for a, b in itertools.pairwise(kinds))
        paths[tags] = float(total + sum(word.flatten()[tag - 1] for word, tag in zip(scores, tags, strict=True) if tag))
    return paths


def spans_of(tags):
    for start, tag in enumerate(tags):
        if tag % 2:
            yield start, start + len(list(itertools.takewhile((tag + 1).__eq__, tags[start + 1 :]))), tag


@pytest.mark.parametrize("seed", range(8))
def test_tags_likelihood_and_span_probabilities_equal_brute_force(seed):
    crf, scores, lengths = random_case(seed, slots=2, lengths=[4, 1, 3, 2])
    tags, probabilities, candidates = decoded(crf, scores, lengths)
    likelihoods = log_likelihood(crf, scores, tags, lengths)
    for i, length in enumerate(lengths):
        paths = all_paths(crf, scores[i, :length])
        best, total = max(paths, key=paths.get), sum(map(math.exp, paths.values()))
        assert tags[i].tolist() == [*best] + [0] * (4 - length)
        assert likelihoods[i].item() == pytest.approx(paths[best] - math.log(total), abs=1e-4)
        chances = Counter()
        for path, score in paths.items():
            chances.update(dict.fromkeys(spans_of(path), math.exp(score) / total))
        for span in spans_of(best):
            assert probabilities[i, span[1]].item() == pytest.approx(chances[span], abs=1e-4)
        likely = {(first, last, 2 * slot + 1): p for text, first, last, slot, p in candidates.tolist() if text == i}
        assert likely == pytest.approx({span: p for span, p in chances.items() if span[2] > 1 and p >= 1e-3}, abs=1e-4)


@pytest.mark.parametrize("seed", range(4))
def test_likely_spans_of_long_texts_are_all_that_a_full_search_finds(seed):
    crf, scores, lengths = random_case(seed, slots=4, lengths=[30, 7, 1, 18])
    scores[0, 3:28, 2, 1] += 12  # one long value
    *_, candidates = decoded(crf, scores, lengths)
    expected = {}
    for text, length in enumerate(lengths.tolist()):
        places = itertools.combinations_with_replacement(range(length), 2)
        spans = [(first, last, slot) for first, last in places for slot in (1, 2, 3)]
        forced = scores[text, :length].repeat(len(spans), 1, 1, 1)
        for own, (first, last, slot) in zip(forced, spans, strict=True):
            own[first, slot, 0] += 50
            own[first + 1 : last + 1, slot, 1] += 50
            own[last + 1 : last + 2, slot, 1] -= 50
        bonus = 50 * torch.tensor([last + 1 - first for first, last, _ in spans])
        chances = (log_total(crf, forced) - bonus - log_total(crf, scores[text, None, :length])).exp().tolist()
        expected |= {(text, *span): chance for span, chance in zip(spans, chances, strict=True) if chance >= 1e-3}
    assert max(last - first for _, first, last, _ in expected) > 20
    assert {tuple(span): chance for *span, chance in candidates.tolist()} == pytest.approx(expected, abs=1e-4)


def log_total(crf, scores):
    """The plain forward algorithm, with a state for each tag."""
    tags = torch.arange(1 + 2 * scores.shape[2])
    kinds, emissions = (2 - tags % 2) * (tags > 0), F.pad(scores.flatten(2), (1, 0)).double()
    is_barred = (kinds == 2) & (tags[:, None] != tags) & (tags[:, None] != tags - 1)
    moves = crf.transitions[kinds][:, kinds].masked_fill(is_barred, -math.inf)
    sums = crf.start_transitions[kinds].masked_fill(kinds == 2, -math.inf) + emissions[:, 0]
    for word in emissions.unbind(1)[1:]:
        sums = (sums[:, :, None] + moves).logsumexp(1) + word
    return (sums + crf.end_transitions[kinds]).logsumexp(1)


def test_one_slot_equals_pytorch_crf():
    crf, scores, lengths = random_case(0, slots=1, lengths=[12, 5, 1, 9] * 8)
    crf.transitions[0, 2] = crf.start_transitions[2] = -1e4
    emissions, mask = F.pad(scores[:, :, 0], (1, 0)), torch.arange(12) < lengths[:, None]
    tags, _, _ = decoded(crf, scores, lengths)
    assert [row[:length].tolist() for row, length in zip(tags, lengths, strict=True)] == crf.decode(emissions, mask)
    expected = crf(emissions, tags, mask, reduction="none")
    torch.testing.assert_close(log_likelihood(crf, scores, tags, lengths), expected, atol=1e-4, rtol=0)
