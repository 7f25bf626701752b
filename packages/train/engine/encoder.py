"""The policy's text encoder: a table of word pieces, pooled and passed through one hidden layer."""

import copy
import warnings
from pathlib import Path

import numpy as np
import torch
from layers import MEANING, mlp
from part import Part
from small_weights import FourBitTable, round_matrices
from torch import Tensor, nn
from torch.nn import functional as F
from torch.optim import AdamW, Optimizer
from wire import Json, Tensors

INPUTS = ("tokens", "places", "owners", "phrases")
# A row has few gradients to learn from, so each moves it further.
TABLE_RATE = 5.0


def read_rows(path: str) -> Tensor:
    return F.normalize(torch.from_numpy(np.fromfile(path, np.float32)).view(-1, MEANING))


def blend(general: Tensor, tuned: Tensor, share: float) -> Tensor:
    """Rotates `tuned` to lie nearest to `general` (Procrustes), so that a policy trained on that starts well."""
    centre = general.mean(0)
    ours, theirs = general - centre, tuned - tuned.mean(0)
    left, _, right = torch.linalg.svd(theirs.T @ ours)
    turned = theirs @ (left @ right) * (ours.norm() / theirs.norm())
    mixed = ours.lerp(turned, share)
    return F.normalize(centre + mixed * (ours.norm() / mixed.norm()))


class Network(nn.Module):
    def __init__(self, options: Json, targets: Tensor) -> None:
        super().__init__()
        width = options["width"]
        axes = torch.linalg.eigh(targets.T @ targets).eigenvectors[:, -width:]
        # Each piece starts as the teachers' embedding of it, and counts for less the commoner it is.
        rarity = (-torch.tensor(options["scores"])).clamp(3, 13) / 13
        table = targets[options["rows"]] @ axes * width**0.5
        self.pieces: nn.Module = nn.Embedding.from_pretrained(table * rarity[:, None] ** 2, freeze=False)
        self.gains = nn.Parameter(torch.ones(options["places"], width))
        self.direct, self.hidden = nn.Linear(width, MEANING), mlp(width, options["hidden"], MEANING)
        with torch.no_grad():
            self.direct.weight.copy_(axes)
            for parameter in (self.direct.bias, *self.hidden[-1].parameters()):
                parameter.zero_()

    def forward(self, tokens: Tensor, places: Tensor, owners: Tensor, phrases: Tensor) -> Tensor:
        """Pieces are added one by one and nothing is padded, so a phrase's result does not depend on the others."""
        pieces = self.pieces(tokens.long()) * F.embedding(places.long(), self.gains)
        width = self.gains.shape[1]
        sums = pieces.new_zeros(phrases.shape[0], width).scatter_add(
            0, owners.long()[:, None].expand_as(pieces), pieces
        )
        x = F.normalize(sums) * width**0.5
        return F.normalize(self.direct(x) + self.hidden(x))


class Encoder(Part):
    def __init__(self, options: Json) -> None:
        super().__init__()
        self.targets = blend(read_rows(options["general"]), read_rows(options["tuned"]), options["tunedShare"])
        self.network = Network(options, self.targets)

    def forward(self, batch: Tensors) -> Tensors:
        embeddings = self.network(*(batch[name] for name in INPUTS))
        return {"distance": 1 - (embeddings * self.targets[batch["targets"].long()]).sum(1).mean()}

    def optimisers(self) -> list[Optimizer]:
        table = list(self.network.pieces.parameters())
        others = [parameter for parameter in self.parameters() if parameter is not table[0]]
        groups = [{"params": table, "lr": TABLE_RATE}, {"params": others, "lr": 1.0}]
        return [AdamW(groups, betas=(0.9, 0.999), weight_decay=0.0, fused=True)]

    def export(self, folder: Path, batch: Tensors) -> Json:
        path, network = folder / "encoder.onnx", copy.deepcopy(self.network).eval()
        with warnings.catch_warnings(), torch.no_grad():
            warnings.simplefilter("ignore")
            network.pieces = FourBitTable(next(network.pieces.parameters()).detach())
            torch.onnx.export(
                network,
                tuple(batch[name] for name in INPUTS),
                path,
                input_names=INPUTS,
                output_names=("embeddings",),
                dynamic_axes={name: {0: "phrases" if name == "phrases" else "pieces"} for name in INPUTS},
                opset_version=17,
                dynamo=False,
            )
        round_matrices(path)
        return {}


def build(options: Json) -> Part:
    return Encoder(options)
