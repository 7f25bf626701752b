// What a click or a key would do: commit, destroy, cancel, go on, search, or nothing of the kind.
import { centre, gapAcross } from "@gui-agent/actions";
import { type FieldState, type FormState, isTick, showsPlaceholder, wordsOf } from "@gui-agent/form";
import { type Goal, isEntry, isLine, type Region, type TextModel } from "@gui-agent/model";
import type { ResolvedAction } from "../executor/resolve.js";
import { type Asking, askingOf, asksToDestroy, goalOf } from "./asking.js";
import { names } from "./captions.js";
import { onlyLeads } from "./icon-names.js";
import { FIT } from "./label-fit.js";
import { subjectOf } from "./loose-goals.js";
import type { PressContext } from "./press-context.js";
import { firstOf, type Role, roleOf } from "./role.js";
import { keySpans, overlaps } from "./spans.js";

/** `goal` is the one that asks for just this press. A role that is `assumed` comes from the form, and not the caption. */
export type Press = Partial<Asking> & { role: Role; caption: string; target?: Region; assumed?: boolean };

/** How far a form's button may be from its nearest control, in view pixels. */
const REACH = { down: 250, aside: 500, icon: 30 };
/** Plain text that is longer is no caption. */
const CAPTION_WORDS = 5;

/** By its label, or by the placeholder that it had. */
export async function isSearchBox(field: FieldState | undefined, text: TextModel): Promise<boolean> {
  const captions = field ? [field.name, showsPlaceholder(field.before) ? field.before.text : ""] : [];
  return (await firstOf(captions, async (caption) => (await roleOf(caption, text)) === "search")) !== undefined;
}

/** A list's search box is no form. A switch may be at the far end of its row. */
async function endsAForm({ box }: Region, { form, text }: PressContext): Promise<boolean> {
  const over = form.fields.filter(
    ({ box: other, kind }) =>
      other.y < box.y + box.h &&
      box.y - other.y - other.h < REACH.down &&
      (gapAcross(box, other) < REACH.aside || (kind === "checkbox" && other.x > box.x)),
  );
  return (await firstOf(over, async (field) => !(await isSearchBox(field, text)))) !== undefined;
}

const besideAField = ({ box }: Region, form: FormState): boolean =>
  form.fields.some(
    (field) =>
      field.entered && Math.abs(centre(field.box).y - centre(box).y) < box.h && gapAcross(box, field.box) < REACH.icon,
  );

