// Where each of a task's values stands at one moment: the controls that show it, or what is amiss.
import { type FieldState, type FormState, holds, isTick, showsPlaceholder, wordsOf } from "@gui-agent/form";
import { isEntry, type TextModel, truthOf } from "@gui-agent/model";
import { sharedWords } from "./captions.js";
import { type Entry, type Intent, isKeyless } from "./intent.js";
import { FIT, LabelFit } from "./label-fit.js";

export type Fault =
  /** `field` is where it seems to belong, if anywhere. */
  | { kind: "unplaced"; entry: Entry; field?: FieldState }
  | { kind: "differs" | "misplaced" | "unclear" | "twin"; entry: Entry; field: FieldState }
  | { kind: "stray" | "differs"; entry?: undefined; field: FieldState };

export type Placement = {
  fit: LabelFit;
  homes: Map<Entry, FieldState[]>;
  /** For each box that an entry speaks of, whether it is to be ticked. */
  ticks: Map<FieldState, boolean>;
  /** Controls that passed without the whole of their value being read. */
  unread: FieldState[];
  faults: Fault[];
};

export type Evidence = {
  intent: Intent;
  form: FormState;
  text: TextModel;
  /** Entries that were met by a click on something that is no control, such as a toggle button. */
  chosen: Set<Entry>;
  /** Whether something has been entered since the form was last sent. */
  dirty: boolean;
};

/** Between these, the text model cannot tell whether a key is the opposite of its label. */
const AGREEMENT = { opposite: 0.02, same: 0.5 };
/** A string may list this many ticks. */
const MOST_PARTS = 16;
const [SETTING_WORDS, SMALL_WORD] = [2, 2];
/** A form for signing in has no more fields and selects. */
const SIGN_IN_FIELDS = 3;

const some = async <T>(items: T[], test: (item: T) => Promise<boolean>): Promise<T[]> => {
  const passed = await Promise.all(items.map(test));
  return items.filter((_, index) => passed[index]);
};

/** What a boolean is called among options. */
export const optionText = ({ value, truth }: Entry): string =>
  /^(?:true|false)$/.test(value) ? (truth ? "Yes" : "No") : value;

const answerOf = ({ kind, name }: FieldState): boolean | undefined => (kind === "radio" ? truthOf(name) : undefined);

/** Whether an entry is one of the values of an array. */
export const isItem = (entry: Entry, { entries }: Intent): boolean =>
  !entry.goal && entries.some((other) => other !== entry && !other.goal && other.name === entry.name);

/** Whether a control holds others of an array's values, and can take this one too. */
export const hasRoomFor = (entry: Entry, { collects, items }: FieldState, { entries }: Intent): boolean =>
  collects && !entry.goal && entries.some(({ name, value }) => name === entry.name && items.has(value));

/** A goal that ticks is for no text field, and a lone checkbox takes no text. */
const mayHold = ({ kind, labels }: FieldState, entry: Entry, intent: Intent): boolean =>
  entry.goal && entry.value === ""
    ? kind !== "field" && kind !== "area"
    : kind !== "checkbox" || entry.truth !== undefined || labels.group !== undefined || isItem(entry, intent);

/** A goal that gives a long name with its capital has read it off the screen, where other settings mean much the same. */
export function isOtherSetting({ goal, name }: Entry, box: FieldState): boolean {
  const words = wordsOf(name).filter((word) => word.length > SMALL_WORD);
  if (!goal || words.length < SETTING_WORDS || !/^\p{Lu}/u.test(name) || box.name === "") return false;
  return sharedWords(words, box.labels.all.join(" ")).length < words.length / 2;
}

class Survey {
  readonly placement: Placement;
  /** A control holds the value of one key only. */
  private readonly taken = new Set<FieldState>();

  constructor(
    private readonly evidence: Evidence,
    private readonly fit: LabelFit,
  ) {
    this.placement = { fit, homes: new Map(), ticks: new Map(), unread: [], faults: [] };
  }

