"""Options that several commands share."""

import argparse

from slotwise.formats.records import READERS

READ_FORMATS = tuple(READERS)


def add_file_options(parser: argparse.ArgumentParser) -> None:
    """Add `--format` and `--text-column`, which say how to read the input file."""
    parser.add_argument(
        "--format",
        choices=READ_FORMATS,
        metavar="FORMAT",
        help=f"the input's format: {', '.join(READ_FORMATS)} (default: told from its ending and shape)",
    )
    parser.add_argument("--text-column", metavar="NAME", help="the column or JSON key that holds the utterances")


def add_hardware_options(parser: argparse.ArgumentParser, *, dtype: bool = True) -> None:
    parser.add_argument("--device", help="such as cpu, cuda or mps (default: the best there is)")
    if dtype:
        precisions = ("float32", "bfloat16", "float16")
        parser.add_argument("--dtype", choices=precisions, help="the weights' precision (default: as they were saved)")
