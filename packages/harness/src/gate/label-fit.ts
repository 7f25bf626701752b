// Whether a control is the one that a key or a goal means, going by the text model and by the other controls.
import {
  alike,
  asidesOf,
  bareLabel,
  type FieldState,
  type FormState,
  isTick,
  nameControls,
  namesOf,
  skeleton,
  wordsOf,
} from "@gui-agent/form";
import {
  BEST_HINT,
  discounted,
  isEntry,
  keyWords,
  type TextModel,
  truthOf,
  valueHints,
  withoutPrefix,
} from "@gui-agent/model";
import type { Entry, Intent } from "./intent.js";

/** In the text model's logits, where 0 is "none of these". */
export const FIT = {
  /** A label that fits this well names the same thing. */
  floor: 0,
  /** A label that fits worse is not the key's, even where the policy says so and no other label fits better. */
  least: -2.25,
  /** The same for a select, which also has to have the value among its options. */
  leastOfSelect: -6,
  /** By this much another label has to fit better, for the key to be taken for that one's. */
  margin: 3,
  /** By this much a key has to fit a control better than the one whose value is in it, to take it over. */
  displacing: 1,
  /** What a heading takes from a label's fit, where the key is for another section. */
  section: 4.5,
  /** The same words. */
  spelt: 12,
  /** What a hint or a placeholder loses against the label. */
  aside: 1,
};

/** In view pixels. */
const PAGE_HEIGHT = 200;
const SHORT_LIST = 7;
/** In characters. Most of a longer one may be a hint in brackets. */
const LONG_LABEL = 40;

export const isEditor = ({ kind, box }: FieldState): boolean => kind === "area" && box.h > PAGE_HEIGHT;

/** `own` goes by the label alone, `headed` by the label under its heading, and `wider` by either. */
type Score = { own: number; wider: number; headed?: number };

const best = ({ own, wider }: Score): number => Math.max(own, wider);
type Letters = ReturnType<typeof lettersOf>;

