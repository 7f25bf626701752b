"""Checks the base preset on a GPU: samples a second, utilisation, tick latency, and ONNX against PyTorch.

    python3 packages/train/engine/check_gpu.py

It needs only Python, and installs what is missing under ~/.cache/gui-agent.
It trains on one made-up batch with the shape of a 1280x800 form, exports, and makes the calls of a tick.
It fails if CUDA does not start, the loss does not fall, or ONNX and PyTorch disagree. Its rate leaves out making
batches, and its tick leaves out the grab, the regions and the input: `gui-agent train benchmark` times those.
"""

import argparse
import importlib
import importlib.metadata
import importlib.util
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

# Set before ONNX Runtime loads, here or in a child process: it would store a device id and report to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

# The version that serves. Its CUDA libraries clash with PyTorch's, so it has a folder and a process of its own.
RUNTIME = "1.30.0"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gui-agent" / "check-gpu"
# The mean step on a generated 1280x800 form. A tick redoes two tiles, and decodes a click.
TILES, CELLS, PREFIX, TOKENS, CHANGED_TILES, ACTION = 16, 400, 25, 500, 2, 4
SIZES = {"actions": 628, "firstActions": 581, "tags": 656, "tokenWidth": 12}
WARM_UP = 2
# Of a log-probability, where logits spread by about 1. CUDA multiplies in TF32, and int8 rounds every weight.
TOLERANCES = {"cpu": 0.002, "cuda": 0.05, "int8": 0.3}


