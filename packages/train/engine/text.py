"""Trains the text model, in full or through adapters."""

import json
from pathlib import Path

import text_files
import torch
from part import Part
from text_network import INPUTS, Network
from torch import Tensor, nn
from torch.nn import functional as F
from torch.optim import AdamW, Optimizer
from wire import Json, Tensors

SMOOTHING = 0.02
# Each layer learns this much more slowly than the one above it, and new weights this much faster than the top one.
LAYER_DECAY, NEW_WEIGHTS_RATE = 0.92, 5.0


def fit_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """Each key must pick its own label over the wrong ones and "none", at 0, and pick "none" when its own is absent."""
    own = (logits * (targets == 1)).sum(1)
    wrong = logits.masked_fill(targets != 0, -1e4).logsumexp(1)
    return (F.softplus(F.softplus(wrong) - own) + F.softplus(wrong) / 2).mean()


def binary_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """The mean over the targets that are known. An unknown one is below 0."""
    known = targets >= 0
    smoothed = targets.clamp(SMOOTHING / 4, 1 - SMOOTHING / 4)
    losses = F.binary_cross_entropy_with_logits(logits, smoothed, reduction="none")
    return (losses * known).sum() / known.sum().clamp(min=1)


def class_loss(logits: Tensor, targets: Tensor) -> Tensor:
    total = F.cross_entropy(logits, targets.long(), ignore_index=-1, reduction="sum", label_smoothing=SMOOTHING)
    return total / (targets >= 0).sum().clamp(min=1)


class Text(Part):
    def __init__(self, options: Json) -> None:
        super().__init__()
        self.options = options
        self.network = Network(options, json.loads(Path(options["pretrained"], "config.json").read_text()))
        if "init" in options:
            text_files.load_trained(self.network, Path(options["init"]))
        else:
            text_files.load_pretrained(self.network, options)

    def forward(self, batch: Tensors) -> Tensors:
        embeddings, agreement, roles, traits, tags = self.network(*(batch[name] for name in INPUTS))
        with torch.autocast(embeddings.device.type, enabled=False):
            cosines = embeddings[batch["keys"].long()] @ embeddings[batch["labels"].long()].T
        similarity = self.options["similarity"]["scale"] * cosines + self.options["similarity"]["bias"]
        questions = zip(tags.split(self.options["tags"], -1), batch["tags"].unbind(-1), strict=True)
        return {
            "fit": fit_loss(similarity, batch["fits"]) / 2,
            "agreement": binary_loss(agreement, batch["agreement"]) / 2,
            "roles": class_loss(roles, batch["roles"]) / 2,
            "traits": binary_loss(traits, batch["traits"]) * 3,
            "goals": torch.stack([class_loss(logits, targets) for logits, targets in questions]).sum(),
        }

    def optimisers(self) -> list[Optimizer]:
        network = self.network
        layers = [network.norm, *network.layers]
        top = NEW_WEIGHTS_RATE if "rank" in self.options else 1
        groups = [
            {"params": one.parameters(), "lr": top * LAYER_DECAY**depth} for depth, one in enumerate(layers[::-1])
        ]
        new = nn.ModuleList([network.marks, network.judge, network.tag])
        groups.append({"params": new.parameters(), "lr": NEW_WEIGHTS_RATE})
        return [AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)]

    def export(self, folder: Path, batch: Tensors) -> Json:
        text_files.export(self.network, batch, folder, self.options)
        return {}


def build(options: Json) -> Part:
    return Text(options)
