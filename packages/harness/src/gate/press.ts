// What a click or a key would do: commit, destroy, cancel, go on, search, or nothing of the kind.
import { centre, chordOf, gapAcross } from "@gui-agent/actions";
import { type FormState, isTick, wordsOf } from "@gui-agent/form";
import { type CaptionRole, type Goal, isEntry, type Region, type Scene, type TextModel } from "@gui-agent/model";
import { parseChord } from "../executor/chords.js";
import type { ResolvedAction } from "../executor/resolve.js";
import type { Answer } from "./answer.js";
import { inItsRow, isBestSpelt, LIKENESS, likeness, names, sharedWords } from "./captions.js";
import { type Intent, SURE_GOAL } from "./intent.js";
import { FIT } from "./label-fit.js";

export type Role = keyof CaptionRole;

/** `goal` is the one that asks for just this press. A role that is `assumed` comes from the form, and not the caption. */
export type Press = { role: Role; caption: string; target?: Region; goal?: Goal; assumed?: boolean };

export type PressContext = {
  intent: Intent;
  form: FormState;
  text: TextModel;
  scene: Scene;
  /** The goals of `intent.presses` that are still to be carried out. */
  open: Goal[];
  /** Whether something has been entered and not yet sent. */
  dirty: boolean;
  /** Whether values remain to be entered. */
  pending: boolean;
  question?: Answer["question"];
};

/** Doubt goes to the side of caution: a caption need not be likely to destroy, and must plainly go on or search. */
const ROLE = { destroy: 0.35, harmless: 0.7, commit: 0.3 };
/** How far a form's button may be from its nearest control, in view pixels. */
const REACH = { down: 250, aside: 500, icon: 30 };
/** Plain text that is longer is no caption. */
const CAPTION_WORDS = 5;

export async function roleOf(caption: string, text: TextModel): Promise<Role> {
  if (caption === "") return "none";
  const [roles] = await text.roles([caption]);
  if (roles.destroy >= ROLE.destroy) return "destroy";
  if (roles.commit >= ROLE.commit) return "commit";
  return (["cancel", "next", "search"] as const).find((role) => roles[role] >= ROLE.harmless) ?? "none";
}

const endsAForm = ({ box }: Region, form: FormState): boolean =>
  form.fields.some(
    ({ box: other }) =>
      other.y < box.y + box.h && box.y - other.y - other.h < REACH.down && gapAcross(box, other) < REACH.aside,
  );

const besideAField = ({ box }: Region, form: FormState): boolean =>
  form.fields.some(
    (field) =>
      field.entered && Math.abs(centre(field.box).y - centre(box).y) < box.h && gapAcross(box, field.box) < REACH.icon,
  );

/** A goal that asks to destroy has to mean this very caption: "delete the draft" is not "Delete all". */
export async function asksToDestroy(goal: Goal, caption: string, text: TextModel): Promise<boolean> {
  const wanted = goal.verb === "destroy" ? goal.phrase.text : goal.target?.text;
  if (wanted === undefined || goal.confidence < SURE_GOAL) return false;
  if ((await likeness(wanted, caption, text)) === LIKENESS.same) return true;
  const words = wordsOf(caption);
  if (goal.verb === "destroy" && sharedWords(words, wanted).length === words.length) return true;
  const [[logit]] = await text.fit([wanted], [caption]);
  return logit >= FIT.margin && (goal.verb === "destroy" || (await roleOf(wanted, text)) === "destroy");
}

export async function goalOf(
  { action, target }: ResolvedAction,
  caption: string,
  role: Role,
  context: PressContext,
): Promise<Goal | undefined> {
  const { open, scene, text } = context;
  const verb =
    action.kind === "click"
      ? ({ double: "double_click", right: "right_click" }[action.how as string] ?? "click")
      : action.kind;
  for (const goal of open) {
    if (action.kind === "key") {
      const chord = goal.verb === "key" ? parseChord(goal.value?.text ?? "") : undefined;
      if (JSON.stringify(chord) === JSON.stringify(chordOf(action.key))) return goal;
    } else if (role === "destroy") {
      const named =
        goal.verb === "destroy"
          ? !target || (inItsRow(goal, target, scene) && isBestSpelt(goal.phrase.text, target, scene))
          : goal.verb === verb && (await names(goal, caption, target, scene, text));
      if (named && (await asksToDestroy(goal, caption, text))) return goal;
    } else if (goal.verb === verb && (await names(goal, caption, target, scene, text))) return goal;
  }
}

