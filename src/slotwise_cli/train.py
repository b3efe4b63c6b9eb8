import argparse
import json
import os
import sys
from contextlib import redirect_stdout


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recipe", metavar="RECIPE", help="a YAML file, or the name of a packaged recipe, such as snips")
    parser.add_argument(
        "flags",
        nargs=argparse.REMAINDER,
        metavar="--SETTING VALUE",
        help="overrides of the recipe's settings; `slotwise train RECIPE --help` lists them",
    )


def run(args: argparse.Namespace) -> None:
    from slotwise.trainers.recipe import read_recipe

    read_recipe(args.recipe)  # a bad one is refused before torch is loaded
    from slotwise.trainers.run import run_recipe

    with redirect_stdout(sys.stdout if {"-h", "--help"} & set(args.flags) else sys.stderr):  # Trainer prints its logs
        results = run_recipe(args.recipe, args.flags)
    if os.environ.get("RANK", "0") == "0":
        print(json.dumps(results))
