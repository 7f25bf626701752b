// Runs in the page: what its widgets do when they are used, and which goals are still open.
import type { Control } from "../../forms/form.js";
import type { PageGoal, Plan } from "../plan.js";

export type Behaviour = ReturnType<typeof createBehaviour>;

export function createBehaviour() {
  const fresh = (plan: Plan) => ({
    plan,
    pressed: new Set<PageGoal>(),
    opened: new Set<Element>(),
    finished: false,
    /** Something was done that cannot be undone. */
    spoilt: false,
    /** The element last clicked, until something is typed. */
    clicked: null as Element | null,
    menu: null as { element: HTMLElement; owner: HTMLElement } | null,
    pointer: { x: innerWidth / 2, y: innerHeight / 2 },
    untouched: new Map<HTMLElement, string>(),
    /** What the page will do once it is no longer busy. */
    resume: null as (() => void) | null,
    clockRuns: true,
    atStart: "",
    /** The captions of buttons and links that were pressed, and that no goal names. */
    strays: [] as string[],
  });
  const state = fresh({ goals: [], outcome: "nothing", impossible: false });
  const byId = (id: string) => document.getElementById(id) as HTMLElement;
  const all = <T extends HTMLElement>(selector: string) => [...document.querySelectorAll<T>(selector)];
  const messages = (): { errors: string[]; title: string; success: string; autofocus: boolean; listsCover: boolean } =>
    JSON.parse(document.body.dataset.messages ?? "{}");

  const valueIn = (element: HTMLElement): string =>
    element instanceof HTMLSelectElement
      ? [...element.selectedOptions]
          .map(({ text }) => text)
          .sort()
          .join("\n")
      : element.matches("[type=radio]")
        ? String((element as HTMLInputElement).checked)
        : ((element as HTMLInputElement).value ?? element.textContent);

  const digitsOf = (text: string): string => text.replace(/\D/g, "");

  function isOpen(goal: PageGoal): boolean {
    if (goal.how === "press") return !state.pressed.has(goal);
    const element = byId(goal.ids[0]);
    if (goal.how === "tick") return (element as HTMLInputElement).checked !== goal.want;
    if (state.menu?.owner === element && element.dataset.suggests) return true;
    if (element.dataset.mask) return digitsOf(valueIn(element)) !== digitsOf(String(goal.want));
    return valueIn(element) !== [goal.want].flat().sort().join("\n");
  }

  /** The open goals of the earliest stage that has any. */
  function due(): PageGoal[] {
    const open = state.finished ? [] : state.plan.goals.filter(isOpen);
    const stage = Math.min(...open.map((goal) => goal.stage));
    return open.filter((goal) => goal.stage === stage);
  }

  function block(className: string, text: string): HTMLElement {
    return Object.assign(document.createElement("div"), { className, textContent: text });
  }

  function complain(elements: HTMLElement[]): void {
    for (const old of all(".error,.alarm")) old.remove();
    const { errors, title } = messages();
    for (const [index, element] of elements.entries()) {
      const name = document.querySelector(`[data-names="${element.id}"]`)?.textContent ?? "This";
      element.classList.add("wrong");
      element
        .closest(".row")
        ?.[title.length % 2 ? "after" : "before"](
          block("error", errors[index % 3].replace("{}", name.replace(/[:*]/g, "").trim())),
        );
    }
    if (title.length % 3 || !elements.length) byId("form").before(block("alarm", title));
    scrollTo(0, 0);
    if (title.length % 3 === 0) elements[0]?.scrollIntoView({ block: "center" });
  }

  let timer = 0;
  /** From now until the next page, only a wait lets time pass. */
  function stopClock(): void {
    clearTimeout(timer);
    state.clockRuns = false;
  }

  function busyUntil(then: () => void): void {
    byId("busy").hidden = false;
    state.resume = () => {
      [byId("busy").hidden, state.resume] = [true, null];
      then();
    };
    if (state.clockRuns) timer = window.setTimeout(() => state.resume?.(), 1200);
  }

  function answer(last: PageGoal): void {
    const { setback, goals } = state.plan;
    const boxes = goals.flatMap(({ how, ids }) => (how === "enter" ? [byId(ids[0]) as HTMLInputElement] : []));
    const dropped = boxes.findLast((box) => box.type === "text" && box.checkVisibility());
    if (setback === "slowAnswer") busyUntil(finish);
    else if (setback !== "dropsValue" || !dropped) finish();
    else {
      [dropped.value, state.plan.setback] = ["", undefined];
      state.pressed.delete(last);
      complain([dropped]);
    }
  }

  function finish(): void {
    for (const old of all(".error,.alarm")) old.remove();
    for (const old of all(".wrong")) old.classList.remove("wrong");
    state.finished = true;
    state.spoilt ||= [...state.untouched].some(([element, value]) => valueIn(element) !== value);
    const { outcome } = state.plan;
    if (outcome === "nothing") return;
    if (outcome === "refused") {
      const boxes = all<HTMLInputElement>("#form :is([type=text],[type=password]):enabled");
      const blamed = boxes.find((box) => !box.value) ?? boxes[0];
      for (const box of boxes) if (box.type === "password") box.value = "";
      complain(blamed ? [blamed] : []);
    } else scrollTo(0, 0);
    if (outcome === "thanks") [byId("page").hidden, byId("after").hidden] = [true, false];
    if (outcome === "notice") byId("form").before(block("good", messages().success));
    if (outcome === "cleared") (byId("form") as HTMLFormElement).reset();
  }

  function closeMenu(): void {
    state.menu?.element.remove();
    state.menu = null;
  }

  /** Also stands in for a native select's list, which a headless screenshot lacks. */
  function openMenu(owner: HTMLElement, options: string[], columns = 1): void {
    const element = block(owner instanceof HTMLSelectElement ? "menu native" : "menu", "");
    const { left, top, bottom, width } = owner.getBoundingClientRect();
    element.dataset.cover = "";
    for (const text of options) {
      const item = element.appendChild(block(text === valueIn(owner) ? "on" : "", text || "\u00a0"));
      if (columns === 1) item.dataset.k = "option";
    }
    const { fontSize, fontFamily } = getComputedStyle(owner);
    const grid =
      columns > 1 ? { display: "grid", gridTemplateColumns: `repeat(${columns},auto)` } : { minWidth: `${width}px` };
    Object.assign(element.style, { left: `${left}px`, fontSize, fontFamily, ...grid });
    document.body.append(element);
    const height = Math.min(element.offsetHeight, (element.offsetHeight / options.length) * 20 * columns);
    const upwards = bottom + height > innerHeight && top > innerHeight - bottom;
    const room = Math.min(height, upwards ? top : innerHeight - bottom);
    Object.assign(element.style, { top: `${upwards ? top - room : bottom}px`, maxHeight: `${room + 2}px` });
    // A toolkit may lay the list over its control, with the present choice in the control's place.
    if (messages().listsCover && owner.matches(".drop")) {
      const over = Math.min(top - (element.querySelector<HTMLElement>(".on")?.offsetTop ?? 0), innerHeight - height);
      Object.assign(element.style, { top: `${Math.max(0, over)}px`, maxHeight: `${height + 2}px` });
    }
    state.menu = { element, owner };
  }

  function choose(owner: HTMLElement, text: string): void {
    if (owner instanceof HTMLInputElement) owner.value = text.replace(" (main)", "");
    else if (!(owner instanceof HTMLSelectElement)) owner.textContent = text;
    else if ([...owner.options].some((option) => option.text === text)) owner.value = text;
    closeMenu();
  }

  function toggle(opener: HTMLElement): void {
    const { opens = "", set, closes } = opener.dataset;
    const show = (element: HTMLElement, on: boolean) => {
      element.classList.toggle("on", on);
      byId(element.dataset.opens ?? "").hidden = !on;
    };
    for (const other of set ? all(`[data-set="${set}"]`) : []) show(other, false);
    show(opener, Boolean(byId(opens).hidden));
    state.opened.add(opener);
    if (closes) {
      byId(closes).hidden = true;
      // A box that was ticked by mistake no longer counts once its wizard page is closed.
      state.plan.goals = state.plan.goals.filter(
        ({ how, ids, sources }) => how !== "tick" || sources.length > 0 || !byId(closes).contains(byId(ids[0])),
      );
      for (const old of all(".alarm")) old.remove();
      scrollTo(0, 0);
    }
  }

  function onClick(target: HTMLElement): void {
    const { menu } = state;
    if (menu?.element.contains(target) && target.dataset.k) choose(menu.owner, target.textContent?.trim() ?? "");
    if (menu?.owner !== target || !target.matches("input")) closeMenu();
    state.clicked = menu && !menu.owner.matches("input") ? null : target;
    if (!menu && target.matches(".drop")) openMenu(target, JSON.parse(target.dataset.options ?? "[]"));
    const opener = target.closest<HTMLElement>("[data-opens]");
    const left = opener?.dataset.closes
      ? due().filter(({ how, ids }) => how !== "press" && byId(opener.dataset.closes ?? "").contains(byId(ids[0])))
      : [];
    if (left.length) complain(left.map(({ ids }) => byId(ids[0])));
    else if (opener) toggle(opener);
    const dialog = target.closest("[data-dismiss],[data-fatal]")?.closest<HTMLElement>("[data-dialog]");
    if (dialog) {
      state.spoilt ||= target.closest("[data-fatal]") !== null;
      dialog.hidden = true;
      byId("page").classList.remove("locked");
    }
    const reach = target.closest("label")?.querySelector("input") ?? target;
    const hit = state.plan.goals.find(
      (goal) => goal.how === "press" && isOpen(goal) && goal.ids.some((id) => byId(id).contains(reach)),
    );
    const button = target.closest("button,[data-k=button],[data-k=link]");
    if (button && !state.plan.goals.some(({ ids }) => ids.includes(button.id)))
      state.strays.push(button.textContent ?? "");
    if (!hit) return;
    if (due().includes(hit)) {
      state.pressed.add(hit);
      if (due().length === 0) answer(hit);
    } else if (byId("form")) complain(due().flatMap(({ how, ids }) => (how === "enter" ? [byId(ids[0])] : [])));
  }

  function onFocus(target: HTMLElement): void {
    const dialog = document.querySelector<HTMLElement>(`[data-trigger="${target.id}"]`);
    if (state.menu?.owner !== target && state.menu?.owner.matches("input")) closeMenu();
    if (dialog) {
      dialog.hidden = false;
      dialog.removeAttribute("data-trigger");
      byId("page").classList.toggle("locked", !dialog.querySelector(".shade"));
      target.blur();
    } else if (target.matches("[data-calendar]") && !state.menu) {
      openMenu(
        target,
        [..."Su Mo Tu We Th Fr Sa".split(" "), ...Array.from({ length: 28 }, (_, day) => String(day + 1))],
        7,
      );
    }
  }

  function onInput(box: HTMLInputElement): void {
    const { mask, suggests } = box.dataset;
    state.clicked = null;
    if (mask) box.value = digitsOf(box.value).replace(/\d{3,4}(?=\d{2})/g, `$&${mask}`);
    if (!suggests) return;
    closeMenu();
    if (box.value)
      openMenu(
        box,
        suggests.split("|").map((pattern) => pattern.replace("#", () => box.value)),
      );
  }

  let typed = "";
  function onKey(event: KeyboardEvent): void {
    const owner = state.menu?.owner;
    if (event.key === "Escape" || event.key === "Tab") closeMenu();
    if (owner?.matches(".drop") && !event.ctrlKey) {
      event.preventDefault();
      if (event.key === "Enter") choose(owner, typed);
      typed = event.key === "Enter" ? "" : typed + (event.key.length === 1 ? event.key : "");
    }
  }

  document.addEventListener("click", (event) => onClick(event.target as HTMLElement));
  document.addEventListener("focusin", (event) => onFocus(event.target as HTMLElement));
  document.addEventListener("keydown", onKey);
  document.addEventListener("input", (event) => onInput(event.target as HTMLInputElement));
  document.addEventListener("mousemove", ({ clientX: x, clientY: y }) => Object.assign(state.pointer, { x, y }));

  function load(html: string, plan: Plan): void {
    document.documentElement.innerHTML = html;
    scrollTo(0, 0);
    stopClock();
    Object.assign(state, fresh(plan));
    const wanted = plan.goals.flatMap(({ ids }) => ids.map(byId));
    for (const element of all<HTMLInputElement>("input,textarea,select,.drop")) {
      if (
        wanted.some(
          (other) =>
            other === element ||
            (element.name && other.getAttribute("name") === element.name && element.type === "radio"),
        )
      )
        continue;
      if (element.type === "checkbox")
        plan.goals.push({ how: "tick", ids: [element.id], want: element.checked, sources: [], stage: 0 });
      else state.untouched.set(element, valueIn(element));
    }
    state.atStart = values();
    if (plan.setback === "slowStart") {
      byId("page").hidden = true;
      busyUntil(() => Object.assign(byId("page"), { hidden: false }));
    }
    if (messages().autofocus)
      document
        .querySelector<HTMLElement>("#form input[type=text]:not([data-calendar])")
        ?.focus({ preventScroll: true });
  }

  const passed = (): boolean =>
    !state.spoilt &&
    !state.plan.impossible &&
    !state.resume &&
    due().length === 0 &&
    (state.finished || [...state.untouched].every(([element, value]) => valueIn(element) === value));

  const values = (): string => JSON.stringify(all("input,textarea,select").map(valueIn));

  const controls = (): Control[] =>
    all("input:not([type=radio]),textarea,select,.drop").map((element) => {
      const goal = state.plan.goals.find(({ how, ids }) => how !== "press" && ids[0] === element.id);
      const labels = [
        document.querySelector(`[data-names="${element.id}"]`)?.textContent,
        element.getAttribute("placeholder"),
      ];
      const value = element.matches("[type=checkbox]") ? element.matches(":checked") : valueIn(element);
      return { id: element.id, labels: labels.flatMap((label) => label || []), value, wanted: goal?.want };
    });

  const outcome = () => ({ changed: values() !== state.atStart, sent: state.finished, pressed: state.strays });

  return {
    controls,
    outcome,
    state,
    load,
    byId,
    all,
    isOpen,
    due,
    openMenu,
    closeMenu,
    choose,
    onInput,
    stopClock,
    passed,
  };
}
