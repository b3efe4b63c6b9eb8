"""`slotwise convert`: rewrite utterances in another file format."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from slotwise.formats.records import WRITERS

from .options import add_file_options
from .outputs import add_overwrite_option, check_output, write_records
from .terminal import printable

WRITE_FORMATS = (*WRITERS, "schema")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "input", metavar="IN", help="a file or folder, - for standard input, or a corpus as NAME[/PART]"
    )
    parser.add_argument("output", metavar="OUT", help="the file to write, or - for standard output")
    add_overwrite_option(parser)
    add_file_options(parser)
    parser.add_argument("--split", help="the split to write, if IN is a corpus (default: all)")
    parser.add_argument(
        "--to",
        choices=WRITE_FORMATS,
        metavar="FORMAT",
        help=f"the output's format: {', '.join(WRITE_FORMATS)} (default: told from its ending)",
    )


def run(args: argparse.Namespace) -> None:
    from slotwise.formats.reading import read_source
    from slotwise.formats.schemas import read_schema, write_schema
    from slotwise.formats.source import InputFile

    check_output(args.output, overwrite=args.overwrite, inputs=[args.input])
    if (corpus := _corpus_records(args)) is not None:
        count, noun = write_records(corpus, args.output, format=args.to), "utterance"
    elif args.split:
        raise ValueError(f"--split belongs to a corpus, and {args.input} is not one: leave it out")
    elif args.to == "schema":
        schema = read_schema(args.input, format=args.format, text_column=args.text_column)
        write_schema(schema, args.output)
        count, noun = len(schema), "slot"
    else:
        source = InputFile(Path(args.input), args.text_column)
        count, noun = write_records(read_source(source, args.format), args.output, format=args.to), "utterance"
        if any(source.values.values()):
            print(printable(f"{source}: left out the lookup and entity lists; --to schema keeps them"), file=sys.stderr)
    if args.output != "-":
        print(f"Wrote {count:,} {noun}{'' if count == 1 else 's'} to {printable(args.output)}", file=sys.stderr)


def _corpus_records(args: argparse.Namespace) -> Iterator[Any] | None:
    """The records of the corpus that IN names, unless it is a file."""
    if args.input == "-" or Path(args.input).exists() or Path(args.input).suffix:
        return None

    from slotwise.dataset_scripts.corpus import CORPORA, load_corpus

    name, _, part = args.input.partition("/")
    if name not in CORPORA:
        return None
    if args.to == "schema":
        raise ValueError(f"--to schema takes a file: convert {args.input} to JSONL first")
    splits = load_corpus(name, part=part or None)
    if args.split not in (None, *splits):
        raise ValueError(f'{args.input} has no split "{args.split}": choose from {", ".join(splits)}')
    return (record for split, rows in splits.items() if args.split in (None, split) for record in rows)
