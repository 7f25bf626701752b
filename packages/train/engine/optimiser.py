"""Muon for the hidden matrices and AdamW for the rest, behind one step."""

import torch
from torch import Tensor, nn

MOMENTUM = 0.93
DECAY = 0.02


def orthogonalise(update: Tensor) -> Tensor:
    """Newton-Schulz in float32. PyTorch's own Muon uses bfloat16, which many CPUs emulate slowly."""
    tall = update.shape[0] > update.shape[1]
    x = update.T if tall else update
    x = x / (x.norm() + 1e-7)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if tall else x


class Optimiser:
    def __init__(self, network: nn.Module) -> None:
        layers = [m for m in network.modules() if isinstance(m, nn.Linear | nn.Conv1d | nn.Conv2d)]
        self.parameters = list(network.parameters())
        self.matrices = [m.weight for m in layers if min(m.weight.shape[0], m.weight[0].numel()) >= 32]
        self.velocities = [torch.zeros_like(matrix) for matrix in self.matrices]
        hidden = {id(matrix) for matrix in self.matrices}
        others = [p for p in self.parameters if id(p) not in hidden]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.0, fused=True)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        nn.utils.clip_grad_norm_(self.parameters, 2.0, error_if_nonfinite=True)
        for matrix, velocity in zip(self.matrices, self.velocities, strict=True):
            if matrix.grad is None:
                continue
            velocity.lerp_(matrix.grad, 1 - MOMENTUM)
            update = orthogonalise(matrix.grad.lerp(velocity, MOMENTUM).flatten(1))
            # This gives the update the size of an Adam step, so that one rate serves both.
            matrix.mul_(1 - rate * DECAY).sub_(
                update.reshape(matrix.shape), alpha=rate * 0.2 * max(update.shape) ** 0.5
            )
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        for parameter in self.parameters:
            parameter.grad = None