/** Enter presses a form's first button, which pixels do not tell, so the worst on the screen counts. */
async function keyRole(name: string, { form, scene, text, open, menu }: PressContext): Promise<Role> {
  const typing = form.focused && isEntry(form.focused.kind);
  // Some lists open as soon as Tab brings the focus.
  const listed = form.list.length + menu.length > 0 || scene.regions.filter(({ kind }) => kind === "option").length > 1;
  if (name === "ESCAPE") return listed ? "none" : "cancel";
  // A box that only looks focused is no proof that a selected file or row would be spared.
  if (name.includes("DELETE")) return typing && form.focus ? "none" : "destroy";
  const enter = name.endsWith("ENTER") && !(form.focused?.kind === "area" && name !== "CTRL_ENTER");
  if (!enter && !(name === "SPACE" && !typing && !(form.focus && isTick(form.focus.before))))
    return name === "CTRL_S" ? "commit" : "none";
  if (typing && (await isSearchBox(form.focus, text))) return "search";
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

/** Whether an arrow stands at the end of a menu's item. */
export const hasSubmenu = ({ box }: Region, { scene }: Pick<PressContext, "scene">): boolean =>
  scene.regions.some(
    (one) =>
      one.kind === "icon" &&
      /^(|chevron right|play)$/.test(one.text) &&
      Math.abs(centre(one.box).y - centre(box).y) < box.h / 2 &&
      one.box.x > box.x &&
      gapAcross(one.box, box) < REACH.down,
  );

/** What its caption says that a press does. Words that are read or pointed at are no commands. */
async function captionRole({ action, target }: ResolvedAction, { text, dirty }: PressContext): Promise<Role> {
  if (!target || (target.named && onlyLeads(target))) return "none";
  if (target.kind === "close") return "cancel";
  if (action.kind === "click" && (action.how === "right" || (action.how === "double" && isLine(target.kind))))
    return "none";
  if (target.kind === "text" && wordsOf(target.text).length > CAPTION_WORDS) return "none";
  const role = await roleOf(target.text, text);
  if (role === "commit" && !dirty && target.kind === "text") return "none";
  // A menu's item that ends in dots only opens a dialog.
  return role === "commit" && !dirty && target.kind === "option" && /\.\.$|…$/.test(target.text) ? "none" : role;
}

/** A drag has carried out its goal only once it ends on the place that the goal names. */
async function dragOf(resolved: ResolvedAction, ending: boolean, context: PressContext): Promise<Press> {
  const { target } = resolved;
  const caption = target?.text ?? "";
  // To drag "the handle of X" is not to drag X.
  const isOfPart = ({ target: thing }: Goal) =>
    /\bof (the )?\W?$/i.test(context.intent.instruction.slice(0, thing?.start ?? 0).slice(-9));
  const drags = context.open.filter((goal) => goal.verb === "drag" && !isOfPart(goal));
  const goal = await firstOf(drags, (one) =>
    names({ ...one, target: ending ? one.where : one.target }, caption, target, context),
  );
  const role = ending && (await roleOf(caption, context.text)) === "destroy" ? "destroy" : "none";
  return { role, caption, target, goal: ending ? goal : undefined, spoken: goal !== undefined };
}

export async function pressOf(resolved: ResolvedAction, context: PressContext): Promise<Press> {
  const { action, target } = resolved;
  const { intent, form, text, dirty, open, faults } = context;
  if (action.kind === "key") {
    const role = await keyRole(action.key, context);
    const goal = await goalOf(resolved, "", role, context);
    // The tagger may make a goal of each key of a chord.
    const chord = keySpans(action.key, intent.instruction).find((span) => goal && overlaps(span, goal.phrase));
    const covers = open.filter((one) => one !== goal && chord && overlaps(one.phrase, chord));
    return { role, caption: action.key, goal, covers };
  }
  if (action.kind === "drag") return dragOf(resolved, action.phase === "end", context);
  const caption = target?.text ?? "";
  const said = await captionRole(resolved, context);
  const asking = await askingOf(resolved, said, context);
  const { goal, covers } = asking;
  const press = { role: said, caption, target, ...asking };
  const pending = faults.some(({ entry }) => entry && !(entry.goal && [goal, ...covers].includes(entry.goal)));
  if (!target || said === "destroy" || said === "cancel") return press;
  const doomed = target.kind === "button" ? await destroyedBy(target, context) : undefined;
  if (doomed)
    return {
      ...press,
      role: "destroy",
      covers: goal ? [goal, ...covers] : covers,
      goal: await firstOf(intent.presses, (one) => asksToDestroy(one, doomed, text)),
    };
  // Whatever carries out an errand is what sends it.
  const listed = target.kind === "option" && form.focus?.kind === "select";
  if (goal?.verb === "submit" && !pending && !listed) return { ...press, role: "commit" };
  // A list's Next only turns its page, and a menu that is named on the way only opens.
  const ahead = !dirty && !goal && (open.length > 0 || subjectOf(undefined, context) !== undefined);
  const onTheWay = asking.spoken && isLine(target.kind) && !pending && intent.submit !== false;
  if ((ahead && (said === "next" || onTheWay)) || (!dirty && target.kind === "option" && hasSubmenu(target, context)))
    return { ...press, role: "none" };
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
    !dirty &&
    pending &&
    (target.kind !== "button" || !(await endsAForm(target, context)) || (more && intent.submit !== false));
  return opens || (!dirty && ["tab", "section"].includes(target.kind)) ? { ...press, role: "none" } : press;
}
