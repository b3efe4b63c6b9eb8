import argparse
import shlex
from typing import Any

import slotwise
from slotwise.formats.extras import without
from slotwise.formats.reading import iter_records
from slotwise.formats.writing import output_format

from .options import FILE, MODEL, add_options, keywords, model_option, schema_option
from .outputs import check_output
from .terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="raw utterances")
    parser.add_argument("--output", metavar="FILE", required=True, help="the file to correct: .yml (Rasa) or .jsonl")
    parser.add_argument("-n", type=int, default=20, help="how many utterances to pick (default: 20)")
    parser.add_argument("--exclude", metavar="FILE", action="append", default=[], help="utterances to skip; repeatable")
    parser.add_argument("--seed", type=int, default=0, help="which sample of a large file to pick from")
    add_options(parser, *MODEL, "--overwrite", *FILE)


def run(args: argparse.Namespace) -> None:
    inputs = [args.file, args.schema, *args.exclude]
    check_output(args.output, overwrite=args.overwrite, inputs=inputs, models=[args.model])
    output_format(args.output)
    exclude = (record for path in args.exclude for record in iter_records(path))
    options = keywords(args, "n", "seed")
    records: list[Any] = slotwise.suggest(
        args.file, schema=schema_option(args), exclude=exclude, model=model_option(args), **options
    )
    for record in records:  # once a person corrects a span's offsets, its word and score would be stale
        record["spans"] = [without(span, "word", "score") for span in record["spans"] or []]
    slotwise.write(records, args.output)
    given = {"--schema": args.schema, "--slots": args.slots and ",".join(args.slots), "--model": args.model}
    flags = [part for flag, value in given.items() if value for part in (flag, value)]
    command = shlex.join(["slotwise", "adapt", args.output, *flags, "--output", "my-model"])
    say(f"Correct the labels, then: {command}")
