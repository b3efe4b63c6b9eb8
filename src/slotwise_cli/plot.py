"""Plots: the precision of calls, and a probe's impact matrix and tree as in Figure 3 of the slot induction paper."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure

from slotwise.errors import SlotwiseError
from slotwise.formats.outputs import atomic_file

from .terminal import printable

_COLOURS = ("#1f5fa8", "#c2571a")


def plot_format(path: str | Path) -> str:
    if (ending := Path(path).suffix[1:].lower()) not in FigureCanvasBase.get_supported_filetypes():
        raise SlotwiseError(f"{path}: the ending names no format of a plot: use .png, .svg or .pdf")
    return ending


def plot_precision(scores: dict[str, Any], path: str | Path) -> None:
    """Save precision against coverage, from the `calls` of `evaluate`, with the thresholds that it found."""
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    for (level, curve), colour in zip(scores["curves"].items(), _COLOURS, strict=True):
        best = scores["thresholds"][level]
        shares = ([100 * point[key] for point in curve] for key in ("coverage", "precision"))
        axes.plot(*shares, color=colour, label=f"{level}: threshold {best['threshold']}" if best else level)
        if best:
            axes.plot(100 * best["coverage"], 100 * best["precision"], "o", color=colour)
    axes.axhline(100 * scores["precision"], color="0.5", linestyle=":", label="precision wanted")
    axes.set(xlabel="Coverage (%)", ylabel="Precision (%)", xlim=(0, 102), title=f"{scores['requests']:,} requests")
    axes.legend()
    with atomic_file(path) as new:
        figure.savefig(new, format=plot_format(path))


def plot_probe(segmenter: Any, text: str, path: str | Path) -> list[dict[str, Any]]:
    """Save one utterance's figure in the format that the suffix of `path` names, and return its phrases."""
    if segmenter.model.config.method != "probe":
        raise SlotwiseError("only the probe has a tree to draw: use --method probe")
    inputs = segmenter.processor(text)
    ((_, words, windows),) = inputs.sources
    if len(words) < 2 or len(windows) > 1:
        most = segmenter.processor.window_size
        raise SlotwiseError(f"give one short sentence to draw: two words or more, and at most {most} tokens")
    outputs = segmenter.model(**inputs.to(segmenter.device))
    labels = [printable(text[start:end]) for start, end in words]
    _draw(labels, outputs.impact[0].tolist(), outputs.trees[0], outputs.breaks[0].bool().tolist(), path)
    return segmenter.processor.post_process(outputs, inputs)[0]


def _draw(words: Sequence[str], impact: Any, tree: Any, breaks: Sequence[bool], path: str | Path) -> None:
    """Save the impact matrix and the tree side by side, with neighbouring phrases in different colours."""
    side = 2 + 0.4 * len(words)
    figure = Figure(figsize=(2.3 * side, side), layout="constrained")
    matrix, branches = figure.subplots(1, 2)
    slanted = {"rotation": 45, "ha": "right", "rotation_mode": "anchor", "parse_math": False}

    figure.colorbar(matrix.imshow(impact, cmap="Blues"), shrink=0.8)
    matrix.set(title="Impact", xlabel="masking this word", ylabel="moves this word")
    matrix.set_xticks(range(len(words)), words, **slanted)
    matrix.set_yticks(range(len(words)), words, parse_math=False)

    _draw_tree(branches, tree)
    branches.set(title="Tree and phrases", xlim=(-0.5, len(words) - 0.5), ylim=(-0.3, None), yticks=[], frame_on=False)
    branches.set_xticks(range(len(words)), words, **slanted)
    branches.tick_params(length=0)
    starts = [0, *(i for i, cut in enumerate(breaks, 1) if cut), len(words)]
    for number, (start, stop) in enumerate(pairwise(starts)):
        branches.hlines(-0.1, start - 0.35, stop - 0.65, color=_COLOURS[number % 2], linewidth=5)
    for label, number in zip(branches.get_xticklabels(), accumulate(breaks, initial=0), strict=True):
        label.set_color(_COLOURS[number % 2])
    with atomic_file(path) as new:
        figure.savefig(new, format=plot_format(path))


def _draw_tree(axes: Any, tree: Any) -> tuple[float, int]:
    """Draw a subtree, and return where its root is."""
    if isinstance(tree, int):
        return tree, 0
    (left, left_height), (right, right_height) = (_draw_tree(axes, child) for child in tree)
    height = max(left_height, right_height) + 1
    axes.plot([left, left, right, right], [left_height, height, height, right_height], color="0.3")
    return (left + right) / 2, height
