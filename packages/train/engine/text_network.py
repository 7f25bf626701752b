"""The text model's network: a BERT with a smaller vocabulary, and heads for checkboxes, lines and instructions."""

import torch
from small_weights import FourBitTable
from torch import Tensor, nn
from torch.nn import functional as F
from wire import Json

INPUTS = ("tokens", "positions", "marks", "owners", "starts")
OUTPUTS = ("embeddings", "agreement", "roles", "traits", "tags")
DROPOUT = 0.1


class Adapted(nn.Linear):
    """A frozen matrix with a low-rank adapter (LoRA), which adds nothing at first."""

    def __init__(self, inputs: int, outputs: int, rank: int) -> None:
        super().__init__(inputs, outputs)
        self.weight.requires_grad = False
        self.down, self.up = nn.Linear(inputs, rank, bias=False), nn.Linear(rank, outputs, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, x: Tensor) -> Tensor:
        result: Tensor = super().forward(x) + self.up(self.down(x))
        return result


class Layer(nn.Module):
    def __init__(self, config: Json, rank: int) -> None:
        super().__init__()
        width, inner, self.heads = config["hidden_size"], config["intermediate_size"], config["num_attention_heads"]
        self.width = width
        shapes = [(width, 3 * width), (width, width), (width, inner), (inner, width)]
        self.project, self.merge, self.widen, self.narrow = (
            Adapted(*shape, rank) if rank else nn.Linear(*shape) for shape in shapes
        )
        self.first_norm, self.second_norm = (nn.LayerNorm(width, config["layer_norm_eps"]) for _ in range(2))

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        rows, size = x.shape[0], self.width // self.heads
        projected = self.project(x).view(rows, -1, 3, self.heads, size)
        query, key, value = projected.permute(2, 0, 3, 1, 4).unbind()
        # On a CPU in bfloat16, this is twice as fast as PyTorch's fused attention.
        scores = (query * size**-0.5) @ key.transpose(2, 3) + mask.to(query.dtype)
        mixed = (scores.softmax(-1) @ value).transpose(1, 2)
        x = self.first_norm(x + self.merge(mixed.reshape(rows, -1, self.width)))
        result: Tensor = self.second_norm(x + F.dropout(self.narrow(F.gelu(self.widen(x))), DROPOUT, self.training))
        return result


class Network(nn.Module):
    def __init__(self, options: Json, config: Json) -> None:
        super().__init__()
        width = config["hidden_size"]
        table = torch.randn(len(options["rows"]), width)
        self.pieces = FourBitTable(table) if options["rounded"] else nn.Embedding.from_pretrained(table)
        self.positions = nn.Embedding.from_pretrained(torch.zeros(options["positions"], width))
        self.marks = nn.Embedding.from_pretrained(torch.zeros(options["marks"], width), freeze=False)
        self.norm = nn.LayerNorm(width, config["layer_norm_eps"])
        self.layers = nn.ModuleList(Layer(config, options.get("rank", 0)) for _ in range(config["num_hidden_layers"]))
        self.sizes = [1, options["roles"], options["traits"]]
        self.judge = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.Linear(width, sum(self.sizes)))
        self.tag = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.Linear(width, sum(options["tags"])))

    def forward(
        self, tokens: Tensor, positions: Tensor, marks: Tensor, owners: Tensor, starts: Tensor
    ) -> tuple[Tensor, ...]:
        """Gives `OUTPUTS`: the last for each token, and the others for each sequence."""
        x = self.norm(self.pieces(tokens.long()) + self.positions(positions) + self.marks(marks).sum(2))
        x = F.dropout(x, DROPOUT, self.training)
        together = (owners[:, :, None] == owners[:, None, :]).float()
        mask = ((together - 1) * 1e4)[:, None]
        for layer in self.layers:
            x = layer(x, mask)
        means = ((together / together.sum(-1, keepdim=True)) @ x).flatten(0, 1)[starts.long()]
        judged = self.judge(means).float().split(self.sizes, -1)
        return F.normalize(means.float(), dim=-1), *judged, self.tag(x).float().flatten(0, 1)
