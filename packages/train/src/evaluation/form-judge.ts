// Judges a form by its own state: each value exact, every other control untouched, and the form submitted.
import type { Value } from "@gui-agent/actions";
import type { Request } from "@gui-agent/harness";
import type { Page } from "playwright-core";
import { type FormEvent, type FormState, type WatchedWindow, watchForm } from "./form-watch.js";
import type { Site } from "./sites.js";
import type { OpenTrial } from "./trial.js";

export type FormTask = { request: Request; expect: Record<string, Value>; submit?: string };

/** Long enough for a policy to see the next page and say DONE, so that results show whether it knew. */
const REPLY_GRACE_MS = 2000;

const asState = (value: Value): string | boolean => (typeof value === "boolean" ? value : String(value));

function describe(found: string | boolean, before: string | boolean, request: Request): string {
  if (typeof found === "boolean") return found ? "is checked" : "is not checked";
  if (found === "") return "is empty";
  if (found === before) return "is unchanged";
  const [key] = Object.entries(request.form_data ?? {}).find(([, value]) => String(value) === found) ?? [];
  if (key !== undefined) return `holds the value of "${key}"`;
  return request.instruction.includes(found) ? "holds other words of the instruction" : "holds another value";
}

function fieldFaults(before: FormState, after: FormState, wanted: FormState, request: Request): string[] {
  return Object.keys(before).flatMap((key) => {
    const asked = Object.hasOwn(wanted, key);
    if (!Object.hasOwn(after, key)) return asked ? [`wrong: ${key} is gone`] : [];
    if (after[key] === (asked ? wanted : before)[key]) return [];
    return [`${asked ? "wrong" : "touched"}: ${key} ${describe(after[key], before[key], request)}`];
  });
}

/** `load` brings the form onto the page, which must be a new one. The first submission that is accepted decides. */
export async function openForm(
  page: Page,
  { request, expect, submit }: FormTask,
  load: () => Promise<void>,
  accepts?: Site["accepts"],
): Promise<OpenTrial> {
  const controls = Object.keys(expect);
  const latest: Partial<Record<FormEvent["kind"], FormState>> = {};
  let accepted: FormState | undefined;
  let decide = () => {};
  const decided = new Promise<void>((resolve) => {
    decide = resolve;
  });
  const accept = () => {
    accepted ??= latest.sent;
    setTimeout(decide, REPLY_GRACE_MS).unref();
  };
  let answer: Promise<unknown> | undefined;

  await page.exposeFunction("reportForm", ({ kind, state }: FormEvent) => {
    latest[kind] = state;
    if (kind === "sent" && !accepts) accept();
  });
  page.on("request", (posted) => {
    if (!accepts || posted.method() !== "POST") return;
    answer = posted.response().then(
      (response) => {
        if (response && latest.sent && accepts(response)) accept();
        // A refused form must not be credited to a later POST, such as logging out.
        else latest.sent = undefined;
      },
      () => {},
    );
  });
  await page.addInitScript(watchForm, { controls, submit });
  await load();

  const read = () => page.evaluate(() => (window as unknown as WatchedWindow).readForm());
  const { state: before, keys } = await read();
  const wanted = Object.fromEntries(
    controls.map((name, index) => {
      const found = keys[index];
      if (found.length === 1) return [found[0], asState(expect[name])];
      throw new Error(`expect names "${name}", which matches ${found.length} controls; name exactly one.`);
    }),
  );

  async function faults(): Promise<string[]> {
    // The policy may have left the page, or closed it. Reading also lets reports that are on their way arrive.
    const now = await read().catch(() => undefined);
    await answer;
    if (accepted) return fieldFaults(before, accepted, wanted, request);
    const stillThere = now?.keys.some((found) => found.length > 0);
    const last = (stillThere ? now?.state : latest.edited) ?? before;
    const why = latest.attempted ? "the page refused the form" : stillThere ? "still on the form" : "left the form";
    return [`not submitted: ${why}`, ...fieldFaults(before, last, wanted, request)];
  }
  return { request, decided, judge: async () => ({ faults: await faults(), judgedBy: "page" }) };
}
