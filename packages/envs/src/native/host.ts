// The Python process that shows one toolkit's dialogs on a display, and what it reports. `host/wire.py` has the same types.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Box } from "@gui-agent/actions";
import { installRoot } from "@gui-agent/common";
import type { Kind } from "@gui-agent/model";
import type { Desk } from "../desk/desk.js";
import { programEnv } from "../desk/program.js";
import type { FormValues } from "../forms/form.js";
import { DroppedTask, type Field } from "../sampling/survey.js";

export type Toolkit = "gtk" | "qt";

export type Line = { box: Box; text: string; inexact?: boolean; placeholder?: boolean };

/** Boxes are on the screen. One whose kind is a line's shows nothing but its lines. */
export type Widget = Pick<Field, "name" | "format" | "limits"> & {
  id: string;
  kind: Kind;
  /** Of a check box or a radio button, only the mark. */
  box: Box;
  /** What its window and its panes leave of it, and what it leaves of its own text. */
  clip: Box;
  textClip?: Box;
  lines: Line[];
  enabled?: boolean;
  focused?: boolean;
  checked?: boolean;
  /** Of all that take text, it was the last to be clicked. */
  clicked?: boolean;
  /** Its key in `values`, if a person can set it. Radio buttons share their group's. */
  field?: string;
  options?: string[];
  /** The ids of its frame's title, of the widget that a label is declared for, and of an option's combo box. */
  heading?: string;
  labelFor?: string;
  optionOf?: string;
  /** It is declared to accept its dialog. */
  submits?: boolean;
  /** An icon's name. */
  icon?: string;
  /** How many of the report's `covers` lie under it. */
  layer?: number;
};

export type Report = {
  widgets: Widget[];
  values: FormValues;
  /** The ids of the buttons that were pressed. */
  pressed: string[];
  /** Null once the dialog has closed. */
  window: Box | null;
  /** A combo box's open list. */
  popup: Box | null;
  /** In place of `popup`: the dialogs and menus over the window, the lowest first. */
  covers?: Box[];
};

export type Look = {
  /** For Qt, a style and a colour. */
  theme: string;
  /** The unpacked package of a GTK theme. */
  themeFolder?: string;
  /** A gettext catalogue, to show a GTK dialog in its language. */
  catalogue?: string;
  font: string;
  points: number;
  /** GTK draws the title bar. */
  titled: boolean;
  /** How much wider than it needs to be. */
  stretch: number;
  /** From 0 to 1: which of its tabs is open, and where on the screen it is. */
  page: number;
  x: number;
  y: number;
};

/** What a program would have put into a widget. */
export type Content = { options?: string[]; chosen?: number; value?: string | boolean };

export type DialogHost = {
  /** `index` counts the top-level objects of a Gtk.Builder file. */
  open(file: string, index: number, look: Look): Promise<Report>;
  fill(contents: Record<string, Content>): Promise<Report>;
  /** A press on any of these buttons closes the dialog. */
  closeOn(buttons: string[]): Promise<void>;
  report(): Promise<Report>;
  closeDialog(): Promise<void>;
  close(): Promise<void>;
};

const FOLDER = join(installRoot, "packages", "envs", "src", "native", "host");
/** No network. Only the system's own Python has the toolkits. */
const COMMAND = ["--user", "--map-current-user", "--net", "setpriv", "--pdeathsig", "TERM", "/usr/bin/python3", "-B"];
const ANSWER_WITHIN_MS = 60_000;

async function launch(toolkit: Toolkit | "gtk_program", { display, scale }: Pick<Desk, "display" | "scale">) {
  const env = programEnv(display, scale);
  const child = spawn("unshare", [...COMMAND, join(FOLDER, `${toolkit}_host.py`)], { env });
  const ended = once(child, "close");
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  let log = "";
  child.stderr.on("data", (chunk) => {
    log = `${log}${chunk}`.slice(-1000);
  });
  // A host that has ended is reported by the answer that does not come.
  child.stdin.on("error", () => {});
  if ((await answers.next()).done) {
    throw new Error(`Could not start the host of ${toolkit} dialogs; run scripts/system-packages --full.\n${log}`);
  }
  return { child, ended, answers };
}

/** Boxes come in the toolkit's own pixels. */
function inScreenPixels(line: string) {
  const scale = JSON.parse(line).result?.scale ?? 1;
  return JSON.parse(line, (key, value) => (/^[xywh]$/.test(key) && typeof value === "number" ? value * scale : value));
}

/** A dialog that the host cannot show, or that crashes it, gives a `DroppedTask`. The next gets a new process. */
export async function startProcess(toolkit: Toolkit | "gtk_program", desk: Pick<Desk, "display" | "scale">) {
  let running = await launch(toolkit, desk);
  let last: Promise<unknown> = Promise.resolve();

  async function exchange(call: unknown[]) {
    const { child, answers } = running;
    const timer = setTimeout(() => child.kill("SIGKILL"), ANSWER_WITHIN_MS);
    child.stdin.write(`${JSON.stringify(call)}\n`);
    const { value, done } = await answers.next();
    clearTimeout(timer);
    if (done) running = await launch(toolkit, desk);
    const { result, error } = done ? { result: undefined, error: "its host ended" } : inScreenPixels(value);
    if (error) throw new DroppedTask(/^Undescribed/.test(error) ? "drawing not described" : "page did not open", error);
    return result;
  }

  function ask<Answer>(...call: unknown[]): Promise<Answer> {
    const answer = last.then(() => exchange(call));
    last = answer.catch(() => {});
    return answer;
  }

  async function close(): Promise<void> {
    running.child.kill();
    await running.ended;
  }

  return { ask, close };
}

export async function startHost(toolkit: Toolkit, desk: Pick<Desk, "display" | "scale">): Promise<DialogHost> {
  const { ask, close } = await startProcess(toolkit, desk);
  return {
    open: (file, index, look) => ask("open", file, index, look),
    fill: (contents) => ask("fill", contents),
    closeOn: (buttons) => ask("close_on", buttons),
    report: () => ask("report"),
    closeDialog: () => ask("close"),
    close,
  };
}
