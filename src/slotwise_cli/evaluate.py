import argparse
from pathlib import Path
from typing import Any

from rich.table import Column, Table

import slotwise
from slotwise.errors import SlotwiseError
from slotwise.formats.markup import quoted

from .display import console
from .options import FILE, MODEL, add_options, keywords, model_option, schema_option
from .outputs import check_output
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    data = parser.add_mutually_exclusive_group(required=True)
    data.add_argument("--input", metavar="FILE", help="a labelled file, or a chat log with tool calls")
    data.add_argument("--corpus", metavar="NAME", help="a corpus, such as snips, atis or mit")
    parser.add_argument("--target", metavar="DOMAIN", help="score this domain of the corpus")
    parser.add_argument("--split", default="test", help="the corpus's split (default: test)")
    parser.add_argument("--json", action="store_true", help="print one JSON object, with scores from 0 to 1")
    calls = parser.add_argument_group("for records with calls")
    wanted = "find the threshold of confidence at which this share is right (default: %(default)s)"
    calls.add_argument("--precision", type=float, default=0.95, metavar="P", help=wanted)
    calls.add_argument("--plot", metavar="FILE", help="draw precision against coverage (.png, .svg, .pdf)")
    add_options(parser, "--part", *MODEL, "--threshold", "--now", "--locale", "--overwrite", *FILE)


def run(args: argparse.Namespace) -> None:
    if args.plot:
        from .plot import plot_format, plot_precision  # so that a missing library is met before the slow work

        args.plot += "" if Path(args.plot).suffix else ".png"
        plot_format(args.plot)
        check_output(args.plot, overwrite=args.overwrite, inputs=[args.input, args.schema], models=[args.model])
    options = keywords(args, "corpus", "target", "part", "split", "threshold", "precision", "now", "locale")
    report = slotwise.evaluate(args.input, schema=schema_option(args), model=model_option(args), **options)
    if args.json:
        print(quoted(report))
    else:
        _print_report(report)
    if args.plot:
        if "calls" not in report:
            raise SlotwiseError('there is nothing to plot: give --input a chat log, or records with "calls"')
        plot_precision(report["calls"], args.plot)


def _print_report(report: dict[str, Any]) -> None:
    if "per_slot" in report:
        _print_spans(report)
    if "parse" in report:
        _print_parses(report["parse"])
    if "calls" in report:
        _print_calls(report["calls"])


def _print_calls(scores: dict[str, Any]) -> None:
    for noun in (noun for noun in ("tool", "argument") if scores[f"per_{noun}"]):
        numbers = [Column(title, justify="right") for title in ("precision", "recall", "labelled")]
        table = Table(Column(noun, overflow="fold"), *numbers)
        for name, own in scores[f"per_{noun}"].items():
            shares = ("-" if own[key] is None else f"{100 * own[key]:.1f}" for key in ("precision", "recall"))
            table.add_row(printable(name), *shares, str(own["support"]))
        console().print(table)
    for confusion in scores["confusions"]:
        names = " read as ".join(dict.fromkeys(filter(None, (confusion["expected"], confusion["found"]))))
        print(printable(f"{confusion['count']} × {confusion['kind']}: {names}"))
        for example in confusion["examples"]:
            values = [f"{side} {quoted(example[side])}" for side in ("expected", "found") if example[side] is not None]
            print(printable(f"    {example['text']}  ({', '.join(values)})"))
    print(f"Requests with exactly the right calls: {scores['exact']:.1%} of {scores['requests']:,}")
    for level, point in scores["thresholds"].items():
        found = "threshold {threshold} passes {passed:,}, with precision {precision:.1%} and coverage {coverage:.1%}"
        shown = found.format(**point) if point else "no threshold gives it"
        print(f"For {100 * scores['precision']:g}% precision of {level}: {shown}")


def _print_parses(scores: dict[str, Any]) -> None:
    shares = [f"{name} {100 * scores[name]:.1f}%" for name in ("exact", "intent", "values") if scores[name] is not None]
    print(f"Whole parses right: {', '.join(shares)}")
    for mistake in scores["mistakes"]:
        print(printable(f"    {mistake['text']}"))
        for side in ("expected", "found"):
            print(f"        {side:8}  {quoted(mistake[side])}")


def _print_spans(report: dict[str, Any]) -> None:
    console().print(_table(report))
    for mistake in report["mistakes"]:
        slots = " read as ".join(dict.fromkeys(filter(None, (mistake["expected_slot"], mistake["found_slot"]))))
        print(printable(f"{mistake['count']} × {mistake['kind']}: {slots}"))
        for example in mistake["examples"]:
            values = [f'{side} "{example[side]}"' for side in ("expected", "found") if example[side]]
            print(printable(f"    {example['text']}  ({', '.join(values)})"))


def _table(report: dict[str, Any]) -> Table:
    def cells(scores: dict[str, Any]) -> list[str]:
        return [f"{100 * scores[name]:.1f}" for name in ("precision", "recall", "f1")]

    numbers = [Column(title, justify="right") for title in ("precision", "recall", "F1", "spans")]
    table = Table(Column("slot", overflow="fold"), *numbers, title=f"{report['utterances']:,} utterances")
    for slot, scores in report["per_slot"].items():
        table.add_row(printable(slot), *cells(scores), str(scores["support"]))
    table.add_section()
    table.add_row("all", *cells(report), str(sum(scores["support"] for scores in report["per_slot"].values())))
    for kind in ("seen", "unseen"):
        if report[f"{kind}_f1"] is not None:
            table.add_row(f"{kind} slots", "", "", f"{100 * report[f'{kind}_f1']:.1f}", "")
    return table
