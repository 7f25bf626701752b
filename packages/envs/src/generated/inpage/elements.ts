// Runs in the page: every visible line and control, as labels for the finder and the reader.
import type { Box } from "@gui-agent/actions";
import type { Kind, Rgb, State } from "@gui-agent/model";
import type { Element as Labelled } from "@gui-agent/store";
import type { Visibility } from "./visibility.js";

/** How to walk a page whose components hide their parts in shadow roots. */
export type Tree = {
  all(selector: string): Element[];
  texts(): Text[];
  parentOf(node: Node): Element | null;
  closest(element: Element, selector: string): Element | null;
};

/**
 * Where markup does not tell, a page marks its elements: `data-k` is a kind, `data-part` a native control that is only
 * a part of another, `data-name` an icon's name, and `data-states` and `data-text-states` list states.
 */
export function createElementLister(visibility: Visibility, tree?: Tree): () => Labelled[] {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  const CONTROLS =
    "input,textarea,select,button,[data-k=select],[data-k=field],[data-k=button],[data-k=icon],[data-k=close],[data-k=area],[data-k=checkbox],[data-k=radio]";
  const { all, texts, parentOf, closest }: Tree = tree ?? {
    all: (selector) => [...document.querySelectorAll(selector)],
    texts() {
      const [walker, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), [] as Text[]];
      while (walker.nextNode()) found.push(walker.currentNode as Text);
      return found;
    },
    parentOf: (node) => node.parentElement,
    closest: (element, selector) => element.closest(selector),
  };
  type Line = { element: Element; box: Box; text: string; inexact?: boolean; placeholder?: boolean };

  function measure(style: CSSStyleDeclaration, text: string) {
    const font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    if (canvas.font !== font) canvas.font = font;
    const { width, fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = canvas.measureText(text);
    const size = Number.parseFloat(style.fontSize);
    // The box is placed by the baseline, not fitted to the glyphs, so that "o" and "O" look different in it.
    const boxAt = (x: number, middle: number, w: number): Box => ({
      x,
      y: middle + (ascent - descent) / 2 - 0.9 * size,
      w,
      h: 1.2 * size,
    });
    return { width, size, height: ascent + descent, boxAt };
  }

  function cased({ textTransform }: CSSStyleDeclaration, text: string): string {
    if (textTransform === "capitalize")
      return text.replace(/(?<![\p{L}\p{N}'’])\p{L}/gu, (first) => first.toUpperCase());
    return textTransform === "uppercase"
      ? text.toUpperCase()
      : textTransform === "lowercase"
        ? text.toLowerCase()
        : text;
  }

  function nodeLines(node: Text, element: Element): Line[] {
    const range = document.createRange();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    const whole = range.getBoundingClientRect();
    if (whole.width === 0 || whole.top > innerHeight || whole.bottom < 0) return [];
    const style = getComputedStyle(element);
    const { boxAt, height } = measure(style, "");
    const lineOf = (rect: DOMRect, text: string): Line => {
      // A floating label is shrunk by a transform, which its font size does not tell.
      const zoom = rect.height < 0.88 * height ? rect.height / height : 1;
      const { x, y, w, h } = boxAt(rect.x, 0, rect.width);
      return { element, text: cased(style, text), box: { x, y: rect.y + rect.height / 2 + y * zoom, w, h: h * zoom } };
    };
    if (range.getClientRects().length === 1) return [lineOf(whole, node.data.trim().replace(/\s+/g, " "))];
    return [...node.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()];
      return rects.map((rect) => ({ ...lineOf(rect, word), inexact: rects.length > 1 }));
    });
  }

  function pageLines(): Line[] {
    const lines: Line[] = [];
    const ownerOf = (element: Element) => closest(element, "[data-k],button");
    for (const node of texts()) {
      const element = parentOf(node);
      if (!element || !/\S/.test(node.data) || element.matches("option,textarea")) continue;
      for (const line of nodeLines(node, element)) {
        const last = lines[lines.length - 1];
        const gap = last ? line.box.x - last.box.x - last.box.w : -9;
        const joins =
          gap > -1 &&
          gap < line.box.h * 0.55 &&
          Math.abs(last.box.y - line.box.y) < 2 &&
          ownerOf(last.element) === ownerOf(element);
        if (!joins) lines.push(line);
        else
          Object.assign(last, {
            text: last.text + (gap > 1 ? " " : "") + line.text,
            inexact: last.inexact || line.inexact,
            box: { ...last.box, w: line.box.x + line.box.w - last.box.x },
          });
      }
    }
    return lines;
  }

  /** Native controls draw text that no range can reach, so its place is worked out from their styles. */
  function innerLines(element: Element): Line[] {
    const style = getComputedStyle(element);
    if (style.opacity === "0") return [];
    const box = visibility.boxOf(element);
    const left = box.x + element.clientLeft + Number.parseFloat(style.paddingLeft);
    const room = element.clientWidth - Number.parseFloat(style.paddingLeft) - Number.parseFloat(style.paddingRight);
    // A floating label takes its room from the padding above the text.
    const middle = box.y + (box.h + Number.parseFloat(style.paddingTop) - Number.parseFloat(style.paddingBottom)) / 2;
    const align = element.matches("input") ? ({ center: 0.5, right: 1, end: 1 }[style.textAlign] ?? 0) : 0;
    const single = (written: string, x: number, middle: number, more: Partial<Line> = {}): Line[] => {
      const text = cased(style, written);
      const measured = measure(style, text);
      const width = measured.width + (Number.parseFloat(style.letterSpacing) || 0) * text.length;
      const box = measured.boxAt(x + align * Math.max(0, room - width), middle, width);
      return text.trim() ? [{ element, text, box, ...more }] : [];
    };
    const placeholder =
      getComputedStyle(element, "::placeholder").color === "rgba(0, 0, 0, 0)"
        ? ""
        : (element.getAttribute("placeholder") ?? "");
    if (element instanceof HTMLSelectElement) {
      if (!element.multiple && element.size < 2)
        return single(element.selectedOptions[0]?.text ?? "", left + (style.appearance === "none" ? 0 : 4), middle);
      return [...element.options].flatMap((option) => {
        const { x, y, h } = visibility.boxOf(option);
        return single(option.text, x + 2, y + h / 2 - 0.5, { element: option });
      });
    }
    if (element instanceof HTMLTextAreaElement) {
      const { height, size, width } = measure(style, element.value || placeholder);
      const pitch = Number.parseFloat(style.lineHeight) || height;
      const top = box.y + element.clientTop + Number.parseFloat(style.paddingTop);
      const rows = [""];
      for (const word of (element.value || placeholder).split(" ")) {
        const longer = `${rows[rows.length - 1]} ${word}`.trim();
        if (measure(style, longer).width <= room) rows[rows.length - 1] = longer;
        else rows.push(word);
      }
      return rows.flatMap((row, index) =>
        single(row, left, top + pitch * (index + 0.5), { inexact: width > room - size, placeholder: !element.value }),
      );
    }
    if (
      !(element instanceof HTMLInputElement) ||
      element.matches("[type=checkbox],[type=radio],[type=range],[type=color],[type=image]")
    )
      return [];
    const { value, type } = element;
    const [hour, minute] = value.split(":");
    const shown: Record<string, string> = {
      submit: element.hasAttribute("value") ? value : "Submit",
      reset: element.hasAttribute("value") ? value : "Reset",
      password: "•".repeat(value.length),
      date: value ? value.replace(/(.*)-(.*)-(.*)/, "$2/$3/$1") : "mm/dd/yyyy",
      time: value
        ? `${String(Number(hour) % 12 || 12).padStart(2, "0")}:${minute} ${Number(hour) < 12 ? "AM" : "PM"}`
        : "--:-- --",
    };
    const segmented = type === "date" || type === "time";
    const lines = single((shown[type] ?? value) || placeholder, left, middle, {
      placeholder: !value && !element.matches("[data-k=button]"),
      inexact: element.scrollLeft > 0,
    });
    // Each segment has a pixel of padding on both sides.
    for (const line of segmented ? lines : []) line.box = { ...line.box, x: line.box.x + 1, w: line.box.w + 4 };
    return lines;
  }

  function kindOf(element: Element): Kind {
    const named = element.getAttribute("data-k");
    if (named) return named as Kind;
    if (element instanceof HTMLSelectElement) return element.multiple || element.size > 1 ? "list" : "select";
    if (!(element instanceof HTMLInputElement)) return element.matches("textarea") ? "area" : "button";
    const kinds: Record<string, Kind> = { checkbox: "checkbox", radio: "radio", date: "date", time: "date" };
    return kinds[element.type] ?? "field";
  }

  function rgb(colour: string): Rgb | undefined {
    const [r, g, b, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    const full = colour.startsWith("color(") ? 255 : 1;
    return alpha > 0.5 ? [Math.round(r * full), Math.round(g * full), Math.round(b * full)] : undefined;
  }

  function describe(element: Element, kind: Kind, box: Box, dimmed: boolean, line?: Line): Labelled[] {
    const seen = visibility.visible(element, box);
    if (!seen) return [];
    let background: Rgb | undefined;
    for (let at: Element | null = element; at && !background; at = parentOf(at))
      background = rgb(getComputedStyle(at).backgroundColor);
    const holds: Record<State, boolean> = {
      focused: !line && element === document.activeElement && element.matches("input,textarea,select,.drop"),
      checked: line
        ? kind !== "text" && element.matches(".on,:checked")
        : element.matches(":checked,:has(input:checked)"),
      disabled: (dimmed && !closest(element, "[data-cover]")) || element.matches(".locked :is(input,button),:disabled"),
      placeholder: line
        ? line.placeholder === true || element.matches(":placeholder-shown+.name span")
        : element.matches(":placeholder-shown"),
      error: line ? element.closest(".error,.alarm") !== null : element.matches(".wrong"),
    };
    const marked = line
      ? closest(element, "[data-text-states]")?.getAttribute("data-text-states")
      : element.getAttribute("data-states");
    const states = (Object.keys(holds) as State[]).filter((state) => holds[state] || marked?.includes(state));
    const name = line ? null : element.getAttribute("data-name");
    const ink = rgb(getComputedStyle(element).color) ?? [0, 0, 0];
    const inexact = name || (line && (line.inexact || seen.cut)) ? { inexact: true } : {};
    return [
      {
        box: visibility.toScreen(seen),
        kind,
        states,
        text: line?.text ?? name ?? "",
        background: background ?? [255, 255, 255],
        ink,
        ...inexact,
      },
    ];
  }

  return () => {
    const dimmed = [...document.querySelectorAll(".shade")].some((shade) => shade.checkVisibility());
    const controls = all(CONTROLS).filter((element) => visibility.shown(element));
    const lineKind = ({ element }: Line): Kind =>
      element.matches("option")
        ? "option"
        : ((closest(element, "[data-k=link],[data-k=tab],[data-k=option],[data-k=section]")?.getAttribute("data-k") ??
            "text") as Kind);
    return [
      ...controls
        .filter((element) => !element.matches("[data-part]"))
        .flatMap((element) => describe(element, kindOf(element), visibility.boxOf(element), dimmed)),
      ...[...pageLines(), ...controls.flatMap(innerLines)].flatMap((line) =>
        describe(line.element, lineKind(line), line.box, dimmed, line),
      ),
    ];
  };
}
