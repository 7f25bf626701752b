"""Saves a two-layer BERT with random weights and a vocabulary of letters, in the files that `train text` reads."""

import json
import string
import sys
from pathlib import Path

import torch
from transformers import BertConfig, BertModel

folder = Path(sys.argv[1])
pieces = ["<s>", "<pad>", "</s>", "<unk>", "▁", *string.ascii_lowercase, *string.digits, *string.punctuation]
pieces += [f"▁{word}" for word in sys.argv[2:]]
torch.manual_seed(0)
size = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 4}
BertModel(BertConfig(**size, vocab_size=len(pieces))).save_pretrained(folder)
(folder / "tokenizer.json").write_text(json.dumps({"model": {"vocab": [[piece, -5] for piece in pieces]}}))
(folder / "vocab.txt").write_text("\n".join(sys.argv[2:]))
