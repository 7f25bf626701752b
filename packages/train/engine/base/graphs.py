"""The ViT and the LM as ONNX graphs: LoRA merged in, a key-value cache, and weights in a file beside each graph."""

import copy
import shutil
import tempfile
import warnings
from pathlib import Path

import onnx
import torch
from peft.tuners.lora import LoraLayer
from torch import Tensor, nn
from transformers import DynamicCache
from wire import Tensors

from base.int8 import quantise
from base.language import Language
from base.sight import Sight


class Continuation(nn.Module):
    """Reads more tokens after those in `past`. Returns what may follow the last, and the new part of the cache.

    The cache is [token, layer and key or value, head, channel], so that a caller can append to it and cut it short.
    """

    def __init__(self, language: Language) -> None:
        super().__init__()
        self.language = language

    def forward(self, tokens: Tensor, positions: Tensor, features: Tensor, past: Tensor) -> tuple[Tensor, ...]:
        known, fresh = past.shape[0], tokens.shape[0]
        cache = DynamicCache()
        earlier = past.permute(1, 2, 0, 3).split(1)
        for layer in range(len(earlier) // 2):
            cache.update(earlier[2 * layer], earlier[2 * layer + 1], layer)
        later = torch.arange(known + fresh)[None] > known + torch.arange(fresh)[:, None]
        hidden = self.language.lm.base_model(
            inputs_embeds=self.language.embed(tokens, features)[None],
            position_ids=positions.long()[None],
            attention_mask=later[None, None].float() * -1e30,
            cache=cache,
        ).last_hidden_state[:, -1:]
        return self.language.action_logits(hidden), self.language.text_logits(hidden), stacked(cache, known)


def stacked(cache: DynamicCache, start: int) -> Tensor:
    halves = [half for layer in cache.layers for half in (layer.keys, layer.values)]  # type: ignore[union-attr]
    return torch.cat([half[:, :, start:] for half in halves if half is not None]).permute(2, 0, 1, 3)


def write(network: nn.Module, example: Tensors, outputs: list[str], path: Path, int8: bool) -> None:
    """The first axis of every input may vary."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        traced = str(Path(scratch) / path.name)
        torch.onnx.export(
            network.eval(),
            tuple(example.values()),
            traced,
            input_names=list(example),
            output_names=outputs,
            dynamic_axes={name: {0: f"{name}_count"} for name in example},
            opset_version=17,
            dynamo=False,
        )
        model = onnx.load(traced)
    if int8:
        quantise(model)
    # One ONNX file holds at most 2 GB.
    onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.data")
    # ONNX lets only the owner read it, and a server often runs as another user.
    shutil.copymode(path, path.with_suffix(".data"))


@torch.no_grad()
def write_sight(sight: Sight, folder: Path, int8: bool) -> None:
    frozen = copy.deepcopy(sight, {id(sight.seen): {}}).cpu()
    tiles = torch.zeros(2, sight.side, sight.side, 3, dtype=torch.uint8)
    write(frozen, {"tiles": tiles}, ["features"], folder / "vit.onnx", int8)


@torch.no_grad()
def write_language(language: Language, token_width: int, features: int, folder: Path, int8: bool) -> list[int]:
    """Returns the shape of one token's cache."""
    # Taking LoRA out again would not restore the weights to the last bit.
    merged = copy.deepcopy(language).cpu()
    for module in merged.modules():
        if isinstance(module, LoraLayer):
            module.merge()
    cache = DynamicCache()
    merged.lm.base_model(inputs_embeds=merged.tags[None, :2], cache=cache)
    example = {
        "tokens": torch.zeros(3, token_width, dtype=torch.int32),
        "positions": torch.arange(3, dtype=torch.int32),
        "features": torch.zeros(2, features),
        "past": stacked(cache, 0),
    }
    write(Continuation(merged), example, ["actions", "text", "cache"], folder / "lm.onnx", int8)
    return list(example["past"].shape[1:])
