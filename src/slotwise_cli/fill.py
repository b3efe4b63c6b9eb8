import argparse
from functools import partial

from slotwise.errors import SlotwiseError
from slotwise.workflows.fill import Transform, fill_records
from slotwise.workflows.inputs import given_slots

from .display import SpanPrinter
from .options import add_options, model_option, schema_option
from .stream import Stream, add_stream_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stream_options(parser)
    add_options(parser, "--threshold")


def run(args: argparse.Namespace) -> int:
    return Stream(args).run(_load, SpanPrinter())


def _load(args: argparse.Namespace) -> tuple[Transform, None]:
    slots, pipeline = given_slots(schema_option(args)), model_option(args)
    if slots is None and pipeline.processor.slots is None:
        raise SlotwiseError("name the slots to fill, as in --slots city,date, or give --schema FILE")
    fill = partial(pipeline, slots=slots, threshold=args.threshold, context=args.context, expecting=args.expecting)
    return partial(fill_records, fill=fill), None
