"""The sizes of nano's inputs and outputs. TypeScript states them, in src/sizes.ts, and starts the engine with them."""

import json
import os

SIZES: dict[str, int] = json.loads(os.environ["GUI_AGENT_TENSOR_SIZES"])
