"""The arguments of the commands that run a filler."""

import argparse
from typing import TYPE_CHECKING, Any

from .options import add_hardware_options

if TYPE_CHECKING:
    from slotwise.processing.filler import Filler


def split_names(names: str) -> list[str]:
    return [name.strip() for name in names.split(",")]


def add_model_options(parser: argparse.ArgumentParser, *, dtype: bool = True) -> None:
    slots = parser.add_mutually_exclusive_group()
    slots.add_argument("--slots", metavar="A,B", type=split_names, help="slot names")
    slots.add_argument("--schema", metavar="FILE", help="a schema file, or any labelled file")
    parser.add_argument(
        "--model", metavar="M", help="a model's folder or Hub id, or starter-base (default: the starter)"
    )
    add_hardware_options(parser, dtype=dtype)


def schema_option(args: argparse.Namespace) -> Any:
    from slotwise.workflows.inputs import given_schema

    return given_schema(args.schema if args.slots is None else args.slots)


def model_option(args: argparse.Namespace) -> "Filler":
    from slotwise.loading.load import load_filler

    return load_filler(args.model, device=args.device, dtype=getattr(args, "dtype", None))
