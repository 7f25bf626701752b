"""ONNX is the only stored form of a network: it is written for serving, and read back to go on training."""

import warnings

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn
from wire import Refusal, Tensors

HALF = ".half"

# The axes of each input whose size may vary. The first is the batch, which is always 1.
AXES = {
    "pixels": {1: "height", 2: "width"},
    "ink": {2: "width"},
    **{name: {} for name in ("history", "page_brief", "asked", "page_way")},
    **{name: {1: "regions", 2: "slots"} for name in ("pairs", "pair_briefs")},
    "cue_logits": {1: "slots", 2: "slots"},
    **{name: {1: "regions"} for name in ("regions", "names", "boxes", "mask", "region_briefs", "region_ways")},
}


def export(network: nn.Module, example: Tensors, outputs: list[str], path: str) -> None:
    network.eval()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network,
            tuple(example.values()),
            path,
            input_names=list(example),
            output_names=outputs,
            dynamic_axes={name: AXES.get(name, {1: "slots"}) for name in example},
            opset_version=17,
            dynamo=False,
            # Folding would merge and rename the weights. The runtime folds them when it loads the file.
            do_constant_folding=False,
        )


def trained(network: nn.Module) -> Tensors:
    return {name: value for name, value in network.state_dict().items() if not name.endswith("num_batches_tracked")}


def enclose(network: nn.Module, path: str) -> None:
    """Adds the weights that the graph at `path` lacks. Serving ignores them, and training goes on from them."""
    model = onnx.load(path)
    present = {item.name for item in model.graph.initializer} | {n for node in model.graph.node for n in node.output}
    for name, value in trained(network).items():
        if name not in present:
            model.graph.initializer.append(numpy_helper.from_array(value.cpu().contiguous().numpy(), name))
    onnx.save(model, path)


def strip(source: str, path: str) -> None:
    """Leaves out what `enclose` added."""
    graph = onnx.load(source).graph
    onnx.utils.extract_model(source, path, [one.name for one in graph.input], [one.name for one in graph.output])


def halve(path: str) -> None:
    """Stores the matrices in 16 bits. The runtime widens them once, when it loads the file."""
    model = onnx.load(path)
    for item in model.graph.initializer:
        if item.data_type == onnx.TensorProto.FLOAT and len(item.dims) > 1:
            model.graph.node.insert(
                0, onnx.helper.make_node("Cast", [item.name + HALF], [item.name], to=item.data_type)
            )
            item.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(item).astype("float16"), item.name + HALF))
    onnx.save(model, path)


def stored_in(model: onnx.ModelProto) -> Tensors:
    graph = model.graph
    stored = {item.name: torch.from_numpy(numpy_helper.to_array(item).copy()) for item in graph.initializer}
    stored |= {name.removesuffix(HALF): value.float() for name, value in stored.items() if name.endswith(HALF)}
    # The exporter keeps one copy of equal tensors.
    for node in graph.node:
        if node.op_type == "Identity" and node.input[0] in stored:
            stored[node.output[0]] = stored[node.input[0]]
    return stored


def grown(stored: Tensor, fresh: Tensor) -> Tensor:
    """A table that has since gained rows keeps its own, and takes the further ones as they start out."""
    shorter = stored.dim() > 0 and len(stored) < len(fresh) and stored.shape[1:] == fresh.shape[1:]
    return torch.cat([stored, fresh[len(stored) :]]) if shorter else stored


def load(network: nn.Module, path: str) -> None:
    """A network names in GROWING the layers that may have had fewer rows, and in ADDED those that were missing."""
    stored, wanted = stored_in(onnx.load(path)), trained(network)
    for name, value in wanted.items():
        if name.startswith(getattr(network, "ADDED", ())):
            stored.setdefault(name, value)
        if name.startswith(getattr(network, "GROWING", ())) and name in stored:
            stored[name] = grown(stored[name], value)
        if name not in stored or stored[name].shape != value.shape:
            raise ValueError(f"{path} has no weight {name} of shape {list(value.shape)}; it is from another network.")
    network.load_state_dict({name: stored[name] for name in wanted}, strict=False)


def average(paths: list[str], path: str) -> None:
    """Writes the first network with the mean of all their weights."""
    first, *_ = models = [onnx.load(one) for one in paths]
    stored = [stored_in(model) for model in models]
    shared = {node.input[0] for node in first.graph.node if node.op_type == "Identity"}
    for item in first.graph.initializer:
        name = item.name.removesuffix(HALF)
        if name in shared:
            raise Refusal(f"{paths[0]} has not been trained, so name another checkpoint first.")
        if any(name not in own for own in stored):
            raise Refusal(f"Not all of the policies have {name}. Train the older one further first.")
        mean = torch.stack([own[name] for own in stored]).mean(0).to(stored[0][item.name].dtype)
        item.CopyFrom(numpy_helper.from_array(mean.numpy(), item.name))
    onnx.save(first, path)
