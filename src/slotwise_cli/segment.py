import argparse
from pathlib import Path

import slotwise
from slotwise.errors import SlotwiseError

from .options import FILE, add_options, keywords
from .outputs import check_output
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_options(parser, "texts", "--input", "--json", "--device", "--dtype", "--overwrite", *FILE)
    how = parser.add_mutually_exclusive_group()
    how.add_argument(
        "--method",
        choices=("statistics", "probe", "attention"),
        help="statistics (the default) learns from the input in seconds; probe needs no other text, but is slow; "
        "attention needs none either, and takes one encoder pass",
    )
    how.add_argument("--model", metavar="M", help="a trained segmenter: a folder or a Hub id")
    probe = parser.add_argument_group("probing")
    probe.add_argument("--encoder", metavar="M", help="the masked language model to probe (default: bert-base-uncased)")
    probe.add_argument("--depth", type=int, metavar="N", help="deeper gives shorter phrases (default: 3)")
    probe.add_argument("--layer", type=int, metavar="N", help="the layer for attention (default: 10 of 12)")
    probe.add_argument("--plot", metavar="FILE", help="draw one utterance's impact matrix and tree (.png, .svg, .pdf)")


def run(args: argparse.Namespace) -> None:
    if bool(args.texts) == bool(args.input):
        raise SlotwiseError("give either utterances or --input FILE")
    is_probing = args.method in ("probe", "attention")
    if (args.encoder and not is_probing) or (args.depth is not None and args.method != "probe"):
        raise SlotwiseError("--encoder and --depth go with --method probe, and --encoder also with attention")
    if args.layer is not None and args.method != "attention":
        raise SlotwiseError("--layer goes with --method attention")
    if (args.device or args.dtype) and not (args.model or is_probing):
        raise SlotwiseError("--device and --dtype go with --model, or with --method probe or attention")
    if args.plot and (len(args.texts) != 1 or not (args.model or args.method == "probe")):
        raise SlotwiseError("--plot draws the probe of one utterance: give one, with --method probe")
    if args.plot and not Path(args.plot).suffix:
        args.plot += ".png"
    check_output(args.plot or "-", overwrite=args.overwrite, inputs=[args.input], models=[args.model, args.encoder])

    from slotwise.workflows.segment import load_probe, load_segmenter, segment

    model, hardware = None, {"device": args.device, "dtype": args.dtype}
    if args.model:
        model = load_segmenter(args.model, **hardware)
    elif is_probing:
        given = {"encoder": args.encoder, "depth": args.depth, "attention_layer": args.layer, **hardware}
        model = load_probe(method=args.method, **{name: value for name, value in given.items() if value is not None})
    if args.plot:
        from .plot import plot_probe

        plot_probe(model, args.texts[0], args.plot)
    records = segment(args.input or args.texts, model=model, **keywords(args))
    if args.json:
        slotwise.write(records, "-", format="jsonl")
    else:
        for record in records:
            print(printable(" | ".join(span["word"] for span in record["spans"] or [])))
