import argparse
from collections.abc import Iterator
from pathlib import Path

from slotwise.errors import SlotwiseError
from slotwise.formats.reading import read_source
from slotwise.formats.records import WRITERS
from slotwise.formats.schemas.reading import read_schema
from slotwise.formats.schemas.writing import write_schema, write_tools
from slotwise.formats.source import InputFile
from slotwise.processing.record import Record

from .options import FILE, add_options, keywords
from .outputs import check_output, write_records
from .terminal import say

_SCHEMA_WRITERS = {"schema": write_schema, "tools": write_tools}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="IN", help="a file, a folder, - for standard input, or a corpus: NAME[/PART]")
    parser.add_argument("output", metavar="OUT", help="the file to write, or - for standard output")
    parser.add_argument("--split", help="the split to write, if IN is a corpus (default: all)")
    parser.add_argument(
        "--to", choices=(*WRITERS, *_SCHEMA_WRITERS), help="the output's format (default: by its ending)"
    )
    add_options(parser, "--overwrite", *FILE)


def run(args: argparse.Namespace) -> None:
    check_output(args.output, overwrite=args.overwrite, inputs=[args.input])
    if (corpus := _corpus_records(args)) is not None:
        count, noun = write_records(corpus, args.output, format=args.to), "utterance"
    elif args.split:
        raise SlotwiseError(f"--split belongs to a corpus, and {args.input} is not one: leave it out")
    elif args.to in _SCHEMA_WRITERS:
        schema = read_schema(args.input, **keywords(args))
        _SCHEMA_WRITERS[args.to](schema, args.output)
        count, noun = (len(schema.intents), "intent") if schema.intents else (len(schema.slots), "slot")
    else:
        source = InputFile(Path(args.input), args.text_column)
        count, noun = write_records(read_source(source, args.format), args.output, format=args.to), "utterance"
        if any(source.values.values()):
            say(f"{source}: left out the lookup and entity lists; --to schema keeps them")
    if args.output != "-":
        say(f"Wrote {count:,} {noun}{'' if count == 1 else 's'} to {args.output}")


def _corpus_records(args: argparse.Namespace) -> Iterator[Record] | None:
    """The records of the corpus that IN names, unless it is a file."""
    if args.input == "-" or Path(args.input).exists() or Path(args.input).suffix:
        return None

    from slotwise.dataset_scripts.corpus import CORPORA, load_corpus

    name, _, part = args.input.partition("/")
    if name not in CORPORA:
        return None
    if args.to in _SCHEMA_WRITERS:
        raise SlotwiseError(f"--to {args.to} takes a file: convert {args.input} to JSONL first")
    splits = load_corpus(name, part=part or None)
    if args.split not in (None, *splits):
        raise SlotwiseError(f'{args.input} has no split "{args.split}": choose from {", ".join(splits)}')
    return (record for split, rows in splits.items() if args.split in (None, split) for record in rows)
