"""The nano preset's parts: the finder, the reader and the policy."""

from pathlib import Path

import torch
import weights
from finder import Finder, add_threshold, pattern
from optimiser import muon_and_adam
from part import Part
from policy import DECIDER_OUTPUTS, PREFIX_INPUTS, PREFIX_OUTPUTS, Navigating, Policy, groups_of
from reader import Reader
from rounding import rounded
from torch import nn
from torch.optim import Optimizer
from wire import Json, Tensors

MODELS: dict[str, type[Finder | Reader | Policy]] = {
    "finder": Finder,
    "reader": Reader,
    "policy": Policy,
    "navigator": Navigating,
}


class Nano(Part):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.model: Finder | Reader | Policy = MODELS[name]()

    def networks(self) -> dict[str, nn.Module]:
        if isinstance(self.model, Policy):
            return {"prefix": self.model.prefix, "decider": self.model.decider}
        return {self.name: self.model}

    def forward(self, batch: Tensors) -> Tensors:
        return self.model.losses(batch)

    def optimisers(self) -> list[Optimizer]:
        return muon_and_adam(self)

    def export(self, folder: Path, batch: Tensors) -> Json:
        self.eval()
        if isinstance(self.model, Finder):
            pixels, path = pattern(), str(folder / "finder.onnx")
            weights.export(rounded(self.model, pixels), {"pixels": pixels[:1]}, ["map"], path)
            weights.enclose(self.model, path)
            weights.halve(path)
            add_threshold(path)
            return {}
        example = {name: tensor[:1] for name, tensor in batch.items()}
        if isinstance(self.model, Policy):
            group = groups_of(example)[0]
            traces = [
                ({name: group[name] for name in PREFIX_INPUTS}, PREFIX_OUTPUTS),
                (self.model.decider_inputs(group)[0], DECIDER_OUTPUTS),
            ]
        else:
            traces = [({"ink": example["ink"]}, ["scores"])]
        for (name, network), (inputs, outputs) in zip(self.networks().items(), traces, strict=True):
            weights.export(network, inputs, outputs, str(folder / f"{name}.onnx"))
            weights.halve(str(folder / f"{name}.onnx"))
        return {}


def build(options: Json) -> Part:
    """`part` names the part, and `init` has the ONNX file of each network that does not start at random."""
    part = Nano(options["part"])
    for name, network in part.networks().items():
        if name in options["init"]:
            weights.load(network, options["init"][name])
    part.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    return part
