"""The text model: a pretrained BERT with a smaller vocabulary, and heads for pairs, lines and instructions."""

import copy
import json
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from part import Part
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F
from torch.optim import AdamW, Optimizer
from wire import Json, Tensors

INPUTS = ("tokens", "positions", "marks", "owners", "starts")
DROPOUT = 0.1
SMOOTHING = 0.02
# Each layer learns this much more slowly than the one above it, and new weights this much faster than the top one.
LAYER_DECAY, NEW_WEIGHTS_RATE = 0.92, 5.0
# In standard deviations: 16 levels this far apart round a normal distribution with the least error.
FOUR_BIT_STEP = 0.335
# The name of each of a layer's parts in a BERT checkpoint.
BERT_NAMES = {
    "merge": "attention.output.dense",
    "first_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "second_norm": "output.LayerNorm",
}


class Layer(nn.Module):
    def __init__(self, config: Json, weights: Tensors, prefix: str) -> None:
        super().__init__()
        width, inner, self.heads = config["hidden_size"], config["intermediate_size"], config["num_attention_heads"]
        self.width = width
        self.project, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.widen, self.narrow = nn.Linear(width, inner), nn.Linear(inner, width)
        self.first_norm, self.second_norm = (nn.LayerNorm(width, config["layer_norm_eps"]) for _ in range(2))
        state = {}
        for kind in ("weight", "bias"):
            parts = [weights[f"{prefix}.attention.self.{name}.{kind}"] for name in ("query", "key", "value")]
            state[f"project.{kind}"] = torch.cat(parts)
            state |= {f"{own}.{kind}": weights[f"{prefix}.{name}.{kind}"] for own, name in BERT_NAMES.items()}
        self.load_state_dict(state)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        rows, size = x.shape[0], self.width // self.heads
        projected = self.project(x).view(rows, -1, 3, self.heads, size)
        query, key, value = projected.permute(2, 0, 3, 1, 4).unbind()
        # On a CPU in bfloat16, this is twice as fast as PyTorch's fused attention.
        scores = (query * size**-0.5) @ key.transpose(2, 3) + mask.to(query.dtype)
        mixed = (scores.softmax(-1) @ value).transpose(1, 2)
        x = self.first_norm(x + F.dropout(self.merge(mixed.reshape(rows, -1, self.width)), DROPOUT, self.training))
        result: Tensor = self.second_norm(x + F.dropout(self.narrow(F.gelu(self.widen(x))), DROPOUT, self.training))
        return result


