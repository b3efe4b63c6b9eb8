from typing import Any

from .checkpoint import SlotwiseConfig

# Encoders that see order through `position_ids` alone and honour a full attention mask, with whether their positions
# start after the padding id. Relative positions and local attention would let a slot's place in the row matter.
JOINT_ENCODERS = {
    "albert": False,
    "bert": False,
    "distilbert": False,
    "electra": False,
    "roberta": True,
    "xlm-roberta": True,
}
TOKEN_ENCODERS = ("bert", "roberta", "xlm-roberta")  # those of them whose layers can be run one by one


class HiCLConfig(SlotwiseConfig):
    """The settings of `HiCLForSlotFilling`, beside those of `SlotwiseConfig`.

    Args:
        query_layout: "joint" reads an utterance once, with all slots; "per_slot", the paper's, once for each slot.
            "token" is like "joint", but each slot is encoded alone, once, and joins the utterance as a few tokens.
        query_tokens, query_layer: How many tokens that is, and how many layers the utterance passes before they join.
        encoder_type: "transformer" is the encoder of `encoder_config`; "bilstm" keeps only its word vectors.
        distance: What the contrastive losses compare: Gaussians by "kl", or points by "euclidean" or "cosine".
        embedding_size: The size of those embeddings.
        value_bias: Added to each word's score for being in a value. Higher finds more and longer values.
        length_bias: Added for each word of a value after its first. Lower prefers shorter values.
        no_slot_bias: Added to the score of "a value, but of none of these slots". Higher is more cautious.
        new_slot_bias: Added to the score of each slot that is not among the processor's `trained_slots`, which
            otherwise take its values. Not in the per_slot layout. Format version 2.
        score_temperature: Divides all these scores. Above 1, the model is less sure of its spans. Format version 2.
            It and the biases correct for new domains, so training does not apply them.
        learned_hints: Whether the model weighs, word by word, that a value is listed as an example and that its slot
            is expected. Otherwise an example gets a fixed bonus. Not in the per_slot layout. Format version 2.
        replay: The `corpus` that `adapt` mixes with a user's utterances, and the `recipe` whose settings vary it.
    """

    model_type = "hicl"

    query_layout: str = "joint"
    encoder_type: str = "transformer"
    distance: str = "kl"
    embedding_size: int = 100
    value_bias: float = 0.0
    length_bias: float = 0.0
    no_slot_bias: float = 0.0
    learned_hints: bool = False
    replay: dict | None = None
    score_temperature: float = 1.0
    new_slot_bias: float = 0.0
    query_tokens: int = 1
    query_layer: int = 1

    def __post_init__(self, **kwargs: Any) -> None:
        super().__post_init__(**kwargs)
        if self.query_layout not in ("joint", "token", "per_slot"):
            raise ValueError(f'query_layout must be "joint", "token" or "per_slot", not "{self.query_layout}"')
        if self.encoder_type not in ("transformer", "bilstm"):
            raise ValueError(f'encoder_type must be "transformer" or "bilstm", not "{self.encoder_type}"')
        if self.distance not in ("kl", "euclidean", "cosine"):
            raise ValueError(f'distance must be "kl", "euclidean" or "cosine", not "{self.distance}"')
        for name in ("learned_hints", "new_slot_bias"):
            if getattr(self, name) and self.query_layout == "per_slot":
                raise ValueError(f'{name} needs query_layout "joint" or "token"')
        if not self.score_temperature > 0:
            raise ValueError(f"score_temperature must be above 0, not {self.score_temperature}")
        if self.learned_hints or self.new_slot_bias or self.score_temperature != 1:
            self.format_version = max(self.format_version, 2)
        encoder = getattr(self.encoder_config, "model_type", None)
        if self.query_layout == "token":
            self.format_version = max(self.format_version, 3)
            if self.encoder_type != "transformer" or encoder not in TOKEN_ENCODERS:
                raise ValueError(f"the token layout needs an encoder of {', '.join(TOKEN_ENCODERS)}")
            layers = self.encoder_config.num_hidden_layers  # type: ignore[union-attr]
            if self.query_tokens < 1 or not 0 <= self.query_layer < layers:
                raise ValueError(f"query_tokens must be at least 1, and query_layer from 0 to {layers - 1}")
        if self.query_layout == "joint" and self.encoder_type == "transformer" and encoder not in JOINT_ENCODERS:
            raise ValueError(
                f'the joint layout would be wrong on a "{encoder}" encoder: set query_layout to "per_slot", '
                f"or use one of {', '.join(JOINT_ENCODERS)}"
            )
