import argparse
import shlex
import sys

from .model_options import add_model_options, model_option
from .options import add_file_options
from .outputs import add_overwrite_option, check_output
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="raw utterances")
    parser.add_argument("--output", metavar="FILE", required=True, help="the file to correct: .yml (Rasa) or .jsonl")
    parser.add_argument("-n", type=int, default=20, help="how many utterances to pick (default: 20)")
    parser.add_argument(
        "--exclude", metavar="FILE", action="append", default=[], help="utterances to pass over; may be given again"
    )
    add_model_options(parser)
    parser.add_argument("--seed", type=int, default=0, help="which sample of a large file to pick from")
    add_overwrite_option(parser)
    add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    from slotwise import suggest, write
    from slotwise.formats.reading import iter_records
    from slotwise.formats.writing import output_format

    inputs = [args.file, args.schema, *args.exclude]
    check_output(args.output, overwrite=args.overwrite, inputs=inputs, models=[args.model])
    output_format(args.output)
    chosen = {name: getattr(args, name) for name in ("n", "seed", "format", "text_column")}
    exclude = (record for path in args.exclude for record in iter_records(path))
    records = suggest(args.file, schema=args.schema or args.slots, exclude=exclude, model=model_option(args), **chosen)
    # Once a person corrects a span's offsets, its word and score would be stale.
    plain = (
        {**r, "spans": [{key: s[key] for key in ("start", "end", "slot")} for s in r["spans"] or []]} for r in records
    )
    write(plain, args.output)
    given = {"--schema": args.schema, "--slots": args.slots and ",".join(args.slots), "--model": args.model}
    flags = [part for flag, value in given.items() if value for part in (flag, value)]
    command = shlex.join(["slotwise", "adapt", args.output, *flags, "--output", "my-model"])
    print(f"Correct the labels, then: {printable(command)}", file=sys.stderr)
