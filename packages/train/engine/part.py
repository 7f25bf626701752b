"""What the engine needs from anything that it trains."""

from pathlib import Path

from torch import nn
from torch.optim import Optimizer
from wire import Json, Tensors


class Part(nn.Module):
    """A preset's module has `build(options: Json) -> Part`, which returns one on the CPU with its starting weights.

    Parameters with `requires_grad` are trained, and they and the buffers are all that a paused run stores.
    The engine sees to the device, precision, seeds, accumulation, clipping and other processes.
    """

    def forward(self, batch: Tensors) -> Tensors:
        """Scalar losses, each a mean over the batch, which are added up.

        A name that starts with "_" is no loss: when measuring, its tensor goes to the preset as a flat list.
        """
        raise NotImplementedError

    def optimisers(self) -> list[Optimizer]:
        """Each group's `lr` is a multiple of the scheduled rate, so it is usually 1."""
        raise NotImplementedError

    def export(self, folder: Path, batch: Tensors) -> Json:
        """Writes what serving needs into an empty folder, and leaves the part fit to go on. `batch` is an example."""
        raise NotImplementedError

    def describe(self) -> Json:
        """What the preset must know of the part before it can make batches."""
        return {}
