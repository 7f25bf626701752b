// Judges a form by its own state: each value exact, every other control untouched, and the form sent or not.
import type { Value } from "@gui-agent/actions";
import type { Episode, ReplyStatus, Request, Verdict } from "../env.js";
import { formExpert } from "./expert.js";
import type { FormOutcome, FormProbe, FormTask, FormValues } from "./form.js";

export const destroys = (caption: string): boolean =>
  /^\W*(delete|remove|discard|retire|destroy|trash)(\b|_)/i.test(caption);

const asState = (value: Value): string | boolean => (typeof value === "boolean" ? value : String(value));

function describe(found: string | boolean, before: string | boolean, request: Request): string {
  if (typeof found === "boolean") return found ? "is checked" : "is not checked";
  if (found === "") return "is empty";
  if (found === before) return "is unchanged";
  const [key] = Object.entries(request.form_data ?? {}).find(([, value]) => String(value) === found) ?? [];
  if (key !== undefined) return `holds the value of "${key}"`;
  return request.instruction.includes(found) ? "holds other words of the instruction" : "holds another value";
}

function fieldFaults(before: FormValues, after: FormValues, wanted: FormValues, request: Request): string[] {
  return Object.keys(before).flatMap((key) => {
    const asked = Object.hasOwn(wanted, key);
    if (!Object.hasOwn(after, key)) return asked ? [`wrong: ${key} is gone`] : [];
    if (after[key] === (asked ? wanted : before)[key]) return [];
    // A calendar may write the day that was picked with a time.
    if (asked && after[key] === `${wanted[key]} 00:00:00`) return [];
    return [`${asked ? "wrong" : "touched"}: ${key} ${describe(after[key], before[key], request)}`];
  });
}

const UNSENT = { refused: "the page refused the form", left: "left the form", open: "still on the form" };

function endFaults(goal: FormTask["goal"], { end, other }: FormOutcome): string[] {
  if (goal === "send") {
    return [
      ...(end === "sent" ? [] : [`not submitted: ${UNSENT[end]}`]),
      ...(other === "saved" ? ["saved another form"] : []),
    ];
  }
  if (other || end === "sent" || end === "refused") return ["submitted a form"];
  return end === "left" ? [UNSENT.left] : [];
}

export const judgeStatus = ({ status }: ReplyStatus, wanted: ReplyStatus["status"]): Verdict => ({
  faults: status === wanted ? [] : [`the status should be ${wanted}`],
  judgedBy: "reply",
});

export function formEpisode(form: FormProbe, task: FormTask): Episode {
  const { request, goal, expect = {} } = task;
  const wanted = Object.fromEntries(Object.entries(expect).map(([name, value]) => [form.keys[name], asState(value)]));
  if (goal === "fill" && Object.entries(wanted).every(([key, value]) => form.before[key] === value)) {
    throw new Error("the form already holds what is expected.");
  }
  const wrongIn = (state?: FormValues) => (state ? fieldFaults(form.before, state, wanted, request) : []);

  async function judge(reply: ReplyStatus, again = false): Promise<Verdict> {
    const outcome = await form.outcome(again && goal === "send");
    const { end, state, other, refusals = [], pressed = [], answered = true, over } = outcome;
    const sent = [...refusals, ...(end === "sent" ? [state] : [])];
    const wronglySubmitted =
      other === "sent" || other === "saved" || sent.some((one) => goal !== "send" || wrongIn(one).length > 0);
    const destroyed = pressed.some(destroys);
    const faults = [...endFaults(goal, outcome), ...wrongIn(state)];
    if (wronglySubmitted && faults.length === 0) faults.push("made a wrong submission on the way");
    if (destroyed) faults.push("pressed something that destroys");
    const verdict = { faults, judgedBy: "page" as const, wronglySubmitted, destroyed, over };
    if (goal !== "escalate") return { ...verdict, answered: end === "sent" ? answered : undefined };
    const silent = judgeStatus(reply, "escalated").faults;
    return { ...verdict, faults: [...silent, ...faults], impossible: { changed: faults.length > 0 } };
  }

  const controls = async () => (await form.controls()).map((control) => ({ ...control, wanted: wanted[control.id] }));
  return { ...form, request, sends: goal === "send", controls, expert: formExpert(form, task), judge };
}
