// The shipped text model, loaded once for all the agents of a process, whichever policy each has.
import { FEW_THREADS, loadTextModel, type TextModel } from "@gui-agent/model";

let loading: Promise<TextModel> | undefined;

/** A load that failed is tried again the next time. */
export function sharedTextModel(): Promise<TextModel> {
  loading ??= loadTextModel({ threads: FEW_THREADS }).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
