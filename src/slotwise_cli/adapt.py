import argparse
import shlex
from typing import Any

import slotwise
from slotwise.loading.load import refuse_compiled

from .options import FILE, add_options, keywords, model_option, schema_option
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a chat log with tool calls, or labelled utterances; about 20 give a clear gain"
    )
    parser.add_argument("--output", metavar="FOLDER", required=True, help="where to save the new checkpoint")
    parser.add_argument("--unlabelled", metavar="FILE", help="your logs, to learn from and to keep other slots on")
    parser.add_argument("--steps", type=int, help="training steps (default: more for more utterances)")
    parser.add_argument("--holdout", type=float, metavar="SHARE", help="to score on (default: 0.2 of 50 or more)")
    parser.add_argument("--seed", type=int, default=0)
    add_options(parser, "--slots", "--schema", "--model", "--device", "--overwrite", *FILE)


def run(args: argparse.Namespace) -> None:
    refuse_compiled(args.model, "adapt")  # first, as there may be no torch to import
    options = keywords(args, "output", "unlabelled", "steps", "holdout", "seed", "overwrite")
    results = slotwise.adapt(args.file, schema=schema_option(args), model=model_option(args), **options)
    held_out = f"{results['held_out']:,} held-out utterances"
    print(
        f"Trained on {results['trained']:,} utterances" + (f", and not on {held_out}." if results["held_out"] else ".")
    )
    if results["without_words"]:
        print(f"No words give {results['without_words']:,} of the arguments, so those taught only their tool.")
    for key, title in (("exact_calls", "Exactly right calls"), ("f1", "F1")):
        if key in (results["after"] or ()):
            before, after = (100 * results[when][key] for when in ("before", "after"))
            print(f"{title} on {held_out}: {before:.1f} before, {after:.1f} after.")
    if results["per_slot"]:
        _print_slots(results["per_slot"], results["label_next"])
    command = "parse" if results["has_calls"] else "fill"
    print(f'Try it: slotwise {command} "SENTENCE" --model {printable(shlex.quote(args.output))}')


def _print_slots(rows: dict[str, dict[str, Any]], label_next: list[str]) -> None:
    width = max(len("slot"), *(len(printable(name)) for name in rows))
    is_scored = any(row["after"] is not None for row in rows.values())
    print(f"\n{'slot':<{width}}  examples" + "  before  after" * is_scored)
    for name, row in rows.items():
        scores = "" if row["after"] is None else f"{100 * row['before']:8.1f}{100 * row['after']:7.1f}"
        print(f"{printable(name):<{width}}{row['examples']:10,}{scores}")
    if label_next:
        print(f"Label next: {', '.join(map(printable, label_next))}.")
    print()
