"""The base policy as the engine trains it: its losses, its optimiser, and the files of its checkpoint."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
import transformers
from part import Part
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional as F
from weights import grown
from wire import Json, Refusal, Tensors

from base.graphs import write_language, write_sight
from base.hub import revision
from base.language import Language
from base.sight import Sight

ADAPTER = "adapter.safetensors"
FORBIDDEN = -1e9


@contextmanager
def loading(role: str, name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0].rstrip(".")
        raise Refusal(f"{name} cannot be the {role}: {cause}. Name a Hugging Face model or its folder.") from None


class Base(Part):
    def __init__(self, options: Json) -> None:
        super().__init__()
        self.options = options
        with loading("ViT", options["vit"]):
            self.sight = Sight(options["vit"])
        with loading("LM", options["lm"]):
            self.language = Language(
                options["lm"], self.sight.width, options["actions"], options["firstActions"], options["tags"]
            )
            self.tokenizer = transformers.AutoTokenizer.from_pretrained(options["lm"], revision=revision(options["lm"]))
        if options.get("adapter"):
            stored, own = load_file(options["adapter"]), self.adapter()
            stored |= {name: grown(stored[name], own[name]) for name in ("tags", "prior")}
            if {name: value.shape for name, value in stored.items()} != {name: own[name].shape for name in own}:
                raise Refusal(f"{options['adapter']} does not fit {options['vit']} and {options['lm']}.")
            self.language.load_state_dict(stored, strict=False)

    def adapter(self) -> Tensors:
        """All that is ours. With the two pretrained models, it is the whole policy."""
        return {name: value for name, value in self.language.state_dict().items() if is_ours(name)}

    def train(self, mode: bool = True) -> "Base":
        """The pretrained models' dropout stays off, as their weights do not move."""
        super().train(False)
        self.training = mode
        return self

    def forward(self, batch: Tensors) -> Tensors:
        """`at` says which positions predict a token. Padding comes last, where causal attention never looks."""
        features = F.pad(self.sight.recall(batch["tiles"], batch["hashes"])[batch["cells"].long()], (0, 0, 0, 1))
        positions = batch["positions"].long()
        hidden = self.language.lm.base_model(
            inputs_embeds=self.language.embed(batch["tokens"], features),
            position_ids=positions,
            # Without a mask, positions that repeat are taken for the starts of packed sequences.
            attention_mask=torch.ones_like(positions),
            use_cache=False,
        ).last_hidden_state.flatten(0, 1)[batch["at"].long()]

        scores = self.language.action_logits(hidden).masked_fill(batch["allowed"] == 0, FORBIDDEN).log_softmax(-1)
        exact = scores.gather(1, batch["target"].long()[:, None])[:, 0]
        # A click is right anywhere in its target, but best where it was shown.
        near = scores.masked_fill(batch["right"] == 0, FORBIDDEN).logsumexp(-1)
        ids = batch["text"].long()
        writing = ids >= 0
        text = self.language.text_logits(hidden[writing])
        spelling = F.cross_entropy(text, ids[writing], reduction="none")
        weight = batch["weight"] / len(positions)
        return {
            "action": -0.5 * ((exact + near) * weight).sum(),
            "text": (spelling * weight[writing]).sum(),
            "_chosen": scores.argmax(-1),
            "_written": ids.masked_scatter(writing, text.argmax(-1)),
            "_likelihood": exact - torch.zeros_like(exact).masked_scatter(writing, spelling),
        }

    def optimisers(self) -> list[torch.optim.Optimizer]:
        groups: dict[float, list[Tensor]] = {}
        for name, parameter in self.language.named_parameters():
            if parameter.requires_grad:
                # Embeddings are of unit size, and the projector sums thousands of inputs.
                rate = {"tags": 10.0, "prior": 10.0, "projector": 0.3}.get(name.split(".")[0], 1.0)
                groups.setdefault(rate, []).append(parameter)
        rated = [{"params": parameters, "lr": rate} for rate, parameters in groups.items()]
        return [torch.optim.AdamW(rated, betas=(0.9, 0.98), weight_decay=0.0, fused=True)]

    def describe(self) -> Json:
        start = self.tokenizer.bos_token_id
        return {
            "tile": self.sight.side,
            "features": self.sight.width,
            "start": -1 if start is None else start,
            "tokenizer": self.tokenizer.backend_tokenizer.to_str(),
        }

    def export(self, folder: Path, batch: Tensors) -> Json:
        int8 = self.options["int8"]
        write_sight(self.sight, folder, int8)
        cache = write_language(self.language, self.options["tokenWidth"], self.sight.width, folder, int8)
        save_file({name: value.cpu().contiguous() for name, value in self.adapter().items()}, folder / ADAPTER)
        shape = self.describe()
        (folder / "tokenizer.json").write_text(shape.pop("tokenizer"), encoding="utf-8")
        return shape | {"cache": cache}


def is_ours(name: str) -> bool:
    return not name.startswith("lm.") or ".lora_" in name


def build(options: Json) -> Base:
    # Loading half of an image-and-text model would list every weight of the other half.
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    return Base(options)
