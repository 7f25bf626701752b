// Runs in the page: stand-ins for what a demonstration lacks, a native list in its screenshots and a server behind its form.

/** Draws an open select's list in the page, where Chromium would draw a window of its own. */
export function drawLists(): void {
  const MOST_ROWS = 20;
  let open: { select: HTMLSelectElement; list: HTMLElement } | undefined;

  function close(): void {
    open?.list.remove();
    open?.select.removeAttribute("data-list-drawn");
    open = undefined;
  }

  function draw(select: HTMLSelectElement): void {
    const { left, top, bottom, width } = select.getBoundingClientRect();
    const { fontSize, fontFamily } = getComputedStyle(select);
    const list = document.body.appendChild(document.createElement("div"));
    list.dataset.cover = "";
    list.style.cssText = `all:initial;position:fixed;z-index:2147483647;left:${left}px;min-width:${width - 2}px;overflow:hidden auto;background:#fff;border:1px solid #767676;font:${fontSize}/1.35 ${fontFamily}`;
    for (const { text, selected, hidden } of select.options) {
      if (hidden) continue;
      const row = Object.assign(list.appendChild(document.createElement("div")), {
        textContent: text || "\u00a0",
        className: selected ? "on" : "",
      });
      row.dataset.k = "option";
      row.style.cssText = `all:unset;display:block;padding:0 6px;white-space:nowrap;${selected ? "background:#1967d2;color:#fff" : "color:#000"}`;
    }
    const height = list.offsetHeight * Math.min(1, MOST_ROWS / list.children.length);
    const upwards = bottom + height > innerHeight && top > innerHeight - bottom;
    const room = Math.min(height, upwards ? top : innerHeight - bottom);
    Object.assign(list.style, { top: `${upwards ? top - room : bottom}px`, maxHeight: `${room}px` });
    list.scrollTop = (list.querySelector<HTMLElement>(".on")?.offsetTop ?? 0) - room / 2;
    select.dataset.listDrawn = "";
    open = { select, list };
  }

  function onPress(event: MouseEvent): void {
    const target = event.target as HTMLElement;
    const was = open;
    const opens = target instanceof HTMLSelectElement && !target.multiple && target.size < 2;
    if (!was && !opens) return;
    event.preventDefault();
    close();
    if (!was) {
      target.focus({ preventScroll: true });
      draw(target as HTMLSelectElement);
    } else if (target.dataset.k === "option") {
      was.select.selectedIndex = [...was.select.options].findIndex(({ text }) => text === target.textContent);
      for (const type of ["input", "change"]) was.select.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }

  addEventListener("mousedown", onPress, true);
  for (const type of ["change", "keydown", "wheel"]) addEventListener(type, close, true);
}

export type FormAnswer = { submit?: string; message: string; replaces: boolean };

/** Keeps every form and link from leaving the page, and answers the task's button with `message`. */
export function answerForms({ submit, message, replaces }: FormAnswer): void {
  function answer(form: Element): void {
    const notice = Object.assign(document.createElement("p"), { textContent: message });
    notice.style.cssText = "padding:12px 16px;background:#d1e7dd;color:#0a3622";
    form.before(notice);
    if (replaces) form.remove();
    notice.scrollIntoView({ block: "center", behavior: "instant" });
  }

  function onSubmit(event: Event): void {
    const form = event.target as HTMLFormElement;
    event.preventDefault();
    event.stopPropagation();
    // The judge takes the event that this fires for the sending of the form.
    new FormData(form);
    answer(form);
  }

  function onClick(event: Event): void {
    const target = event.target as Element;
    if (target.closest("a[href]")) event.preventDefault();
    const button = submit ? target.closest<HTMLButtonElement>(submit) : null;
    const form = button?.closest("form");
    if (button && !(form && button.type === "submit") && !form?.matches(":invalid")) answer(form ?? button);
  }

  addEventListener("submit", onSubmit, true);
  addEventListener("click", onClick, true);
}
