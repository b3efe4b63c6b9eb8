import argparse
from pathlib import Path
from typing import Any

from .options import add_file_options, add_hardware_options
from .outputs import add_overwrite_option, check_output
from .terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("texts", nargs="*", metavar="TEXT", help="utterances")
    parser.add_argument("--input", metavar="FILE", help="a file of utterances, or - for standard input")
    how = parser.add_mutually_exclusive_group()
    how.add_argument(
        "--method",
        choices=("statistics", "probe", "attention"),
        help="statistics (the default) learns from the input in seconds; probe needs no other text, but is slow; "
        "attention needs none either, and takes one encoder pass",
    )
    how.add_argument("--model", metavar="M", help="a trained segmenter: a folder or a Hub id")
    parser.add_argument("--json", action="store_true", help="print records as JSON Lines")
    add_hardware_options(parser)
    add_file_options(parser)
    probe = parser.add_argument_group("probing")
    probe.add_argument("--encoder", metavar="M", help="the masked language model to probe (default: bert-base-uncased)")
    probe.add_argument("--depth", type=int, metavar="N", help="deeper gives shorter phrases (default: 3)")
    probe.add_argument("--layer", type=int, metavar="N", help="the layer for attention (default: 10 of 12)")
    probe.add_argument("--plot", metavar="FILE", help="draw one utterance's impact matrix and tree (.png, .svg, .pdf)")
    add_overwrite_option(parser)


def run(args: argparse.Namespace) -> None:
    if bool(args.texts) == bool(args.input):
        raise ValueError("give either utterances or --input FILE")
    is_probing = args.method in ("probe", "attention")
    if (args.encoder and not is_probing) or (args.depth is not None and args.method != "probe"):
        raise ValueError("--encoder and --depth go with --method probe, and --encoder also with attention")
    if args.layer is not None and args.method != "attention":
        raise ValueError("--layer goes with --method attention")
    if (args.device or args.dtype) and not (args.model or is_probing):
        raise ValueError(
            "--device and --dtype go with --model or --method probe or attention: statistics need no model"
        )
    if args.plot and (len(args.texts) != 1 or not (args.model or args.method == "probe")):
        raise ValueError("--plot draws the probe of one utterance: give one, with --method probe")
    if args.plot and not Path(args.plot).suffix:
        args.plot += ".png"
    check_output(args.plot or "-", overwrite=args.overwrite, inputs=[args.input], models=[args.model, args.encoder])

    from slotwise.formats.writing import write
    from slotwise.workflows.segment import load_probe, load_segmenter, segment

    model, hardware = None, {"device": args.device, "dtype": args.dtype}
    if args.model:
        model = load_segmenter(args.model, **hardware)
    elif is_probing:
        given = {"encoder": args.encoder, "depth": args.depth, "attention_layer": args.layer, **hardware}
        model = load_probe(method=args.method, **{name: value for name, value in given.items() if value is not None})
    if args.plot:
        _plot(model, args.texts[0], args.plot)
    records = segment(args.input or args.texts, model=model, format=args.format, text_column=args.text_column)
    if args.json:
        write(records, "-", format="jsonl")
    else:
        for record in records:
            print(printable(" | ".join(span["word"] for span in record["spans"] or [])))


def _plot(segmenter: Any, text: str, path: str) -> None:
    try:
        from .plot import plot_probe
    except ImportError as error:
        raise ValueError("--plot needs matplotlib: pip install matplotlib") from error
    plot_probe(segmenter, text, path)
