// Trains the text model from pretrained weights, exports it and calibrates its threshold.
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { closing, Random, seedOf } from "@gui-agent/common";
import { readTextCorpus, textBatches, trimVocabulary } from "@gui-agent/data";
import {
  createTokenizer,
  loadTextModel,
  SHIPPED_TEXT_MODEL,
  TEXT_SETTINGS_FILE,
  TEXT_SIZES,
  type TextSettings,
} from "@gui-agent/model";
import { startEngine } from "../engine.js";
import { fit } from "../fit.js";
import type { PartProgress } from "../run.js";
import { balancedThreshold, fitTrials } from "./fit-trials.js";
import { englishWords, formsFolder, pretrainedFolder } from "./sources.js";

export const TEXT_SCHEDULE = { steps: 4000, rate: 0.00018, batch: 12 };

export type TextOptions = Partial<typeof TEXT_SCHEDULE> & {
  out: string;
  /** A copy of the saved forms, and of the pretrained model. Both are fetched by default. */
  forms?: string;
  pretrained?: string;
  /** In place of packages/data/text. */
  written?: string;
  /** A text model to go on from, or "shipped". Its vocabulary is kept. */
  init?: string;
  /** With `init`: freeze its matrices, and train adapters of this rank. Its `text.onnx` is then kept as it is. */
  rank?: number;
  /** The files of instructions whose names start so are drawn more often. */
  stress?: string;
  /** Keep every Latin piece, and round no weight. */
  teacher?: boolean;
  minutes?: number;
  seed?: number;
  device?: "cpu" | "cuda";
  precision?: "fp32" | "bf16";
  threads?: number;
  log(line: string): void;
};

const SHAPES = {
  shipped: { pieces: 26_000, rounded: true },
  teacher: { pieces: Number.POSITIVE_INFINITY, rounded: false },
};
const WARM_UP_SHARE = 0.05;
const LOG_LINES = 20;

/** Any rows of the pretrained table will do, since the model's own replace them. */
async function vocabularyOf(folder: string): Promise<ReturnType<typeof trimVocabulary>> {
  await using model = closing(await loadTextModel({ folder, threads: 1 }));
  return { vocabulary: model.vocabulary, rows: [...model.vocabulary.keys()] };
}

/** Returns the model's folder. A run that was interrupted goes on, if its data and settings are the same. */
export async function trainText(options: TextOptions): Promise<string> {
  const {
    out,
    log,
    seed = 0,
    steps = TEXT_SCHEDULE.steps,
    rate = TEXT_SCHEDULE.rate,
    batch = TEXT_SCHEDULE.batch,
  } = options;
  const { threads = availableParallelism(), minutes, rank } = options;
  if (rank && !options.init) throw new Error("Adapters go on from a trained text model. Name one with --init.");
  const { pieces, ...shape } = SHAPES[options.teacher ? "teacher" : "shipped"];
  const pretrained = options.pretrained ?? (await pretrainedFolder());
  const read = (name: string) => readFile(join(pretrained, name), "utf8");
  const corpus = await readTextCorpus(options.forms ?? (await formsFolder()), options.written, options.stress);
  const init = options.init === "shipped" ? SHIPPED_TEXT_MODEL : options.init;
  const { vocabulary, rows } = init
    ? await vocabularyOf(init)
    : trimVocabulary(
        JSON.parse(await read("tokenizer.json")).model.vocab,
        corpus,
        await englishWords(pretrained),
        pieces,
      );
  const draw = textBatches(corpus, createTokenizer(vocabulary));
  log(
    `text: ${corpus.instructions.length} instructions, ${corpus.families.length} families of fields, ${rows.length} pieces`,
  );

  const folder = join(out, "model");
  const states = join(
    out,
    `state-${seedOf(JSON.stringify([corpus, rows, shape, steps, rate, batch, seed, init, rank]))}`,
  );
  const [placeFile, stateFile] = [join(states, "place.json"), join(states, "state.pt")];
  const resumed = existsSync(placeFile);
  const place: PartProgress = resumed
    ? JSON.parse(await readFile(placeFile, "utf8"))
    : { step: 0, seconds: 0, checked: { step: 0, share: 0 }, positions: [] };
  for (const one of [folder, states]) await mkdir(one, { recursive: true });

  const engine = await startEngine({ threads });
  try {
    const { device } = await engine.call({ op: "join", device: options.device });
    await engine.call({
      op: "open",
      module: "text",
      seed,
      clip: 1,
      precision: options.precision,
      options: { ...TEXT_SIZES, ...shape, pretrained, rows, init, rank },
    });
    if (resumed) await engine.call({ op: "restore", path: stateFile });
    log(`text: training on ${device} from step ${place.step}`);
    // A batch depends only on its step, so the stream has no position to keep.
    const next = async () => draw(batch, new Random(seedOf(seed, place.step)));
    await fit({
      ...{ engine, rank: 0, seed, place, since: performance.now() },
      ...{ steps, minutes, rate, warmUp: Math.ceil(steps * WARM_UP_SHARE), stepsPerCheck: steps },
      streams: [{ next, position: () => ({ draws: 0, batches: 0, turns: [] }) }],
      onStep(step, figures) {
        const losses = Object.entries(figures).map(([name, value]) => `${name} ${value.toPrecision(2)}`);
        if (step % Math.ceil(steps / LOG_LINES) === 0)
          log(`text: step ${step}, ${place.seconds.toFixed(0)} s, ${losses.join(", ")}`);
      },
      check: async () => log(`text: trained for ${place.step} steps`),
      async save() {
        await engine.call({ op: "save", path: `${stateFile}.partial` });
        await writeFile(`${placeFile}.partial`, JSON.stringify(place));
        for (const file of [stateFile, placeFile]) await rename(`${file}.partial`, file);
      },
    });
    await engine.call({ op: "export", folder }, draw(2, new Random(seed)));
  } finally {
    await engine.close();
  }

  const settle = (threshold: number) =>
    writeFile(join(folder, TEXT_SETTINGS_FILE), JSON.stringify({ threshold, vocabulary } satisfies TextSettings));
  await settle(0);
  const model = await loadTextModel({ folder, threads });
  const threshold = balancedThreshold(await fitTrials(model, corpus.families, "development").finally(model.close));
  await settle(Number(threshold.toFixed(2)));
  log(`text: the threshold of a fit is ${threshold.toFixed(2)}`);
  await rm(states, { recursive: true });
  return folder;
}
