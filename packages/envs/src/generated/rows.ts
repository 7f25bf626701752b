// The markup of a form's rows: a control with its label and hint, in the form's style.
import { WORDS } from "../lexicon/index.js";
import type { Draft } from "./draft.js";
import type { FormStyle } from "./form-style.js";
import { button, type EntryMarkup, entry, icon, link } from "./markup.js";
import { escapeHtml, titleCase } from "./text.js";

export const bareLabel = (label: string): string =>
  label.replace(/^(what is|enter|choose|select|create) (your |a |the )?|^your |[?:]$|\s*\(.*\)/gi, "").toLowerCase();

export class Rows {
  readonly entries: string[] = [];

  constructor(
    protected readonly draft: Draft,
    readonly style: FormStyle,
  ) {}

  protected get r() {
    return this.draft.random;
  }

  private cased(label: string): string {
    const { casing } = this.style;
    return casing === "title"
      ? titleCase(label)
      : casing === "upper"
        ? label.toUpperCase()
        : casing === "lower"
          ? label.toLowerCase()
          : label;
  }

  /** `names` is the attribute that ties the label to a control or to a group. */
  row(label: string, names: string, control: string, isGroup = false): string {
    const { r, style } = this;
    const star = r.chance(style.stars)
      ? ' <span class="star">*</span>'
      : r.maybe(this.draft.compact ? 0 : 0.03, " (optional)");
    const text = escapeHtml(this.cased(label)) + (style.colon && !label.endsWith("?") ? ":" : "");
    const name = `<div class="name" ${r.maybe(style.headlines, 'style="font-size:1.7em"')}><span ${names}>${text}${star}</span></div>`;
    const advice = r.chance(0.7)
      ? r.pick(WORDS.hints)
      : r.chance(0.5)
        ? `For example, ${r.pick(WORDS.common)}`
        : `Your ${bareLabel(label)} ${r.of("is kept private|must match our records|can be changed later|is needed to continue")}.`;
    const hint = r.maybe(
      style.hints,
      `<div class="hint">${[advice, ...(r.chance(0.2) ? r.sample(WORDS.hints, r.int(1, 3)) : [])].map(escapeHtml).join(r.of(" |<br>"))}</div>`,
    );
    const place = isGroup && style.place !== "beside" ? "above" : style.place;
    if (place === "floating")
      return `<div class="row" style="padding-top:.5em"><div class="floating ${style.rises}">${control}<div class="name"><span ${names}>${text}${star}</span></div></div>${hint}</div>`;
    if (place === "beside") {
      // The baseline of a text area is its foot, where few pages put its label.
      const level = /<textarea|<select [^>]*multiple/.test(control) ? style.tallLevel : "baseline";
      return `<div class="row beside" style="display:flex;gap:${style.gap}px;align-items:${level}"><div style="flex:none;width:${style.nameWidth}px;max-width:42%;text-align:${style.align}">${name}</div><div style="flex:1;min-width:0">${control}${hint}</div></div>`;
    }
    if (place === "after")
      return `<div class="row flex"><div style="width:55%;flex:none">${control}</div>${name}</div>`;
    if (place === "below") return `<div class="row" style="padding-bottom:.6em">${control}${name}</div>`;
    if (place === "border")
      return `<div class="row" style="position:relative;padding-top:.8em"><div class="card" style="position:absolute;top:0;left:8px;padding:0 4px;border:0;box-shadow:none;font-size:.85em">${name}</div>${control}${hint}</div>`;
    return `<div class="row">${name}${style.hintAbove ? hint : ""}<div style="margin-top:.25em">${control}</div>${style.hintAbove ? "" : hint}</div>`;
  }

  /** One control with its label, as a row. */
  labelled(label: string, spec: Omit<EntryMarkup, "width"> & { width?: string }): string {
    const { r, style, draft } = this;
    const width =
      spec.width ?? (style.width || (draft.compact ? `${r.int(60, 140)}px` : `${r.pick([6, 10, 14, 20, 20, 30])}em`));
    const takesPlaceholder = ["text", "password", "number", "area"].includes(spec.type);
    const hidden = style.place === "placeholder" && takesPlaceholder;
    this.entries.push(spec.id);
    if (style.place === "floating" && spec.type !== "list")
      return this.row(label, `data-names="${spec.id}"`, entry(r, { ...spec, width: "100%", placeholder: " " }));
    const placeholder = hidden ? this.cased(label) + r.maybe(style.stars, " *") : spec.placeholder;
    let control = entry(r, { ...spec, width, placeholder, value: hidden && r.chance(0.9) ? "" : spec.value });
    if (spec.type === "text" && !draft.compact && !style.pictured && r.chance(0.05)) {
      const parts = [control, `<span class="addon">${r.of("@|$|€|#|https://|+44|%|kg|.com")}</span>`];
      control = `<div style="display:flex">${r.shuffle(parts).join("")}</div>`;
    } else if (style.pictured && spec.type !== "area" && style.stars) {
      const picture = `<span class="muted" style="position:absolute;left:9px;top:calc(50% - .7em);pointer-events:none">${icon(r, 15)}</span>`;
      control = `<div style="position:relative">${control.replace('style="', 'style="padding-left:32px;')}${picture}</div>`;
    } else if (style.pictured && spec.type !== "area") {
      const parts = [control, `<span class="addon">${icon(r, 14)}</span>`];
      control = `<div style="display:flex">${(style.hintAbove ? parts : parts.reverse()).join("")}</div>`;
    } else if (!draft.compact && r.chance(0.08)) {
      control = `<div class="flex" style="${r.maybe(0.35, "gap:0;align-items:stretch")}">${control}${r.chance(0.6) ? (r.chance(0.5) ? link : (words: string) => button(draft, words))(r.of("Show|Today|Help|Now|Look up|(list)|Change|Browse…")) : r.times(1, 3, () => icon(r, 15)).join("")}</div>`;
    }
    if (hidden) return `<div class="row">${control}</div>`;
    return this.row(label, `data-names="${spec.id}"`, control, style.place === "floating");
  }
}
