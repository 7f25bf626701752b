"""Trains one part: gradients from several passes and processes, one clipped step, and a state to go on from."""

import os
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import torch
from cluster import Cluster
from part import Part
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel
from wire import Json, Refusal, Tensors


def losses_in(report: Tensors) -> Tensors:
    losses = {name: value.float() for name, value in report.items() if not name.startswith("_")}
    return {"loss": torch.stack(list(losses.values())).sum()} | losses


def insist_on_finite(what: str, values: list[Tensor]) -> None:
    if not all(value.isfinite().all() for value in values):
        raise Refusal(f"Training diverged: {what} became NaN or infinite.")


def has_bf16(gpu: bool) -> bool:
    """Emulated, it is seven times slower than float32."""
    return torch.cuda.is_bf16_supported(including_emulation=False) if gpu else torch.cpu._is_avx512_bf16_supported()


class Trainer:
    def __init__(self, part: Part, cluster: Cluster, precision: str | None, clip: float) -> None:
        self.part, self.cluster, self.clip = part.to(cluster.device), cluster, clip
        gpu = cluster.device.type == "cuda"
        wanted = precision == "bf16" if precision else gpu
        self.precision = "bf16" if wanted and has_bf16(gpu) else "fp32"
        self.parameters = [parameter for parameter in part.parameters() if parameter.requires_grad]
        self.optimisers = part.optimisers()
        self.multiples = [group["lr"] for group in self.groups()]
        self.losses: Tensors = {}
        # Batch statistics stay with each process; those of the first are measured and exported.
        self.shared = (
            DistributedDataParallel(part, broadcast_buffers=False, find_unused_parameters=True)
            if cluster.size > 1
            else None
        )

    def groups(self) -> list[Json]:
        return [group for optimiser in self.optimisers for group in optimiser.param_groups]

    def placed(self, batch: Tensors) -> Tensors:
        return {name: tensor.to(self.cluster.device, non_blocking=True) for name, tensor in batch.items()}

    def autocast(self) -> AbstractContextManager[Any]:
        return torch.autocast(self.cluster.device.type, torch.bfloat16, enabled=self.precision == "bf16")

    def learn(self, batch: Tensors, seed: int, passes: int, last: bool) -> None:
        """Adds the gradient of one of a step's `passes`. The seed goes with the batch, whichever process has it."""
        torch.manual_seed(seed)
        self.part.train()
        with self.shared.no_sync() if self.shared and not last else nullcontext():
            with self.autocast():
                losses = losses_in((self.shared or self.part)(self.placed(batch)))
            (losses["loss"] / passes).backward()
        for name, value in losses.items():
            self.losses[name] = self.losses.get(name, 0) + value.detach() / (passes * self.cluster.size)

    def step(self, rate: float, shared: list[float]) -> Json:
        """`shared` is summed over the processes, which is how they agree on the time and on when to stop."""
        losses, self.losses = self.losses, {}
        norm = nn.utils.clip_grad_norm_(self.parameters, self.clip)
        sums = self.cluster.sum(torch.cat([torch.stack(list(losses.values())), norm.new_tensor(shared)]))
        insist_on_finite("the loss or its gradient", [sums, norm])
        for group, multiple in zip(self.groups(), self.multiples, strict=True):
            group["lr"] = rate * multiple
        for optimiser in self.optimisers:
            optimiser.step()
        self.part.zero_grad()
        values = sums.tolist()
        figures = dict(zip(losses, values, strict=False)) | {"gradient_norm": norm.item(), "rate": rate}
        return {"figures": figures, "shared": values[len(losses) :]}

    def measure(self, batch: Tensors) -> Json:
        self.part.eval()
        with torch.no_grad(), self.autocast():
            report: Tensors = self.part(self.placed(batch))
        losses = losses_in(report)
        insist_on_finite("the held-out loss", [losses["loss"]])
        return {
            "figures": {name: value.item() for name, value in losses.items()},
            "outputs": {name[1:]: value.flatten().tolist() for name, value in report.items() if name.startswith("_")},
        }

    def changing(self) -> Tensors:
        """Frozen weights are left out: they can be gigabytes, and opening the part brings them back."""
        frozen = {name for name, p in self.part.named_parameters(remove_duplicate=False) if not p.requires_grad}
        return {name: value for name, value in self.part.state_dict().items() if name not in frozen}

    def save(self, path: Path) -> None:
        insist_on_finite("a weight", list(self.parameters))
        with path.open("wb") as file:
            torch.save({"weights": self.changing(), "optimisers": [o.state_dict() for o in self.optimisers]}, file)
            file.flush()
            os.fsync(file.fileno())

    def restore(self, path: Path) -> None:
        """Only the first process reads the file, so machines need no shared disk."""
        state = self.cluster.from_first(self.read(path) if self.cluster.rank == 0 else None)
        self.part.load_state_dict(state["weights"], strict=False)
        for optimiser, own in zip(self.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(own)

    def recall(self, path: Path) -> None:
        """Brings back earlier weights in this process alone, to export them."""
        self.part.load_state_dict(self.read(path)["weights"], strict=False)

    def read(self, path: Path) -> Json:
        way_out = "Delete run.json to start over, or go on from the checkpoint with --init and another --out."
        try:
            state: Json = torch.load(path, map_location="cpu", weights_only=True)
        except Exception as error:
            raise Refusal(f"Cannot read {path} ({type(error).__name__}). {way_out}") from error
        if state["weights"].keys() != self.changing().keys():
            raise Refusal(f"{path} is the state of another network. {way_out}")
        return state