def training_python() -> str:
    """This one, if it has the packages. The export reaches into transformers, which must have the pinned version."""
    project = Path(__file__).with_name("pyproject.toml")
    found = all(importlib.util.find_spec(name) for name in ("torch", "transformers", "peft", "onnx"))
    if found and f'"transformers=={importlib.metadata.version("transformers")}"' in project.read_text():
        return sys.executable
    python = str(CACHE / "venv" / "bin" / "python")
    subprocess.run([sys.executable, "-m", "venv", CACHE / "venv"], check=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", "uv"], check=True)
    subprocess.run([python, "-m", "uv", "pip", "install", "--system-certs", "-p", python, "-r", project], check=True)
    return python


def runtime_folder(device: str) -> str:
    """Where ONNX Runtime lies, or nothing if this Python has a build of it for the device."""
    installed = importlib.metadata.packages_distributions().get("onnxruntime", [])
    if installed and (device == "cpu" or "onnxruntime-gpu" in installed):
        return ""
    folder = CACHE / f"{device}-{RUNTIME}"
    if not folder.exists():
        package = "onnxruntime-gpu[cuda,cudnn]" if device == "cuda" else "onnxruntime"
        subprocess.run([sys.executable, "-m", "venv", CACHE / "venv"], check=True)
        install = ["-m", "pip", "install", "--quiet", "--target", str(folder), f"{package}=={RUNTIME}"]
        subprocess.run([str(CACHE / "venv" / "bin" / "python"), *install], check=True)
    return str(folder)


@contextmanager
def utilisation(device: str, threads: int) -> Iterator[None]:
    started, spent = time.perf_counter(), time.process_time()
    if device == "cpu":
        yield
        share = (time.process_time() - spent) / (time.perf_counter() - started) / threads
        print(f"  utilisation: {share:.0%} of {threads} threads")
        return
    gpu = os.environ.get("CUDA_VISIBLE_DEVICES", "0").split(",")[0]
    query = ["nvidia-smi", f"--id={gpu}", "--query-gpu=utilization.gpu", "--format=csv,noheader,nounits", "-lms", "100"]
    with subprocess.Popen(query, stdout=subprocess.PIPE, text=True) as sampler:
        try:
            yield
        finally:
            sampler.terminate()
        shares = [int(word) for word in sampler.communicate()[0].split() if word.isdigit()]
    print(f"  utilisation: {statistics.mean(shares):.0f}%" if shares else "  utilisation: nvidia-smi gave none")


def save_random_pair(folder: Path) -> tuple[str, str]:
    """The shapes of the default models. Speed does not depend on the weights."""
    import transformers as hub
    from tokenizers import Tokenizer, models

    hub.SiglipVisionModel(hub.SiglipVisionConfig(image_size=256)).save_pretrained(folder / "vit")
    (folder / "vit" / "preprocessor_config.json").write_text('{"image_mean":[0.5,0.5,0.5],"image_std":[0.5,0.5,0.5]}')
    shape: dict[str, Any] = {"hidden_size": 960, "intermediate_size": 2560, "num_hidden_layers": 32}
    shape |= {"num_attention_heads": 15, "num_key_value_heads": 5, "vocab_size": 49152, "tie_word_embeddings": True}
    hub.LlamaForCausalLM(hub.LlamaConfig(**shape)).save_pretrained(folder / "lm")
    Tokenizer(models.BPE()).save(str(folder / "lm" / "tokenizer.json"))
    return str(folder / "vit"), str(folder / "lm")


def example_batch(size: int, side: int) -> dict[str, Any]:
    import torch

    tokens = torch.full((size, TOKENS, SIZES["tokenWidth"]), -1, dtype=torch.int32)
    tokens[:, :, 2:5] = torch.randint(SIZES["tags"], (size, TOKENS, 3))
    tokens[:, :PREFIX, 0] = torch.randint(256, (size, PREFIX))
    tokens[:, PREFIX : PREFIX + CELLS, 1] = torch.arange(size * CELLS).view(size, CELLS)
    own_cells = TILES * (side // 32) ** 2
    target = torch.randint(SIZES["actions"], (size * ACTION,))
    return {
        "tiles": torch.randint(256, (size * TILES, side, side, 3), dtype=torch.uint8),
        "hashes": torch.arange(size * TILES)[:, None],
        "cells": (torch.arange(size)[:, None] * own_cells + torch.arange(CELLS) % own_cells).flatten(),
        "tokens": tokens,
        "positions": torch.arange(TOKENS, dtype=torch.int32).repeat(size, 1),
        "at": torch.arange(size * TOKENS).view(size, TOKENS)[:, -ACTION:].flatten(),
        "target": target,
        "text": torch.full_like(target, -1),
        "allowed": torch.ones(len(target), SIZES["actions"]),
        "right": torch.nn.functional.one_hot(target, SIZES["actions"]),
        "weight": torch.ones(len(target)),
    }


def train(flags: argparse.Namespace) -> None:
    import numpy as np
    import torch
    from base.part import build
    from cluster import Cluster
    from trainer import Trainer

    if flags.device == "cuda" and not torch.cuda.is_available():
        sys.exit("PyTorch finds no CUDA GPU. --device cpu runs the same check on the CPU.")
    torch.manual_seed(0)
    torch.set_num_threads(flags.threads)
    vit, lm = save_random_pair(flags.folder) if flags.random else (flags.vit, flags.lm)
    part = build({"vit": vit, "lm": lm, "int8": flags.int8} | SIZES)
    trainer = Trainer(part, Cluster(flags.device), None, 1.0)
    batch = example_batch(flags.batch, part.sight.side)

    def step() -> float:
        # As with a large dataset, no tile has been seen before.
        part.sight.seen.clear()
        trainer.learn(batch, 0, 1, last=True)
        return float(trainer.step(2e-4, [])["figures"]["loss"])

    name = torch.cuda.get_device_name() if flags.device == "cuda" else "the CPU"
    print(f"Training on {name} in {trainer.precision}, {flags.batch} samples of {TOKENS} tokens a step")
    losses = [step() for _ in range(WARM_UP)]
    with utilisation(flags.device, flags.threads):
        started = time.perf_counter()
        losses += [step() for _ in range(flags.steps)]
        print(f"  samples a second: {flags.steps * flags.batch / (time.perf_counter() - started):.3g}")
    if flags.device == "cuda":
        print(f"  peak memory: {torch.cuda.max_memory_allocated() / 1e9:.1f} GB")
    print(f"  loss: {losses[0]:.2f} to {losses[-1]:.2f}")
    if losses[-1] >= losses[0]:
        sys.exit("FAIL: the loss on one repeated batch did not fall.")

    part.sight.seen.clear()
    with torch.no_grad():
        # A head that has hardly been trained says the same of everything, and would hide a difference.
        part.language.query.weight.normal_()
        likelihood = part.eval()(trainer.placed(batch))["_likelihood"][:ACTION].cpu()
    (flags.folder / "shape.json").write_text(json.dumps(part.export(flags.folder, batch)))
    first = {name: batch[name][0] for name in ("tokens", "positions")} | {"tiles": batch["tiles"][:TILES]}
    first |= {"cells": batch["cells"][:CELLS], "target": batch["target"][:ACTION], "likelihood": likelihood}
    np.savez(flags.folder / "sample.npz", **{name: value.numpy() for name, value in first.items()})


def tick(flags: argparse.Namespace) -> None:
    """The calls that packages/model/src/base makes for one action."""
    import numpy as np

    runtime = importlib.import_module("onnxruntime")
    provider = "CUDAExecutionProvider" if flags.serve_on == "cuda" else "CPUExecutionProvider"
    if flags.serve_on == "cuda":
        runtime.preload_dlls()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = flags.threads
    vit, lm = (runtime.InferenceSession(flags.folder / f"{name}.onnx", options, [provider]) for name in ("vit", "lm"))
    if provider not in lm.get_providers():
        sys.exit(f"FAIL: ONNX Runtime could not start {provider}.")
    sample, shape = dict(np.load(flags.folder / "sample.npz")), json.loads((flags.folder / "shape.json").read_text())
    features = vit.run(None, {"tiles": sample["tiles"]})[0].reshape(-1, shape["features"])[sample["cells"]]
    cache = np.zeros((TOKENS, *shape["cache"]), np.float32)

    def read(start: int, end: int) -> Any:
        inputs = {name: sample[name][start:end] for name in ("tokens", "positions")}
        inputs |= {"features": features if start == PREFIX else features[:1], "past": cache[:start]}
        logits, _, cache[start:end] = lm.run(None, inputs)
        return logits.ravel() - np.logaddexp.reduce(logits.ravel())

    def timed() -> tuple[float, float]:
        started = time.perf_counter()
        vit.run(None, {"tiles": sample["tiles"][:CHANGED_TILES]})
        ends = range(TOKENS - ACTION + 1, TOKENS + 1)
        scores = np.stack([read(start, end) for start, end in zip([PREFIX, *ends], ends, strict=False)])
        gap = abs(scores[range(ACTION), sample["target"]] - sample["likelihood"]).max()
        return 1000 * (time.perf_counter() - started), float(gap)

    print(f"Serving with ONNX Runtime {runtime.__version__}, {provider}, {'int8' if flags.int8 else 'fp32'}")
    read(0, PREFIX)
    gap = max(timed()[1] for _ in range(WARM_UP))
    with utilisation(flags.serve_on, flags.threads):
        times = sorted(timed()[0] for _ in range(flags.steps))
    print(f"  tick latency: p50 {statistics.median(times):.0f} ms, p95 {times[(95 * len(times) - 1) // 100]:.0f} ms")
    print(f"  log-probabilities: within {gap:.2g} of PyTorch's")
    if not gap <= TOLERANCES["int8" if flags.int8 else flags.device]:
        sys.exit("FAIL: ONNX and PyTorch disagree.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--serve-on", choices=["cuda", "cpu"], help="where ONNX Runtime runs; by default on --device")
    parser.add_argument("--vit", default="google/siglip2-base-patch16-256")
    parser.add_argument("--lm", default="HuggingFaceTB/SmolLM2-360M")
    parser.add_argument("--random", action="store_true", help="download no model: the default shapes, random weights")
    parser.add_argument("--int8", action="store_true")
    parser.add_argument("--batch", type=int, default=16)
    parser.add_argument("--steps", type=int, default=30, help="how many training steps and ticks to time")
    parser.add_argument("--threads", type=int, default=os.cpu_count())
    parser.add_argument("--phase", help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, help=argparse.SUPPRESS)
    flags = parser.parse_args()
    flags.serve_on = flags.serve_on or flags.device
    if min(flags.batch, flags.steps, flags.threads) < 1:
        parser.error("--batch, --steps and --threads must be 1 or more")
    if flags.phase:
        return {"train": train, "tick": tick}[flags.phase](flags)
    with tempfile.TemporaryDirectory() as folder:

        def run(python: str, phase: str, path: str = "") -> None:
            command = [python, "-u", __file__, *sys.argv[1:], "--phase", phase, "--folder", folder]
            if subprocess.run(command, env=os.environ | ({"PYTHONPATH": path} if path else {})).returncode:
                sys.exit(1)

        run(training_python(), "train")
        run(sys.executable, "tick", runtime_folder(flags.serve_on))
    print("PASS")


if __name__ == "__main__":
    main()
