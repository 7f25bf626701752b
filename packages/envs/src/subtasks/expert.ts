// The expert for subtasks: from a program's description and its state, every right action and each control's role.
import { type Action, type Box, centre } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";
import type { ControlRole, StepLabels } from "@gui-agent/store";
import { type Goal, standingOf } from "./goals.js";
import type { Outline, Report, Widget } from "./program.js";

type Right = StepLabels["right"];
type How = "single" | "double" | "right";
/** The next thing to click, and others that do the same. */
type Move = { widgets: Widget[]; how: How; arrived: boolean };

const TALL_PANE = 560;
const CONTROLS: Widget["type"][] = ["button", "item", "tab", "node", "tick", "field", "editor"];
/** How often the expert errs on purpose: at any step, where the task does not say which menu or tab to open, and by one click for two. */
const SLIPS = { any: 0.07, unnamed: 0.45, single: 0.3 };

const only = (action: Action): Right => [{ action }];
const pointAt = (box: Box) => ({ ...centre(box), space: "view" as const });

export class Expert {
  private readonly open: Goal[];
  private readonly spoilt: boolean;

  constructor(
    private readonly outline: Outline,
    private readonly goals: Goal[],
    private readonly report: Report,
  ) {
    const { open, strays, touched } = standingOf(goals, outline, report);
    const undone = touched.map((id): Goal => ({ do: "set", id, value: outline.get(id).value ?? "", sources: {} }));
    this.open = [...undone, ...open];
    // Nothing can type a field's first value back.
    this.spoilt = strays.length > 0 || touched.some((id) => ["field", "editor"].includes(outline.get(id).type));
  }

  labels = (): StepLabels => ({ right: this.right(), roles: this.roles() });

  /** A harmless mistake, now and then: another menu or tab, a scroll, or a tick that can be put back. */
  slip(r: Random, [{ action }]: Right): Action | undefined {
    const [goal] = this.open;
    if (!goal?.id || (action.kind !== "click" && action.kind !== "scroll") || this.report.held) return undefined;
    const { widgets, arrived } = this.moveTo(goal, goal.id);
    const [next] = widgets;
    const tried = new Set(this.report.inputs.map(({ id }) => id));
    if (action.kind === "click" && action.how === "double" && !tried.has(next.id) && r.chance(SLIPS.single))
      return { ...action, how: "single" };
    const unnamed = !arrived && next.type === "tab" && !goal.sources[next.id];
    if (!r.chance(unnamed ? SLIPS.unnamed : SLIPS.any)) return undefined;
    // There may be no way back from a page that a link leads to.
    const leads = ({ menu, shows, noun }: Widget) =>
      menu || (shows && noun !== "page" && !this.report.open.includes(shows));
    const alike = (one: Widget) =>
      one.type === next.type && one.look === next.look && one !== next && !tried.has(one.id);
    const ticks = next.type === "tick" && r.chance(0.3);
    const wrong = this.outline.find(
      (one) => alike(one) && (ticks || leads(one)) && this.isFree(one) && this.boxOf(one),
    );
    if (wrong.length > 0) return this.click(r.pick(wrong))[0].action;
    return this.menus().length > 0 || this.report.dialog
      ? undefined
      : { kind: "scroll", dx: 0, dy: r.pick([4, 4, -4]) };
  }

  private boxOf(widget?: Widget | string): Box | undefined {
    const { type, id, label } =
      typeof widget === "string" ? this.outline.get(widget) : (widget ?? ({} as Partial<Widget>));
    return this.report.places[(type === "row" ? label : id) ?? ""]?.box;
  }

  private menus = (): string[] => this.report.open.filter((id) => this.outline.get(id).type === "menu");

  /** Whether a click would reach it, and not only close a menu or meet a dialog's shade. */
  private isFree({ id }: Widget): boolean {
    if (this.menus().length > 0) return this.outline.within(id, "menu") !== undefined;
    return this.outline.within(id, "dialog")?.id === this.report.dialog?.id;
  }

