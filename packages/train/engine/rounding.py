"""A copy of a network whose convolutions work in 8 bits. ONNX Runtime runs its graph with integer kernels."""

import copy
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.fusion import fuse_conv_bn_eval

# A processor without VNNI adds two products in 16 bits, which weights of all 8 bits could overflow.
LARGEST_WEIGHT = 63


class Centring(torch.autograd.Function):
    """Bytes to the range from -1 to 1. The graph says that they are in 8 bits already, so that none is converted."""

    @staticmethod
    def forward(_: Any, levels: Tensor) -> Tensor:
        return levels.float() * (1 / 128) - 1

    @staticmethod
    def symbolic(graph: Any, levels: Any) -> Any:
        constants = (torch.tensor(1 / 128), torch.tensor(128, dtype=torch.uint8))
        return graph.op("DequantizeLinear", levels, *(graph.op("Constant", value_t=one) for one in constants))


def centred(levels: Tensor) -> Tensor:
    result: Tensor = Centring.apply(levels)  # type: ignore[no-untyped-call]
    return result


class Rounding(nn.Module):
    """Rounds to 256 levels, which span the values of the first tensor that it is given."""

    def __init__(self) -> None:
        super().__init__()
        self.levels: tuple[float, int] | None = None

    def forward(self, x: Tensor) -> Tensor:
        if self.levels is None:
            low, high = min(x.min().item(), 0.0), max(x.max().item(), 1e-6)
            self.levels = (high - low) / 255, round(-low * 255 / (high - low))
        return torch.fake_quantize_per_tensor_affine(x, *self.levels, 0, 255)


class RoundedConv(nn.Module):
    def __init__(self, conv: nn.Conv2d, rectified: bool) -> None:
        super().__init__()
        self.conv, self.rectified = conv, rectified
        self.before, self.after = Rounding(), Rounding()
        self.steps = conv.weight.detach().abs().amax((1, 2, 3)).clamp(min=1e-8) / LARGEST_WEIGHT

    def forward(self, x: Tensor) -> Tensor:
        conv = self.conv
        zeros = torch.zeros(conv.out_channels, dtype=torch.int32)
        weight = torch.fake_quantize_per_channel_affine(conv.weight, self.steps, zeros, 0, -128, 127)
        x = F.conv2d(self.before(x), weight, conv.bias, conv.stride, conv.padding, conv.dilation)
        result: Tensor = self.after(x.relu() if self.rectified else x)
        return result


def round_convolutions(module: nn.Module) -> None:
    for name, child in module.named_children():
        match list(child.children()):
            case [nn.Conv2d() as conv, nn.BatchNorm2d() as norm, nn.ReLU()]:
                setattr(module, name, RoundedConv(fuse_conv_bn_eval(conv, norm), rectified=True))
            case [] if isinstance(child, nn.Conv2d):
                setattr(module, name, RoundedConv(child, rectified=False))
            case [] if isinstance(child, nn.Upsample):
                setattr(module, name, nn.Sequential(child, Rounding()))
            case _:
                round_convolutions(child)


def rounded(network: nn.Module, examples: Tensor) -> nn.Module:
    """`examples` fix the range of each layer's values. Whatever exceeds it later is cut off."""
    twin = copy.deepcopy(network).cpu().eval()
    round_convolutions(twin)
    with torch.no_grad():
        twin(examples)
    return twin
