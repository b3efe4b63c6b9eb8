"""What Slotwise's models share: a wrapped encoder, a versioned format and a card that travels with the weights."""

import json
import re
import tempfile
from pathlib import Path
from typing import Any, Self

import torch
from huggingface_hub import HfApi
from transformers import AutoConfig, AutoModel, PreTrainedConfig, PreTrainedModel
from transformers.configuration_utils import SubConfigSpec
from transformers.utils import cached_file

FORMAT_VERSION = 2  # the newest that this code reads
_HUB_OPTIONS = ("cache_dir", "local_files_only", "revision", "subfolder", "token")


class SlotwiseConfig(PreTrainedConfig):
    """
    Args:
        encoder_config: The encoder's config, as a dict.
        encoder_name: The pretrained encoder that training started from.
        trained_on: The domains that the weights have seen, by corpus.
        format_version: The oldest version of the checkpoint's layout that holds this model.
    """

    sub_configs_defaults = {"encoder_config": SubConfigSpec(config_class=AutoConfig, model_type="bert")}

    encoder_config: dict | PreTrainedConfig | None = None
    encoder_name: str | None = None
    trained_on: dict | None = None
    format_version: int = 1

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version > FORMAT_VERSION:
            raise ValueError(
                f"this checkpoint has format version {self.format_version}, but this Slotwise reads up to "
                f"{FORMAT_VERSION}: upgrade Slotwise"
            )
        super().__post_init__(**kwargs)
        self.pad_token_id = getattr(self.encoder_config, "pad_token_id", None)  # or Trainer warns of a mismatch


class SlotwisePreTrainedModel(PreTrainedModel):
    """A model around `self.encoder`. Subclasses name their pipeline as "module.Class" in `pipeline_impl`."""

    pipeline_impl: str
    card: str | None = None
    base_model_prefix = "slotwise"
    supports_gradient_checkpointing = True
    accepts_loss_kwargs = False
    _supports_sdpa = True

    def __init__(self, config: SlotwiseConfig, encoder: torch.nn.Module | None = None) -> None:
        super().__init__(config)
        self.encoder: Any = encoder or AutoModel.from_config(config.encoder_config)

    def get_input_embeddings(self) -> torch.nn.Module:
        return self.encoder.get_input_embeddings()

    def freeze_embeddings(self) -> None:
        """Fix the word and position tables: training is faster, and words it never meets keep their meaning."""
        for name, parameter in self.encoder.named_parameters():
            if "word_embeddings" in name or "position_embeddings" in name:
                parameter.requires_grad = False

    @classmethod
    def from_encoder(cls, name: str | Path, *, dropout: float | None = None, **settings: Any) -> Self:
        """New heads on a pretrained encoder, or on the encoder of another Slotwise checkpoint.

        `dropout` replaces the encoder's own rates; `settings` go to the config.
        """
        source = AutoModel.from_pretrained(name, dtype=torch.float32, trust_remote_code=False)
        inherited = {"encoder_name": str(name)}
        if hasattr(source.config, "format_version"):
            inherited = {"encoder_name": source.config.encoder_name, "trained_on": source.config.trained_on}
            source = source.encoder
        # A dict, because sharing a live encoder's config object makes it ignore the padding mask.
        encoder_config = source.config.to_dict()
        if dropout is not None:
            rates = ("hidden_dropout_prob", "attention_probs_dropout_prob", "dropout", "attention_dropout")
            encoder_config |= {key: dropout for key in rates if key in encoder_config}
        model = cls(cls.config_class(encoder_config=encoder_config, **inherited | settings))
        model._copy_encoder(source)
        return model.eval()

    def _copy_encoder(self, source: Any) -> None:
        if not isinstance(source, PreTrainedModel) and isinstance(self.encoder, PreTrainedModel):
            raise ValueError('that checkpoint holds a BiLSTM, which needs a filler with encoder_type "bilstm"')
        self.encoder.load_state_dict(source.state_dict())

    @classmethod
    def from_pretrained(cls, pretrained_model_name_or_path: str | Path | None, *args: Any, **kwargs: Any) -> Any:
        """Also reads the card, and refuses a checkpoint that lacks weights rather than drawing them at random."""
        name, wants_info = pretrained_model_name_or_path, kwargs.pop("output_loading_info", False)
        model, info = super().from_pretrained(name, *args, output_loading_info=True, **kwargs)
        if missing := info["missing_keys"]:
            raise OSError(f"{name} is not a whole {cls.__name__} checkpoint: it lacks {min(missing)}")
        options = {key: kwargs[key] for key in _HUB_OPTIONS if key in kwargs}
        quiet = {"_raise_exceptions_for_missing_entries": False, "_raise_exceptions_for_connection_errors": False}
        if name and (card := cached_file(name, "README.md", **quiet, **options)):
            model.card = Path(card).read_text(encoding="utf-8")
        return (model, info) if wants_info else model

    def save_pretrained(self, save_directory: str | Path, is_main_process: bool = True, **kwargs: Any) -> None:
        """Also writes the card, and points `pipeline("token-classification")` at this model's pipeline."""
        self.config.custom_pipelines = {"token-classification": {"impl": self.pipeline_impl, "pt": ["AutoModel"]}}
        self.config.register_for_auto_class()
        super().save_pretrained(str(save_directory), is_main_process=is_main_process, **kwargs)
        if is_main_process:
            self.save_card(save_directory)

    def save_card(self, folder: str | Path, *, loaded_as: str | None = None) -> None:
        """Write README.md, with its snippet loading `loaded_as` (by default, the folder)."""
        if self.card is not None:
            line = f"checkpoint = {json.dumps(loaded_as or str(folder), ensure_ascii=False)}"
            card = re.sub(r"(?m)^checkpoint = .*$", lambda _: line, self.card)
            Path(folder, "README.md").write_text(card, encoding="utf-8")

    def push_to_hub(
        self,
        repo_id: str,
        *,
        processor: Any = None,
        private: bool | None = None,
        token: bool | str | None = None,
        max_shard_size: int | str = "50GB",
        **commit_options: Any,
    ) -> str:
        """Upload the model with its own card, where the stock method writes a blank one, and `processor` if given."""
        api = HfApi(token=token)
        repo_id = api.create_repo(repo_id, private=private, exist_ok=True).repo_id
        with tempfile.TemporaryDirectory() as folder:
            self.save_pretrained(folder, max_shard_size=max_shard_size)
            self.save_card(folder, loaded_as=repo_id)
            if processor is not None:
                processor.save_pretrained(folder)
            return api.upload_folder(repo_id=repo_id, folder_path=folder, **commit_options)
