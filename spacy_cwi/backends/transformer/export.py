"""The fine-tuned network as an ONNX graph with 8-bit weights.

ONNX Runtime's own quantizer scales a whole batch by its largest value, so that one doc would move the scores of
another. This graph scales each piece by itself.
"""

from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from ..audiences import PANELS
from .inputs import FEATURES

_RUNTIME_OPERATORS = "com.microsoft"
# With a full 8 bits, sums of products overflow on x86 processors that lack VNNI.
_LARGEST_WEIGHT = 63
_LARGEST_BYTE = 127


class _Graph:
    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Inputs are the names that this returned, arrays or parameters."""
        output = f"value_{len(self.nodes)}"
        names = [value if isinstance(value, str) else self._constant(_array(value)) for value in inputs]
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, array: np.ndarray) -> str:
        self.constants.append(numpy_helper.from_array(array, f"constant_{len(self.constants)}"))
        return self.constants[-1].name


def to_onnx(network: Any) -> bytes:
    """`network` is a `training.Network`."""
    graph = _Graph()
    hidden = _embed(graph, network)
    for layer in network.bert.encoder.layer:
        attention = layer.attention.self
        projected = _quantized_linears(graph, hidden, attention.query, attention.key, attention.value)
        heads = attention.num_attention_heads
        attended = graph.add("MultiHeadAttention", *projected, num_heads=heads, domain=_RUNTIME_OPERATORS)
        hidden = _add_to_hidden(graph, hidden, attended, layer.attention.output)
        widened = graph.add("Gelu", *_quantized_linears(graph, hidden, layer.intermediate.dense))
        hidden = _add_to_hidden(graph, hidden, widened, layer.output)
    logits = graph.add("Add", _linear(graph, hidden, network.head), _linear(graph, "features", network.features_out))

    inputs = [
        helper.make_tensor_value_info("ids", TensorProto.INT64, ["windows", "pieces"]),
        helper.make_tensor_value_info("features", TensorProto.FLOAT, ["windows", "pieces", FEATURES]),
    ]
    output = helper.make_tensor_value_info(logits, TensorProto.FLOAT, ["windows", "pieces", len(PANELS)])
    return helper.make_model(
        helper.make_graph(graph.nodes, "complex_words", inputs, [output], graph.constants),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME_OPERATORS, 1)],
        ir_version=9,
    ).SerializeToString()


def _embed(graph: _Graph, network: Any) -> str:
    embeddings = network.bert.embeddings
    steps, scales = _quantize(_array(embeddings.word_embeddings.weight), _LARGEST_BYTE)
    in_steps = graph.add("Cast", graph.add("Gather", steps, "ids"), to=TensorProto.FLOAT)
    pieces = graph.add("Mul", in_steps, graph.add("Gather", scales, "ids"))
    every_position = embeddings.position_embeddings.weight + embeddings.token_type_embeddings.weight[0]
    positions = graph.add("Slice", every_position, np.array([0]), graph.add("Shape", "ids", start=1))
    features = graph.add("Mul", _linear(graph, "features", network.features_in), np.float32(network.feature_scale))
    return _normalize(graph, graph.add("Add", pieces, positions), features, embeddings.LayerNorm)


def _add_to_hidden(graph: _Graph, hidden: str, update: str, output: Any) -> str:
    (projected,) = _quantized_linears(graph, update, output.dense)
    return _normalize(graph, projected, hidden, output.LayerNorm)


def _normalize(graph: _Graph, first: str, second: str, norm: Any) -> str:
    return graph.add("LayerNormalization", graph.add("Add", first, second), norm.weight, norm.bias, epsilon=norm.eps)


def _linear(graph: _Graph, values: str, layer: Any) -> str:
    product = graph.add("MatMul", values, layer.weight.T)
    return product if layer.bias is None else graph.add("Add", product, layer.bias)


def _quantized_linears(graph: _Graph, values: str, *layers: Any) -> list[str]:
    """The output of each layer for the same input."""
    step, zero_point = np.float32(1 / _LARGEST_BYTE), np.uint8(_LARGEST_BYTE + 1)
    largest = graph.add("ReduceMax", graph.add("Abs", values), np.array([-1]))
    in_steps = graph.add("QuantizeLinear", graph.add("Div", values, largest), step, zero_point)
    outputs = []
    for layer in layers:
        steps, scales = _quantize(_array(layer.weight), _LARGEST_WEIGHT)
        product = graph.add(
            "MatMulIntegerToFloat", in_steps, steps.T, step, scales[:, 0], zero_point, domain=_RUNTIME_OPERATORS
        )
        outputs.append(graph.add("Add", graph.add("Mul", product, largest), layer.bias))
    return outputs


def _quantize(weights: np.ndarray, largest: int) -> tuple[np.ndarray, np.ndarray]:
    """Whole steps, and the size of a step for each row."""
    scales = np.maximum(np.abs(weights).max(axis=1, keepdims=True), 1e-12) / largest
    return np.rint(weights / scales).astype(np.int8), scales.astype(np.float32)


def _array(value: Any) -> np.ndarray:
    return value.detach().numpy() if hasattr(value, "detach") else np.asarray(value)
