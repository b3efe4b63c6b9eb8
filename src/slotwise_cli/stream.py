"""What `fill` and `parse` share: utterances stream in, records stream out, and a bad one costs only itself."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator

from tqdm import tqdm

from slotwise.errors import SlotwiseError
from slotwise.formats.checks import MAX_SPANS, shown
from slotwise.formats.labelled import each_record
from slotwise.loading.processes import is_one_of_several
from slotwise.processing.record import Record
from slotwise.workflows.fill import Transform

from .options import FILE, MODEL, add_options, keywords
from .outputs import check_output, write_records
from .terminal import printable

Check = Callable[[Record], object]  # raises a `ValueError` for a record to leave out


def add_stream_options(parser: argparse.ArgumentParser) -> None:
    add_options(parser, "texts", "--input", *MODEL, "--context", "--expecting")
    parser.add_argument("--output", metavar="FILE", help="write labelled records (.jsonl, .yml for Rasa, .conll, .csv)")
    add_options(parser, "--overwrite", "--json", *FILE)


class Stream:
    """A command's input and output. `status` becomes 1 once an utterance is left out."""

    def __init__(self, args: argparse.Namespace) -> None:
        if bool(args.texts) == bool(args.input):
            raise SlotwiseError("give either utterances or --input FILE")
        self.args, self.output, self.status = args, args.output or "-", 0
        check_output(self.output, overwrite=args.overwrite, inputs=[args.input, args.schema], models=[args.model])

    def run(
        self, load: Callable[[argparse.Namespace], tuple[Transform, Check | None]], show: Callable[[Record], None]
    ) -> int:
        """Pass the input through the transform that `load` makes, in every process of a launch. Return the status."""
        if not is_one_of_several():
            transform, check = load(self.args)
            return self.write(transform(self.read(check)), show)

        from slotwise.workflows.distributed import broadcast, init_process_group, run_worker, sharded

        rank, device = init_process_group(self.args.device)
        options = broadcast(vars(self.args))  # so that all have the same `now`
        transform, check = load(argparse.Namespace(**options | {"device": device}))
        if rank:
            run_worker(transform)
            return 0
        with sharded(transform) as shared:
            return self.write(shared(self.read(check)), show)

    def read(self, check: Check | None) -> Iterator[Record]:
        records = each_record(
            self.args.input or self.args.texts, on_error=self._report, last_turns=True, **keywords(self.args)
        )
        return self.passing(records, check) if check else records

    def passing(self, records: Iterable[Record], check: Check) -> Iterator[Record]:
        """Yield the records for which `check` raises no `ValueError`, and report the others."""
        number = kept = 0
        for number, record in enumerate(records, 1):
            try:
                check(record)
            except ValueError as error:
                self._report(f"left out utterance {number}, {shown(record['text'])}: {error}")
            else:
                kept += 1
                yield record
        if number and not kept:  # an error, so that no output is replaced by an empty one
            raise SlotwiseError("no utterance is left to write")

    def write(self, records: Iterable[Record], show: Callable[[Record], None]) -> int:
        """Write the records, or `show` each if no file or JSON was asked for. Return the exit status."""
        if self.args.input and (self.args.output or not sys.stdout.isatty()):
            records = tqdm(records, unit=" utterances", disable=None)
        if self.args.output or self.args.json:
            write_records(self.passing(records, _check_size), self.output)
        else:
            for record in records:
                show(record)
        return self.status

    def _report(self, error: object) -> None:
        self.status = 1
        tqdm.write(printable(f"slotwise: {error}"), file=sys.stderr)


def _check_size(record: Record) -> None:
    if len(record["spans"] or []) > MAX_SPANS:
        raise SlotwiseError(f"it has over {MAX_SPANS:,} values: split it")
