// A GTK form by `zenity --forms`, judged by the values that it prints.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { readJsonLines } from "@gui-agent/common";
import { z } from "zod";
import type { Desk } from "../desk/desk.js";
import { startProgram } from "../desk/program.js";
import { type FormLocation, type FormOutcome, type FormProbe, keysOf } from "../forms/form.js";
import { SETS_DIR } from "./packages.js";

const dialogSchema = z.object({
  url: z.string(),
  title: z.string(),
  text: z.string(),
  /** By label: a kind of text box, or a combo box's options. */
  fields: z.record(z.string(), z.union([z.enum(["entry", "password"]), z.array(z.string())])),
});

const SEPARATOR = "\u001f";
/** From the bottom right corner of the window, before scaling. The button has no key of its own. */
const OK_INSET = { x: 40, y: 24 };
const TO_END_MS = 5000;

export async function openZenity(desk: Desk, { url, expect = {} }: FormLocation): Promise<FormProbe> {
  const dialogs = readJsonLines(join(SETS_DIR, "real_forms", "zenity", "dialogs.jsonl"), dialogSchema);
  const dialog = dialogs.find((one) => one.url === url);
  if (!dialog) throw new Error(`zenity/dialogs.jsonl has no ${url}.`);
  const fields = Object.entries(dialog.fields);
  const flags = fields.flatMap(([label, kind]) =>
    Array.isArray(kind) ? [`--add-combo=${label}`, `--combo-values=${kind.join("|")}`] : [`--add-${kind}=${label}`],
  );
  // GTK scales by whole numbers.
  const whole = Math.max(1, Math.floor(desk.scale));
  const { child, ended, close } = await startProgram(desk, [
    "zenity",
    "--forms",
    `--title=${dialog.title}`,
    `--text=${dialog.text}`,
    `--separator=${SEPARATOR}`,
    ...flags,
  ]);
  const printed = text(child.stdout);
  const before = Object.fromEntries(fields.map(([label]) => [label, ""]));
  const hasEnded = (ms: number) => Promise.race([ended.then(() => true), sleep(ms, false, { ref: false })]);

  async function pressOk(): Promise<void> {
    const xdotool = (...args: string[]) =>
      promisify(execFile)("xdotool", args, { env: { ...process.env, DISPLAY: desk.display } });
    const { stdout } = await xdotool("getactivewindow", "getwindowgeometry", "--shell");
    const { WINDOW, WIDTH, HEIGHT } = Object.fromEntries(stdout.split("\n").map((line) => line.split("=")));
    const at = [WIDTH - OK_INSET.x * whole, HEIGHT - OK_INSET.y * whole].map(String);
    // A click beside the dialog closes a list that was left open, and chooses nothing from it.
    await xdotool("mousemove", "0", "0", "click", "1", "mousemove", "--window", WINDOW, ...at, "click", "1");
    await hasEnded(TO_END_MS);
  }

  async function outcome(keepOpen = false): Promise<FormOutcome> {
    const open = (await desk.screen.foreground()) !== undefined && !(await hasEnded(300));
    if (open && keepOpen) return { end: "open" };
    // It tells its values only when OK is pressed. This fails if the window has closed meanwhile.
    for (let tries = 0; open && tries < 2 && child.exitCode === null; tries++) await pressOk().catch(() => {});
    await hasEnded(TO_END_MS);
    if (child.exitCode !== 0) return { end: "left", state: before, over: true };
    const values = (await printed).replace(/\n$/, "").split(SEPARATOR);
    // A combo box with no choice prints a space.
    const state = fields.map(([label, kind], at) => [label, Array.isArray(kind) ? values[at].trim() : values[at]]);
    return { end: open ? "open" : "sent", state: Object.fromEntries(state), over: true };
  }

  return {
    before,
    keys: keysOf(Object.keys(expect), (name) => (Object.hasOwn(before, name) ? [name] : [])),
    controls: async () => fields.map(([label]) => ({ id: label, labels: [label], value: "" })),
    outcome,
    script: {
      click: () => Promise.reject(new Error("A zenity form has nothing to open.")),
      async enter(values) {
        for (const [label, kind] of fields) {
          const value = String(values[label] ?? "");
          if (!Array.isArray(kind)) await desk.screen.typeText(value);
          else for (let step = kind.indexOf(value); step >= 0; step--) await desk.screen.key("DOWN");
          await desk.screen.key("TAB");
        }
        for (const _ of fields) await desk.screen.key("SHIFT_TAB");
      },
      spoil: () => desk.screen.typeText("x"),
      send: pressOk,
    },
    box: () => Promise.reject(new Error("zenity does not tell where its controls are.")),
    close,
  };
}
