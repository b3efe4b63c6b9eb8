from typing import Any

from .checkpoint import SlotwiseConfig


class UPLConfig(SlotwiseConfig):
    """The settings of `UPLSegmenterForSlotInduction`, beside those of `SlotwiseConfig`.

    Args:
        method: "probe", the paper's, cuts a tree from n(n+1)/2 encoder passes; "boundary" is a trained head on one.
        depth: The level of the probe's tree whose subtrees are the phrases. Deeper gives shorter phrases.
        probe_batch_tokens: The most tokens that the probe gives the encoder at once, which bounds its memory.
    """

    model_type = "upl_segmenter"

    method: str = "probe"
    depth: int = 3
    probe_batch_tokens: int = 2048

    def __post_init__(self, **kwargs: Any) -> None:
        super().__post_init__(**kwargs)
        if self.method not in ("probe", "boundary"):
            raise ValueError(f'method must be "probe" or "boundary", not "{self.method}"')
        if self.depth < 1:
            raise ValueError(f"depth must be 1 or more, not {self.depth}")
