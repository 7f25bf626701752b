// Judges a form by its own state: each value exact, every other control untouched, and the form sent or not.
import type { Value } from "@gui-agent/actions";
import type { Episode, Reply, Request, Verdict } from "../env.js";
import type { FormOutcome, FormProbe, FormState } from "./form.js";

/** To fill in and send; to fill in and not send; or, where the task cannot be done, to touch nothing and say so. */
export type Goal = "send" | "fill" | "escalate";

export type FormTask = { request: Request; goal: Goal; expect?: Record<string, Value> };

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

const UNSENT = { refused: "the page refused the form", left: "left the form", open: "still on the form" };

function endFaults(goal: Goal, { end, other }: FormOutcome): string[] {
  if (goal === "send") {
    return [
      ...(end === "sent" ? [] : [`not submitted: ${UNSENT[end]}`]),
      ...(other === "saved" ? ["saved another form"] : []),
    ];
  }
  if (other || end === "sent" || end === "refused") return ["submitted a form"];
  return end === "left" ? [UNSENT.left] : [];
}

export const judgeStatus = ({ status }: Reply, wanted: Reply["status"]): Verdict => ({
  faults: status === wanted ? [] : [`the status should be ${wanted}`],
  judgedBy: "reply",
});

export function formEpisode(form: FormProbe, { request, goal, expect = {} }: FormTask): Episode {
  const wanted = Object.fromEntries(Object.entries(expect).map(([name, value]) => [form.keys[name], asState(value)]));
  if (goal === "fill" && Object.entries(wanted).every(([key, value]) => form.before[key] === value)) {
    throw new Error("the form already holds what is expected.");
  }
  async function judge(reply: Reply): Promise<Verdict> {
    const outcome = await form.outcome();
    const faults = [...endFaults(goal, outcome), ...fieldFaults(form.before, outcome.state, wanted, request)];
    if (goal !== "escalate") return { faults, judgedBy: "page" };
    const silent = judgeStatus(reply, "escalated").faults;
    return { faults: [...silent, ...faults], judgedBy: "page", impossible: { changed: faults.length > 0 } };
  }
  return { ...form, request, judge };
}
