"""The icon network: a small convolutional classifier of one drawing."""

import copy
import warnings
from pathlib import Path

import torch
from optimiser import muon_and_adam
from part import Part
from small_weights import round_matrices
from torch import Tensor, nn
from torch.nn import functional as F
from torch.optim import Optimizer
from wire import Json, Tensors

# Channels and stride.
LAYERS = ((16, 1), (40, 2), (40, 1), (80, 2), (80, 1), (128, 2))
HIDDEN = 224
# Families disagree on what a name looks like, so some labels are wrong.
SMOOTHING = 0.05


class Network(nn.Module):
    def __init__(self, options: Json) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        width, side = options["views"], options["side"]
        for channels, stride in LAYERS:
            layers += [nn.Conv2d(width, channels, 3, stride, 1, bias=False), nn.BatchNorm2d(channels), nn.ReLU(True)]
            width, side = channels, side // stride
        self.body = nn.Sequential(*layers)
        self.head = nn.Sequential(
            nn.Flatten(),
            nn.Dropout(0.15),
            nn.Linear(width * side**2, HIDDEN),
            nn.ReLU(True),
            nn.Linear(HIDDEN, options["classes"]),
        )

    def forward(self, glyphs: Tensor) -> Tensor:
        x = (glyphs.float() * (1 / 255)).contiguous(memory_format=torch.channels_last)
        logits: Tensor = self.head(self.body(x))
        return logits


class Icons(Part):
    def __init__(self, options: Json) -> None:
        super().__init__()
        self.network = Network(options)

    def forward(self, batch: Tensors) -> Tensors:
        logits = self.network(batch["glyphs"]).float()
        return {"name": F.cross_entropy(logits, batch["labels"].long(), label_smoothing=SMOOTHING)}

    def optimisers(self) -> list[Optimizer]:
        return muon_and_adam(self)

    def export(self, folder: Path, batch: Tensors) -> Json:
        path = folder / "icons.onnx"
        with warnings.catch_warnings(), torch.no_grad():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                nn.Sequential(copy.deepcopy(self.network), nn.Softmax(1)).eval(),
                (batch["glyphs"],),
                path,
                input_names=("glyphs",),
                output_names=("shares",),
                dynamic_axes={"glyphs": {0: "icons"}},
                opset_version=17,
                dynamo=False,
            )
        round_matrices(path, ranks=(2, 4), smallest=3)
        return {}


def build(options: Json) -> Part:
    part = Icons(options)
    part.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    return part
