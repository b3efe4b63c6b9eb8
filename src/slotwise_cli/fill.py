import argparse
import sys
from functools import partial
from typing import Any

from .display import SpanPrinter
from .model_options import add_model_options, model_option, schema_option, split_names
from .options import add_file_options
from .outputs import add_overwrite_option, check_output, write_records
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stream_arguments(parser)
    parser.add_argument("--threshold", type=float, metavar="P", help="leave out spans that score lower, from 0 to 1")


def add_stream_arguments(parser: argparse.ArgumentParser) -> None:
    """Those of a command that turns utterances into records."""
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="utterances")
    parser.add_argument("--input", metavar="FILE", help="a file of utterances, or - for standard input")
    add_model_options(parser)
    parser.add_argument("--context", metavar="TEXT", help="what the assistant just said, unless a record says")
    parser.add_argument("--expecting", metavar="A,B", type=split_names, help="the slots that it asked for, likewise")
    parser.add_argument("--output", metavar="FILE", help="write labelled records (.jsonl, .yml for Rasa, .conll, .csv)")
    add_overwrite_option(parser)
    parser.add_argument("--json", action="store_true", help="print records as JSON Lines")
    add_file_options(parser)


def check_stream_arguments(args: argparse.Namespace) -> None:
    if bool(args.texts) == bool(args.input):
        raise ValueError("give either utterances or --input FILE")
    check_output(args.output or "-", overwrite=args.overwrite, inputs=[args.input, args.schema], models=[args.model])


def run(args: argparse.Namespace) -> int:
    from slotwise.loading.processes import is_one_of_several
    from slotwise.workflows.fill import fill_records

    check_stream_arguments(args)
    if not is_one_of_several():
        return read_and_write(args, partial(fill_records, fill=_filler(args)))

    from slotwise.workflows.distributed import init_process_group, run_worker, sharded

    rank, args.device = init_process_group(args.device)
    if rank:
        run_worker(_filler(args))
        return 0
    with sharded(_filler(args)) as fill:
        return read_and_write(args, fill)


def _filler(args: argparse.Namespace) -> Any:
    slots, pipeline = schema_option(args), model_option(args)
    if slots is None and pipeline.processor.slots is None:
        raise ValueError("name the slots to fill, as in --slots city,date, or give --schema FILE")
    return partial(pipeline, slots=slots, threshold=args.threshold, context=args.context, expecting=args.expecting)


def read_and_write(args: argparse.Namespace, fill: Any, printer: type[SpanPrinter] = SpanPrinter) -> int:
    from tqdm import tqdm

    from slotwise.formats.checks import MAX_SPANS, shown
    from slotwise.formats.labelled import as_records
    from slotwise.formats.reading import iter_records

    bad_lines = 0

    def report(error: Exception) -> None:
        nonlocal bad_lines
        bad_lines += 1
        tqdm.write(printable(f"slotwise: {error}"), file=sys.stderr)

    def writable(records: Any) -> Any:
        kept = None
        for record in records:
            if len(record["spans"]) > MAX_SPANS:
                report(ValueError(f"left out {shown(record['text'])}, which has over {MAX_SPANS:,} values: split it"))
            else:
                yield (kept := record)
        if bad_lines and kept is None:  # an error, so that no output is replaced by an empty one
            raise ValueError("no utterance is left to write")

    if args.input:
        filled = fill(iter_records(args.input, format=args.format, text_column=args.text_column, on_error=report))
    else:
        filled = fill(as_records(args.texts))
    if args.input and (args.output or not sys.stdout.isatty()):
        filled = tqdm(filled, unit=" utterances", disable=None)

    if args.output or args.json:
        write_records(writable(filled), args.output or "-")
    else:
        show = printer()
        for record in filled:
            show(record)
    return 1 if bad_lines else 0
