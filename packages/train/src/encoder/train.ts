// Distils the policy's text encoder from the downloaded sentence encoder and the text model.
import { mkdir, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Random, seedOf } from "@gui-agent/common";
import { encoderPhrases, withWholeWords } from "@gui-agent/data";
import {
  createTokenizer,
  type EncoderSettings,
  loadTextModel,
  PIECE_PLACES,
  phraseTensors,
  SPECIAL_PIECES,
  WORD_START,
} from "@gui-agent/model";
import { startEngine } from "../engine.js";
import { fit } from "../fit.js";
import { englishWords, formsFolder, pretrainedFolder } from "../text/sources.js";
import { teacherFiles } from "./teachers.js";

export const ENCODER_SCHEDULE = { steps: 1000, rate: 0.004, batch: 768, tunedShare: 0.5 };
/** With these, the two files take 4.6 MB. */
const SHAPE = { pieces: 35_000, width: 192, hidden: 512 };
const WARM_UP_SHARE = 0.03;
const LOG_LINES = 10;
/** A phrase is drawn by this power of its count. The policy depends most on the commonest, such as "click" and a comma. */
const COUNT_POWER = 0.85;

export type EncoderOptions = Partial<typeof ENCODER_SCHEDULE> & {
  out: string;
  /** A copy of the saved forms, and a folder with `vocab.txt`. Both are fetched by default. */
  forms?: string;
  pretrained?: string;
  /** The output of `train text`; the shipped model by default. */
  textModel?: string;
  /** The share of the phrases and the vocabulary that is used, for a trial. */
  size?: number;
  threads?: number;
  log(line: string): void;
};

async function prepare(options: EncoderOptions, threads: number) {
  const { out, size = 1, log } = options;
  const first = <Item>(items: Item[]) => items.slice(0, Math.ceil(items.length * size));
  const counts = await encoderPhrases(options.forms ?? (await formsFolder()), size);
  const corpus = [...counts.keys()];
  const english = first(await englishWords(options.pretrained ?? (await pretrainedFolder())));
  const textModel = await loadTextModel({ folder: options.textModel, threads });
  try {
    const vocabulary = withWholeWords(first(textModel.vocabulary), corpus, english, SHAPE.pieces);
    const pieces = vocabulary.map(([piece]) => (SPECIAL_PIECES.includes(piece) ? "?" : piece.replace(WORD_START, "")));
    const phrases = [...new Set([...corpus, ...pieces, ...english])];
    const folder = join(out, `teachers-${seedOf(JSON.stringify([phrases, options.textModel]))}`);
    await mkdir(folder, { recursive: true });
    log(`encoder: the teachers embed ${phrases.length} phrases; there are ${pieces.length} pieces`);
    const teachers = await teacherFiles(folder, phrases, textModel, threads);
    const indexOf = new Map(phrases.map((phrase, index) => [phrase, index]));
    const tickets = phrases.flatMap((phrase, index) =>
      new Array<number>(1 + Math.round((counts.get(phrase) ?? 0) ** COUNT_POWER)).fill(index),
    );
    return { vocabulary, phrases, teachers, tickets, rows: pieces.map((piece) => indexOf.get(piece)) };
  } finally {
    await textModel.close();
  }
}

/** Returns the encoder's folder. The teachers' work is most of the time, and is kept for the next run in `out`. */
export async function trainEncoder(options: EncoderOptions): Promise<string> {
  const { steps, rate, batch, tunedShare, threads = availableParallelism(), log } = { ...ENCODER_SCHEDULE, ...options };
  const { vocabulary, phrases, teachers, tickets, rows } = await prepare(options, threads);
  const tokenize = createTokenizer(vocabulary);
  const random = new Random(seedOf("encoder"));

  async function next() {
    const targets = Int32Array.from({ length: batch }, () => random.pick(tickets));
    const drawn = Array.from(targets, (index) => phrases[index]);
    return { ...phraseTensors(drawn, tokenize), targets: { dims: [batch], data: targets } };
  }

  const folder = join(options.out, "encoder");
  await mkdir(folder, { recursive: true });
  const engine = await startEngine({ threads });
  try {
    await engine.call({ op: "join", device: "cpu" });
    const scores = vocabulary.map(([, score]) => score);
    const shape = { ...SHAPE, ...teachers, tunedShare, rows, scores, places: PIECE_PLACES };
    await engine.call({ op: "open", module: "encoder", seed: 0, clip: 1, options: shape });
    await fit({
      ...{ engine, rank: 0, seed: 0, since: performance.now() },
      ...{ steps, rate, warmUp: Math.ceil(steps * WARM_UP_SHARE), stepsPerCheck: steps },
      place: { step: 0, seconds: 0, checked: { step: 0, share: 0 }, positions: [] },
      streams: [{ next, position: () => ({ draws: 0, batches: 0, turns: [] }) }],
      onStep(step, { loss }) {
        if (step % Math.ceil(steps / LOG_LINES) === 0) log(`encoder: step ${step}, loss ${loss.toPrecision(3)}`);
      },
      check: async () => {},
      save: async () => {},
    });
    await engine.call({ op: "export", folder }, await next());
  } finally {
    await engine.close();
  }
  await writeFile(join(folder, "encoder.json"), JSON.stringify({ vocabulary } satisfies EncoderSettings));
  return folder;
}