function lettersOf(phrase: string) {
  const words = wordsOf(phrase);
  const marks = skeleton(phrase.match(/\b\p{L}\b(?<!['’].)|\d+/gu)?.join("") ?? "");
  return { words, marks, letters: skeleton(phrase), initials: words.map(([initial]) => initial).join("") };
}

/** A letter may be misread, but not one that stands alone or a figure: "Address 1" is not "Address 2". */
const sameSpelling = (a: Letters, b: Letters): boolean =>
  a.letters !== "" && (a.letters === b.letters || (a.marks === b.marks && alike(a.letters, b.letters, 8)));

/** For each key, its fit with each label: the text model's, unless their spelling says more. */
async function fitTable(keys: string[], labels: string[], text: TextModel): Promise<Map<string, Map<string, number>>> {
  const logits = labels.length > 0 && keys.length > 0 ? await text.fit(keys, labels) : [];
  const ofLabels = labels.map(lettersOf);
  const rowOf = (key: string, row: number) => {
    const own = lettersOf(keyWords(key));
    const { words } = own;
    return ofLabels.map((label, column): [string, number] => {
      const abbreviates = key.length >= 3 && label.initials.startsWith(key.toLowerCase());
      // One word would say too little: "name" begins "Name of your employer".
      const begins = words.length > 1 && words.every((word, at) => word === label.words[at]);
      const least = begins ? FIT.spelt - FIT.margin : abbreviates ? FIT.floor : Number.NEGATIVE_INFINITY;
      return [labels[column], sameSpelling(own, label) ? FIT.spelt : Math.max(logits[row][column], least)];
    });
  };
  return new Map(keys.map((key, row) => [key, new Map(rowOf(key, row))]));
}

/** Whether a select's list has been searched in vain for the value, or is short enough to be whole and has nothing like it. */
function lacksOption({ kind, options, entered, lacks }: FieldState, { value, truth }: Entry): boolean {
  const offers = (option: string) =>
    truth === undefined
      ? alike(skeleton(option), skeleton(value), 3) || skeleton(option).includes(skeleton(value))
      : truthOf(option) !== undefined;
  const whole = kind === "select" && !entered && options.size > 1 && options.size <= SHORT_LIST;
  return lacks.has(value) || (whole && ![...options].some(offers));
}

/** What follows a label in brackets is a note, such as that it is required. */
const withoutRemark = (label: string): string => bareLabel(label.replace(/(?<=\S.)\([^()]*\)$/, ""));

/** The kind of thing that a value is says what its field may be called. */
const shapeOf = (value: string): string[] =>
  /^[^\s@]{1,64}@[^\s@.]{1,64}\.\S{1,200}$/.test(value) ? ["email address"] : [];

/** The scores of every entry against every control, at one moment. */
export class LabelFit {
  private readonly scores = new Map<Entry, Map<FieldState, Score>>();
  /** The controls of a key that is, letter for letter, their name in a reply. */
  private readonly bound = new Map<Entry, FieldState[]>();
  private readonly repeating = new Set<FieldState>();

  /** Whether the one control that is to be filled is one that asks for a value again. */
  private repeatOnly = false;

  private constructor(
    private readonly intent: Intent,
    private readonly fields: FieldState[],
  ) {}

  static async of(intent: Intent, form: FormState, text: TextModel): Promise<LabelFit> {
    const fit = new LabelFit(intent, form.fields);
    const fields = intent.entries.length > 0 ? form.all : [];
    const bare = (texts: string[]) => texts.map(bareLabel).filter(Boolean);
    const described = fields.map((field) => {
      const names = namesOf(field);
      const own = field.kind === "radio" ? (names[0] ?? "") : field.name;
      return {
        field,
        own: bare([own]),
        wider: bare(names),
        asides: bare([...asidesOf(field), ...(own.length > LONG_LABEL ? [withoutRemark(own)] : [])]),
      };
    });
    const labels = [...new Set(described.flatMap(({ own, wider, asides }) => [...own, ...wider, ...asides]))];
    const keyed = intent.entries.flatMap(({ goal, name }) => (goal ? [] : name));
    const shortName = ({ goal, name }: Entry) => (goal ? undefined : withoutPrefix(name, keyed));
    const keys = [...new Set(intent.entries.flatMap((entry) => fit.namesFor(entry).concat(shortName(entry) ?? [])))];
    const boxes = fields.filter(({ kind, name }) => kind === "field" && name !== "");
    const boxLabels = boxes.map(({ name }) => bareLabel(name));
    const [table, traits] = await Promise.all([
      fitTable(keys, labels, text),
      text.traits(boxLabels.map(withoutRemark)),
    ]);
    const between = (key: string, label: string) => table.get(key)?.get(label) as number;
    const named = nameControls(fit.fields);
    for (const entry of intent.entries) {
      const [names, short] = [fit.namesFor(entry), shortName(entry)];
      const fitsOf = (label: string) => [
        ...names.map(
          (key) => between(key, label) - (key !== entry.name && intent.named.includes(key) ? FIT.margin : 0),
        ),
        ...(short ? [discounted(between(short, label))] : []),
      ];
      const among = (texts: string[]) => Math.max(...texts.flatMap(fitsOf));
      const scoreOf = ({ field, ...texts }: (typeof described)[number]): Score => {
        const own = Math.max(
          among(texts.own),
          among(texts.asides) - FIT.aside,
          // The page of an editor has no label, and is given whatever text stands near it.
          (intent.entries.length === 1 && isEditor(field)) || isPromptFor(entry, field, intent)
            ? FIT.floor
            : Number.NEGATIVE_INFINITY,
        );
        return entry.name === ""
          ? { own: Math.min(BEST_HINT, own), wider: Number.NEGATIVE_INFINITY }
          : {
              own,
              wider: among(texts.wider),
              headed: texts.wider.length > 1 ? among(texts.wider.slice(1)) : undefined,
            };
      };
      fit.scores.set(entry, new Map(described.map((one) => [one.field, scoreOf(one)])));
      const exact = entry.goal
        ? []
        : named.filter(
            ({ name, members }) =>
              name === entry.name || (entry.name.includes(" / ") && namesOf(members[0]).includes(entry.name)),
          );
      if (exact.length === 1) fit.bound.set(entry, exact[0].members);
    }
    for (const [index, field] of boxes.entries()) if (traits[index].repeat > 0.5) fit.repeating.add(field);
    const namesOne = intent.entries.length === 1 && intent.named.length === 1 && intent.sending !== "asked";
    if (namesOne && fit.repeating.size > 0) {
      const [logits] = await text.fit(intent.named, boxLabels);
      fit.repeatOnly = fit.repeating.has(boxes[logits.indexOf(Math.max(...logits))]);
    }
    return fit;
  }

  score(entry: Entry, field: FieldState): number {
    const score = this.scores.get(entry)?.get(field);
    return this.bound.get(entry)?.includes(field) ? 2 * FIT.spelt : score ? best(score) : Number.NEGATIVE_INFINITY;
  }

  /** Whether a key is, letter for letter, the name of a control in a reply. */
  isBound(entry: Entry): boolean {
    return this.bound.has(entry);
  }

  /** Whether a key says more than the label, and fits much worse under the control's heading: "billing city" under "Shipping". */
  isForOtherSection(entry: Entry, field: FieldState): boolean {
    const { own, headed } = this.scores.get(entry)?.get(field) ?? {};
    const qualified = wordsOf(keyWords(entry.name)).length > wordsOf(field.name).length;
    // Between twins that have both been seen, `rival` decides.
    const alone = this.fields.every((other) => other === field || other.name !== field.name);
    return (
      alone &&
      !this.isBound(entry) &&
      qualified &&
      own !== undefined &&
      own < FIT.spelt &&
      (headed ?? own) < own - FIT.section
    );
  }

  /** Whether its label asks for a value again, as "Confirm password" does. */
  repeats(field: FieldState): boolean {
    return this.repeating.has(field);
  }

  /** The control whose value it asks for again. */
  repeated(field: FieldState): FieldState | undefined {
    const peers = this.peers(field).filter(({ name }) => name !== "");
    return this.repeats(field) ? peers[peers.indexOf(field) - 1] : undefined;
  }

  fits(entry: Entry, field: FieldState): boolean {
    if (this.repeatOnly) return this.repeats(field) && this.score(entry, field) >= FIT.least;
    const bound = this.bound.get(entry);
    if (bound)
      return (
        bound.includes(field) || (bound.some((one) => one === this.repeated(field)) && !this.claimed(entry, field))
      );
    if (this.rival(entry, field) || this.claimed(entry, field)) return false;
    if (this.score(entry, field) < FIT.margin && lacksOption(field, entry)) return false;
    const repeated = this.repeated(field)?.entered;
    if (repeated && this.score(entry, field) < FIT.spelt) return repeated.text === entry.value;
    const least = field.kind === "select" && field.options.size > 1 ? FIT.leastOfSelect : FIT.least;
    if (entry.name === "" || this.score(entry, field) >= least) return true;
    // With no label there is nothing to go by, but a box that stands apart from the labelled ones is no part of their form.
    const labelled = this.peers(field).filter(({ name }) => name !== "");
    const apart = labelled.length > 0 && labelled.every(({ box }) => Math.abs(box.x - field.box.x) > box.h);
    return field.name === "" && (entry.goal !== undefined || !apart);
  }

  /** Whether the control is the entry's best, of those that no other entry fits better. */
  pairs(entry: Entry, field: FieldState): boolean {
    const isFree = (one: FieldState) =>
      !this.intent.entries.some(
        (other) => other.name !== entry.name && other.value !== "" && this.score(other, one) > this.score(entry, one),
      );
    const better = (one: FieldState) => !one.entered && this.score(entry, one) > this.score(entry, field);
    return isFree(field) && !this.peers(field).some((one) => better(one) && isFree(one));
  }

  /** Another control of the same sort whose label fits clearly better, and which no other key has more right to. */
  rival(entry: Entry, field: FieldState): FieldState | undefined {
    const scores = this.scores.get(entry);
    const own = scores?.get(field);
    if (!own || entry.name === "" || this.repeats(field)) return undefined;
    return this.peers(field).find((other) => {
      const theirs = scores?.get(other);
      if (
        !theirs ||
        other === field ||
        best(theirs) < FIT.floor ||
        this.isTaken(entry, other, best(own) >= FIT.floor) ||
        this.repeats(other) ||
        this.claimed(entry, other)
      )
        return false;
      const twins = sameSpelling(lettersOf(other.name), lettersOf(field.name));
      return twins
        ? theirs.wider - own.wider >= FIT.margin / 2 && theirs.wider > theirs.own - FIT.margin
        : best(theirs) - best(own) >= FIT.margin;
    });
  }

  private isTaken(entry: Entry, field: FieldState, fitsToo: boolean): boolean {
    const holder = this.intent.entries.find(({ value }) => value !== entry.value && value === field.entered?.text);
    // An instruction may want a value twice, and so may two keys.
    if (field.entered?.text === entry.value)
      return fitsToo && this.intent.entries.some((one) => one.value === entry.value && (one.goal || one !== entry));
    return (
      holder !== undefined &&
      (entry.goal !== undefined || holder.name !== entry.name) &&
      this.score(holder, field) > this.score(entry, field) - FIT.margin
    );
  }

  /** Whether a key with another value fits the control clearly better, and has no better place itself. */
  private claimed(entry: Entry, field: FieldState): boolean {
    return this.intent.entries.some((other) => {
      const theirs = this.score(other, field);
      if (
        other.name === entry.name ||
        other.optional ||
        (other.value === entry.value && other.truth === entry.truth) ||
        theirs < FIT.floor
      )
        return false;
      if (other.value === "" && other.goal !== undefined && !isTick(field.before)) return false;
      const settled = (peer: FieldState) => peer.entered?.text === other.value && this.score(other, peer) >= FIT.floor;
      return (
        theirs - this.score(entry, field) >= FIT.margin &&
        this.peers(field).every((peer) => this.score(other, peer) <= theirs) &&
        !this.fields.some((one) => one !== field && settled(one))
      );
    });
  }

  private peers(field: FieldState): FieldState[] {
    const sort = ({ kind }: FieldState) => (isEntry(kind) || kind === "list" ? "entry" : kind);
    return this.fields.filter((other) => sort(other) === sort(field));
  }

  /** The only key of a request may be called anything, if the instruction names its control. */
  private namesFor(entry: Entry): string[] {
    const { entries, named } = this.intent;
    const only = !entry.goal && entries.every((other) => other.goal || other.name === entry.name);
    if (entry.name === "") return entry.goal ? valueHints(entry.goal, this.intent.instruction) : [];
    return [entry.name, ...(only ? named : []), ...shapeOf(entry.value)];
  }
}

/** Whether a press has brought a field up for the only value that the instruction gives. */
export const isPromptFor = (entry: Entry, { prompted }: FieldState, { entries }: Intent): boolean =>
  prompted && entry.goal?.verb === "fill" && entries.every((other) => other === entry || other.optional);
