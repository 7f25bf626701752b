// The one place that loads ONNX Runtime, so that its telemetry is always off first.
import { createRequire } from "node:module";

// Otherwise the runtime stores a device id under ~/.cache/Microsoft, and sends events to Microsoft.
process.env.ORT_DISABLE_TELEMETRY = "1";

/** Not an `import`, which would be hoisted above the line that turns telemetry off. */
export const runtime: typeof import("onnxruntime-node") = createRequire(import.meta.url)("onnxruntime-node");

/** transformers.js loads the runtime too. */
export const loadTransformers = (): Promise<typeof import("@huggingface/transformers")> =>
  import("@huggingface/transformers");
