"""Weights in 4 and 8 bits, for the networks whose files would otherwise be most of the package."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

# In standard deviations: 16 levels this far apart round a normal distribution with the least error.
FOUR_BIT_STEP = 0.335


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
    """Stores each matrix in 8 bits. ONNX Runtime restores it on loading, so no activation is ever rounded."""
    model = onnx.load(path)
    for stored in list(model.graph.initializer):
        matrix, name = numpy_helper.to_array(stored), stored.name
        if matrix.dtype != np.float32 or matrix.ndim not in ranks or min(matrix.shape) < smallest:
            continue
        # A convolution has one step for each filter.
        largest = np.abs(matrix).max(0) if matrix.ndim == 2 else np.abs(matrix).max((1, 2, 3), keepdims=True)
        steps = np.maximum(largest, 1e-8) / np.float32(127)
        stored.CopyFrom(numpy_helper.from_array(np.round(matrix / steps).astype(np.int8), f"{name}.levels"))
        model.graph.initializer.append(numpy_helper.from_array(steps, f"{name}.steps"))
        cast = helper.make_node("Cast", [f"{name}.levels"], [f"{name}.cast"], to=onnx.TensorProto.FLOAT)
        model.graph.node.insert(0, helper.make_node("Mul", [f"{name}.cast", f"{name}.steps"], [name]))
        model.graph.node.insert(0, cast)
    onnx.save(model, path)
