// A form that was written around a widget library, and is judged by what the library holds.
import type { Value } from "@gui-agent/actions";
import type { Page } from "playwright-core";
import { painted, unlessDialog } from "../desk/tab.js";
import { type Control, type FormLocation, type FormProbe, type FormValues, keysOf } from "../forms/form.js";
import { boxOf, clickOn, spoilForm } from "./script.js";
import { stillness } from "./site.js";

/** What `eval_sets/forms/written/page.js` offers. */
declare const written: Promise<{
  fields: Omit<Control, "value">[];
  read(): FormValues;
  enter(values: Record<string, Value>): Promise<void>;
  send(): void;
}>;

type Report = { kind: "edited" | "attempted" | "sent" | "left"; state: FormValues };

export async function openWrittenForm(
  tab: Page,
  origin: string,
  { url, expect = {} }: FormLocation,
): Promise<FormProbe> {
  const reports: Report[] = [];
  await tab.exposeFunction("reportForm", (report: Report) => void reports.push(report));
  await tab.goto(origin + url);
  const fields = await tab.evaluate(async () => (await written).fields);
  await painted(tab);
  await tab.evaluate(stillness, undefined);
  const read = () => tab.evaluate(async () => (await written).read());
  const before = await read();

  async function outcome(): ReturnType<FormProbe["outcome"]> {
    // The form may be gone, or frozen by its question. Reading also lets reports that are on their way arrive.
    const now = await unlessDialog(tab, read()).catch(() => undefined);
    const ended = reports.find(({ kind }) => kind === "sent" || kind === "left");
    if (ended) return { end: ended.kind === "sent" ? "sent" : "left", state: ended.state };
    const end = reports.some(({ kind }) => kind === "attempted") ? "refused" : "open";
    return { end, state: now ?? reports.at(-1)?.state ?? before };
  }

  return {
    before,
    keys: keysOf(Object.keys(expect), (name) => (Object.hasOwn(before, name) ? [name] : [])),
    async controls() {
      const { state = before } = await outcome();
      return fields.map((field) => ({ ...field, value: state[field.id] }));
    },
    outcome,
    script: {
      click: (selector) => tab.evaluate(clickOn, selector),
      enter: (values) => tab.evaluate(async (given) => (await written).enter(given), values),
      spoil: () => tab.evaluate(spoilForm),
      async send() {
        tab.once("dialog", (question) => question.accept());
        await tab.evaluate(async () => (await written).send());
      },
    },
    box: (selector) => tab.evaluate(boxOf, selector),
    close: async () => {},
  };
}
