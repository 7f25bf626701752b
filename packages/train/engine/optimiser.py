"""Muon for the hidden matrices and AdamW for the rest."""

from collections import defaultdict

import torch
from torch import Tensor, nn
from torch.optim import AdamW, Optimizer

MOMENTUM = 0.93
DECAY = 0.02


def orthogonalise(updates: Tensor) -> Tensor:
    """Newton-Schulz on a stack of matrices, in float32. PyTorch's Muon uses bfloat16, which many CPUs emulate."""
    tall = updates.shape[1] > updates.shape[2]
    x = updates.mT if tall else updates
    x = x / (x.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.mT if tall else x


class Muon(Optimizer):
    def __init__(self, matrices: list[Tensor]) -> None:
        super().__init__(matrices, {"lr": 1.0})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        by_shape = defaultdict(list)
        for matrix in group["params"]:
            if matrix.grad is None:
                continue
            if not self.state[matrix]:
                self.state[matrix]["velocity"] = torch.zeros_like(matrix)
            velocity = self.state[matrix]["velocity"].lerp_(matrix.grad, 1 - MOMENTUM)
            by_shape[matrix.shape].append((matrix, matrix.grad.lerp(velocity, MOMENTUM).flatten(1)))
        for alike in by_shape.values():
            updates = orthogonalise(torch.stack([update for _, update in alike]))
            # This gives the update the size of an Adam step, so that one rate serves both.
            size = group["lr"] * 0.2 * max(updates.shape[1:]) ** 0.5
            for (matrix, _), update in zip(alike, updates, strict=True):
                matrix.mul_(1 - group["lr"] * DECAY).sub_(update.reshape(matrix.shape), alpha=size)


def muon_and_adam(network: nn.Module) -> list[Optimizer]:
    layers = [m for m in network.modules() if isinstance(m, nn.Linear | nn.Conv1d | nn.Conv2d)]
    matrices = [m.weight for m in layers if min(m.weight.shape[0], m.weight[0].numel()) >= 32]
    hidden = {id(matrix) for matrix in matrices}
    others = [p for p in network.parameters() if id(p) not in hidden]
    return [Muon(matrices), AdamW(others, lr=1.0, betas=(0.9, 0.98), weight_decay=0.0, fused=True)]
