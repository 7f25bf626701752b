"""The frozen ViT: from a square tile of the view to one vector for each of its 32 px cells."""

import json
from collections import OrderedDict
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import AutoConfig, AutoModel
from transformers.utils.hub import cached_file

from base.hub import revision

CELL = 32
# A small tile is cheap to redo when one character changes.
MOST_CELLS = 8
REMEMBERED_BYTES = 2**30


class Sight(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        whole = AutoConfig.from_pretrained(name, revision=revision(name))
        config = getattr(whole, "vision_config", whole)
        if not isinstance(getattr(config, "patch_size", None), int) or not hasattr(config, "hidden_size"):
            raise ValueError(f"it is a {config.model_type} model, not a ViT")
        self.vit = AutoModel.from_pretrained(
            name, revision=revision(name), config=config, dtype=torch.float32, attn_implementation="sdpa"
        )
        self.vit.requires_grad_(False)
        preprocessor = cached_file(name, "preprocessor_config.json", revision=revision(name))
        colours = json.loads(Path(str(preprocessor)).read_bytes())
        for key in ("image_mean", "image_std"):
            self.register_buffer(key, 255 * torch.tensor(colours[key]).view(3, 1, 1), persistent=False)
        # A cell is a square of whole patches, shown as nearly at its own size as the patches allow.
        self.patches = max(1, round(CELL / config.patch_size))
        self.cells = max(1, min(MOST_CELLS, config.image_size // (self.patches * config.patch_size)))
        self.shown = self.cells * self.patches * config.patch_size
        self.side = self.cells * CELL
        self.width = self.patches**2 * config.hidden_size
        self.resizing = {} if self.shown == config.image_size else {"interpolate_pos_encoding": True}
        self.seen: OrderedDict[tuple[int, ...], Tensor] = OrderedDict()

    def forward(self, tiles: Tensor) -> Tensor:
        """From bytes of [tile, y, x, colour] to [tile, cell, feature], with cells in reading order."""
        pixels = (tiles.float().permute(0, 3, 1, 2) - self.get_buffer("image_mean")) / self.get_buffer("image_std")
        if self.shown != self.side:
            pixels = F.interpolate(pixels, size=(self.shown, self.shown), mode="bilinear")
        cells, patches = self.cells, self.patches
        # Any class and register tokens come first.
        grid = self.vit(pixel_values=pixels, **self.resizing).last_hidden_state[:, -((cells * patches) ** 2) :]
        grid = grid.reshape(-1, cells, patches, cells, self.width // patches).transpose(2, 3)
        features: Tensor = grid.reshape(-1, cells * cells, self.width)
        return features

    @torch.no_grad()
    def recall(self, tiles: Tensor, hashes: Tensor) -> Tensor:
        """[cell of any tile, feature]. The steps of an episode share most of their tiles, so features are kept."""
        keys = [tuple(key) for key in hashes.tolist()]
        unseen = [index for index, key in enumerate(keys) if key not in self.seen]
        # Alone, a tile's features do not depend on what was remembered, so a resumed run repeats an unbroken one.
        size = 64 if tiles.is_cuda else 1
        for first in range(0, len(unseen), size):
            group = unseen[first : first + size]
            for index, features in zip(group, self(tiles[group]), strict=True):
                self.seen[keys[index]] = features.float().clone()
        for key in keys:
            self.seen.move_to_end(key)
        found = torch.cat([tiles.new_zeros(0, self.width, dtype=torch.float32), *(self.seen[key] for key in keys)])
        while len(self.seen) * self.cells**2 * self.width * 4 > REMEMBERED_BYTES:
            self.seen.popitem(last=False)
        return found
