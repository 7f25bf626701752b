"""The prefix encoder: the instruction's words and the fields' keys, encoded once for a task without the screen."""

import torch
from layers import HEADS, MEANING, WIDTH, Affinity, Block, barred, unheard, unit
from sizes import SIZES
from torch import Tensor, nn

FEATURES, ROLES = SIZES["slot_features"], SIZES["word_roles"]
REACH, DEPTH = 10, 3


class Prefix(nn.Module):
    ADDED = ("goals.",)

    def __init__(self) -> None:
        super().__init__()
        self.features = nn.Linear(FEATURES, WIDTH)
        self.goals = unheard(SIZES["slot_goal_features"], 64, WIDTH)
        self.name = nn.Linear(MEANING, WIDTH, bias=False)
        self.clause = nn.Sequential(nn.Linear(MEANING, 32, bias=False), nn.Linear(32, WIDTH, bias=False))
        # One row for each distance between two words, and a last for any pair that has a field in it.
        distance = torch.arange(-REACH, REACH + 2).float()[:, None]
        centres = torch.tensor([-1.0, 1.0, -3.0, 0.0] * DEPTH + [0.0, 0.0])
        slopes = torch.tensor([1.5, 1.5, 0.5, 0.1] * DEPTH + [0.2, 0.4])
        self.bias = nn.Parameter(-(distance - centres).abs().clamp(max=6) * slopes / 4)
        self.blocks = nn.ModuleList([Block() for _ in range(DEPTH)])
        self.norm = nn.LayerNorm(WIDTH)
        self.pointers = Affinity(2)
        self.roles = nn.Linear(WIDTH, ROLES)

    def forward(
        self, features: Tensor, names: Tensor, clauses: Tensor, mask: Tensor, goals: Tensor
    ) -> tuple[Tensor, ...]:
        """Returns each slot's state, its two meanings, and logits for its cue words, its span's end and its role."""
        names, clauses = unit(names.float()), unit(clauses.float())
        x = self.features(features) + self.name(names * 12) + self.clause(clauses * 12) + self.goals(goals * 4)
        places = torch.arange(x.shape[1], device=x.device)
        offset = places[None] - places[:, None]
        words = features[..., 0]
        both = (words[:, :, None] * words[:, None])[:, None]
        by_distance = self.bias[offset.clamp(-REACH, REACH) + REACH].permute(2, 0, 1)
        bias = 4 * (both * by_distance + (1 - both) * self.bias[-1][:, None, None]) + barred(mask)[:, None, None]
        *biases, pointing = bias.split(HEADS, 1)
        for block, own in zip(self.blocks, biases, strict=True):
            x = block(x, own)
        x = self.norm(x)
        # A field is its own cue.
        allowed = torch.maximum(both, (offset == 0).float())
        cues, ends = (self.pointers(x, x) + pointing + barred(allowed)).unbind(1)
        return x, names, clauses, cues, ends + barred((offset >= 0).float()), self.roles(x)
