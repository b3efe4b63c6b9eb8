import argparse
import sys

from .display import printable
from .model_options import model_option
from .options import add_file_options, add_hardware_options
from .outputs import check_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="raw utterances; a few hundred or more work best")
    parser.add_argument("--output", metavar="FILE", required=True, help="the schema to edit: .yml or .json")
    parser.add_argument(
        "--max-slots", type=int, default=16, metavar="N", help="the most slots to propose (default: 16)"
    )
    parser.add_argument("--model", metavar="M", help="a filler's folder or Hub id (default: the starter)")
    add_hardware_options(parser)
    parser.add_argument("--overwrite", action="store_true", help="replace the output file, and any edits in it")
    add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    from slotwise.loading.load import refuse_compiled

    refuse_compiled(args.model, "discover")  # first, as there may be no torch to import
    from slotwise import discover
    from slotwise.dataset_scripts.files.schemas import check_schema_ending, write_schema

    check_output(args, inputs=[args.file])
    check_schema_ending(args.output)
    chosen = {name: getattr(args, name) for name in ("max_slots", "format", "text_column")}
    schema = discover(args.file, model=model_option(args), **chosen)
    write_schema(schema, args.output, intents=schema.intents)
    if args.output != "-":
        width = max(map(len, schema))
        for name, slot in schema.items():
            print(printable(f"{name:{width}}  {slot['count']:>6,}  {', '.join(slot['examples'][:5])}"))
        print(f"Wrote {args.output}. The names are guesses: rename, merge and delete slots there.", file=sys.stderr)
