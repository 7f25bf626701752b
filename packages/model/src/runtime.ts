// The one place that loads ONNX Runtime, so that its telemetry is always off first.
import { createRequire } from "node:module";
import { loadFailure } from "./systems.js";

// Otherwise the runtime stores a device id under ~/.cache/Microsoft, and sends events to Microsoft.
process.env.ORT_DISABLE_TELEMETRY = "1";

/** Not an `import`, which would be hoisted above the line that turns telemetry off. */
function load(): typeof import("onnxruntime-node") {
  try {
    return createRequire(import.meta.url)("onnxruntime-node");
  } catch (error) {
    throw loadFailure(error as Error);
  }
}

export const runtime: typeof import("onnxruntime-node") = load();

/** transformers.js loads the runtime too. */
export const loadTransformers = (): Promise<typeof import("@huggingface/transformers")> =>
  import("@huggingface/transformers");
