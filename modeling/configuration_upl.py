from typing import Any

from .checkpoint import SlotwiseConfig


class UPLConfig(SlotwiseConfig):
    """The settings of `UPLSegmenterForSlotInduction`, beside those of `SlotwiseConfig`.

    Args:
        method: "probe", the paper's, cuts a tree from n(n+1)/2 encoder passes; "boundary" is a trained head on one;
            "attention" compares neighbours' attention in one.
        depth: The level of the probe's tree whose subtrees are the phrases. Deeper gives shorter phrases.
        probe_batch_tokens: The most tokens that the probe gives the encoder at once, which bounds its memory.
            A GPU gets eight times as many.
        attention_layer: The layer, from 1, whose attention is compared. By default, the one five sixths of the way up.
        span_head: Whether the model has a head that predicts masked tokens, which only training uses.
    """

    model_type = "upl_segmenter"

    method: str = "probe"
    depth: int = 3
    probe_batch_tokens: int = 2048
    attention_layer: int | None = None
    span_head: bool = False

    def __post_init__(self, **kwargs: Any) -> None:
        super().__post_init__(**kwargs)
        if self.method not in ("probe", "boundary", "attention"):
            raise ValueError(f'method must be "probe", "boundary" or "attention", not "{self.method}"')
        if self.depth < 1:
            raise ValueError(f"depth must be 1 or more, not {self.depth}")
        if self.method == "attention":
            layers = getattr(self.encoder_config, "num_hidden_layers", 1)
            if self.attention_layer is None:
                self.attention_layer = round(5 * layers / 6)  # the best of BERT-base's 12 is the tenth
            if self.attention_layer not in range(1, layers + 1):
                raise ValueError(f"the attention layer must be from 1 to {layers}, not {self.attention_layer}")
        self.format_version = max(self.format_version, 2 if self.method == "attention" or self.span_head else 1)
