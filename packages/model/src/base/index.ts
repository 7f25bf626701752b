// The base preset: a pretrained ViT and a pretrained LM.
export { CUDA_PACKAGE, cudaFolder, DEVICES, type Device, openOn } from "./cuda.js";
export { Sequence, type SequenceOptions, TAGS, TOKEN_WIDTH, type Token, tensorsOf } from "./sequence.js";
export { BASE_FEATURES, type BaseSettings, readBase, shapeSchema } from "./settings.js";
export { type Cell, cellsOf, type Tile } from "./tiles.js";
export { loadTokenizer, type Tokenizer } from "./tokenizer.js";
