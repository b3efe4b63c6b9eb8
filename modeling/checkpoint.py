"""The base config and model: an encoder, a format version, and loading, saving and pushing with a card."""

import logging
import re
import shutil
import tempfile
from contextlib import suppress
from dataclasses import fields
from functools import partial
from numbers import Real
from pathlib import Path
from typing import Any, Self

from transformers.utils.versions import require_version

NEEDS = "transformers>=5.27"
require_version(NEEDS, f'A Slotwise checkpoint needs it: pip install "{NEEDS}"')  # before an import fails

# ruff: noqa: E402
import torch
from huggingface_hub import HfApi
from transformers import AutoConfig, AutoModel, AutoProcessor, PreTrainedConfig, PreTrainedModel
from transformers.configuration_utils import SubConfigSpec
from transformers.utils import cached_file

from .hub import fitted_card, limit_waits, make_branch
from .integrity import WEIGHTS, check_weights, write_checksums

logger = logging.getLogger(__name__)

FORMAT_VERSION = 3  # the newest that this code reads
_HUB_OPTIONS = ("cache_dir", "local_files_only", "revision", "subfolder", "token")
_PUSH_OPTIONS = (
    *("commit_description", "commit_message", "create_pr", "max_shard_size", "private", "processor"),
    *("revision", "tags", "token"),
)
_TEXT_NOTICE = re.compile(r"(?m)^- \*\*This folder holds the text of .*\n")  # in format 2; saving makes it untrue
_TASK = "token-classification"
_BLANK_CARD = f"---\nlibrary_name: transformers\npipeline_tag: {_TASK}\n---\n"


class _Pipelines(dict):
    """Also answers to "ner". A second entry would stop `pipeline(model=...)` from inferring the task."""

    def __contains__(self, task: object) -> bool:
        return super().__contains__(_TASK if task == "ner" else task)

    def __missing__(self, task: str) -> Any:
        if task not in self:
            raise KeyError(task)
        return self[_TASK]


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
        for field in fields(self):
            value, is_own = getattr(self, field.name, None), not hasattr(PreTrainedConfig, field.name)
            if is_own and isinstance(field.default, Real) and not isinstance(value, Real):
                raise ValueError(f"the config's {field.name} must be a number, not {value!r}")
        if self.format_version > FORMAT_VERSION:
            raise ValueError(
                f"this checkpoint has format version {self.format_version}, but this Slotwise reads up to "
                f"{FORMAT_VERSION}: upgrade Slotwise"
            )
        if "custom_pipelines" in kwargs:
            kwargs["custom_pipelines"] = _Pipelines(kwargs["custom_pipelines"])
        super().__post_init__(**kwargs)
        self.pad_token_id = getattr(self.encoder_config, "pad_token_id", None)  # or Trainer warns of a mismatch

    def to_dict(self) -> dict[str, Any]:
        """What config.json holds. An encoder's absolute path becomes "./name", which cannot be taken for a Hub id."""
        output = super().to_dict()
        if self.encoder_name and Path(self.encoder_name).is_absolute():
            output["encoder_name"] = f"./{Path(self.encoder_name).name}"
        (output.get("encoder_config") or {}).pop("_name_or_path", None)
        return output