class FourBitTable(nn.Module):
    """Frozen embeddings with two values in a byte. The layers are trained on the rounded values."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        mean, spread = table.mean(0), table.std(0)
        standard = (table - mean) / spread
        steps = standard.square().mean(1, keepdim=True).sqrt() * FOUR_BIT_STEP
        high, low = (standard / steps + 7.5).round().clamp(0, 15).chunk(2, 1)
        self.codes, self.steps = nn.Buffer((16 * high + low).to(torch.uint8)), nn.Buffer(steps)
        self.mean, self.spread = nn.Buffer(mean), nn.Buffer(spread)

    def forward(self, tokens: Tensor) -> Tensor:
        codes = self.codes[tokens].float()
        high = (codes / 16).floor()
        return (torch.cat([high, codes - 16 * high], -1) - 7.5) * self.steps[tokens] * self.spread + self.mean


def run_layers(layers: nn.ModuleList, x: Tensor, owners: Tensor, starts: Tensor) -> tuple[Tensor, Tensor]:
    """Gives the state of each token, and the mean state of each sequence."""
    together = (owners[:, :, None] == owners[:, None, :]).float()
    mask = ((together - 1) * 1e4)[:, None]
    for layer in layers:
        x = layer(x, mask)
    means = (together / together.sum(-1, keepdim=True)) @ x
    return x, means.flatten(0, 1)[starts.long()]


class Lower(nn.Module):
    def __init__(self, options: Json, config: Json, weights: Tensors, layers: list[Layer]) -> None:
        super().__init__()
        width = config["hidden_size"]
        table = weights["embeddings.word_embeddings.weight"][options["rows"]]
        positions = weights["embeddings.position_embeddings.weight"][: options["positions"]]
        self.pieces = FourBitTable(table) if options["rounded"] else nn.Embedding.from_pretrained(table)
        self.positions = nn.Embedding.from_pretrained(positions + weights["embeddings.token_type_embeddings.weight"][0])
        self.marks = nn.Embedding.from_pretrained(torch.zeros(options["marks"], width), freeze=False)
        self.norm = nn.LayerNorm(width, config["layer_norm_eps"])
        self.norm.load_state_dict({kind: weights[f"embeddings.LayerNorm.{kind}"] for kind in ("weight", "bias")})
        self.layers = nn.ModuleList(layers)
        self.embed = nn.Linear(width, width)
        self.embed.load_state_dict({"weight": torch.eye(width), "bias": torch.zeros(width)})

    def forward(
        self, tokens: Tensor, positions: Tensor, marks: Tensor, owners: Tensor, starts: Tensor
    ) -> tuple[Tensor, Tensor]:
        x = self.norm(self.pieces(tokens.long()) + self.positions(positions) + self.marks(marks).sum(2))
        x, means = run_layers(self.layers, F.dropout(x, DROPOUT, self.training), owners, starts)
        return x, F.normalize(self.embed(means).float(), dim=-1)


class Upper(nn.Module):
    def __init__(self, options: Json, width: int, layers: list[Layer]) -> None:
        super().__init__()
        self.layers = nn.ModuleList(layers)
        self.sizes = [2, options["roles"], options["traits"]]
        self.judge = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.Linear(width, sum(self.sizes)))
        self.tag = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.Linear(width, sum(options["tags"])))

    def forward(self, hidden: Tensor, owners: Tensor, starts: Tensor) -> tuple[Tensor, ...]:
        x, means = run_layers(self.layers, hidden, owners, starts)
        return *self.judge(means).float().split(self.sizes, -1), self.tag(x).float().flatten(0, 1)


def binary_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """The mean over the targets that are known. An unknown one is below 0."""
    known = targets >= 0
    smoothed = targets.clamp(SMOOTHING / 4, 1 - SMOOTHING / 4)
    losses = F.binary_cross_entropy_with_logits(logits, smoothed, reduction="none")
    return (losses * known).sum() / known.sum().clamp(min=1)


def class_loss(logits: Tensor, targets: Tensor) -> Tensor:
    total = F.cross_entropy(logits, targets.long(), ignore_index=-1, reduction="sum", label_smoothing=SMOOTHING)
    return total / (targets >= 0).sum().clamp(min=1)


def round_matrices(path: Path) -> None:
    """Stores each matrix in 8 bits. ONNX Runtime restores it on loading, so no activation is ever rounded."""
    model = onnx.load(path)
    for stored in list(model.graph.initializer):
        matrix, name = numpy_helper.to_array(stored), stored.name
        if matrix.dtype != np.float32 or matrix.ndim != 2 or min(matrix.shape) < 64:
            continue
        steps = np.maximum(np.abs(matrix).max(0), 1e-8) / np.float32(127)
        stored.CopyFrom(numpy_helper.from_array(np.round(matrix / steps).astype(np.int8), f"{name}.levels"))
        model.graph.initializer.append(numpy_helper.from_array(steps, f"{name}.steps"))
        cast = helper.make_node("Cast", [f"{name}.levels"], [f"{name}.cast"], to=onnx.TensorProto.FLOAT)
        model.graph.node.insert(0, helper.make_node("Mul", [f"{name}.cast", f"{name}.steps"], [name]))
        model.graph.node.insert(0, cast)
    onnx.save(model, path)


class Text(Part):
    def __init__(self, options: Json) -> None:
        super().__init__()
        folder = Path(options["pretrained"])
        config = json.loads((folder / "config.json").read_text())
        weights = {name: value.float() for name, value in load_file(folder / "model.safetensors").items()}
        layers = [Layer(config, weights, f"encoder.layer.{at}") for at in range(config["num_hidden_layers"])]
        split = round(options["lowerShare"] * len(layers))
        self.options = options
        self.lower = Lower(options, config, weights, layers[:split])
        self.upper = Upper(options, config["hidden_size"], layers[split:])

    def forward(self, batch: Tensors) -> Tensors:
        hidden, embeddings = self.lower(*(batch[name] for name in INPUTS))
        # The last rows hold only phrases, which have no targets in the upper layers.
        rows, sequences = len(batch["tags"]), len(batch["roles"])
        pairs, roles, traits, tags = self.upper(hidden[:rows], batch["owners"][:rows], batch["starts"][:sequences])
        with torch.autocast(hidden.device.type, enabled=False):
            cosines = embeddings[batch["keys"].long()] @ embeddings[batch["labels"].long()].T
        similarity = self.options["similarity"]["scale"] * cosines + self.options["similarity"]["bias"]
        questions = zip(tags.split(self.options["tags"], -1), batch["tags"].flatten(0, 1).unbind(-1), strict=True)
        return {
            "similarity": (binary_loss(similarity, batch["fits"]) + binary_loss(similarity, batch["strangers"])) / 2,
            "fit": binary_loss(pairs[:, 0], batch["pairs"][:, 0]),
            "agreement": binary_loss(pairs[:, 1], batch["pairs"][:, 1]) / 2,
            "roles": class_loss(roles, batch["roles"]) / 2,
            "traits": binary_loss(traits, batch["traits"]) * 2,
            "goals": torch.stack([class_loss(logits, targets) for logits, targets in questions]).sum(),
        }

    def optimisers(self) -> list[Optimizer]:
        layers = [self.lower.norm, *self.lower.layers, *self.upper.layers]
        groups = [{"params": layer.parameters(), "lr": LAYER_DECAY**depth} for depth, layer in enumerate(layers[::-1])]
        new = [self.lower.marks, self.lower.embed, self.upper.judge, self.upper.tag]
        groups.append({"params": nn.ModuleList(new).parameters(), "lr": NEW_WEIGHTS_RATE})
        return [AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)]

    def export(self, folder: Path, batch: Tensors) -> Json:
        lower, upper = (copy.deepcopy(half).cpu().eval() for half in (self.lower, self.upper))
        inputs = {name: batch[name].cpu() for name in INPUTS}
        with warnings.catch_warnings(), torch.no_grad():
            warnings.simplefilter("ignore")
            later = {"hidden": lower(**inputs)[0], "owners": inputs["owners"], "starts": inputs["starts"]}
            for path, half, example, outputs in (
                (folder / "lower.onnx", lower, inputs, ["hidden", "embeddings"]),
                (folder / "upper.onnx", upper, later, ["pairs", "roles", "traits", "tags"]),
            ):
                axes = {name: {0: "sequences"} if name == "starts" else {0: "rows", 1: "tokens"} for name in example}
                torch.onnx.export(
                    half,
                    tuple(example.values()),
                    path,
                    input_names=list(example),
                    output_names=outputs,
                    dynamic_axes=axes,
                    opset_version=17,
                    dynamo=False,
                )
                if self.options["rounded"]:
                    round_matrices(path)
        return {}


def build(options: Json) -> Part:
    return Text(options)
