// The base preset: a pretrained ViT and a pretrained LM.
export {};
