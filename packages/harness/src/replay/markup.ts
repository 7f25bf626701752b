// HTML and SVG in which whatever is put in stays text, unless it is markup made here.

export class Markup {
  constructor(readonly source: string) {}
}

type Fragment = Markup | string | number | undefined | false | Fragment[];

function sourceOf(part: Fragment): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join("");
  if (part === undefined || part === false) return "";
  return String(part)
    .replace(/[^\P{Cc}\t\n]/gu, " ")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const markup = (fixed: TemplateStringsArray, ...parts: Fragment[]): Markup =>
  new Markup(fixed.map((text, index) => text + sourceOf(parts[index])).join(""));
