"""The finder: a hybrid ViT that marks lines and controls on a grid of 4 px cells."""

import random

import onnx
import torch
from onnx import helper
from rounding import centred
from sizes import SIZES
from torch import Tensor, nn
from torch.nn import functional as F
from wire import Tensors

LINE_KINDS, CONTROL_KINDS, STATES = SIZES["line_kinds"], SIZES["control_kinds"], SIZES["states"]
# For each of the two layers: the mask, four edge distances, the kinds and the states.
LAYERS = [5 + LINE_KINDS + STATES, 5 + CONTROL_KINDS + STATES]
EDGE_UNIT, EDGE_REACH = float(SIZES["edge_unit"]), 20.0


def conv(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    layer = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - stride + 1) // 2, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def pattern() -> Tensor:
    """Boxes, rules and strokes at every contrast. They drive each layer about as far as a screen does."""
    draws = random.Random(0)
    colours = torch.zeros(16, 192, 288, 3, dtype=torch.int32)
    for sheet in colours:
        sheet[:] = draws.choice((0, 255, 255))
        for most, count in (((60, 200), 6), ((2, 200), 6), ((12, 2), 120), ((2, 10), 120)):
            for _ in range(count):
                y, x, (h, w) = draws.randrange(192), draws.randrange(288), (draws.randint(1, side) for side in most)
                sheet[y : y + h, x : x + w] = torch.tensor([draws.choice((0, 128, 255)) for _ in range(3)])
    steps = sum((colours - colours.roll(1, axis)).abs().sum(-1, keepdim=True) for axis in (1, 2))
    return torch.cat([colours, torch.as_tensor(steps).clamp(max=255)], -1).to(torch.uint8)


def add_threshold(path: str) -> None:
    """Gives an exported finder two more outputs: the cells that are in either mask, and their channels."""
    model, types = onnx.load(path), onnx.TensorProto
    model.graph.initializer.extend(
        [
            helper.make_tensor("rows_shape", types.INT64, [2], [-1, sum(LAYERS)]),
            helper.make_tensor("mask_channels", types.INT64, [2], [0, LAYERS[0]]),
            helper.make_tensor("mask_threshold", types.FLOAT, [], [SIZES["mask_threshold"]]),
            helper.make_tensor("first_axis", types.INT64, [1], [0]),
        ]
    )
    model.graph.node.extend(
        [
            helper.make_node("Reshape", ["map", "rows_shape"], ["rows"]),
            helper.make_node("Gather", ["rows", "mask_channels"], ["masks"], axis=1),
            helper.make_node("ReduceMax", ["masks"], ["higher_mask"], axes=[1], keepdims=0),
            helper.make_node("Greater", ["higher_mask", "mask_threshold"], ["in_mask"]),
            helper.make_node("NonZero", ["in_mask"], ["places"]),
            helper.make_node("Squeeze", ["places", "first_axis"], ["indices"]),
            helper.make_node("Cast", ["indices"], ["cells"], to=types.INT32),
            helper.make_node("Gather", ["rows", "indices"], ["values"], axis=0),
        ]
    )
    model.graph.output.append(helper.make_tensor_value_info("cells", types.INT32, ["found"]))
    model.graph.output.append(helper.make_tensor_value_info("values", types.FLOAT, ["found", sum(LAYERS)]))
    onnx.save(model, path)


class WindowBlock(nn.Module):
    """Attention along one axis of the 32 px patches. The short reach is what lets a tile be seen again on its own."""

    REACH, HEADS = 3, 4

    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width
        self.qkv = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width))
        self.out = nn.Linear(width, width)
        self.bias = nn.Parameter(torch.randn(2 * self.REACH + 1, self.HEADS) * 0.5)
        self.mlp = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )

    def forward(self, x: Tensor) -> Tensor:
        length, size = x.shape[2], self.width // self.HEADS
        q, k, v = self.qkv(x).reshape(-1, length, 3, self.HEADS, size).permute(2, 0, 3, 1, 4).unbind(0)
        places = torch.arange(length, device=x.device)
        offset = places[None] - places[:, None]
        bias = self.bias[offset.clamp(-self.REACH, self.REACH) + self.REACH].permute(2, 0, 1)
        weights = (q @ k.transpose(2, 3) / size**0.5 + bias - 1e4 * (offset.abs() > self.REACH).float()).softmax(-1)
        x = x + self.out((weights @ v).transpose(1, 2).reshape(x.shape))
        result: Tensor = x + self.mlp(x)
        return result


