import argparse
from typing import Any

import slotwise
from slotwise.formats.schemas.writing import check_schema_ending, write_schema
from slotwise.loading.load import refuse_compiled

from .options import FILE, add_options, keywords, model_option
from .outputs import check_output
from .terminal import printable, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="raw utterances; a few hundred or more work best")
    parser.add_argument("--output", metavar="FILE", required=True, help="the schema to edit: .yml or .json")
    parser.add_argument("--max-slots", type=int, default=16, metavar="N", help="the most to propose (default: 16)")
    parser.add_argument(
        "--segmenter",
        default="statistics",
        metavar="S",
        help="what helps to find the values' edges: statistics (the default), none, or a segmenter's folder or Hub id",
    )
    add_options(parser, "--model", "--device", "--dtype", "--overwrite", *FILE)


def run(args: argparse.Namespace) -> None:
    refuse_compiled(args.model, "discover")  # first, as there may be no torch to import
    check_output(args.output, overwrite=args.overwrite, inputs=[args.file], models=[args.model, args.segmenter])
    check_schema_ending(args.output)
    options = keywords(args, "max_slots")
    schema = slotwise.discover(args.file, model=model_option(args), segmenter=_segmenter(args), **options)
    write_schema(schema.whole(), args.output)
    if args.output != "-":
        _show(schema)
        say(f"Wrote {args.output}. It is a draft: rename, merge and delete slots and intents there.")


def _segmenter(args: argparse.Namespace) -> Any:
    from slotwise.workflows.segment import load_segmenter

    if args.segmenter in ("statistics", "none"):
        return None if args.segmenter == "none" else args.segmenter
    return load_segmenter(args.segmenter, device=args.device, dtype=args.dtype)


def _show(schema: Any) -> None:
    from slotwise.workflows.discovery.names import UNNAMED

    width = max(map(len, [*schema, *schema.intents]))
    for name, slot in schema.items():
        kind = slot.get("type") or ("choices" if "choices" in slot else "")
        print(printable(f"{name:{width}}  {slot['count']:>6,}  {kind:8}  {', '.join(slot['examples'][:5])}"))
    if schema.intents:
        print("\nIntents")
    for name, intent in schema.intents.items():
        print(printable(f"{name:{width}}  {intent['count']:>6,}  {intent['examples'][0]}"))
    for noun, entries in (("slots", schema), ("intents", schema.intents)):
        if unnamed := [name for name in entries if name.startswith(UNNAMED)]:
            say(f"Among the {noun}, no name was convincing for {', '.join(unnamed)}: see the examples.")
