"""The two halves of the filler's network as ONNX graphs, for any number of rows, tokens, words and slots."""

import logging
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import onnx
import onnxscript  # noqa: F401 (so that its absence shows before a model is loaded, not when torch imports it)
import torch
from torch import Tensor

from ..loading.compiled import ROW_INPUTS, SLOT_MARKS, TEXT_INPUTS
from ..modeling.micro_batches import TOKEN_INPUTS
from ..processing.pipeline_hicl import SlotFillingPipeline


class _Half(torch.nn.Module):
    def __init__(self, model: Any, method: Callable[..., Any]) -> None:
        super().__init__()
        self.model, self.method = model, method

    def forward(self, *inputs: Tensor) -> Any:
        return self.method(*inputs)


def export_graphs(fill: SlotFillingPipeline) -> tuple[onnx.ModelProto, onnx.ModelProto]:
    """Export `score_rows` and `score_texts`. No example input has a size of 1, which the export would fix."""
    model, inputs = fill.model, fill.processor(["one two three", "four five six seven eight"], slots=["a", "b", "c"])
    row_inputs = [*(inputs[name] for name in TOKEN_INPUTS), torch.arange(1, 6), torch.arange(1, 4)]
    if model.config.query_layout == "token":
        row_inputs.append(torch.zeros(*row_inputs[0].shape, 2 * model.encoder.config.hidden_size))
        row_inputs[0] = row_inputs[0][:, : (inputs["attention_mask"] > inputs["slot_ids"]).sum(1).max()].clone()

    def score_rows(*inputs: Tensor) -> tuple[Tensor, ...]:
        scores, summaries, _, *as_query = model.score_rows(*inputs)
        return scores, summaries, *as_query

    rows = _export(_Half(model, score_rows), row_inputs, ROW_INPUTS[: len(row_inputs)], free=2)
    tags = inputs["example_tags"]
    scores = torch.zeros(*tags.shape, model.score_rows(*row_inputs)[0].shape[-1])
    text_inputs = [scores, tags == 0, tags, *(tags[:, 0].clone() for _ in SLOT_MARKS)]
    return rows, _export(_Half(model, model.score_texts), text_inputs, TEXT_INPUTS, free=3)


def _export(half: _Half, inputs: Sequence[Tensor], names: Sequence[str], *, free: int) -> onnx.ModelProto:
    """The first `free` dimensions of each input may have any size."""
    shapes = tuple(dict.fromkeys(range(min(tensor.ndim, free)), torch.export.Dim.AUTO) for tensor in inputs)
    exporter = logging.getLogger("torch.onnx")
    level = exporter.level
    exporter.setLevel(logging.ERROR)  # it warns of optional libraries and of its own deprecations
    try:
        with warnings.catch_warnings(action="ignore"):
            program = torch.onnx.export(
                half.eval(), tuple(inputs), input_names=names, dynamic_shapes=(shapes,), dynamo=True, verbose=False
            )
    finally:
        exporter.setLevel(level)
    graph = program.model_proto  # type: ignore[union-attr]
    for part in (graph.graph, *graph.graph.node, *graph.graph.value_info, *graph.graph.input, *graph.graph.output):
        part.ClearField("metadata_props")  # stack traces, with this machine's paths
    return graph