class Finder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [
                nn.Sequential(conv(4, 32, 4, 4), conv(32, 32)),
                nn.Sequential(conv(32, 48, stride=2), conv(48, 48)),
                nn.Sequential(conv(48, 64, stride=2), conv(64, 64)),
            ]
        )
        self.patches = conv(64, 96, stride=2)
        self.across, self.along = WindowBlock(96), WindowBlock(96)
        self.narrow = nn.ModuleList([nn.Conv2d(a, b, 1) for a, b in [(96, 64), (64, 48), (48, 32)]])
        self.enlarge = nn.ModuleList([nn.Upsample(scale_factor=2.0) for _ in self.narrow])
        self.up = nn.ModuleList([conv(width, width) for width in (64, 48, 32)])
        self.head = nn.Linear(32, sum(LAYERS))
        with torch.no_grad():
            # Most cells are empty, and most edges are a few cells away.
            for layer in self.head.bias.split(LAYERS):
                layer[0], layer[1:5] = -3.0, 2.0

    def forward(self, pixels: Tensor) -> Tensor:
        """[batch, height, width, 4] bytes of colour and edge strength, to [batch, height / 4, width / 4, channels]."""
        x = centred(pixels.permute(0, 3, 1, 2))
        skips = []
        for stage in self.down:
            x = stage(x)
            skips.append(x)
        x = self.across(self.patches(x).permute(0, 2, 3, 1))
        x = self.along(x.transpose(1, 2)).permute(0, 3, 2, 1).contiguous(memory_format=torch.channels_last)
        for narrow, enlarge, up in zip(self.narrow, self.enlarge, self.up, strict=True):
            x = up(enlarge(narrow(x)) + skips.pop())
        x = x.permute(0, 2, 3, 1)
        # As one matrix, the product and the bias take a single pass.
        result: Tensor = self.head(x.flatten(0, 2)).reshape(*x.shape[:3], -1)
        return result

    def losses(self, batch: Tensors) -> Tensors:
        """`labels` is [batch, rows, columns, layer, 8]: mask, four edge distances, kind, state bits and weight."""
        report: Tensors = {}
        outputs = self(batch["pixels"]).split(LAYERS, -1)
        emphasis = batch["labels"][..., 7].amax(-1).clamp(min=1)
        for name, output, labels in zip(("line", "control"), outputs, batch["labels"].unbind(3), strict=True):
            mask = labels[..., 0]
            errors = F.binary_cross_entropy_with_logits(output[..., 0], mask, reduction="none")
            report[f"{name}_mask"] = 12 * (errors * emphasis).mean()
            inside, wanted = output[mask > 0.3], labels[mask > 0.3]
            weight = wanted[:, 7] / (wanted[:, 7].sum() + 1e-3)
            # A far edge only has to be called far: that is how the end of a control is told from a break in it.
            distances = wanted[:, 1:5].clamp(max=EDGE_REACH)
            near = torch.where(distances < EDGE_REACH, 1.0, 0.25) * weight[:, None]
            misses = F.smooth_l1_loss(inside[:, 1:5], distances / EDGE_UNIT, beta=0.1, reduction="none")
            report[f"{name}_edges"] = (misses * near).sum() / (near.sum() + 1e-3)
            kinds = F.cross_entropy(inside[:, 5:-STATES], wanted[:, 5].long(), reduction="none")
            report[f"{name}_kind"] = (0.7 if name == "control" else 0.35) * (kinds * weight).sum()
            bits = (wanted[:, 6:7].long() >> torch.arange(STATES, device=mask.device)) & 1
            states = F.binary_cross_entropy_with_logits(inside[:, -STATES:], bits.float(), reduction="none")
            report[f"{name}_states"] = 0.25 * (states.sum(1) * weight).sum()
        return report
