"""Saves a two-layer SigLIP and a two-layer Llama, with random weights and a small tokenizer, as the hub would."""

import json
import sys
from pathlib import Path

import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast, SiglipVisionConfig, SiglipVisionModel

SIZE = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 4}


def save(folder: Path) -> None:
    torch.manual_seed(0)
    SiglipVisionModel(SiglipVisionConfig(**SIZE, image_size=128, patch_size=16)).save_pretrained(folder / "vit")
    colours = {"image_mean": [0.5] * 3, "image_std": [0.5] * 3}
    (folder / "vit" / "preprocessor_config.json").write_text(json.dumps(colours))
    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator(
        [__doc__], vocab_size=320, min_frequency=1, special_tokens=["<s>"], show_progress=False
    )
    PreTrainedTokenizerFast(tokenizer_object=tokenizer._tokenizer, bos_token="<s>").save_pretrained(folder / "lm")
    # The LM's own head stays frozen, so it needs weights large enough to prefer one token clearly.
    config = LlamaConfig(**SIZE, num_key_value_heads=2, vocab_size=320, initializer_range=0.15)
    LlamaForCausalLM(config).save_pretrained(folder / "lm")


save(Path(sys.argv[1]))
