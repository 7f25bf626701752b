"""The base preset: a pretrained ViT, a projector, and a pretrained causal LM with LoRA."""
