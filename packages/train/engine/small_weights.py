"""Weights in 4 and 8 bits, for the networks whose files would otherwise be most of the package."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

# In standard deviations: 16 levels this far apart round a normal distribution with the least error.
FOUR_BIT_STEP = 0.335
PACKED_LEVEL = 7


class FourBitTable(nn.Module):
    """Frozen embeddings with two values in a byte. The layers are trained on the rounded values."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        mean, spread = table.mean(0), table.std(0)
        standard = (table - mean) / spread
        steps = standard.square().mean(1, keepdim=True).sqrt() * FOUR_BIT_STEP
        high, low = (standard / steps + 7.5).round().clamp(0, 15).chunk(2, 1)
        self.codes, self.steps = nn.Buffer((16 * high + low).to(torch.uint8)), nn.Buffer(steps)
        self.mean, self.spread = nn.Buffer(mean), nn.Buffer(spread)

    def forward(self, tokens: Tensor) -> Tensor:
        codes = self.codes[tokens].float()
        high = (codes / 16).floor()
        return (torch.cat([high, codes - 16 * high], -1) - 7.5) * self.steps[tokens] * self.spread + self.mean


def round_matrices(path: Path, ranks: tuple[int, ...] = (2,), smallest: int = 64) -> None:
    """Stores each matrix in 8 bits. ONNX Runtime restores it on loading, so no activation is ever rounded.

    An adapter is a small correction, and gets only the levels that `pack` can store.
    """
    model = onnx.load(path)
    adapters = {node.input[1] for node in model.graph.node if node.name.endswith(("/down/MatMul", "/up/MatMul"))}
    for stored in list(model.graph.initializer):
        matrix, name = numpy_helper.to_array(stored), stored.name
        if matrix.dtype != np.float32 or matrix.ndim not in ranks:
            continue
        if min(matrix.shape) < smallest and name not in adapters:
            continue
        # A convolution has one step for each filter.
        largest = np.abs(matrix).max(0) if matrix.ndim == 2 else np.abs(matrix).max((1, 2, 3), keepdims=True)
        most = PACKED_LEVEL if name in adapters else 127
        steps = np.maximum(largest, 1e-8) / np.float32(most)
        stored.CopyFrom(numpy_helper.from_array(np.round(matrix / steps).astype(np.int8), f"{name}.levels"))
        model.graph.initializer.append(numpy_helper.from_array(steps, f"{name}.steps"))
        cast = helper.make_node("Cast", [f"{name}.levels"], [f"{name}.cast"], to=onnx.TensorProto.FLOAT)
        model.graph.node.insert(0, helper.make_node("Mul", [f"{name}.cast", f"{name}.steps"], [name]))
        model.graph.node.insert(0, cast)
    onnx.save(model, path)


def pack(model: onnx.ModelProto) -> None:
    """Stores the two halves of a matrix that has few levels in the same bytes. They too are restored on loading."""
    graph = model.graph
    for stored in list(graph.initializer):
        name = stored.name
        if not name.endswith(".levels") or stored.dims[0] % 2:
            continue
        levels = numpy_helper.to_array(stored)
        if np.abs(levels).max() > PACKED_LEVEL:
            continue
        high, low = np.split((levels + PACKED_LEVEL).astype(np.uint8), 2)
        stored.CopyFrom(numpy_helper.from_array(16 * high + low, f"{name}.packed"))
        for node in reversed(
            [
                helper.make_node("Cast", [f"{name}.packed"], [f"{name}.wide"], to=onnx.TensorProto.INT32),
                helper.make_node("Div", [f"{name}.wide", "sixteen"], [f"{name}.high"]),
                helper.make_node("Mod", [f"{name}.wide", "sixteen"], [f"{name}.low"]),
                helper.make_node("Concat", [f"{name}.high", f"{name}.low"], [f"{name}.joined"], axis=0),
                helper.make_node("Sub", [f"{name}.joined", "packed_level"], [f"{name}.signed"]),
                helper.make_node("Cast", [f"{name}.signed"], [name], to=onnx.TensorProto.INT8),
            ]
        ):
            graph.node.insert(0, node)
    for name, value in (("sixteen", 16), ("packed_level", PACKED_LEVEL)):
        graph.initializer.append(numpy_helper.from_array(np.array(value, np.int32), name))


def unpacked(codes: Tensor) -> Tensor:
    return torch.cat([codes // 16, codes % 16]).to(torch.int8) - PACKED_LEVEL
