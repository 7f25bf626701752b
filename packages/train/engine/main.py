"""Holds one trainable part, steps its optimiser on the batches that it is sent, and exports it."""

import torch
import weights
from finder import Finder
from optimiser import Optimiser
from policy import DECIDER_OUTPUTS, PREFIX_INPUTS, PREFIX_OUTPUTS, Policy, groups_of
from reader import Reader
from torch import nn
from wire import Json, Tensors, serve

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
PARTS: dict[str, type[Finder | Reader | Policy]] = {"finder": Finder, "reader": Reader, "policy": Policy}


class Session:
    def open(self, request: Json) -> Json:
        torch.manual_seed(request.get("seed", 0))
        self.part = request["part"]
        self.model: Finder | Reader | Policy = PARTS[self.part]()
        for name, network in self.networks().items():
            if name in request.get("init", {}):
                weights.load(network, request["init"][name])
        self.model.to(DEVICE, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.optimiser = Optimiser(self.model)
        return {"parameters": sum(p.numel() for p in self.model.parameters())}

    def networks(self) -> dict[str, nn.Module]:
        if isinstance(self.model, Policy):
            return {"prefix": self.model.prefix, "decider": self.model.decider}
        return {self.part: self.model}

    def step(self, rate: float | None, batch: Tensors) -> Json:
        """Without a rate, only measures. Figures whose names start with "_" are not losses."""
        self.model.train(rate is not None)
        with torch.set_grad_enabled(rate is not None):
            report = self.model.losses({name: tensor.to(DEVICE) for name, tensor in batch.items()})
            loss = torch.stack([value for name, value in report.items() if not name.startswith("_")]).sum()
        if rate is not None:
            loss.backward()
            self.optimiser.step(rate)
        return {"loss": loss.item()} | {name.lstrip("_"): value.item() for name, value in report.items()}

    def export(self, paths: dict[str, str], batch: Tensors) -> Json:
        """`batch` is any batch, from which one sample is traced."""
        example = {name: tensor[:1].to(DEVICE) for name, tensor in batch.items()}
        if isinstance(self.model, Policy):
            group = groups_of(example)[0]
            inputs = {name: group[name] for name in PREFIX_INPUTS}
            weights.export(self.model.prefix, inputs, PREFIX_OUTPUTS, paths["prefix"])
            weights.export(self.model.decider, self.model.decider_inputs(group)[0], DECIDER_OUTPUTS, paths["decider"])
        elif isinstance(self.model, Finder):
            weights.export(self.model, {"pixels": example["pixels"]}, ["map"], paths["finder"])
        else:
            weights.export(self.model, {"ink": example["ink"]}, ["scores"], paths["reader"])
        return {}

    def handle(self, request: Json, tensors: Tensors) -> Json:
        if request["op"] == "open":
            return self.open(request)
        if request["op"] == "export":
            return self.export(request["paths"], tensors)
        return self.step(request.get("rate"), tensors)


if __name__ == "__main__":
    # Denormal numbers make a CPU many times slower, and a confident softmax is full of them.
    torch.set_flush_denormal(True)
    serve(Session().handle)
