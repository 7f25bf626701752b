// What the LM reads, for training and for serving: [instruction][form_data] [screen][history], then the action.
import {
  type Action,
  CELL,
  centre,
  encodeAction,
  encodePoint,
  FIRST_TOKENS,
  isText,
  type Limits,
  type Task,
  TOKENS,
  tokenId,
  tokenNumber,
} from "@gui-agent/actions";
import type { Tensor } from "../contract.js";
import { createSimilarity, NAME_CHANNELS, SIMILARITY_CHANNELS, type SlotSimilarity } from "../policy/similarity.js";
import { keyWords, type Slots, slotsOf } from "../policy/slots.js";
import { KINDS, type Region, type Scene, STATES, stateScore } from "../scene.js";
import type { Cell } from "./tiles.js";
import type { LmTokenizer } from "./tokenizer.js";

const ROLES = ["start", "cell", "history", "act", "string", "number", "true", "false", ...KINDS, ...STATES] as const;
/** A tag is an action token or one of `ROLES`. Each has a learnt embedding. */
export const TAGS = TOKENS.length + ROLES.length;
/** Text, cell, and the most tags that a region has: a point, a kind, its states and a match. */
export const TOKEN_WIDTH = 2 + 3 + 1 + STATES.length + 1;

/** The most positions that each part takes. With 64 rows and the longest action they come to under 1,024. */
const ROOM = { instruction: 256, fields: 128, regions: 384, history: 64 };
const MOST_CHARACTERS = 100;
/** In the bytes of `Similarity.channels`. */
const MATCHING = 180;

/**
 * One input of the LM is the sum of its parts: an id of the LM's own vocabulary, the ViT's features of a cell, and tags.
 * So a word carries its `WORD_i`, and a cell its `ROW_r` and `COL_c`: the very tokens that point at them.
 */
export type Token = { position: number; text?: number; cell?: number; tags: number[] };

export type SequenceOptions = { tokenizer: LmTokenizer; start: number; regions: boolean };

type TaggedText = { text: string; tags: number[] };

const tagId = (name: (typeof ROLES)[number]): number => FIRST_TOKENS.length + ROLES.indexOf(name);

/** The roles keep their place, so tokens that were appended to the vocabulary come after them. */
const tokenTag = (name: string): number => tokenId(name) + (tokenId(name) < FIRST_TOKENS.length ? 0 : ROLES.length);

/** `cellOffset` is added to each token's cell. Rows past the last token, up to `length`, are padding. */
export function tensorsOf(tokens: Token[], length = tokens.length, cellOffset = 0) {
  const [ids, positions] = [new Int32Array(length * TOKEN_WIDTH).fill(-1), new Int32Array(length)];
  for (const [index, { position, text = -1, cell, tags }] of tokens.entries()) {
    ids.set([text, cell === undefined ? -1 : cell + cellOffset, ...tags], index * TOKEN_WIDTH);
    positions[index] = position;
  }
  return {
    tokens: { dims: [length, TOKEN_WIDTH], data: ids },
    positions: { dims: [length], data: positions },
  } satisfies Record<string, Tensor>;
}

/** One for each task. The values of `form_data` stay out: it gives their types, and which texts on screen match them. */
export class Sequence {
  /** The instruction and the fields, which never see the screen, and so are encoded once. */
  readonly prefix: Token[];
  private readonly slots: Slots;
  private readonly slotTags: number[];
  private readonly similarityOf: (text: string) => SlotSimilarity;

  constructor(
    task: Task,
    private readonly options: SequenceOptions,
  ) {
    this.slots = slotsOf(task);
    this.similarityOf = createSimilarity(this.slots);
    const words = this.slots.words.map(({ text, start }, index, all) => ({
      text: start === all[index - 1]?.end ? text : ` ${text}`,
      tags: [tokenTag(`WORD_${index}`)],
    }));
    const fields = task.fields.map(({ key, value }, index) => ({
      text: ` ${keyWords(key)}`,
      tags: [tokenTag(`FIELD_${index}`), tagId(typeof value === "boolean" ? `${value}` : (typeof value as "string"))],
    }));
    this.slotTags = [...words, ...fields].map(({ tags }) => tags[0]);
    const instruction = this.spelt(words, ROOM.instruction, 1);
    this.prefix = [
      { position: 0, text: options.start, tags: [tagId("start")] },
      ...instruction,
      ...this.spelt(fields, ROOM.fields, 1 + instruction.length),
    ];
  }

  limits({ width, height }: Scene): Limits {
    return { width, height, fields: this.slots.task.fields.length, words: this.slots.words.length, write: true };
  }

  /** What follows the prefix at one step. Each part starts at a fixed position, so a caret or a hover moves no other. */
  step(cells: Cell[], scene: Scene, history: Action[]): Token[] {
    const regionsAt = this.prefix.length + Math.ceil(scene.height / CELL);
    const historyAt = regionsAt + ROOM.regions;
    const recent = history.slice(-ROOM.history);
    const regions = this.options.regions ? scene.regions.map((region) => this.phraseOf(region, scene)) : [];
    return [
      ...cells.map(({ row, col }, cell) => ({
        position: this.prefix.length + row,
        cell,
        tags: [tagId("cell"), tokenTag(`ROW_${row}`), tokenTag(`COL_${col}`)],
      })),
      ...this.spelt(regions, ROOM.regions, regionsAt),
      ...recent.map((action, index) => ({
        position: historyAt + index,
        tags: [
          tagId("history"),
          ...(action.kind === "write" ? ["TYPE_START", "TEXT"] : encodeAction(action)).map(tokenTag),
        ],
      })),
      { position: historyAt + recent.length, tags: [tagId("act")] },
    ];
  }

  /** An action's token, as the LM reads it back. */
  after({ position }: Token, name: string): Token {
    return { position: position + 1, text: isText(name) ? tokenNumber(name) : undefined, tags: [tokenTag(name)] };
  }

  private phraseOf(region: Region, { width, height }: Scene): TaggedText {
    const { x, y } = centre(region.box);
    const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
    const { row, col, offset } = encodePoint({ x: within(x, width), y: within(y, height), space: "view" });
    const { channels } = this.similarityOf(region.text);
    const matches = this.slotTags.map((_, slot) => channels[slot * SIMILARITY_CHANNELS + NAME_CHANNELS]);
    const best = Math.max(MATCHING, ...matches);
    return {
      text: region.text && ` ${region.text}`,
      tags: [
        ...[`ROW_${row}`, `COL_${col}`, `OFFSET_${offset}`].map(tokenTag),
        tagId(region.kind),
        ...STATES.filter((state) => stateScore(region, state) > 0.5).map(tagId),
        ...(matches.includes(best) ? [this.slotTags[matches.lastIndexOf(best)]] : []),
      ],
    };
  }

  /** Each phrase keeps at least one token. The longest are cut short until all fit. */
  private spelt(phrases: TaggedText[], room: number, first: number): Token[] {
    const spellings = phrases.map(({ text }) => {
      const ids = text ? this.options.tokenizer.encode(text.slice(0, MOST_CHARACTERS)) : [];
      return ids.length > 0 ? ids : [-1];
    });
    let most = Math.max(1, ...spellings.map(({ length }) => length));
    while (most > 1 && spellings.reduce((sum, { length }) => sum + Math.min(length, most), 0) > room) most--;
    return spellings
      .flatMap((ids, index) => ids.slice(0, most).map((text) => ({ text, tags: phrases[index].tags })))
      .map((token, index) => ({ ...token, position: first + index }));
  }
}
