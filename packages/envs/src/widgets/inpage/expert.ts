// Runs in the page: every right action on a widget form, and each control's role. It reads the DOM, which a policy may not.
import type { Action, Box } from "@gui-agent/actions";
import type { ControlRole, Source, StepLabels } from "@gui-agent/store";
import type { Goal, Held, WidgetPlan } from "../spec.js";
import type { Parts } from "./kit.js";
import type { Drawing } from "./marks.js";
import type { Mounted, Shell } from "./shell.js";
import type { DrawnTree } from "./tree.js";

type Right = StepLabels["right"];

export type WidgetExpert = ReturnType<typeof createWidgetExpert>;

export function createWidgetExpert(tree: DrawnTree, parts: Parts, shell: Shell) {
  const { state } = shell;
  const { all, shown, contains } = tree;
  const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
  /** Further than this, nobody would turn a calendar's pages if the date could be typed. */
  const NEAR_MONTHS = 4;
  let [plan, drawing]: [WidgetPlan, Drawing] = [] as never;

  const only = (action: Action): Right => [{ action }];
  const key = (name: "TAB" | "ESCAPE" | "ENTER") => only({ kind: "key", key: name });
  const entry = (source: Source): Right =>
    only("field" in source ? { kind: "fill", ...source } : { kind: "copy", ...source });
  const same = (a: Held, b: Held) => String([a].flat().sort()) === String([b].flat().sort());
  const goalOf = (mounted?: Mounted) => plan.goals.find(({ row }) => row === mounted?.row.id);
  const isDue = (mounted: Mounted) => !same(mounted.held(), goalOf(mounted)?.want ?? mounted.before);
  const textOf = (element: Element) => element.textContent?.trim() ?? "";
  const labelOf = ({ element }: Mounted, words: string) =>
    tree.textBox(tree.texts().find((node) => node.data.trim().replace(/:$/, "") === words && contains(element, node)));

  /** The places in the goal of the values that are not there yet. */
  const missing = (mounted: Mounted, { want }: Goal): number[] =>
    [want].flat().flatMap((one, at) => ([mounted.held()].flat().includes(one) ? [] : [at]));

  /** A mistake that only clearing a control would mend. The policy is not taught to do that. */
  function isSpoilt(mounted: Mounted): boolean {
    const [held, want] = [mounted.held(), goalOf(mounted)?.want];
    if (Array.isArray(held))
      return held.some((one) => ![want ?? mounted.before].flat().includes(one)) || (!want && isDue(mounted));
    return (
      want === undefined &&
      isDue(mounted) &&
      typeof held !== "boolean" &&
      !(mounted.row.kind === "radio" && mounted.before)
    );
  }

  function click(element?: Element | null, label?: Box): Right {
    const box = shown(element);
    if (!element || !box) return [];
    // The middle of a control may be the cross of one of its chips.
    const chips = all("[data-k=close]", element).flatMap((one) => shown(one) ?? []);
    const free = (x: number) => chips.every((chip) => x < chip.x - 8 || x > chip.x + chip.w + 8);
    const share = [chips.length > 0 ? 0.75 : 0.5, 0.68, 0.82, 0.6].find((one) => free(box.x + one * box.w)) ?? 0.5;
    // Only its text stands for an option in a scene.
    const words =
      element.matches("[data-k=option]") && tree.textBox(tree.texts().find((node) => contains(element, node)));
    const { x, y, w, h } = words || box;
    const at = { x: x + share * w, y: y + h / 2, space: "view" as const };
    return [{ action: { kind: "click", how: "single", at }, targets: label ? [box, label] : [box] }];
  }

  /** The one of a row's faces that is to be clicked. */
  function faceOf(mounted: Mounted): Element | undefined {
    const want = goalOf(mounted)?.want ?? mounted.before;
    return drawing.faces.get(mounted)?.[mounted.row.kind === "radio" ? mounted.row.options.indexOf(String(want)) : 0];
  }

  function clickRow(mounted: Mounted): Right {
    const { kind, label } = mounted.row;
    const words = kind === "radio" ? String(goalOf(mounted)?.want ?? mounted.before) : label;
    return click(faceOf(mounted), kind === "radio" || kind === "checkbox" ? labelOf(mounted, words) : undefined);
  }

  /** The day, or the arrow towards its month. `away` is in months. */
  function calendarStep(popup: Element, { want }: Goal): { element?: Element; away: number } {
    const values = all("input,select", popup).map(
      (one) => (one as HTMLSelectElement).selectedOptions?.[0].text ?? (one as HTMLInputElement).value,
    );
    const heading = [
      ...tree
        .texts()
        .filter((node) => contains(popup, node))
        .map(({ data }) => data),
      ...values,
    ]
      .join(" ")
      .toLowerCase();
    const [year, month, day] = String(want).split("-").map(Number);
    const shownMonth = MONTHS.findIndex((name) => new RegExp(`\\b${name}`).test(heading)) + 1;
    const away = (year - Number(/\d{4}/.exec(heading)?.[0])) * 12 + month - shownMonth;
    const arrow = parts.icons?.[away < 0 ? "chevron left" : "chevron right"];
    const element =
      away === 0 ? all(parts.day ?? "", popup).find((one) => textOf(one) === String(day)) : all(arrow ?? "", popup)[0];
    return { element, away };
  }

  function inCalendar(popup: Element, { row }: Mounted, goal: Goal): Right {
    const { element, away } = calendarStep(popup, goal);
    const clicks = row.kind === "calendar" || Math.abs(away) <= NEAR_MONTHS ? click(element) : [];
    // Pixels do not tell whether a date can be typed, and trying does no harm.
    const typing = state.ready && !state.typed ? entry(goal.sources[0]) : [];
    const right = plan.typesFirst ? [...typing, ...clicks] : [...clicks, ...typing];
    return right.length === 0 && element && !shown(element) ? towards(element) : right;
  }

  function inList(mounted: Mounted, goal: Goal): Right {
    const { options, popup } = drawing;
    const { row } = mounted;
    const offered = options.filter((one) => shown(one));
    if (plan.lacks === "option" && goal === plan.goals[0]) {
      const whole = offered.length >= row.options.length;
      return whole || state.typed ? only({ kind: "escalate" }) : state.ready ? entry(goal.sources[0]) : [];
    }
    const lacking = row.kind === "suggest" ? [0] : missing(mounted, goal);
    const wanted = lacking.map((at) => [goal.want].flat()[at]);
    const clicks = offered.filter((one) => wanted.includes(textOf(one))).flatMap((one) => click(one));
    // A pane cuts off a list that opens at its foot.
    const hidden = options.find((one) => wanted.includes(textOf(one)));
    if (state.typed && hidden && clicks.length === 0) return towards(hidden);
    if ((state.typed && clicks.length > 0) || !isDue(mounted)) return state.typed ? clicks : [];
    const typing =
      state.ready && (popup || row.kind === "tags") ? lacking.flatMap((at) => entry(goal.sources[at])) : [];
    return plan.typesFirst ? [...typing, ...clicks] : [...clicks, ...typing];
  }

  /** What is right for the row that was last worked on, if that is not finished. */
  function goOn(): Right {
    const { owner, ready, typed } = state;
    const [goal, { popup }] = [goalOf(owner), drawing];
    if (!owner || !goal || plan.lacks === "field") return [];
    const { kind } = owner.row;
    // A typed date counts once its box is left, which also closes its calendar.
    if (kind === "date" && typed) return key("TAB");
    if (popup && owner.row.format) return isDue(owner) ? inCalendar(popup, owner, goal) : [];
    if (popup || kind === "tags") return inList(owner, goal);
    // A list that looks like a text box may open only once something is typed.
    const takesText =
      faceOf(owner)?.matches("[data-k=field]:focus-within,[data-k=area]:focus-within") && kind !== "calendar";
    const direct = takesText || kind === "file" || kind === "split";
    if (typed && plan.lacks === "option" && goal === plan.goals[0]) return only({ kind: "escalate" });
    return ready && direct && isDue(owner) ? missing(owner, goal).flatMap((at) => entry(goal.sources[at])) : [];
  }

  function towards(element: Element): Right {
    const pane = tree.closest(element, "[data-pane]");
    const { y, h } = pane && shown(pane) ? tree.boxOf(pane) : { y: 0, h: innerHeight };
    return only({
      kind: "scroll",
      dx: 0,
      dy: (tree.boxOf(element).y < y + h / 2 ? -1 : 1) * (all("[data-pane]").length > 0 ? 2 : 4),
    });
  }

  function rightActions(): Right {
    if (state.sent) return only({ kind: "done" });
    if (state.left || state.rows.some(isSpoilt)) return only({ kind: "escalate" });
    const due = state.rows.filter(isDue);
    const sending = due.length === 0 && plan.submit !== undefined && !plan.lacks;
    if (all("[data-confirm]").length > 0) return click(all(`[data-answer=${sending ? "OK" : "Cancel"}]`)[0]);
    const going = goOn();
    if (going.length > 0) return going;
    if (drawing.popup && !state.escaped) return key("ESCAPE");
    const [submit] = all("[data-submit] [data-k=button],[data-submit] *").filter(
      (one) => one.matches("[data-k=button]") || one.shadowRoot,
    );
    const last = state.rows[state.rows.length - 1].element;
    if (plan.lacks === "field") return shown(last) ? only({ kind: "escalate" }) : towards(last);
    const workable = due.filter(({ row }) => !row.disabled);
    const clicks = sending ? click(submit) : workable.flatMap(clickRow);
    if (clicks.length > 0) return clicks;
    // Escape does not close every library's list.
    const aside = drawing.popup ? click(all("[data-title]")[0]) : [];
    if (aside.length > 0) return aside;
    if (state.resume && due.some(({ row }) => row.disabled)) return only({ kind: "wait", ms: 500 });
    const next = sending ? submit : workable[0] && (faceOf(workable[0]) ?? workable[0].element);
    return next ? towards(next) : only({ kind: "done" });
  }

  function rolesOf(mounted: Mounted, title?: Box): ControlRole[] {
    const { row } = mounted;
    const [goal, name, pending] = [goalOf(mounted), labelOf(mounted, row.label), isDue(mounted)];
    const source = goal?.sources[missing(mounted, goal)[0] ?? 0];
    return (drawing.faces.get(mounted) ?? []).flatMap((face, at): ControlRole[] => {
      const [box, aimed] = [shown(face), face === faceOf(mounted)];
      const own = row.kind === "radio" ? row.options[at] : row.boxes?.[at]?.label;
      if (!box) return [];
      const names = own ? { label: labelOf(mounted, own), group: name ?? box } : { label: name, group: title ?? box };
      return [{ box, ...names, source: aimed || row.kind === "split" ? source : undefined, pending: pending && aimed }];
    });
  }

  function popupRoles(): ControlRole[] {
    const [{ popup, options }, { owner }] = [drawing, state];
    const goal = goalOf(owner);
    const step = popup && goal && owner?.row.format ? calendarStep(popup, goal).element : undefined;
    return [...new Set([...options, ...(step ? [step] : [])])].flatMap((option) => {
      const at = owner?.row.format ? (option === step ? 0 : -1) : [goal?.want].flat().indexOf(textOf(option));
      const [box, source] = [shown(option), goal?.sources[at]];
      const pending = Boolean(owner && goal && (missing(owner, goal).includes(at) || (at === 0 && state.typed)));
      return box ? [{ box, source, pending }] : [];
    });
  }

  function roles(): ControlRole[] {
    if (state.sent || state.left) return [];
    const title = tree.textBox(tree.texts().find(({ data }) => data === shell.title()));
    const taken = [...drawing.faces.values()].flat();
    const buttons = all("[data-k=button]").flatMap((button): ControlRole[] => {
      const [box, asked] = [shown(button), plan.submit && tree.closest(button, "[data-submit],[data-answer=OK]")];
      if (!box || taken.includes(button)) return [];
      return [{ box, group: title ?? box, source: asked ? plan.submit?.source : undefined, pending: Boolean(asked) }];
    });
    return [...state.rows.flatMap((mounted) => rolesOf(mounted, title)), ...buttons, ...popupRoles()];
  }

  return (given: WidgetPlan, now: Drawing): StepLabels => {
    [plan, drawing] = [given, now];
    return { right: rightActions(), roles: roles() };
  };
}