class SlotwisePreTrainedModel(PreTrainedModel):
    """A model around `self.encoder`. Subclasses name their pipeline as "module.Class" in `pipeline_impl`."""

    pipeline_impl: str
    card: str | None = None
    paired_processor: Any = None  # its pipeline's or its trainer's, which goes to the Hub with it
    weight_files = WEIGHTS
    _hub_options: dict[str, Any] = {}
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
        limit_waits()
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
        """Also reads the card, and refuses weights that are missing or damaged rather than running on them."""
        name, wants_info = pretrained_model_name_or_path, kwargs.pop("output_loading_info", False)
        redraws = kwargs.pop("ignore_mismatched_sizes", False)
        limit_waits()
        model, info = super().from_pretrained(
            name, *args, output_loading_info=True, ignore_mismatched_sizes=True, **kwargs
        )
        if missing := info["missing_keys"]:
            raise OSError(f"{name} is not a whole {cls.__name__} checkpoint: it lacks {min(missing)}")
        if info["mismatched_keys"] and not redraws:
            key, stored, wanted = min(info["mismatched_keys"])
            raise OSError(
                f"{name} has a config.json that makes {key} {list(wanted)}, but its weights are {list(stored)}"
            )
        unused = [key for key in info["unexpected_keys"] if key.startswith("encoder.")]
        if unused and not redraws:
            raise OSError(f"{name} has a config.json that leaves some of its weights unused, such as {min(unused)}")
        if name:
            options = {key: kwargs[key] for key in _HUB_OPTIONS if key in kwargs}
            quiet = {"_raise_exceptions_for_missing_entries": False, "_raise_exceptions_for_connection_errors": False}
            find = partial(cached_file, name, **quiet, **options)
            if not kwargs.get("variant"):
                check_weights(model, name, find)
            if card := find("README.md"):
                model.card = _TEXT_NOTICE.sub("", Path(card).read_text(encoding="utf-8-sig", errors="replace"))
            model._hub_options = {key: value for key, value in options.items() if key != "token"}
        return (model, info) if wants_info else model

    def save_pretrained(self, save_directory: str | Path, is_main_process: bool = True, **kwargs: Any) -> None:
        """Also writes the card and checksums, and points `pipeline(...)` at this model's own pipeline."""
        folder, pushes = Path(save_directory), kwargs.pop("push_to_hub", False)
        self.config.custom_pipelines = _Pipelines({_TASK: {"impl": self.pipeline_impl, "pt": ["AutoModel"]}})
        self.config.register_for_auto_class()
        self.config.format_version = max(
            self.config.format_version, getattr(self.paired_processor, "format_version", 1)
        )
        folder.mkdir(parents=True, exist_ok=True)
        super().save_pretrained(str(folder), is_main_process=is_main_process, **kwargs)
        if not self.should_save_on_this_rank(is_main_process):
            return
        for weights in folder.glob("model*.safetensors"):  # safetensors writes for the owner alone
            with suppress(OSError):
                shutil.copymode(folder / "config.json", weights)
        if not kwargs.get("variant"):
            write_checksums(folder)
        self.save_card(folder)
        if pushes:
            self.push_saved(folder, **kwargs)

    def push_saved(self, folder: str | Path, *, repo_id: str | None = None, **kwargs: Any) -> None:
        """What `push_to_hub=True` adds to a call of `save_pretrained` with these arguments."""
        options = {key: value for key, value in kwargs.items() if key in _PUSH_OPTIONS}
        self.push_to_hub(repo_id or Path(folder).resolve().name, **options)

    def save_card(self, folder: str | Path, *, loaded_as: str | None = None, tags: Any = None) -> None:
        """Write README.md with `tags` added, and its snippet loading `loaded_as` (by default, the folder)."""
        tags = [*(self.model_tags or []), *([tags] if isinstance(tags, str) else tags or [])]
        if self.card is not None or tags:
            card = fitted_card(self.card or _BLANK_CARD, loaded_as=loaded_as or str(folder), tags=tags)
            Path(folder, "README.md").write_text(card, encoding="utf-8")

    def push_to_hub(
        self,
        repo_id: str,
        *,
        processor: Any = None,
        private: bool | None = None,
        token: bool | str | None = None,
        revision: str | None = None,
        tags: list[str] | str | None = None,
        max_shard_size: int | str = "50GB",
        **commit_options: Any,
    ) -> str:
        """Upload a whole checkpoint in one commit: the model, its own card and its processor."""
        limit_waits()
        api = HfApi(token=token)
        repo_id = api.create_repo(repo_id, private=private, exist_ok=True).repo_id
        if not commit_options.get("create_pr"):
            make_branch(api, repo_id, revision)
        processor = processor or self.paired_processor
        if processor is None and not api.file_exists(repo_id, "processor_config.json", revision=revision):
            processor = self._saved_processor(token)
        with tempfile.TemporaryDirectory() as folder:
            self.save_pretrained(folder, max_shard_size=max_shard_size)
            self.save_card(folder, loaded_as=repo_id, tags=tags)
            if processor is not None:
                processor.save_pretrained(folder)
            commit_options.setdefault("delete_patterns", list(WEIGHTS))  # or older weights might load in their place
            return api.upload_folder(repo_id=repo_id, folder_path=folder, revision=revision, **commit_options)

    def _saved_processor(self, token: bool | str | None) -> Any:
        """Load the processor of this model's checkpoint, trusting its code only if the model's was trusted."""
        if self.name_or_path:
            is_trusted = type(self).__module__.startswith("transformers_modules")
            with suppress(OSError, ValueError):
                options = {"trust_remote_code": is_trusted, "token": token, **self._hub_options}
                return AutoProcessor.from_pretrained(self.name_or_path, **options)
        logger.warning("the repository will not load until it has a processor: call the processor's push_to_hub too")
        return None
