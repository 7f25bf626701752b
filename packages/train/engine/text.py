"""The text model: a pretrained BERT with a smaller vocabulary, and heads for checkboxes, lines and instructions."""

import copy
import json
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from integer_graph import write_integer_graph
from onnx import helper, numpy_helper
from part import Part
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F
from torch.optim import AdamW, Optimizer
from weights import stored_in
from wire import Json, Tensors

INPUTS = ("tokens", "positions", "marks", "owners", "starts")
OUTPUTS = ("embeddings", "agreement", "roles", "traits", "tags")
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
        x = self.first_norm(x + self.merge(mixed.reshape(rows, -1, self.width)))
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


class Network(nn.Module):
    def __init__(self, options: Json, config: Json, weights: Tensors) -> None:
        super().__init__()
        width = config["hidden_size"]
        table = weights["embeddings.word_embeddings.weight"][options["rows"]]
        positions = weights["embeddings.position_embeddings.weight"][: options["positions"]]
        self.pieces = FourBitTable(table) if options["rounded"] else nn.Embedding.from_pretrained(table)
        self.positions = nn.Embedding.from_pretrained(positions + weights["embeddings.token_type_embeddings.weight"][0])
        self.marks = nn.Embedding.from_pretrained(torch.zeros(options["marks"], width), freeze=False)
        self.norm = nn.LayerNorm(width, config["layer_norm_eps"])
        self.norm.load_state_dict({kind: weights[f"embeddings.LayerNorm.{kind}"] for kind in ("weight", "bias")})
        depth = config["num_hidden_layers"]
        self.layers = nn.ModuleList(Layer(config, weights, f"encoder.layer.{at}") for at in range(depth))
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


def fit_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """Each key must pick its own label over the wrong ones and "none", at 0, and pick "none" when its own is absent."""
    own = (logits * (targets == 1)).sum(1)
    wrong = logits.masked_fill(targets != 0, -1e4).logsumexp(1)
    return (F.softplus(F.softplus(wrong) - own) + F.softplus(wrong) / 2).mean()


def binary_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """The mean over the targets that are known. An unknown one is below 0."""
    known = targets >= 0
    smoothed = targets.clamp(SMOOTHING / 4, 1 - SMOOTHING / 4)
    losses = F.binary_cross_entropy_with_logits(logits, smoothed, reduction="none")
    return (losses * known).sum() / known.sum().clamp(min=1)


def class_loss(logits: Tensor, targets: Tensor) -> Tensor:
    total = F.cross_entropy(logits, targets.long(), ignore_index=-1, reduction="sum", label_smoothing=SMOOTHING)
    return total / (targets >= 0).sum().clamp(min=1)


def round_matrices(path: Path, ranks: tuple[int, ...] = (2,), smallest: int = 64) -> None:
    """Stores each matrix in 8 bits. ONNX Runtime restores it on loading, so no activation is ever rounded."""
    model = onnx.load(path)
    for stored in list(model.graph.initializer):
        matrix, name = numpy_helper.to_array(stored), stored.name
        if matrix.dtype != np.float32 or matrix.ndim not in ranks or min(matrix.shape) < smallest:
            continue
        # A convolution has one step for each filter.
        largest = np.abs(matrix).max(0) if matrix.ndim == 2 else np.abs(matrix).max((1, 2, 3), keepdims=True)
        steps = np.maximum(largest, 1e-8) / np.float32(127)
        stored.CopyFrom(numpy_helper.from_array(np.round(matrix / steps).astype(np.int8), f"{name}.levels"))
        model.graph.initializer.append(numpy_helper.from_array(steps, f"{name}.steps"))
        cast = helper.make_node("Cast", [f"{name}.levels"], [f"{name}.cast"], to=onnx.TensorProto.FLOAT)
        model.graph.node.insert(0, helper.make_node("Mul", [f"{name}.cast", f"{name}.steps"], [name]))
        model.graph.node.insert(0, cast)
    onnx.save(model, path)


def weights_in(path: Path) -> Tensors:
    """The weights of an exported network, by their names in `Network`."""
    model = onnx.load(path)
    stored = stored_in(model)
    for name in [name.removesuffix(".levels") for name in stored if name.endswith(".levels")]:
        stored[name] = stored.pop(f"{name}.levels") * stored.pop(f"{name}.steps")
    # The exporter transposes a linear layer's matrix, and leaves the layer's name only on the node that uses it.
    for node in model.graph.node:
        if node.op_type == "MatMul" and node.input[1] in stored:
            outer, inner = node.name.split("/")[1:3]
            layer = inner if inner.startswith(outer) else f"{outer}.{inner}"
            stored[f"{layer}.weight"] = stored.pop(node.input[1]).T
    return stored


class Text(Part):
    def __init__(self, options: Json) -> None:
        super().__init__()
        folder = Path(options["pretrained"])
        config = json.loads((folder / "config.json").read_text())
        weights = {name: value.float() for name, value in load_file(folder / "model.safetensors").items()}
        self.options = options
        self.network = Network(options, config, weights)
        if "init" in options:
            self.network.load_state_dict(weights_in(Path(options["init"]) / "text.onnx"))

    def forward(self, batch: Tensors) -> Tensors:
        embeddings, agreement, roles, traits, tags = self.network(*(batch[name] for name in INPUTS))
        with torch.autocast(embeddings.device.type, enabled=False):
            cosines = embeddings[batch["keys"].long()] @ embeddings[batch["labels"].long()].T
        similarity = self.options["similarity"]["scale"] * cosines + self.options["similarity"]["bias"]
        questions = zip(tags.split(self.options["tags"], -1), batch["tags"].unbind(-1), strict=True)
        return {
            "fit": fit_loss(similarity, batch["fits"]) / 2,
            "agreement": binary_loss(agreement, batch["agreement"]) / 2,
            "roles": class_loss(roles, batch["roles"]) / 2,
            "traits": binary_loss(traits, batch["traits"]) * 3,
            "goals": torch.stack([class_loss(logits, targets) for logits, targets in questions]).sum(),
        }

    def optimisers(self) -> list[Optimizer]:
        network = self.network
        layers = [network.norm, *network.layers]
        groups = [{"params": layer.parameters(), "lr": LAYER_DECAY**depth} for depth, layer in enumerate(layers[::-1])]
        new = nn.ModuleList([network.marks, network.judge, network.tag])
        groups.append({"params": new.parameters(), "lr": NEW_WEIGHTS_RATE})
        return [AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)]

    def export(self, folder: Path, batch: Tensors) -> Json:
        path = folder / "text.onnx"
        axes = {name: {0: "sequences"} if name == "starts" else {0: "rows", 1: "tokens"} for name in INPUTS}
        with warnings.catch_warnings(), torch.no_grad():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                copy.deepcopy(self.network).cpu().eval(),
                tuple(batch[name].cpu() for name in INPUTS),
                path,
                input_names=INPUTS,
                output_names=OUTPUTS,
                dynamic_axes=axes,
                opset_version=17,
                dynamo=False,
            )
        if self.options["rounded"]:
            round_matrices(path)
        write_integer_graph(path, folder / "text-integer.onnx")
        return {}


def build(options: Json) -> Part:
    return Text(options)