  async place(entry: Entry): Promise<void> {
    if (this.evidence.chosen.has(entry) || this.isLeftEmpty(entry)) return this.settle(entry, []);
    // A field may only echo the option that was ticked.
    const ticked = await some(
      this.evidence.form.all,
      async (one) => one.kind === "radio" && one.changed && one.bears(entry.value),
    );
    const typed = this.evidence.form.all.some(({ entered }) => entered?.text === entry.value);
    const fault =
      (ticked.length > 0 && !typed ? undefined : await this.inEntries(entry)) ??
      (await this.inOptions(entry)) ??
      this.inAnswers(entry) ??
      (await this.inCheckbox(entry));
    // Where a key has filled the control that a goal names, the goal's words only describe that value.
    const keyed =
      entry.goal && [...this.taken].some((field) => field.entered && this.fit.score(entry, field) >= FIT.margin);
    if (fault === "placed" || ((entry.optional || keyed) && (!fault || fault.kind === "unplaced"))) return;
    const likeliest = this.ranked(entry, this.evidence.form.fields).find(
      (field) =>
        this.fit.score(entry, field) >= FIT.floor &&
        mayHold(field, entry, this.evidence.intent) &&
        !(isTick(field.before) && isOtherSetting(entry, field)) &&
        (!field.changed || hasRoomFor(entry, field, this.evidence.intent)) &&
        this.fit.fits(entry, field),
    );
    // A second call gives as a key the value for which the instruction's own words found no control.
    const restated = entry.goal && [...this.taken].some((field) => field.entered?.text === entry.value);
    if (restated && (fault?.kind === "misplaced" || (!fault && !likeliest))) return;
    const offering = this.evidence.form.fields.find(
      (field) => !field.entered && field.options.has(entry.value) && this.fit.fits(entry, field),
    );
    const field = offering ?? likeliest ?? this.untriedSelect(entry);
    this.placement.faults.push(fault ?? { kind: "unplaced", entry, field });
  }

  /** Where a form's instruction names an option and not its list, only opening the lists can tell which has it. */
  private untriedSelect(entry: Entry): FieldState | undefined {
    const { form, intent } = this.evidence;
    if (entry.goal?.verb !== "choose" || entry.name !== "" || isKeyless(intent)) return undefined;
    const isFree = (field: FieldState) => !field.touched && !this.taken.has(field) && this.fit.fits(entry, field);
    return this.ranked(entry, form.fields).find((field) => field.kind === "select" && isFree(field));
  }

  /** "Without an email address" is worded like "without the newsletter", and is met by a text field that stays empty. */
  private isLeftEmpty(entry: Entry): boolean {
    const [likeliest] = entry.goal?.verb === "untick" ? this.ranked(entry, this.evidence.form.fields) : [];
    return likeliest?.isEmpty === true && this.fit.score(entry, likeliest) >= FIT.margin;
  }

  private settle(entry: Entry, fields: FieldState[]): void {
    this.placement.homes.set(entry, fields);
  }

  private ranked(entry: Entry, fields: FieldState[]): FieldState[] {
    return fields.toSorted((a, b) => this.fit.score(entry, b) - this.fit.score(entry, a) || 0);
  }

  private async inEntries(entry: Entry): Promise<Fault | "placed" | undefined> {
    const { fit, placement } = this;
    const { form } = this.evidence;
    if (entry.goal && entry.value === "") return undefined;
    const fields = this.ranked(
      entry,
      form.all.filter(
        (field) => !isTick(field.before) && (entry.goal || !this.taken.has(field) || field.items.has(entry.value)),
      ),
    );
    const given = fields.filter(({ entered, items }) => entered?.text === entry.value || items.has(entry.value));
    const homes: FieldState[] = [];
    let fault: Fault | undefined;
    for (const field of fields) {
      const own = given.includes(field);
      if (!own && (field.entered ? !field.entered.picked : field.isEmpty && entry.value !== "")) continue;
      if (!fit.fits(entry, field)) {
        if (own) fault ??= { kind: "misplaced", entry, field };
        continue;
      }
      const reading = await field.read(field.entered?.picked ? optionText(entry) : entry.value);
      if (own && !holds(reading)) return { kind: "differs", entry, field };
      if (!own && reading !== "shown") continue;
      // A key has one control, and those that ask for its value again.
      if (!entry.goal && !fit.repeats(field) && homes.some((home) => !fit.repeats(home))) continue;
      homes.push(field);
      if (reading !== "shown") placement.unread.push(field);
    }
    if (homes.length === 0) return fault;
    this.settle(entry, homes);
    if (!entry.goal && homes[0].kind !== "list") this.taken.add(homes[0]);
    return "placed";
  }

