"""Where the text model's weights come from, and the three files that hold it."""

import copy
import shutil
import warnings
from pathlib import Path

import onnx
import torch
from integer_graph import integer_graph
from onnx import ModelProto, StringStringEntryProto, TensorProto
from safetensors.torch import load_file
from small_weights import FourBitTable, round_matrices
from text_network import INPUTS, OUTPUTS, Network
from weights import stored_in
from wire import Json, Refusal, Tensors

# The first has the network as it was last trained in full. The others read from it whatever has not changed since.
BASE, PLAIN, INTEGER = "text.onnx", "text-plain.onnx", "text-integer.onnx"
# The name of each of a layer's parts in a BERT checkpoint.
BERT_NAMES = {
    "merge": "attention.output.dense",
    "first_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "second_norm": "output.LayerNorm",
}
# The runtime needs shapes and other small constants in the graph itself.
FEWEST_SHARED_BYTES = 1024


def load_pretrained(network: Network, options: Json) -> None:
    """The heads and the marks stay as they start out."""
    bert = {name: value.float() for name, value in load_file(Path(options["pretrained"], "model.safetensors")).items()}
    table = bert["embeddings.word_embeddings.weight"][options["rows"]]
    pieces = FourBitTable(table).state_dict() if options["rounded"] else {"weight": table}
    state = {f"pieces.{name}": value for name, value in pieces.items()}
    positions = bert["embeddings.position_embeddings.weight"][: options["positions"]]
    state["positions.weight"] = positions + bert["embeddings.token_type_embeddings.weight"][0]
    for kind in ("weight", "bias"):
        state[f"norm.{kind}"] = bert[f"embeddings.LayerNorm.{kind}"]
        for at in range(len(network.layers)):
            parts = [bert[f"encoder.layer.{at}.attention.self.{name}.{kind}"] for name in ("query", "key", "value")]
            state[f"layers.{at}.project.{kind}"] = torch.cat(parts)
            for own, name in BERT_NAMES.items():
                state[f"layers.{at}.{own}.{kind}"] = bert[f"encoder.layer.{at}.{name}.{kind}"]
    network.load_state_dict(network.state_dict() | state)


def weights_in(path: Path) -> Tensors:
    """The weights of an exported network, by their names in `Network`."""
    model = onnx.load(path)
    stored = stored_in(model)
    for name in [name.removesuffix(".levels") for name in stored if name.endswith(".levels")]:
        stored[name] = stored.pop(f"{name}.levels") * stored.pop(f"{name}.steps")
    # The exporter transposes a linear layer's matrix, and leaves the layer's name only on the node that uses it.
    for node in model.graph.node:
        if node.op_type == "MatMul" and node.input[1] in stored:
            outer, *inner = node.name.split("/")[1:-1]
            layer = ".".join(inner if inner[0].startswith(outer) else [outer, *inner])
            stored[f"{layer}.weight"] = stored.pop(node.input[1]).T
    return stored


def load_trained(network: Network, folder: Path) -> None:
    """A network with adapters goes on from the stored ones, if any. One without takes them into its matrices."""
    stored, wanted = weights_in(folder / PLAIN), network.state_dict()
    for down in [name for name in stored if name.endswith(".down.weight")]:
        layer = down.removesuffix(".down.weight")
        if down not in wanted:
            stored[f"{layer}.weight"] += stored.pop(f"{layer}.up.weight") @ stored.pop(down)
        elif stored[down].shape != wanted[down].shape:
            raise Refusal(f"{folder} has adapters of rank {len(stored[down])}, so give that rank or none.")
    fresh = {name: value for name, value in wanted.items() if name.endswith((".down.weight", ".up.weight"))}
    network.load_state_dict(fresh | stored)


def write_sharing(model: ModelProto, path: Path, holders: list[str]) -> None:
    """A weight whose bytes are in one of the files named, beside `path`, is read from there."""
    for holder in holders:
        content = path.with_name(holder).read_bytes()
        for tensor in model.graph.initializer:
            data = tensor.raw_data
            if len(data) >= FEWEST_SHARED_BYTES and (offset := content.find(data)) >= 0:
                place = {"location": holder, "offset": offset, "length": len(data)}
                tensor.ClearField("raw_data")
                tensor.data_location = TensorProto.EXTERNAL
                tensor.external_data.extend(StringStringEntryProto(key=k, value=str(v)) for k, v in place.items())
    path.write_bytes(model.SerializeToString())


def export(network: Network, batch: Tensors, folder: Path, options: Json) -> None:
    axes = {name: {0: "sequences"} if name == "starts" else {0: "rows", 1: "tokens"} for name in INPUTS}
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            copy.deepcopy(network).cpu().eval(),
            tuple(batch[name].cpu() for name in INPUTS),
            folder / PLAIN,
            input_names=INPUTS,
            output_names=OUTPUTS,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    if options["rounded"]:
        round_matrices(folder / PLAIN, smallest=min(options.get("rank", 64), 64))
    shutil.copyfile(Path(options["init"], BASE) if "rank" in options else folder / PLAIN, folder / BASE)
    model = onnx.load(folder / PLAIN)
    integer = integer_graph(model)
    write_sharing(model, folder / PLAIN, [BASE])
    write_sharing(integer, folder / INTEGER, [BASE, PLAIN])
