// One seed, one program with a subtask on it.
import { Random, seedOf } from "@gui-agent/common";
import * as commands from "./commands.js";
import { SubtaskDraft } from "./draft.js";
import * as entries from "./entries.js";
import type { Subtask } from "./goals.js";
import * as impossible from "./impossible.js";
import { type Design, interrupt, inventProgram } from "./invent.js";
import type { Program } from "./program.js";
import * as sketches from "./sketch/errands.js";
import { wordier } from "./sketch/wordier.js";
import type { Stock } from "./stock.js";
import { FORBIDDING, instructionOf, worded } from "./wording.js";

/** `page` is what its program must have. One that `joins` may come before or after another in the same instruction. */
type Family = Partial<Pick<Design, "page" | "dialog">> & {
  share: number;
  errand: commands.Errand;
  joins?: boolean;
  alone?: boolean;
};

const familiesFor = (native: boolean): Record<string, Family> => ({
  menu: { share: 16, errand: commands.menuItem, joins: true },
  "open-menu": { share: 1.5, errand: commands.openMenu },
  navigate: { share: 6, errand: commands.navigate, joins: true },
  icon: { share: 11, errand: commands.icon, joins: true },
  button: { share: 2, errand: commands.button, page: "tabs", joins: true },
  keys: { share: 8, errand: commands.keys(native), joins: true },
  context: { share: 4, errand: commands.contextMenu, page: "list" },
  row: { share: 13, errand: commands.rowAction, page: "list" },
  "open-row": { share: 4.5, errand: commands.openRow, page: "list" },
  "tick-rows": { share: 4, errand: commands.tickRows, page: "list" },
  drag: { share: native ? 0 : 1.5, errand: commands.drag, page: "list" },
  close: { share: 1.5, errand: commands.closeDialog },
  setting: { share: 11, errand: entries.setting, page: "settings" },
  search: { share: 4, errand: entries.search },
  write: { share: 4, errand: entries.write, page: "editor" },
  create: { share: 2.5, errand: entries.create, page: "list" },
  rename: { share: 2, errand: entries.rename, page: "list" },
  question: { share: 4, errand: impossible.question, alone: true },
  "no-item": { share: 2, errand: impossible.missingItem, alone: true },
  "no-icon": { share: 1, errand: impossible.missingIcon, alone: true },
  "no-row": { share: 2, errand: impossible.missingRow, page: "list", alone: true },
  "no-setting": { share: 1.2, errand: impossible.missingSetting, page: "settings", alone: true },
});

const SKETCHED: Record<string, Family> = {
  preference: { share: 14, errand: sketches.preference, dialog: "preferences" },
  pick: { share: 7, errand: sketches.pick, dialog: "picker" },
  "act-on-row": { share: 9, errand: sketches.actOnRow, page: "folder" },
  "own-menu": { share: 6, errand: sketches.ownMenu, page: "folder" },
  "file-errand": { share: 8, errand: sketches.fileErrand, page: "folder" },
  "command-from": { share: 4, errand: sketches.commandFrom, joins: true },
  "tab-menu": { share: 3, errand: sketches.ownMenu, page: "documents" },
  "close-tab": { share: 5, errand: sketches.closeTab, page: "documents" },
  edit: { share: 6, errand: sketches.edit, page: "documents" },
  overtype: { share: 3, errand: sketches.overtype, page: "documents" },
  cell: { share: 6, errand: sketches.cell, page: "sheet" },
  "check-item": { share: 3, errand: sketches.checkItem, joins: true },
  "find-row": { share: 6, errand: sketches.findRow, page: "list" },
  "icon-menu": { share: 7, errand: sketches.iconMenu },
  "drag-row": { share: 2, errand: commands.drag, page: "list" },
  "same-menu": { share: 4, errand: sketches.sameMenu },
  tool: { share: 14, errand: commands.icon, joins: true },
  "list-tool": { share: 8, errand: commands.icon, page: "list" },
  links: { share: 7, errand: commands.button },
};

const PAGES = { list: 40, settings: 15, editor: 25, tabs: 20 };
const SKETCHED_PAGES = { ...PAGES, documents: 30, folder: 20, sheet: 10 };

const SHARES = { before: 0.14, after: 0.2, forbidding: 0.12, interrupted: 0.02 };

/** One seed in four is for a desktop toolkit, and the others are for a browser. */
export const isNative = (seed: number): boolean => seed % 4 === 3;

const familiesOf = (seed: number, sketched: boolean) => ({ ...familiesFor(isNative(seed)), ...(sketched && SKETCHED) });

const drawFamily = (r: Random, families: Record<string, Family>, test: (family: Family) => unknown): string =>
  r.weighted(
    Object.fromEntries(Object.entries(families).map(([name, family]) => [name, test(family) ? family.share : 0])),
  );

/** The kind of a seed's subtask. Others may be joined to it. */
export const familyOf = (seed: number, sketched = false): string =>
  drawFamily(new Random(seedOf("family", seed)), familiesOf(seed, sketched), () => true);

/** A program that is only `sketched` may have more kinds of page, and its instruction is longer and wordier. */
export function sampleSubtask(seed: number, stock: Stock, sketched = false): { program: Program; subtask: Subtask } {
  const native = isNative(seed);
  const r = new Random(seedOf("subtask", seed));
  const families = familiesOf(seed, sketched);
  const main = familyOf(seed, sketched);
  const { page, dialog, alone } = families[main];
  for (;;) {
    const joined = (share: number) =>
      !alone && r.chance(share) ? [drawFamily(r, families, ({ joins }) => joins)] : [];
    const names = [
      ...(main === "close" || dialog || main === "edit" ? [] : joined(SHARES.before)),
      main,
      ...joined(SHARES.after),
      ...joined(SHARES.after / 3),
      ...(sketched ? joined(SHARES.after) : []),
    ];
    const program = inventProgram(r, stock, {
      ...{ native, dialog, linked: sketched && !native },
      page: page ?? (sketched ? r.weighted(SKETCHED_PAGES) : r.weighted(PAGES)),
    });
    if (main === "close" || (!alone && !dialog && !names.includes("keys") && r.chance(SHARES.interrupted)))
      interrupt(r, stock, program);
    const draft = new SubtaskDraft(r, program);
    const [clauses, included]: string[][] = [[], []];
    for (const name of names) {
      const own = draft.ended ? undefined : families[name].errand(draft);
      if (!own) break;
      clauses.push(...own);
      included.push(name);
    }
    if (!included.includes(main)) continue;
    const decoy = !alone && r.chance(SHARES.forbidding) ? draft.decoy() : undefined;
    const forbidden = decoy && worded(r, FORBIDDING, draft.thing(decoy, undefined, "avoid"));
    const subtask = draft.finish(instructionOf(r, sketched && !alone ? wordier(r, clauses) : clauses, forbidden));
    if (subtask) return { program, subtask };
  }
}
