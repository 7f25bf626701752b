"""A second graph for a network with 8-bit matrices. It multiplies in integers."""

import numpy as np
import onnx
from onnx import ModelProto, NodeProto, helper, numpy_helper

OPSET = 18
CONSTANTS = {
    "last_axis": np.array([-1]),
    "step": np.array(1 / 127, np.float32),
    "zero": np.array(128, np.uint8),
}


def integer_product(node: NodeProto) -> list[NodeProto]:
    """Each token is rounded on a scale of its own, so that it does not depend on the rest of its batch."""
    x, name = node.input
    operands = [f"{name}.rounded", f"{name}.levels", "step", f"{name}.steps", "zero"]
    return [
        helper.make_node("Abs", [x], [f"{name}.sizes"]),
        helper.make_node("ReduceMax", [f"{name}.sizes", "last_axis"], [f"{name}.largest"]),
        helper.make_node("Div", [x, f"{name}.largest"], [f"{name}.scaled"]),
        helper.make_node("QuantizeLinear", [f"{name}.scaled", "step", "zero"], [f"{name}.rounded"]),
        helper.make_node("MatMulIntegerToFloat", operands, [f"{name}.product"], domain="com.microsoft"),
        helper.make_node("Mul", [f"{name}.product", f"{name}.largest"], node.output),
    ]


def ordered_attention(scores: str, node: NodeProto) -> list[NodeProto]:
    """Softmax's sum differs in its last bit with a text's place in the row, and rounding would magnify that.

    A matrix product adds in order wherever the text lies.
    """
    name, values = node.input
    one = numpy_helper.from_array(np.ones(1, np.float32))
    return [
        helper.make_node("ReduceMax", [scores, "last_axis"], [f"{name}.peak"]),
        helper.make_node("Sub", [scores, f"{name}.peak"], [f"{name}.lowered"]),
        helper.make_node("Exp", [f"{name}.lowered"], [name]),
        helper.make_node("Shape", [values], [f"{name}.shape"]),
        helper.make_node("ConstantOfShape", [f"{name}.shape"], [f"{name}.ones"], value=one),
        helper.make_node("MatMul", [name, f"{name}.ones"], [f"{name}.total"]),
        helper.make_node("MatMul", [name, values], [f"{name}.mixed"]),
        helper.make_node("Div", [f"{name}.mixed", f"{name}.total"], node.output),
    ]


def integer_graph(plain: ModelProto) -> ModelProto:
    """Only the products with matrices that `round_matrices` rounded are changed."""
    model = onnx.version_converter.convert_version(plain, OPSET)
    graph = model.graph
    stored = {tensor.name for tensor in graph.initializer}
    rounded = {node.input[1] for node in graph.node if node.op_type == "MatMul" and f"{node.input[1]}.levels" in stored}
    scores = {node.output[0]: node.input[0] for node in graph.node if node.op_type == "Softmax"}
    nodes = []
    for node in graph.node:
        if node.op_type == "MatMul" and node.input[1] in rounded:
            nodes += integer_product(node)
        elif node.op_type == "MatMul" and node.input[0] in scores:
            nodes += ordered_attention(scores[node.input[0]], node)
        elif node.op_type != "Softmax" and node.output[0].removesuffix(".cast") not in rounded:
            nodes.append(node)
    tensors = [*graph.initializer, *(numpy_helper.from_array(value, name) for name, value in CONSTANTS.items())]
    fast = helper.make_graph(nodes, graph.name, graph.input, graph.output, tensors)
    opsets = [*model.opset_import, helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(fast, opset_imports=opsets, ir_version=model.ir_version)
