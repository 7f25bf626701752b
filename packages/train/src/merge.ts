// Makes one nano checkpoint of several: the mean of their policies, with a finder and a reader that were trained apart.
import { join } from "node:path";
import { closing, makeTempFolder } from "@gui-agent/common";
import { FEATURES, readCheckpoint, resolveCheckpoint, writeCheckpoint } from "@gui-agent/model";
import { startEngine } from "./engine.js";

const SCRATCH_BYTES = 2 ** 23;

/** Each is a checkpoint's folder, or "shipped". The first policy also gives the text encoder, and any part not named. */
export type MergeOptions = { policies: string[]; finder?: string; windowFinder?: string; reader?: string; out: string };

/** A mean is of use only where one policy was trained from the other, or both from a third. */
export async function mergeCheckpoints({
  policies,
  finder = policies[0],
  windowFinder: windows,
  reader = policies[0],
  out,
}: MergeOptions): Promise<string> {
  const read = (name: string) => readCheckpoint(resolveCheckpoint(name), FEATURES);
  const [all, ofFinder, ofReader] = [policies.map(read), read(finder), read(reader)];
  const [{ encoder, manifest, paths }] = all;
  const files = { ...paths, finder: ofFinder.paths.finder, reader: ofReader.paths.reader };
  const ofWindows = windows === undefined ? undefined : read(windows);
  let { windowFinder } = ofFinder;
  const records = all.map((one) => one.manifest.training.policy as { steps?: number } | undefined);
  const training = {
    ...manifest.training,
    finder: ofFinder.manifest.training.finder,
    windowFinder: ofWindows?.manifest.training.finder ?? ofFinder.manifest.training.windowFinder,
    reader: ofReader.manifest.training.reader,
    ...(all.length > 1 && { policy: { steps: records[0]?.steps, meanOf: records.map((record) => record?.steps) } }),
  };
  await using scratch = closing(makeTempFolder("merge", SCRATCH_BYTES));
  if (all.length > 1) {
    await using engine = closing(await startEngine({ threads: 1 }));
    for (const network of ["prefix", "decider"] as const) {
      files[network] = join(scratch.path, `${network}.onnx`);
      await engine.call({ op: "average", paths: all.map((one) => one.paths[network]), path: files[network] });
    }
  }
  if (ofWindows) {
    // Training never goes on from a window finder, so it needs only the weights that are served.
    await using engine = closing(await startEngine({ threads: 1 }));
    windowFinder = join(scratch.path, "window-finder.onnx");
    await engine.call({ op: "strip", from: ofWindows.paths.finder, path: windowFinder });
  }
  writeCheckpoint(out, { files, encoder, windowFinder, features: FEATURES, training });
  return out;
}
