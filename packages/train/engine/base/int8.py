"""Stores a graph's matrices in 8 bits, with a scale for every 32 weights.

One scale for a whole tensor, as in ONNX Runtime's dynamic quantisation, loses an LM's small channels beside its huge
ones. The operator used here also has a CUDA kernel.
"""

import numpy as np
import onnx
from onnx import helper, numpy_helper

BLOCK = 32
DOMAIN = "com.microsoft"
# Lets the CPU multiply in 8 bits too.
INT8_ARITHMETIC = 4


def quantise(model: onnx.ModelProto) -> None:
    graph = model.graph
    stored = {tensor.name: tensor for tensor in graph.initializer}
    nodes = []
    for node in graph.node:
        weight = stored.get(node.input[1]) if node.op_type in ("MatMul", "Gemm") else None
        transposed = any(attribute.name == "transB" and attribute.i for attribute in node.attribute)
        if weight is None or len(weight.dims) != 2 or weight.dims[int(transposed)] % BLOCK:
            nodes.append(node)
            continue
        matrix = numpy_helper.to_array(weight)
        blocks = (matrix if transposed else matrix.T).reshape(-1, weight.dims[int(transposed)] // BLOCK, BLOCK)
        scales = np.maximum(np.abs(blocks).max(-1, keepdims=True), np.float32(1e-12)) / np.float32(127)
        names = [f"{node.output[0]}.{part}" for part in ("levels", "scales")]
        graph.initializer.append(numpy_helper.from_array((np.rint(blocks / scales) + 128).astype(np.uint8), names[0]))
        graph.initializer.append(numpy_helper.from_array(scales[..., 0], names[1]))
        bias = ["", "", node.input[2]] if len(node.input) > 2 else []
        nodes.append(
            helper.make_node(
                "MatMulNBits",
                [node.input[0], *names, *bias],
                node.output,
                domain=DOMAIN,
                K=blocks.shape[1] * BLOCK,
                N=blocks.shape[0],
                bits=8,
                block_size=BLOCK,
                accuracy_level=INT8_ARITHMETIC,
            )
        )
    used = {name for node in nodes for name in node.input}
    for index in reversed(range(len(graph.initializer))):
        if graph.initializer[index].name not in used:
            del graph.initializer[index]
    graph.ClearField("node")
    graph.node.extend(nodes)
    model.opset_import.append(helper.make_opsetid(DOMAIN, 1))
