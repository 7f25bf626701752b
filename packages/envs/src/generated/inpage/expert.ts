// Runs in the page: every right action in its present state. It reads the DOM, which a policy may not.
import type { Action, Box } from "@gui-agent/actions";
import type { ControlRole, Source, StepLabels } from "@gui-agent/store";
import type { PageGoal } from "../plan.js";
import type { Behaviour } from "./behaviour.js";
import type { Visibility } from "./visibility.js";

type Right = StepLabels["right"];

export function createExpert(visibility: Visibility, page: Behaviour): () => StepLabels {
  const { state, byId, all } = page;
  const face = (element: HTMLElement): HTMLElement =>
    element.matches("input[hidden]") ? (element.parentElement as HTMLElement) : element;
  const named = (attribute: string, id?: string) =>
    id ? visibility.shown(document.querySelector(`[${attribute}="${id}"]`)) : undefined;
  const only = (action: Action): Right => [{ action }];
  const scroll = (dy: number): Right => only({ kind: "scroll", dx: 0, dy });

  function click(element: HTMLElement, how: "single" | "ctrl" = "single"): Right {
    const box = visibility.shown(face(element));
    if (!box) return [];
    const label = element.matches("[type=checkbox],[type=radio]") ? named("data-names", element.id) : undefined;
    const at = { x: box.x + box.w / 2, y: box.y + box.h / 2, space: "view" as const };
    return [{ action: { kind: "click", how, at }, targets: label ? [box, label] : [box] }];
  }

  const type = ([source]: Source[]): Right =>
    only("field" in source ? { kind: "fill", field: source.field } : { kind: "copy", ...source });

  function listActions(goal: PageGoal): Right {
    const list = byId(goal.ids[0]) as HTMLSelectElement;
    const wanted = goal.want as string[];
    const chosen = [...list.selectedOptions];
    const keep = chosen.length > 0 && chosen.every(({ text }) => wanted.includes(text));
    const missing = [...list.options].filter((option) => wanted.includes(option.text) && !(keep && option.selected));
    const clicks = missing.flatMap((option) => click(option, keep ? "ctrl" : "single"));
    if (clicks.length || !visibility.shown(list)) return clicks;
    const { x, y, w, h } = visibility.boxOf(list);
    const { pointer } = state;
    if (pointer.x < x || pointer.x > x + w || pointer.y < y || pointer.y > y + h) return click(list);
    const offset = visibility.boxOf(missing[0]).y - y;
    // A notch can jump over an option, and then only typing its name reaches it.
    return list.scrollTop > 0 && offset < 0
      ? type([goal.sources[wanted.indexOf(missing[0].text)]])
      : scroll(offset < 0 ? -1 : 1);
  }

  function menuActions(owner: HTMLElement, items: HTMLElement[], due: PageGoal[]): Right {
    const goal = due.find(({ ids }) => ids[0] === owner.id);
    if (!goal) return only({ kind: "key", key: "ESCAPE" });
    const clicks = items.filter((item) => item.textContent === goal.want).flatMap((item) => click(item));
    return owner.matches("select") || clicks.length === 0 ? [...clicks, ...type(goal.sources)] : clicks;
  }

  function pageScroll(direction: number): Right {
    return scroll(direction * (innerHeight > 560 ? 4 : 2));
  }

  function rightActions(): Right {
    if (state.resume) return only({ kind: "wait", ms: 500 });
    if (state.finished) return only({ kind: state.plan.outcome === "refused" ? "escalate" : "done" });
    for (const way of ["[data-preferred]", "[data-dismiss]"]) {
      const dismissals = all(`[data-interrupts] ${way}`).flatMap((element) => click(element));
      if (dismissals.length) return dismissals;
    }
    const due = page.due();
    const open = state.menu?.owner ?? document.querySelector<HTMLElement>("select:open");
    if (open && open.id === state.plan.barren) return only({ kind: "escalate" });
    if (open && !open.matches("input")) return menuActions(open, all(".menu div"), due);
    const want = due.find(({ ids }) => open?.dataset.suggests && ids[0] === open.id)?.want;
    const suggested = all(".menu div").filter((item) => item.textContent?.replace(" (main)", "") === want);
    if (suggested.some((item) => visibility.shown(item))) return suggested.flatMap((item) => click(item));
    if (open?.dataset.suggests && (open as HTMLInputElement).value === want) return only({ kind: "key", key: "TAB" });
    const last = state.plan.goals.find(({ how }) => how === "press");
    if (state.plan.impossible && !state.plan.barren && last && visibility.shown(byId(last.ids[0])))
      return only({ kind: "escalate" });
    if (state.plan.impossible && !last)
      return scrollY + innerHeight < document.documentElement.scrollHeight - 40
        ? pageScroll(1)
        : only({ kind: "escalate" });
    if (due.length === 0) return only({ kind: "done" });

    const active = document.activeElement;
    const typing = due.find(({ how, ids }) => how === "enter" && ids[0] === active?.id && state.clicked === active);
    if (typing && active?.matches("input,textarea")) return type(typing.sources);
    const clicks = due.flatMap((goal) =>
      goal.how === "list" ? listActions(goal) : goal.ids.flatMap((id) => click(byId(id))),
    );
    if (clicks.length) return clicks;
    if (open) return only({ kind: "key", key: "TAB" });

    const elements = due.map(({ ids }) => face(byId(ids[0])));
    const displayed = elements.filter((element) => element.checkVisibility());
    const openers = all("[data-opens]").filter(
      (opener) => byId(opener.dataset.opens ?? "").hidden && opener.checkVisibility(),
    );
    const leads = (opener: HTMLElement) =>
      elements.some((element) => byId(opener.dataset.opens ?? "").contains(element));
    // From the pixels alone, one unopened panel is as likely as another.
    const worth = openers.some(leads) ? openers.filter((opener) => leads(opener) || !state.opened.has(opener)) : [];
    const reveals = worth
      .filter((opener) => !opener.dataset.closes || displayed.length === 0)
      .flatMap((opener) => click(opener));
    const next = displayed[0] ?? openers.find(leads);
    if (!next) return only({ kind: "escalate" });
    if (displayed.length === 0 && reveals.length) return reveals;
    return [
      ...pageScroll(visibility.boxOf(next).y < innerHeight / 2 ? -1 : 1),
      ...reveals.filter(() => worth[0].dataset.k === "section"),
    ];
  }

  /** The last heading before `element` that belongs to something around it. */
  const headingOf = (element: HTMLElement, headings: HTMLElement[]): HTMLElement | undefined =>
    headings.findLast(
      (heading) =>
        heading.parentElement?.contains(element) &&
        heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
    );

  function textBox(element: HTMLElement | undefined): Box | undefined {
    if (!element || !visibility.shown(element)) return undefined;
    const range = document.createRange();
    range.selectNodeContents(element);
    const { x, y, width: w, height: h } = range.getBoundingClientRect();
    return visibility.toScreen({ x, y, w, h });
  }

  function roles(): ControlRole[] {
    const headings = all("h1,h2,h3,legend");
    const goalOf = new Map(state.plan.goals.flatMap((goal) => goal.ids.map((id) => [id, goal] as const)));
    const elements = all("input,textarea,select,.drop,button,[data-k][id],[data-opens]");
    const controls = elements.flatMap((element): ControlRole[] => {
      const box = visibility.shown(face(element));
      const goal = state.finished && state.plan.outcome === "thanks" ? undefined : goalOf.get(element.id);
      if (!box) return [];
      const pending = goal !== undefined && !state.finished && page.isOpen(goal);
      return [
        {
          box,
          label: named("data-names", element.id),
          group: named("data-heads", element.dataset.group) ?? textBox(headingOf(element, headings)) ?? box,
          source: goal?.how === "list" ? undefined : goal?.sources[0],
          pending,
        },
      ];
    });
    const options = all("select[multiple] option,.menu:not([id]) [data-k]").flatMap((element): ControlRole[] => {
      const box: Box | undefined = visibility.shown(element);
      const goal = goalOf.get((element.closest("select") ?? state.menu?.owner)?.id ?? "");
      const index = [goal?.want].flat().indexOf(element.textContent ?? "");
      return box
        ? [{ box, source: goal?.sources[index], pending: index >= 0 && !element.matches(":checked,.on") }]
        : [];
    });
    return [...controls, ...options];
  }

  return () => ({ right: rightActions(), roles: roles() });
}
