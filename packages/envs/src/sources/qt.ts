// A Qt dialog of the eric IDE, shown by `real_forms/qt/show.py` and judged by its widgets' own values.
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Box } from "@gui-agent/actions";
import type { Desk } from "../desk/desk.js";
import { startProgram } from "../desk/program.js";
import { type Control, type FormLocation, type FormOutcome, type FormProbe, keysOf } from "../forms/form.js";
import { pypiSource, SETS_DIR } from "./packages.js";

export async function openQt(desk: Desk, { url, open, expect = {}, start = {} }: FormLocation): Promise<FormProbe> {
  const folder = join(SETS_DIR, "real_forms", "qt");
  const packages = await pypiSource("qt", join(folder, "requirements.txt"));
  const { child, close } = await startProgram(
    desk,
    ["python3", "-B", join(folder, "show.py"), join(packages, "eric7", `${url}.py`), JSON.stringify(start)],
    { PYTHONPATH: packages },
  );
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  // A program that has ended is reported by the answer that does not come.
  child.stdin.on("error", () => {});

  async function ask<Answer = void>(...call: unknown[]): Promise<Answer> {
    child.stdin.write(`${JSON.stringify(call)}\n`);
    const { value, done } = await answers.next();
    const { result, error } = done ? { result: undefined, error: "The Qt dialog has ended." } : JSON.parse(value);
    if (error) throw new Error(error);
    return result;
  }

  try {
    const { state: before = {} } = await ask<FormOutcome>("outcome");
    if (open) await ask("click", open);
    return {
      before,
      keys: keysOf(Object.keys(expect), (name) => (Object.hasOwn(before, name) ? [name] : [])),
      controls: () => ask<Control[]>("controls"),
      outcome: () => ask<FormOutcome>("outcome"),
      script: {
        click: (name) => ask("click", name),
        enter: (values) => ask("enter", values),
        spoil: () => ask("spoil"),
        send: () => ask("click", "buttonBox/Ok"),
      },
      box: (name) => ask<Box>("box", name),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
