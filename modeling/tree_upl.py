"""From an impact matrix to a binary tree, and from the tree to phrases.

The cut follows the code released with the paper, which produced its numbers, and not its Eq. 1.
"""

from typing import TypeAlias

import torch
from torch import Tensor

Tree: TypeAlias = int | list["Tree"]  # a word's index, or two subtrees


def cut_costs(distance: Tensor) -> Tensor:
    """The cost of cutting a span before its word k, for k from 1. Word k itself counts for neither side."""
    n = len(distance)
    k = torch.arange(1, n)
    left, right = (torch.arange(n) < k[:, None]).double(), (torch.arange(n) > k[:, None]).double()

    def total(rows: Tensor, columns: Tensor) -> Tensor:
        return (rows @ distance * columns).sum(1)

    within = total(left, left) / (2 * k) + total(right, right) / (2 * (n - k))
    return within - (total(left, right) + total(right, left)) / (k * (n - k))


def distance_matrix(impact: Tensor) -> Tensor:
    """One minus the impact, with each column of that scaled to unit length, and a zero diagonal."""
    return (1 - torch.nn.functional.normalize(impact.cpu().double(), dim=0)).fill_diagonal_(0)


def build_tree(impact: Tensor) -> Tree:
    """Cut recursively at the cheapest word k, into `[left, [k, right]]`."""
    distance = distance_matrix(impact)

    def subtree(start: int, stop: int) -> Tree:
        if stop - start == 1:
            return start
        k = start + 1 + int(cut_costs(distance[start:stop, start:stop]).argmin())
        return [subtree(start, k), k if k + 1 == stop else [k, subtree(k + 1, stop)]]

    return subtree(0, len(distance))


def leaves(tree: Tree) -> list[int]:
    return [tree] if isinstance(tree, int) else [leaf for child in tree for leaf in leaves(child)]


def tree_breaks(tree: Tree, depth: int) -> list[bool]:
    """Whether each gap between two words is a break, if the phrases are the subtrees at `depth`.

    A root that only splits off the first word does not count as a level.
    """

    def starts(node: Tree, levels: int) -> list[int]:
        if isinstance(node, int) or levels == 0:
            return leaves(node)[:1]
        return [start for child in node for start in starts(child, levels - 1)]

    opening = set(starts(tree, depth + (isinstance(tree, list) and isinstance(tree[0], int))))
    return [word in opening for word in leaves(tree)[1:]]
