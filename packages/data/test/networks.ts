// The shipped text networks, as the policy's samples need them.
import { loadTextEncoder, sharedTextModel } from "@gui-agent/model";

export const NETWORKS = {
  text: await sharedTextModel(),
  encoder: await loadTextEncoder({ threads: 1, cacheSize: 10_000 }),
  instructed: true,
};