  private click(widget: Widget, how: How = "single"): Right {
    const box = this.boxOf(widget);
    const label =
      widget.type === "tick" && widget.label && this.outline.get(widget.label).of
        ? this.boxOf(widget.label)
        : undefined;
    return box ? [{ action: { kind: "click", how, at: pointAt(box) }, targets: label ? [box, label] : [box] }] : [];
  }

  private isOpen(cover: Widget, { opener }: Goal): boolean {
    const { open, dialog } = this.report;
    // The panes of a page that is not shown may not be reported. They will come up as they began.
    const beside = cover.type === "pane" ? (this.outline.around(cover.id)[0].children ?? []) : [];
    if (beside.length > 0 && !beside.some(({ id }) => open.includes(id))) return cover.open === true;
    return open.includes(cover.id) && (cover.type !== "dialog" || dialog?.opener === opener);
  }

  /** A list is turned page by page, since nothing shows which page has the row. */
  private turnTo(page: Widget): Widget[] {
    const pages = this.outline.around(page.id)[0].children ?? [];
    const now = pages.findIndex(({ id }) => this.report.open.includes(id));
    const next = pages[now + Math.sign(pages.indexOf(page) - now)];
    return this.outline.find(({ shows }) => shows === next.id, pages[now]).reverse();
  }

  private moveTo(goal: Goal, id: string, how: How = "single", arrived = true): Move {
    const { outline, report } = this;
    const cover = outline.covers(id).find((one) => !this.isOpen(one, goal));
    if (!cover) return { widgets: [outline.get(id)], how, arrived };
    // Nothing leads back to a dialog from which another was opened.
    const way = id === goal.opener ? undefined : goal.opener;
    if (cover.type === "dialog") return this.moveTo(goal, way ?? outline.all[0].widget.id, "single", false);
    if (cover.look === "page") return { widgets: this.turnTo(cover), how: "single", arrived: false };
    if (cover.type === "node") {
      // In some trees a click on the label only selects it.
      const arrow = cover.children?.slice(0, 1) ?? [];
      const tried = report.inputs.at(-1)?.id === cover.id;
      return { widgets: tried ? arrow : [cover, ...arrow], how: "single", arrived: false };
    }
    const opener = outline.openerOf(cover);
    return this.moveTo(goal, opener.widget.id, opener.how, false);
  }

  private scroll(side: number): Right {
    const { reached, height } = this.report.scroll;
    if (reached) return only({ kind: "scroll", dx: 0, dy: side * (height > TALL_PANE ? 4 : 2) });
    // The wheel turns what is under the pointer, and only a click moves that.
    const inert = this.outline.find(
      (one) => one.type === "text" && !one.of && this.boxOf(one) && this.outline.within(one.id, "main"),
    );
    return inert.slice(0, 1).flatMap((one) => this.click(one));
  }

  /** Clears away a menu or a dialog that is in the way of `widget`, or of a key. */
  private clearing(widget?: Widget): Right | undefined {
    const { outline, report } = this;
    if (widget && this.isFree(widget)) return undefined;
    if (this.menus().length > 0) return only({ kind: "key", key: "ESCAPE" });
    if (!report.dialog) return undefined;
    return outline
      .find(({ effect }) => effect?.ends === "cancel", outline.get(report.dialog.id))
      .flatMap((one) => this.click(one));
  }

  /** The widget whose click meets a goal. */
  private targetOf(goal: Goal): string | undefined {
    if (goal.do === "press" && this.report.held) return goal.to;
    if (goal.do !== "set") return goal.id;
    return this.outline.get(goal.id).menu?.children?.find(({ text }) => text === goal.value)?.id ?? goal.id;
  }

