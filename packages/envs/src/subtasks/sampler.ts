// One seed, one program with a subtask on it.
import { Random, seedOf } from "@gui-agent/common";
import * as commands from "./commands.js";
import { SubtaskDraft } from "./draft.js";
import * as entries from "./entries.js";
import type { Subtask } from "./goals.js";
import * as impossible from "./impossible.js";
import { interrupt, inventProgram, type PageKind } from "./invent.js";
import type { Program } from "./program.js";
import type { Stock } from "./stock.js";
import { FORBIDDING, instructionOf, worded } from "./wording.js";

/** `page` is what its program must have. One that `joins` may come before or after another in the same instruction. */
type Family = { share: number; errand: commands.Errand; page?: PageKind; joins?: boolean; alone?: boolean };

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

const SHARES = { before: 0.14, after: 0.2, forbidding: 0.12, interrupted: 0.02 };

/** One seed in four is for a desktop toolkit, and the others are for a browser. */
export const isNative = (seed: number): boolean => seed % 4 === 3;

const drawFamily = (r: Random, seed: number, test: (family: Family) => unknown): string =>
  r.weighted(
    Object.fromEntries(
      Object.entries(familiesFor(isNative(seed))).map(([name, family]) => [name, test(family) ? family.share : 0]),
    ),
  );

/** The kind of a seed's subtask. Others may be joined to it. */
export const familyOf = (seed: number): string => drawFamily(new Random(seedOf("family", seed)), seed, () => true);

export function sampleSubtask(seed: number, stock: Stock): { program: Program; subtask: Subtask } {
  const native = isNative(seed);
  const r = new Random(seedOf("subtask", seed));
  const families = familiesFor(native);
  const main = familyOf(seed);
  const { page, alone } = families[main];
  for (;;) {
    const joined = (share: number) => (!alone && r.chance(share) ? [drawFamily(r, seed, ({ joins }) => joins)] : []);
    const names = [
      ...(main === "close" ? [] : joined(SHARES.before)),
      main,
      ...joined(SHARES.after),
      ...joined(SHARES.after / 3),
    ];
    const program = inventProgram(
      r,
      stock,
      native,
      page ?? r.weighted({ list: 40, settings: 15, editor: 25, tabs: 20 }),
    );
    if (main === "close" || (!alone && !names.includes("keys") && r.chance(SHARES.interrupted)))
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
    const subtask = draft.finish(instructionOf(r, clauses, forbidden));
    if (subtask) return { program, subtask };
  }
}
