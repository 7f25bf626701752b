// Runs in the page: gives it icons, add-ons and fonts, such as were not saved with it.
import type { Random } from "@gui-agent/common";

export type Embellishments = {
  /** SVG markup. */
  icons: string[];
  font?: string;
  /** From `tickLooks`, in place of the page's own. */
  ticks?: string;
  /** Drops the style sheet, which leaves the browser's own controls. */
  unstyled: boolean;
  /** Of the text boxes, the share with an icon or a unit, and whether that is joined to the box or lies inside it. */
  adorned: number;
  joined: boolean;
  /** Of the links, headings and buttons, the share with an icon. */
  marked: number;
  /** Of the paragraphs, cells and headings, the share with avatars, badges, progress bars or icon buttons. */
  cluttered: number;
};

export function embellish(
  { icons, font, ticks, unstyled, adorned, joined, marked, cluttered }: Embellishments,
  r: Random,
): void {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];

  function icon(css: string): HTMLElement {
    const holder = Object.assign(document.createElement("span"), { innerHTML: r.pick(icons) });
    holder.style.cssText = `display:inline-flex;align-items:center;justify-content:center;${css}`;
    holder.firstElementChild?.setAttribute("style", "height:1em;max-width:1.2em;fill:currentColor");
    return holder;
  }

  function adorn(box: HTMLElement, side: "left" | "right"): void {
    const { border, margin, width, height, borderRadius, fontSize, color } = getComputedStyle(box);
    const group = document.createElement("span");
    group.style.cssText = `display:inline-flex;position:relative;margin:${margin};width:${width};height:${height};font-size:${fontSize}`;
    const addOn = icon(
      joined
        ? `min-width:2.4em;border:${border};border-${side === "left" ? "right" : "left"}:0;border-radius:${borderRadius};color:${color};background:${r.of("#8882|#8882|#8881|none")}`
        : `position:absolute;${side}:0;top:0;bottom:0;width:2.2em;color:${color};opacity:${r.between(0.4, 0.9)}`,
    );
    if (joined && r.chance(0.3)) addOn.textContent = r.of("$|€|@|%|#|kg|.00|+1|https://|USD");
    box.replaceWith(group);
    group.append(...(side === "left" ? [addOn, box] : [box, addOn]));
    box.style.cssText += `;margin:0;min-width:0;flex:1;${joined ? `border-top-${side}-radius:0;border-bottom-${side}-radius:0` : `padding-${side}:2.2em`}`;
  }

  /** Something that has the shape of a control and takes no value. */
  function lookalike(): HTMLElement {
    const [hue, size] = [r.int(0, 360), r.int(18, 44)];
    const [strong, pale] = [`hsl(${hue} ${r.int(40, 90)}% ${r.int(35, 62)}%)`, `hsl(${hue} 70% ${r.int(78, 92)}%)`];
    const square = `width:${size}px;height:${size}px;font-size:${size * r.between(0.45, 0.75)}px`;
    const holding = (tag: string, textContent: string, cssText: string) =>
      Object.assign(document.createElement(tag), { textContent, style: `display:inline-block;${cssText}` });
    const makers = {
      avatar: () =>
        icon(
          `${square};border-radius:${r.of("50%|50%|20%")};${r.chance(0.5) ? `background:${pale};color:${strong}` : `background:radial-gradient(${pale},${strong});color:#333`}`,
        ),
      badge: () =>
        holding(
          "span",
          String(r.int(1, r.pick([9, 9, 99]))),
          `padding:1px ${r.int(5, 8)}px;font-size:${r.int(11, 14)}px;line-height:1.4;border-radius:${r.int(3, 12)}px;background:${strong};color:#fff`,
        ),
      progress: () =>
        holding(
          "span",
          "",
          `width:${r.int(60, 240)}px;height:${r.int(6, 22)}px;border-radius:${r.int(0, 8)}px;background:linear-gradient(90deg,${strong} ${r.pick([0, r.int(5, 95)])}%,#8882 0)`,
        ),
      tool() {
        const button = holding(
          "button",
          "",
          `padding:0;border:0;border-radius:${r.int(2, 8)}px;background:${strong};color:#fff`,
        );
        button.append(icon(square));
        return button;
      },
    };
    const made = makers[r.weighted({ avatar: 3, badge: 2, progress: 2, tool: 2 })]();
    made.style.cssText += `;vertical-align:middle;margin:2px ${r.int(4, 12)}px`;
    return made;
  }

  if (unstyled) for (const sheet of all("link[rel=stylesheet]")) sheet.remove();
  if (font) for (const element of all("body,body :not(i,[class*=fa],[class*=icon])")) element.style.fontFamily = font;
  if (unstyled) document.body.style.fontSize = `${r.int(11, 15)}px`;
  if (ticks) {
    const { color, backgroundColor } = getComputedStyle(document.body);
    const ground = backgroundColor.startsWith("rgba") ? "#fff" : backgroundColor;
    const colours = `:root{--ink:${color};--ground:${ground};--accent:hsl(${r.int(0, 359)} 70% 45%)}`;
    document.body.append(Object.assign(document.createElement("style"), { textContent: colours + ticks }));
    if (r.chance(0.25)) for (const box of all("[type=checkbox]")) box.classList.add("switch");
  }
  // The icon fonts of a built page are often in another package.
  for (const glyph of all("i:empty"))
    if (glyph.offsetWidth < 4 || getComputedStyle(glyph, "::before").content === "none") glyph.append(icon(""));
  const usualSide = r.chance(0.65) ? "left" : "right";
  for (const box of all("input:is([type=text],[type=email],[type=password],[type=tel],:not([type]))"))
    if (box.offsetWidth > 120 && r.chance(adorned)) adorn(box, r.chance(0.85) ? usualSide : "right");
  for (const element of all("a,button,h1,h2,h3,h4,legend,li"))
    if (r.chance(marked)) element.prepend(icon(`margin-right:${r.between(0.3, 0.9)}em;vertical-align:-0.12em`));
  for (const element of all("p,td,h2,h3,h4,legend,li,form"))
    if (r.chance(cluttered)) element[r.pick(["prepend", "append"] as const)](...r.times(1, 3, lookalike));
}