  /** The ticks whose labels are the value, or the parts of it. Where several groups have one, the question decides. */
  private async inOptions(entry: Entry): Promise<Fault | "placed" | undefined> {
    const value = optionText(entry);
    const whole = await this.bearing(entry, value);
    const parts = whole ? [] : value.split(/[,;]/, MOST_PARTS);
    const found = whole ? [whole] : await Promise.all(parts.map((part) => this.bearing(entry, part.trim())));
    const boxes = found.filter((field) => field !== undefined);
    if (boxes.length === 0 || boxes.length < found.length) return undefined;
    for (const box of boxes) this.placement.ticks.set(box, true);
    const off = boxes.find(({ ticked }) => !ticked);
    if (off) return { kind: "unplaced", entry, field: off };
    this.settle(entry, boxes);
    return "placed";
  }

  private async bearing(entry: Entry, value: string): Promise<FieldState | undefined> {
    const { form } = this.evidence;
    if (value === "") return undefined;
    const ticks = form.all.filter((field) => isTick(field.before) && (entry.goal || !this.taken.has(field)));
    const exact = this.ranked(entry, await some(ticks, (field) => field.bears(value)));
    // "Yes" is an answer to any question, and a word that is also an option may be meant for a text field.
    const asked = (field: FieldState) =>
      entry.name === "" ||
      this.fit.score(entry, field) >= FIT.least ||
      (entry.truth === undefined
        ? !this.hasEntryField(entry)
        : exact.length === 1 && (field.touched || this.isOnlyPlace(entry, field)));
    const field = exact.find((one) => one.touched && !this.fit.rival(entry, one) && asked(one)) ?? exact.find(asked);
    if (field && !entry.goal) this.taken.add(field);
    if (field || exact.length > 0 || !entry.goal || this.hasEntryField(entry)) return field;
    // An instruction may give more or fewer of an option's words.
    const labelled = ticks.filter(({ name }) => name !== "");
    const words = wordsOf(value);
    const meant = labelled.filter(
      ({ name }) => sharedWords(words, name).length === Math.max(1, Math.min(words.length, wordsOf(name).length)),
    );
    return meant.length === 1 ? meant[0] : ticks.find((one) => one.name === "" && one.changed);
  }

  /** Whether a question fits a key at least loosely, and no checkbox or select does as well. */
  private isOnlyPlace(entry: Entry, answer: FieldState): boolean {
    const score = this.fit.score(entry, answer);
    const others = this.evidence.form.fields.filter(({ kind }) => kind === "checkbox" || kind === "select");
    return score >= FIT.leastOfSelect && others.every((other) => this.fit.score(entry, other) < score);
  }

  private hasEntryField(entry: Entry): boolean {
    return this.evidence.form.fields.some((field) => isEntry(field.kind) && this.fit.score(entry, field) >= FIT.margin);
  }

  /** A goal that ticks may be about a question whose answers are Yes and No. */
  private inAnswers(entry: Entry): Fault | "placed" | undefined {
    if (!entry.goal || entry.value !== "" || entry.name === "") return undefined;
    const ticks = this.evidence.form.all.filter((one) => isTick(one.before) && this.fit.fits(entry, one));
    const [likeliest] = this.ranked(entry, ticks);
    if (!likeliest || answerOf(likeliest) === undefined) return undefined;
    const field = ticks.find((one) => one.labels.group === likeliest.labels.group && answerOf(one) === entry.truth);
    if (!field) return { kind: "unplaced", entry };
    this.placement.ticks.set(field, true);
    if (!field.ticked) return { kind: "unplaced", entry, field };
    this.settle(entry, [field]);
    return "placed";
  }

