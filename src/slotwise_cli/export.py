import argparse

from .options import add_options
from .terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("corpus", metavar="CORPUS", help="its name, such as snips, sgd or synthetic")
    parser.add_argument("--output", required=True, metavar="FOLDER", help="a new or empty folder")
    add_options(parser, "--part")
    parser.add_argument("--target", metavar="DOMAIN", help="test on this domain and train on the others")
    parser.add_argument(
        "--validation", choices=["source", "target"], default="source", help="where it comes from (default: source)"
    )
    parser.add_argument("--shots", type=int, default=0, metavar="N", help="target utterances to train on (default: 0)")


def run(args: argparse.Namespace) -> None:
    from slotwise.dataset_scripts.export import export_corpus

    splits = export_corpus(
        args.corpus, args.output, part=args.part, target=args.target, validation=args.validation, shots=args.shots
    )
    sizes = ", ".join(f"{len(rows):,} {split}" for split, rows in splits.items())
    say(f"Wrote {sizes}. Read them with datasets.load_dataset({args.output!r}, {args.corpus!r}).")
