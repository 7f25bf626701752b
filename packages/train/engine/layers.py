"""The pieces that the prefix encoder and the decider share."""

import torch
from sizes import SIZES
from torch import Tensor, nn
from torch.nn import functional as F

WIDTH, HEADS, MEANING = 128, 4, SIZES["embedding"]
FAR = 1e4


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(inplace=True), nn.Linear(hidden, outputs))


def unheard(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    """Gives nothing until it has been trained, so it can be added to a network that works."""
    layers = mlp(inputs, hidden, outputs)
    for parameter in layers[-1].parameters():
        nn.init.zeros_(parameter)
    return layers


def barred(mask: Tensor) -> Tensor:
    """What to add to logits so that padding takes no part in a softmax."""
    return (mask - 1) * FAR


def unit(vectors: Tensor) -> Tensor:
    return vectors * torch.rsqrt((vectors * vectors).sum(-1, keepdim=True) + 1e-3)


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.qkv = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.out = nn.Linear(WIDTH, WIDTH)
        self.mlp = nn.Sequential(nn.LayerNorm(WIDTH), mlp(WIDTH, 2 * WIDTH, WIDTH))

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        size = WIDTH // HEADS
        q, k, v = self.qkv(x).reshape(x.shape[0], -1, 3, HEADS, size).permute(2, 0, 3, 1, 4).unbind(0)
        # The CPU has no fused kernel that gives the gradient of a bias, and an exported graph needs plain operators.
        if x.is_cuda and self.training:
            attended = F.scaled_dot_product_attention(q, k, v, bias.to(q.dtype).contiguous())
        else:
            attended = ((q * size**-0.5) @ k.transpose(2, 3) + bias).softmax(-1) @ v
        x = x + self.out(attended.transpose(1, 2).reshape(x.shape))
        result: Tensor = x + self.mlp(x)
        return result


class Affinity(nn.Module):
    """Scores every item of one sequence against every item of another, in several ways at once."""

    SIZE = 16

    def __init__(self, ways: int) -> None:
        super().__init__()
        self.ways = ways
        self.query, self.key = nn.Linear(WIDTH, ways * self.SIZE), nn.Linear(WIDTH, ways * self.SIZE)

    def forward(self, rows: Tensor, columns: Tensor) -> Tensor:
        q = self.query(rows).reshape(rows.shape[0], -1, self.ways, self.SIZE).transpose(1, 2)
        k = self.key(columns).reshape(rows.shape[0], -1, self.ways, self.SIZE).permute(0, 2, 3, 1)
        result: Tensor = (q * self.SIZE**-0.5) @ k
        return result
