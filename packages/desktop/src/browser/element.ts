// Names the element under a point of a page. It tells what a click met, and has no part in choosing where to click.

/** `name` is its caption or label, and never what was entered in it. */
export type DomElement = { tag: string; id?: string; type?: string; role?: string; name?: string };

/** Runs in the page, so it stands alone. `x` and `y` are CSS pixels of what is visible. */
export function elementAt(x: number, y: number): DomElement | undefined {
  const ENTERED = "input, textarea, select, [contenteditable], [role=textbox], [role=combobox], [role=searchbox]";
  const short = (text?: string | null) => text?.replace(/\s+/g, " ").trim().slice(0, 80) || undefined;
  const textOf = (node: Node): string => {
    if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
    const element = node as HTMLElement;
    if (element.isContentEditable || element.matches?.(`${ENTERED}, script, style`)) return "";
    return [...node.childNodes].map(textOf).join("");
  };
  const deepest = (root: Document | ShadowRoot, left: number, top: number): Element | null => {
    const found = root.elementFromPoint(left, top);
    if (found?.shadowRoot && found.shadowRoot !== root) return deepest(found.shadowRoot, left, top) ?? found;
    const inner = (found as HTMLIFrameElement | null)?.contentDocument;
    if (!found || !inner) return found;
    const box = found.getBoundingClientRect();
    return deepest(inner, left - box.x - found.clientLeft, top - box.y - found.clientTop) ?? found;
  };
  const under = deepest(document, x + (visualViewport?.offsetLeft ?? 0), y + (visualViewport?.offsetTop ?? 0));
  if (!under) return undefined;
  const element = (under.closest(`${ENTERED}, a, button, summary, [role=button]`) ?? under) as HTMLInputElement;
  const attribute = (name: string) => short(element.getAttribute(name));
  const captioned = element.matches("input[type=submit], input[type=button], input[type=reset]");
  return {
    tag: element.localName,
    id: attribute("id"),
    type: attribute("type"),
    role: attribute("role"),
    name:
      attribute("aria-label") ??
      short([...(element.labels ?? [])].map(textOf).join(" ")) ??
      (captioned ? attribute("value") : short(textOf(element))) ??
      attribute("alt") ??
      attribute("placeholder") ??
      attribute("title"),
  };
}
