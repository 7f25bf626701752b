// The shipped text model, loaded once for all the agents of a process, whichever policy each has.
import { loadTextModel } from "./text-model.js";
import type { TextModel } from "./types.js";

let loading: Promise<TextModel> | undefined;

/** A load that failed is tried again the next time. */
export function sharedTextModel(): Promise<TextModel> {
  loading ??= loadTextModel().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
