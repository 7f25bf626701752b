"""The pretrained LM with what we add to it: LoRA, embeddings for our tokens, the projector and the action head."""

from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor, nn
from transformers import AutoModelForCausalLM
from transformers.pytorch_utils import Conv1D

from base.hub import revision

RANK = 16
# The most that base/sequence.ts can use.
POSITIONS = 1024


class Language(nn.Module):
    def __init__(self, name: str, features: int, actions: int, first: int, tags: int) -> None:
        """The `tags` begin with the `first` of the `actions`, and end with the rest. The others describe inputs."""
        super().__init__()
        self.lm: Any = AutoModelForCausalLM.from_pretrained(
            name, revision=revision(name), dtype=torch.float32, attn_implementation="sdpa"
        )
        config = self.lm.config
        if set(getattr(config, "layer_types", None) or []) - {"full_attention"}:
            raise ValueError("some of its layers do not have full attention")
        if getattr(config, "max_position_embeddings", POSITIONS) < POSITIONS:
            raise ValueError(f"it has {config.max_position_embeddings} positions, and {POSITIONS} are needed")
        transposed = any(isinstance(module, Conv1D) for module in self.lm.modules())
        lora = LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules="all-linear", fan_in_fan_out=transposed)
        inject_adapter_in_model(lora, self.lm)

        words = self.lm.get_input_embeddings().get_parameter("weight")
        width = words.shape[1]
        self.others = (first, first + tags - actions)
        # What we add is learnt at unit size, and scaled to the size of the LM's own embeddings.
        self.scale = words[:4096].std().item()
        self.tags = nn.Parameter(torch.randn(tags, width))
        self.projector = nn.Sequential(
            nn.LayerNorm(features), nn.Linear(features, width), nn.GELU(), nn.Linear(width, width)
        )
        self.query = nn.Linear(width, width, bias=False)
        nn.init.zeros_(self.query.weight)
        self.prior = nn.Parameter(torch.zeros(actions))
        # A few of an LM's output channels are a hundred times the others, and would drown them in a new head.
        with torch.no_grad():
            sample = self.lm.base_model(inputs_embeds=self.scale * self.tags[None, :64]).last_hidden_state[0, 1:]
        self.register_buffer("centre", sample.mean(0))
        self.register_buffer("spread", sample.std(0) + sample.std(0).median())

    def embed(self, tokens: Tensor, features: Tensor) -> Tensor:
        """A token is a row of the LM's own id, a row of `features`, and tags. -1 is none, and the rest are summed."""
        ids, present = tokens.long().clamp(min=0), (tokens >= 0).unsqueeze(-1).float()
        text = self.lm.get_input_embeddings()(ids[..., 0]) * present[..., 0, :]
        cell = self.projector(features)[ids[..., 1]] * present[..., 1, :]
        tags = (nn.functional.embedding(ids[..., 2:], self.tags) * present[..., 2:, :]).sum(-2)
        summed: Tensor = text + self.scale * (cell + tags)
        return summed

    def action_logits(self, hidden: Tensor) -> Tensor:
        """The head shares the tags' embeddings, so to point at a cell, a word or a field is to copy its tag."""
        query = self.query(2 * (hidden - self.get_buffer("centre")) / self.get_buffer("spread"))
        actions = torch.cat([self.tags[: self.others[0]], self.tags[self.others[1] :]])
        logits: Tensor = (query @ actions.T).float() / self.tags.shape[1] + self.prior
        return logits

    def text_logits(self, hidden: Tensor) -> Tensor:
        logits: Tensor = self.lm.get_output_embeddings()(hidden).float()
        return logits