  private async inCheckbox(entry: Entry): Promise<Fault | "placed" | undefined> {
    const { form, text } = this.evidence;
    if (entry.truth === undefined) return undefined;
    const ticking = entry.value === "";
    const boxes = form.all.filter(({ kind }) => kind === "checkbox" || (ticking && kind === "radio"));
    const fitting = this.ranked(entry, boxes)
      .filter((box) => !this.taken.has(box) || entry.goal)
      .filter((box) => this.fit.fits(entry, box) && !isOtherSetting(entry, box));
    const words = wordsOf(entry.name);
    const bearing = ticking ? await some(boxes, (box) => box.bears(entry.name)) : [];
    const field =
      bearing.find((box) => box.touched) ??
      bearing[0] ??
      boxes.find(
        (box) => ticking && box.changed && words.length > 0 && sharedWords(words, box.name).length === words.length,
      ) ??
      fitting.find((box) => box.touched && (entry.name === "" || box.name === fitting[0].name)) ??
      fitting[0];
    if (!field) return undefined;
    if (!entry.goal) this.taken.add(field);
    const plain = bearing.includes(field) || !entry.name || !field.name || this.fit.score(entry, field) >= FIT.spelt;
    // A box that fits by its heading may have a label that only tells its present state.
    const byLabel = !plain && (await text.fit([entry.name], [field.name]))[0][0] >= FIT.least;
    const agreement = byLabel ? await text.agreement(entry.name, field.name) : 1;
    const opposite = agreement <= AGREEMENT.opposite;
    // A goal has its sense in its verb, so its target is seldom a negative.
    if (entry.goal ? opposite : !opposite && agreement < AGREEMENT.same) return { kind: "unclear", entry, field };
    const wanted = entry.truth !== opposite;
    // Where the box or the goal has no name, any box may be the one.
    for (const box of field.name && entry.name ? [field] : fitting) this.placement.ticks.set(box, wanted);
    // An instruction seldom asks for what is so already.
    const unproven = entry.name === "" || field.name === "" || field.doubtful;
    if (field.ticked !== wanted || (unproven && entry.goal && !field.changed))
      return { kind: "unplaced", entry, field };
    this.settle(entry, [field]);
    return "placed";
  }
}

export async function placementOf(evidence: Evidence): Promise<Placement> {
  const { intent, form, text, dirty } = evidence;
  const survey = new Survey(evidence, await LabelFit.of(intent, form, text));
  for (const entry of intent.entries) await survey.place(entry);
  const { placement } = survey;
  const asked = [...placement.ticks].flatMap(([box, wanted]) => (box.name && box.ticked === wanted ? [box] : []));
  const explained = new Set([
    ...[...placement.homes.values()].flat(),
    ...asked,
    ...placement.faults.map(({ field }) => field),
  ]);
  for (const field of form.fields.filter((one) => one.changed && !explained.has(one))) {
    const typed = dirty && field.region && !field.entered?.picked ? field.entered?.text : undefined;
    if (!field.excused) placement.faults.push({ kind: "stray", field });
    else if (typed !== undefined && !holds(await field.read(typed))) placement.faults.push({ kind: "differs", field });
  }
  return placement;
}

/** Whether a fault is mended by emptying its field: the task typed there by mistake, and found it empty. */
export const isUndoable = ({ kind, field }: Fault): boolean =>
  (kind === "misplaced" || kind === "stray") &&
  (field.kind === "field" || field.kind === "area") &&
  Boolean(field.name && field.entered?.text && !field.entered.parts) &&
  (field.before.text === "" || showsPlaceholder(field.before));

/** Empty fields that ask for a placed value again. They matter only to a form that is to be sent. */
export function twinFaults({ fit, homes }: Placement, form: FormState): Fault[] {
  return form.fields.flatMap((field): Fault[] => {
    if (!field.isEmpty || !fit.repeats(field)) return [];
    const above = fit.repeated(field);
    const entry = [...homes].find(([, fields]) => above?.entered && fields.includes(above))?.[0];
    return entry ? [{ kind: "twin", entry, field }] : [];
  });
}

/** A password that is left empty as the last field after a filled one, as in a form for signing in. */
export async function emptySecret(
  { homes }: Placement,
  form: FormState,
  text: TextModel,
): Promise<FieldState | undefined> {
  const placed = [...homes.values()].flat();
  const filled = form.fields.findLast((field) => field.entered && placed.includes(field));
  const column = form.fields.filter(
    ({ kind, box }) => filled && isEntry(kind) && Math.abs(box.x - filled.box.x) < box.h,
  );
  const below = column.length > SIGN_IN_FIELDS ? [] : column.filter(({ box }) => filled && box.y > filled.box.y);
  const [field] = below;
  if (below.length !== 1 || field.kind !== "field" || !field.isEmpty || !field.name || placed.includes(field))
    return undefined;
  const [{ secret, optional }] = await text.traits([field.name]);
  return secret > 0.5 && optional < 0.5 ? field : undefined;
}
