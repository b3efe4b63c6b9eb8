"""A recipe: a YAML file of settings, any of which a flag overrides."""

import difflib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, NoReturn, cast

import yaml

from ..errors import SlotwiseError

_PACKAGED = Path(__file__).parents[1] / "recipes"
_MAX_BYTES, _MAX_DEPTH, _MAX_ALIASES = 50_000, 20, 20


def setting(default: Any, description: str) -> Any:
    """A dataclass field that `--help` describes."""
    if isinstance(default, list):
        return field(default_factory=default.copy, metadata={"help": description})
    return field(default=default, metadata={"help": description})


@dataclass
class RunSettings:
    """The settings of any task, beside its `TrainingArguments`."""

    encoder: str = setting(
        "sentence-transformers/all-MiniLM-L6-v2", "A BERT-like encoder or a Slotwise checkpoint: a Hub id or folder."
    )
    overwrite: bool = setting(False, "Start afresh in an output_dir that holds a finished or a different run.")
    keep_checkpoints: bool = setting(False, "When the run ends, keep its checkpoints, less what only resuming needs.")
    device: str | None = setting(
        None, 'A kind of device, such as "cpu", "cuda" or "mps". By default, the best there is.'
    )
    threads: int | None = setting(None, "CPU threads for each process. By default, its share of the cores.")

    def for_card(self) -> dict[str, Any]:
        """The task's own settings, less those that may hold a path."""
        private = {
            *RunSettings.__annotations__,
            "heads",
            "pretrained_encoder",
            "schema",
            "teacher",
            "text_column",
            "unlabelled",
        }
        return {
            name: value for name, value in asdict(self).items() if name not in private and not name.endswith("_file")
        }


def read_recipe(name: str | Path) -> dict[str, Any]:
    """The settings in a file, or in the packaged recipe of that name, with those of any that it `extends`."""
    path = Path(name) if Path(name).is_file() else _PACKAGED / f"{str(name).removeprefix('recipes/')}"
    path = path if path.is_file() else path.with_suffix(".yaml")
    if not path.is_file():
        raise SlotwiseError(f"no recipe at {name}: give a YAML file, or one of {', '.join(_packaged())}")
    if path.stat().st_size > _MAX_BYTES:
        raise SlotwiseError(f"{name} has over {_MAX_BYTES:,} bytes: give a recipe here, and data as --train_file")
    try:
        _check_shape(content := path.read_bytes(), name)
        values = yaml.safe_load(content)
    except yaml.YAMLError as error:
        raise SlotwiseError(f"{name} is not valid YAML: {error}") from error
    if not isinstance(values, dict):
        raise SlotwiseError(f'{name} must be a mapping of settings, such as "max_steps: 500"')
    if (base := values.pop("extends", None)) is None:
        return values
    if base not in _packaged():
        raise SlotwiseError(f"{name} can extend only a packaged recipe: choose from {', '.join(_packaged())}")
    return read_recipe(_PACKAGED / f"{base}.yaml") | values


def _packaged() -> list[str]:
    return sorted(recipe.stem for recipe in _PACKAGED.glob("*.yaml"))


def _check_shape(content: bytes, name: str | Path) -> None:
    """Refuse deep nesting, which overflows the loader's stack, and many aliases, which can expand hugely."""
    depth = aliases = 0
    for event in yaml.parse(content):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        aliases += isinstance(event, yaml.AliasEvent)
        if depth > _MAX_DEPTH or aliases > _MAX_ALIASES:
            cause = f"over {_MAX_DEPTH} levels of nesting" if depth > _MAX_DEPTH else f"over {_MAX_ALIASES} aliases"
            line = cast(yaml.Mark, event.start_mark).line + 1
            raise SlotwiseError(f'{name}:{line}: {cause}: write settings as "max_steps: 500"')


def parse_settings(classes: Sequence[type], values: dict[str, Any], flags: Sequence[str]) -> list[Any]:
    """One instance of each dataclass, from a recipe's `values` overridden by `flags`."""
    from transformers import HfArgumentParser  # here, so that a bad recipe is refused without waiting for it

    class Parser(HfArgumentParser):
        def error(self, message: str) -> NoReturn:
            raise SlotwiseError(message)

    known = {f.name: f for cls in classes for f in fields(cls) if f.init}
    flagged = [flag[2:].partition("=")[0].replace("-", "_").removeprefix("no_") for flag in flags if flag[:2] == "--"]
    for name in [*map(str, values), *flagged]:
        if name not in known and f"no_{name}" not in known and name != "help":
            close = difflib.get_close_matches(name, known, n=1)
            raise SlotwiseError(
                f'unknown setting "{name}": ' + (f'did you mean "{close[0]}"?' if close else "see --help")
            )
    # As flags, the recipe's values get the same type checks as the command line's.
    written = []
    for name, value in values.items():
        if value is False and name.endswith("_strategy"):  # YAML's reading of "no"
            value = "no"
        if value is not None and value != []:
            items = value if isinstance(value, list) else [value]
            items = [json.dumps(item, default=str) if isinstance(item, dict) else item for item in items]
            written += [f"--{name}", *map(str, items)]
    parser = Parser(classes, prog="slotwise train RECIPE", allow_abbrev=False)
    return list(parser.parse_args_into_dataclasses([*written, *flags], look_for_args_file=False))
