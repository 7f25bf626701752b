"""This process's device, and its place among those that torchrun started."""

import os
from datetime import timedelta
from typing import Any

import torch
from torch import Tensor, distributed
from wire import Refusal

# The others wait while the first process measures and exports, or while one of them fetches a model.
PATIENCE = timedelta(hours=1)


def choose_device(name: str | None) -> torch.device:
    gpus = torch.cuda.device_count()
    if name == "cpu" or (name is None and gpus == 0):
        return torch.device("cpu")
    if gpus == 0:
        raise Refusal("PyTorch finds no GPU here. Try --device cpu.")
    index = int(os.environ.get("LOCAL_RANK", 0)) % gpus
    torch.cuda.set_device(index)
    torch.set_float32_matmul_precision("high")
    return torch.device("cuda", index)


class Cluster:
    def __init__(self, device: str | None) -> None:
        self.device = choose_device(device)
        self.rank, self.size = 0, 1
        if distributed.is_torchelastic_launched():
            # A small network leaves a GPU idle while its batches are made, so processes may share one. NCCL cannot.
            own_gpu = self.device.type == "cuda" and int(os.environ["LOCAL_WORLD_SIZE"]) <= torch.cuda.device_count()
            distributed.init_process_group("nccl" if own_gpu else "gloo", timeout=PATIENCE)
            self.rank, self.size = distributed.get_rank(), distributed.get_world_size()

    @staticmethod
    def leave() -> None:
        if distributed.is_initialized():
            distributed.destroy_process_group()

    def sum(self, values: Tensor) -> Tensor:
        if self.size > 1:
            distributed.all_reduce(values)
        return values

    def gather(self, value: Any) -> list[Any]:
        """Every process's value, in order of rank."""
        values = [value] * self.size
        if self.size > 1:
            distributed.all_gather_object(values, value)
        return values

    def from_first(self, value: Any) -> Any:
        values = [value]
        if self.size > 1:
            distributed.broadcast_object_list(values)
        return values[0]
