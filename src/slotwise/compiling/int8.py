"""Eight-bit weights and products.

ONNX Runtime's own quantiser gives a whole batch one scale, so that a text's spans would depend on the texts beside it,
and a few large states would blur the rest. Here each token has a scale of its own.
"""

from collections.abc import Iterator

import numpy as np
import onnx
from onnx import NodeProto, helper, numpy_helper

_MOST = 127
_CONSTANTS = {
    "int8.last_axis": np.array([-1]),
    "int8.step": np.array(1 / _MOST, np.float32),
    "int8.zero": np.array(_MOST + 1, np.uint8),
    "int8.least": np.array(1e-6, np.float32),
}


def quantize(model: onnx.ModelProto) -> None:
    """Rewrite every product with a stored matrix, and every look-up in one."""
    graph = model.graph
    matrices = {t.name: t for t in graph.initializer if len(t.dims) == 2 and t.data_type == onnx.TensorProto.FLOAT}
    added = dict(_CONSTANTS)
    nodes: list[NodeProto] = []
    rounded: set[str] = set()
    for node in graph.node:
        if node.op_type == "MatMul" and (name := node.input[1]) in matrices:
            added[f"{name}.int8"], added[f"{name}.scale"] = _by_column(numpy_helper.to_array(matrices[name]))
            if node.input[0] not in rounded:
                nodes += _round_states(node.input[0])
                rounded.add(node.input[0])
            nodes += _product(node.input[0], name, node.output[0])
        elif node.op_type == "Gather" and (name := node.input[0]) in matrices:
            added[f"{name}.int8"], added[f"{name}.scale"] = _by_row(numpy_helper.to_array(matrices[name]))
            nodes += _look_up(name, node.input[1], node.output[0])
        else:
            nodes.append(node)
    used = {name for node in nodes for name in node.input}
    stored = [*graph.initializer, *(numpy_helper.from_array(array, name) for name, array in added.items())]
    kept = [tensor for tensor in stored if tensor.name in used]
    graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, kept))
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))


def _by_row(table: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    scale = np.abs(table).max(1, keepdims=True).clip(min=1e-12) / _MOST
    return (table / scale).round().astype(np.int8), scale


def _by_column(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Processors without VNNI add each two neighbours' products in 16 bits, so their weights' sum must fit as well."""
    sums = np.add.reduceat(matrix, range(0, len(matrix), 2))
    scale = np.abs(np.vstack([matrix, sums])).max(0).clip(min=1e-12) / _MOST
    return (matrix / scale).round().astype(np.int8), scale


def _round_states(states: str) -> Iterator[NodeProto]:
    yield helper.make_node("Abs", [states], [f"{states}.abs"])
    yield helper.make_node("ReduceMax", [f"{states}.abs", "int8.last_axis"], [f"{states}.max"])
    yield helper.make_node("Max", [f"{states}.max", "int8.least"], [f"{states}.scale"])
    yield helper.make_node("Div", [states, f"{states}.scale"], [f"{states}.unit"])
    yield helper.make_node("QuantizeLinear", [f"{states}.unit", "int8.step", "int8.zero"], [f"{states}.int8"])


def _product(states: str, matrix: str, output: str) -> Iterator[NodeProto]:
    inputs = [f"{states}.int8", f"{matrix}.int8", "int8.step", f"{matrix}.scale", "int8.zero"]
    yield helper.make_node("MatMulIntegerToFloat", inputs, [f"{output}.unit"], domain="com.microsoft")
    yield helper.make_node("Mul", [f"{output}.unit", f"{states}.scale"], [output])


def _look_up(table: str, ids: str, output: str) -> Iterator[NodeProto]:
    yield helper.make_node("Gather", [f"{table}.int8", ids], [f"{output}.rows"])
    yield helper.make_node("Gather", [f"{table}.scale", ids], [f"{output}.scales"])
    yield helper.make_node("Cast", [f"{output}.rows"], [f"{output}.floats"], to=onnx.TensorProto.FLOAT)
    yield helper.make_node("Mul", [f"{output}.floats", f"{output}.scales"], [output])
