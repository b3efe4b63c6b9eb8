import argparse
from typing import Any

from rich.table import Column, Table

import slotwise
from slotwise.formats.markup import quoted

from .display import console
from .options import FILE, MODEL, add_options, keywords, model_option, schema_option
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    data = parser.add_mutually_exclusive_group(required=True)
    data.add_argument("--input", metavar="FILE", help="a labelled file")
    data.add_argument("--corpus", metavar="NAME", help="a corpus, such as snips, atis or mit")
    parser.add_argument("--target", metavar="DOMAIN", help="score this domain of the corpus")
    parser.add_argument("--split", default="test", help="the corpus's split (default: test)")
    parser.add_argument("--json", action="store_true", help="print one JSON object, with scores from 0 to 1")
    add_options(parser, "--part", *MODEL, "--threshold", "--now", "--locale", *FILE)


def run(args: argparse.Namespace) -> None:
    options = keywords(args, "corpus", "target", "part", "split", "threshold", "now", "locale")
    report = slotwise.evaluate(args.input, schema=schema_option(args), model=model_option(args), **options)
    if args.json:
        print(quoted(report))
        return
    if "per_slot" in report:
        _print_spans(report)
    if "parse" in report:
        _print_parses(report["parse"])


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
