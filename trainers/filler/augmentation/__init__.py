"""Varied examples from few domains, so that the filler learns to read slots' names rather than remember them."""

from .dataset import AugmentedRecords
from .settings import Augmentation

__all__ = ["Augmentation", "AugmentedRecords"]
