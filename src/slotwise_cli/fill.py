import argparse
from functools import partial

from slotwise.errors import SlotwiseError
from slotwise.loading.processes import is_one_of_several
from slotwise.workflows.inputs import given_slots

from .display import SpanPrinter
from .options import add_options, model_option, schema_option
from .stream import Stream, add_stream_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stream_options(parser)
    add_options(parser, "--threshold")


def run(args: argparse.Namespace) -> int:
    from slotwise.workflows.fill import fill_records

    stream = Stream(args)
    if not is_one_of_several():
        return stream.write(fill_records(stream.read(), _filler(args)), SpanPrinter())

    from slotwise.workflows.distributed import init_process_group, run_worker, sharded

    rank, args.device = init_process_group(args.device)
    if rank:
        run_worker(_filler(args))
        return 0
    with sharded(_filler(args)) as fill:
        return stream.write(fill(stream.read()), SpanPrinter())


def _filler(args: argparse.Namespace) -> partial:
    slots, pipeline = given_slots(schema_option(args)), model_option(args)
    if slots is None and pipeline.processor.slots is None:
        raise SlotwiseError("name the slots to fill, as in --slots city,date, or give --schema FILE")
    return partial(pipeline, slots=slots, threshold=args.threshold, context=args.context, expecting=args.expecting)