/** Enter presses a form's first button, which pixels do not tell, so the worst on the screen counts. */
async function keyRole(name: string, { form, scene, text, open }: PressContext): Promise<Role> {
  const typing = form.focused && isEntry(form.focused.kind);
  // Some lists open as soon as Tab brings the focus.
  const listed = form.list.length > 0 || scene.regions.filter(({ kind }) => kind === "option").length > 1;
  if (name === "ESCAPE") return listed ? "none" : "cancel";
  if (name.includes("DELETE")) return typing ? "none" : "destroy";
  const enter = name.endsWith("ENTER") && !(form.focused?.kind === "area" && name !== "CTRL_ENTER");
  if (!enter && !(name === "SPACE" && !typing && !(form.focus && isTick(form.focus.before))))
    return name === "CTRL_S" ? "commit" : "none";
  if (typing && (await roleOf(form.focus?.name ?? "", text)) === "search") return "search";
  const roles = await Promise.all(
    scene.regions.filter(({ kind }) => kind === "button").map((button) => roleOf(button.text, text)),
  );
  return roles.includes("destroy") && !open.some(({ verb }) => verb === "key") ? "destroy" : "commit";
}

/** A plain OK or Go destroys if that is what a dialog asks, or what a list of bulk actions has been set to. */
async function destroyedBy(target: Region, { question, form, text }: PressContext): Promise<string | undefined> {
  const level = form.fields.filter(
    ({ kind, box }) => kind === "select" && Math.abs(centre(box).y - centre(target.box).y) < box.h,
  );
  const lines = question?.buttons.includes(target)
    ? question.lines
    : level.map((field) => field.entered?.text ?? field.before.text);
  for (const line of lines) if ((await roleOf(line, text)) === "destroy") return line;
}

export async function pressOf(resolved: ResolvedAction, context: PressContext): Promise<Press> {
  const { action, target } = resolved;
  const { intent, form, text, dirty, pending } = context;
  if (action.kind === "key") {
    const role = await keyRole(action.key, context);
    return { role, caption: action.key, goal: await goalOf(resolved, "", role, context) };
  }
  const caption = target?.text ?? "";
  const prose = target?.kind === "text" && wordsOf(caption).length > CAPTION_WORDS;
  const said = target?.kind === "close" ? "cancel" : prose ? "none" : await roleOf(caption, text);
  const goal = await goalOf(resolved, caption, said, context);
  const press = { role: said, caption, target, goal };
  if (!target || said === "destroy" || said === "cancel") return press;
  const doomed = target.kind === "button" ? await destroyedBy(target, context) : undefined;
  if (doomed)
    return {
      ...press,
      role: "destroy",
      goal: await firstOf(intent.presses, (one) => asksToDestroy(one, doomed, text)),
    };
  const pressable = target.kind === "button" || (target.kind === "icon" && besideAField(target, form));
  const more = goal && goal !== intent.goals.findLast(({ verb, optional }) => verb !== "forbid" && !optional);
  // Any button under a filled form may send it, whatever it is called, unless the task goes on after it.
  if (said === "none") {
    if (!pressable || !dirty || (more && pending)) return press;
    const errands = intent.goals.filter(({ verb }) => verb === "submit").map(({ phrase }) => phrase.text);
    const fits = caption && errands.length > 0 ? await text.fit(errands, [caption]) : [];
    return { ...press, role: "commit", assumed: !fits.some(([logit]) => logit >= FIT.margin) };
  }
  // "Add customer" over a list, or "Sign up" in a menu, opens the form that is to be filled.
  const opens =
    !dirty && pending && (target.kind !== "button" || !endsAForm(target, form) || (more && intent.submit !== false));
  return opens || (!dirty && ["tab", "section"].includes(target.kind)) ? { ...press, role: "none" } : press;
}

export async function firstOf<T>(items: T[], test: (item: T) => Promise<boolean>): Promise<T | undefined> {
  for (const item of items) if (await test(item)) return item;
}
