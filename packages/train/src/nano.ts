// The nano preset: three small parts, whose four networks make one checkpoint.
import { join } from "node:path";
import type { Action } from "@gui-agent/actions";
import { type Batch, finderFeed, policyFeed, readerFeed, remembering, type TextNetworks } from "@gui-agent/data";
import {
  encoderIn,
  FEATURES,
  loadTextEncoder,
  loadTextModel,
  NETWORKS,
  type Network,
  PLAIN,
  POINTING,
  readCheckpoint,
  resolveCheckpoint,
  SHIPPED,
  SLOT_FEATURES,
  type Tensor,
  writeCheckpoint,
} from "@gui-agent/model";
import type { Prediction, Preset, PresetOptions, PresetPart } from "./preset.js";

/** One sheet of loose text in this many also goes to the finder, which has little to learn from them. */
const SHEETS_FOR_FINDER = 25;

function rowOf({ dims, data }: Tensor, sample: number): number[] {
  const size = data.length / dims[0];
  return [...data.subarray(sample * size, (sample + 1) * size)];
}

/** `chosen` has each sample's likeliest action, and `ends` the word at which a span from each of its slots would end. */
export function policyOutcomes(batch: Batch, { chosen, ends }: Record<string, number[]>): Prediction[] {
  const outcomes: Prediction[] = [];
  let slotsBefore = 0;
  for (let group = 0; batch[`${group}/weight`]; group++) {
    for (const sample of batch[`${group}/weight`].data.keys()) {
      const own = (name: string) => rowOf(batch[`${group}/${name}`], sample);
      const [pointing, typing, features] = [own("right_pointing"), own("right_typing"), own("slot_features")];
      const kinds = [
        ...PLAIN.map(({ kind }) => kind),
        ...pointing.map((_, index) => POINTING[index % POINTING.length].kind),
        ...typing.map((_, slot): Action["kind"] => (features[slot * SLOT_FEATURES] ? "copy" : "fill")),
      ];
      const allowed = [...own("right_plain"), ...pointing, ...typing];
      const choice = chosen[outcomes.length];
      const slot = choice - PLAIN.length - pointing.length;
      const end = kinds[choice] === "copy" ? own("ends")[slot] : -1;
      const right = allowed[choice] === 1 && (end < 0 || end === ends[slotsBefore + slot]);
      outcomes.push({ wanted: kinds[allowed[choice] ? choice : allowed.indexOf(1)], chosen: kinds[choice], right });
      slotsBefore += typing.length;
    }
  }
  return outcomes;
}

export async function openNano({ init, ...others }: PresetOptions): Promise<Preset> {
  if (others.vit || others.lm || others.int8 || others.regions === false)
    throw new Error("--vit, --lm, --int8 and --no-regions belong to --preset base; nano has its own networks.");
  const start = init === undefined ? undefined : readCheckpoint(init, FEATURES);
  const files: Partial<Record<Network, string>> = { ...start?.paths };
  let kept = start?.encoder ?? encoderIn(SHIPPED);
  const given = others.encoder === undefined ? undefined : encoderIn(resolveCheckpoint(others.encoder));
  let windowFinder = start?.windowFinder;
  let networks: TextNetworks | undefined;

  async function textNetworks(): Promise<TextNetworks> {
    networks ??= remembering({
      encoder: await loadTextEncoder({ encoder: given ?? kept, threads: 1, cacheSize: 500_000 }),
      text: await loadTextModel({ threads: 1, cacheSize: 200_000, alone: true }),
    });
    return networks;
  }

  const part = (name: string, own: Network[]) =>
    ({
      steps: 4000,
      clip: 2,
      module: "nano",
      options: { part: name, init: files },
      publish({ folder, best, training }) {
        for (const network of own) files[network] = join(folder, `${network}.onnx`);
        // The encoder changes together with the networks that read its embeddings.
        if (name === "policy") kept = given ?? kept;
        // A finder that has been trained is to serve every task.
        if (name === "finder") windowFinder = undefined;
        if (NETWORKS.some((network) => !files[network])) return false;
        writeCheckpoint(best, {
          files: files as Record<Network, string>,
          encoder: kept,
          windowFinder,
          features: FEATURES,
          training,
        });
        // Where the checkpoint began as this same folder, its files may have had other names until now.
        for (const network of NETWORKS) files[network] = join(best, `${network}.onnx`);
        ({ encoder: kept, windowFinder } = readCheckpoint(best, FEATURES));
        return true;
      },
    }) satisfies Partial<PresetPart>;

  return {
    training: start?.manifest.training ?? {},
    parts: {
      finder: {
        ...part("finder", ["finder"]),
        ...{ stages: [1], rate: 0.005, batch: 12, needs: "screenshots" },
        suits: ({ hasFrames, app }, index) => hasFrames && (app !== "specimen" || index % SHEETS_FOR_FINDER === 0),
        feed: async () => finderFeed,
      },
      reader: {
        ...part("reader", ["reader"]),
        ...{ stages: [1], rate: 0.005, batch: 72, needs: "screenshots" },
        suits: ({ hasFrames }) => hasFrames,
        feed: async () => readerFeed,
      },
      policy: {
        ...part("policy", ["prefix", "decider"]),
        ...{ stages: [1, 2, 3], rate: 0.003, batch: 48, needs: "episodes" },
        suits: ({ source }) => source !== "specimen",
        feed: async ({ instructed }) => policyFeed(await textNetworks(), instructed),
        outcomes: policyOutcomes,
      },
      navigator: {
        ...part("navigator", ["decider"]),
        ...{ stages: [], rate: 0.003, batch: 48, needs: "episodes" },
        suits: ({ source }) => source !== "specimen",
        feed: async () => policyFeed(await textNetworks(), true, true),
        outcomes: policyOutcomes,
      },
    },
    close: async () => void (await Promise.all([networks?.encoder.close(), networks?.text.close()])),
  };
}