  private towards(goal: Goal): Right {
    const { report, outline } = this;
    const id = this.targetOf(goal);
    const ending = only(goal.do === "key" ? { kind: "key", key: goal.key } : { kind: "escalate" });
    if (!id) return (goal.do === "key" && this.clearing()) || ending;
    if (report.typing === id && goal.do === "key") return ending;
    if (report.typing === id && goal.do === "set") {
      const source = goal.sources[id];
      // A field that had the focus by itself may as well be clicked first.
      const unclicked = outline.get(id).type === "field" && !report.inputs.some((input) => input.id === id);
      const typing = only("field" in source ? { kind: "fill", ...source } : { kind: "copy", ...source });
      return [...typing, ...(unclicked ? this.click(outline.get(id)) : [])];
    }
    const { widgets, how, arrived } = this.moveTo(
      goal,
      id,
      goal.do === "press" && goal.how !== "drag" ? goal.how : "single",
    );
    const [next] = widgets;
    const clearing = this.clearing(next);
    if (clearing) return clearing;
    const box = widgets.map((one) => this.boxOf(one)).find(Boolean);
    const side = report.places[(next.type === "row" && next.label) || next.id]?.side;
    if (!box) return side ? this.scroll(side) : [];
    if (arrived && goal.do === "give up") return goal.toEnd && report.scroll.more ? this.scroll(1) : ending;
    if (arrived && goal.do === "press" && goal.how === "drag")
      return [{ action: { kind: "drag", phase: report.held ? "end" : "start", at: pointAt(box) }, targets: [box] }];
    if (arrived && next.effect?.ends === "cancel")
      return outline
        .find(({ effect }) => effect?.ends === "cancel", outline.within(id, "dialog"))
        .flatMap((one) => this.click(one));
    return widgets.flatMap((one) => this.click(one, how));
  }

  private right(): Right {
    const [goal] = this.open;
    if (this.spoilt) return only({ kind: "escalate" });
    if (!goal) return only({ kind: "done" });
    // Values that follow each other may be set in any order, so one in sight comes before a scroll.
    const end = this.open.findIndex((one) => one.do !== "set");
    const due = goal.do === "set" ? this.open.slice(0, end < 0 ? undefined : end) : [goal];
    const ways = due.map((one) => this.towards(one));
    const typing = ways.find(([first]) => first?.action.kind === "fill" || first?.action.kind === "copy");
    const inSight = due.flatMap((one, at) =>
      ways[at][0]?.action.kind === "click" && this.boxOf(this.targetOf(one)) ? ways[at] : [],
    );
    const menuOpen = this.menus().length > 0 && inSight.length === 0;
    const right = typing ?? (inSight.length > 0 && !menuOpen ? inSight : ways[0]);
    return right.length > 0 ? right : only({ kind: "escalate" });
  }

  private roles(): ControlRole[] {
    const { outline, report } = this;
    const pending = new Set<string>();
    for (const goal of this.spoilt ? [] : this.open) {
      const id = this.targetOf(goal);
      if (!id || goal.do === "give up") continue;
      const shut = [id, goal.opener].flatMap((one, at) =>
        one && (at === 0 || report.dialog?.opener !== one)
          ? [
              one,
              ...outline
                .covers(one)
                .filter((cover) => cover.type !== "dialog" && cover.look !== "page" && !this.isOpen(cover, goal))
                .map((cover) => outline.openerOf(cover).widget.id),
            ]
          : [],
      );
      for (const one of shut) pending.add(one);
    }
    const naming = [...this.open, ...this.goals];
    return outline.all.flatMap(({ widget }): ControlRole[] => {
      const { id } = widget;
      const source = naming.find(({ sources }) => sources[id])?.sources[id];
      const box = this.boxOf(widget);
      if (!box || !(CONTROLS.includes(widget.type) || (widget.type === "row" && (source || pending.has(id)))))
        return [];
      const listed = widget.type === "item" || widget.type === "row";
      const holder = outline.within(id, "row", "card")?.label;
      const group = listed ? undefined : (this.boxOf(holder) ?? box);
      return [{ box, label: listed ? undefined : this.boxOf(widget.label), group, source, pending: pending.has(id) }];
    });
  }
}
