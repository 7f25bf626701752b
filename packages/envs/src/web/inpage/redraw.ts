// Runs in the page: draws the controls of its form anew, in looks that few style sheets have. Fields with no outline,
// labels that rest inside them and several fields in a row are what the finder finds hardest.
import type { Random } from "@gui-agent/common";

/** `icons` are SVG markup, and `ticks` is from `tickLooks`. A page with fewer than three text boxes is left as it is. */
export function redraw({ icons, ticks }: { icons: string[]; ticks: string }, r: Random): void {
  const controls = [...document.querySelectorAll<HTMLInputElement>("input,select,textarea")].filter(
    (one) => one.checkVisibility() && !one.matches("[type=submit],[type=button],[type=reset],[type=image],[multiple]"),
  );
  const isTick = (one: Element) => one.matches("[type=checkbox],[type=radio]");
  if (controls.filter((one) => !isTick(one)).length < 3) return;
  const nameOf = (one: HTMLInputElement) =>
    (one.dataset.label || one.labels?.[0]?.textContent || one.placeholder || one.name || "Other")
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, 40);
  const names = controls.map(nameOf);
  const make = (tag: string, className: string, ...children: (Node | string)[]) => {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  };

  const dark = r.chance(0.1);
  const grey = (low: number, high: number) =>
    `hsl(215 ${r.int(0, 12)}% ${dark ? 112 - r.int(low, high) : r.int(low, high)}%)`;
  const accent = `hsl(${r.int(0, 359)} ${r.int(45, 95)}% ${dark ? 65 : r.int(30, 52)}%)`;
  const [ground, ink, pale] = [dark || r.chance(0.2) ? grey(95, 99) : "#fff", grey(5, 25), grey(38, 76)];
  const look = r.weighted({ underlined: 34, tinted: 18, outlined: 34, filled: 14 });
  const place = r.weighted({ floating: 42, above: 46, placeholder: 12 });
  const [size, line] = [
    r.int(13, 17),
    `${r.pick([1, 1, 1, 1, 2])}px solid ${r.chance(0.5) ? grey(78, 90) : grey(45, 78)}`,
  ];
  const inset = look === "underlined" ? r.pick([0, 0, 0, 4, 10]) : r.int(8, 16);
  /** A floating label stays within a box that shows where it ends. */
  const within = place === "floating" && look !== "underlined" && (look !== "outlined" || r.chance(0.5));
  const [under, over] = [r.int(4, look === "underlined" ? 8 : 12), within ? r.int(20, 26) : 0];
  const frame = {
    underlined: `border-bottom:${line}`,
    tinted: `border-bottom:${line};background-color:${grey(92, 97)};border-radius:4px 4px 0 0`,
    outlined: `border:${line};border-radius:${r.int(0, 8)}px;background-color:${r.pick(["transparent", grey(96, 99)])}`,
    filled: `background-color:${grey(90, 97)};border-radius:${r.int(0, 10)}px;${r.maybe(0.4, "box-shadow:inset 0 1px 2px #0003")}`,
  }[look];
  const arrow = r.of("M2 4l4 4 4-4' fill='none' stroke='%23777' stroke-width='1.6|M1 4h10l-5 5z' fill='%23777");
  const drawn = `appearance:none;background-repeat:no-repeat;background-position:right ${r.int(2, 12)}px center;background-size:${r.int(10, 14)}px;background-image:url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 12 12'><path d='${arrow}'/></svg>")`;
  const risen = within
    ? "top:5px"
    : look === "outlined"
      ? `top:-.65em;background:${ground}`
      : `top:${-r.int(13, 18)}px`;
  const css = `*:not(svg,svg *){all:revert;box-sizing:border-box}
& .line{display:flex;gap:${r.int(8, 32)}px;align-items:flex-end;margin:${r.int(place === "floating" && !within ? 22 : 10, 40)}px 0}
& .cell{flex:1;min-width:0}& .box{position:relative;display:flex;gap:8px;align-items:center}
& .entry{font:inherit;color:inherit;width:100%;min-width:0;border:0;border-radius:0;outline:0;background:none;resize:${r.of("none|vertical")};padding:${over || under}px ${inset}px ${under}px;${frame}}
& .entry:focus{border-color:${accent};box-shadow:${look === "outlined" || look === "filled" ? `0 0 0 ${r.int(1, 2)}px` : "0 1px 0"} ${accent}}
& .entry::placeholder{color:${pale}}& select.entry{${r.maybe(0.7, drawn)}}
& .over{display:block;margin-bottom:${r.int(0, 6)}px;font-size:${r.int(11, size)}px;color:${r.pick([ink, pale])};font-weight:${r.of("400|400|600")}}
& .name{position:absolute;left:${inset}px;${risen};white-space:nowrap;pointer-events:none;font-size:${r.int(11, 13)}px;color:${r.pick([pale, accent])}}
& :placeholder-shown:not(:focus)+.name{top:${within ? (over + under) / 2 : under}px;background:none;font-size:inherit;color:${pale}}
& .sign{position:absolute;right:${inset}px;display:flex;color:${pale};background:none}& .sign svg{height:1.1em;fill:currentColor}
& .hint{font-size:12px;color:${pale};margin-top:4px}& hr{border:0;border-top:1px solid ${grey(80, 92)};margin:18px ${r.pick([0, -24])}px}
& .tick{display:flex;gap:${r.int(6, 14)}px;align-items:center;white-space:nowrap}
& .column{display:grid;gap:${r.int(2, 14)}px}
& .segments{display:inline-flex;padding:${r.int(0, 4)}px;border-radius:${r.of("4px|8px|24px")};background:${grey(92, 97)};${r.maybe(0.5, `border:1px solid ${grey(75, 88)}`)}}
& .segments button{font:inherit;color:${pale};border:0;background:none;border-radius:inherit;padding:${r.int(6, 10)}px ${r.int(12, 24)}px}
& .segments .picked{background:${r.pick([ground, accent])};color:${ink};box-shadow:0 1px 2px #0004}
& .stepper{display:flex;width:${r.int(130, 320)}px;gap:${r.pick([0, 0, 4])}px}& .stepper input{text-align:${r.of("left|center")}}& ::-webkit-inner-spin-button{display:none}
& .stepper button{font:inherit;color:inherit;flex:none;width:${r.int(26, 42)}px;padding:0;border:0;background:none;${frame}}
& .file{display:flex;gap:${r.int(4, 12)}px;align-items:center;white-space:nowrap;${r.maybe(0.6, `border:1px solid ${grey(72, 88)};border-radius:4px;padding:${r.pick([0, 0, 6])}px`)}}
& .file button{${r.maybe(0.5, `font:inherit;border:0;padding:7px 12px;background:${grey(90, 96)};color:inherit`)}}
& .send{font:inherit;border:0;padding:9px 18px;border-radius:${r.int(2, 20)}px;background:${accent};color:${ground};text-transform:${r.of("none|uppercase")}}`;

  function entry(old: HTMLInputElement, name: string): HTMLElement {
    const control = old.cloneNode(true) as HTMLInputElement;
    for (const attribute of ["style", "id", "size", "rows", "value", "disabled"]) control.removeAttribute(attribute);
    if (old.matches("input") && !/^(password|date|time|number)$/.test(old.type)) control.type = "text";
    if (!old.matches("select")) control.value = "";
    [control.className, control.dataset.label] = ["entry", name];
    control.setAttribute("placeholder", place === "placeholder" ? name : " ");
    const box = make("div", "box", control);
    if (place === "floating") box.append(make("div", "name", make("span", "", name)));
    if (control.type === "text" && r.chance(0.1)) {
      const sign = Object.assign(make("span", "sign"), { innerHTML: r.pick(icons) });
      sign.dataset.k = "icon";
      box.append(sign);
    }
    const hint = r.chance(0.12) ? [make("div", "hint", r.pick(names))] : [];
    return make("div", "cell", ...(place === "above" ? [make("div", "over", name)] : []), box, ...hint);
  }

  function tick(type: string, name: string): HTMLElement {
    const control = Object.assign(make("input", type === "checkbox" && r.chance(0.4) ? "switch" : ""), { type });
    control.dataset.label = name;
    return make("div", "tick", ...(r.chance(0.12) ? [name, control] : [control, name]));
  }

  /** What takes no text, or takes one value in several boxes. */
  function oddity(name: string): HTMLElement {
    const makers = {
      ticks: () => make("div", "box", ...r.times(1, 3, () => tick("checkbox", r.pick(names).slice(0, 16)))),
      radios: () => make("div", "box", ...r.times(2, 3, () => tick("radio", r.pick(names).slice(0, 16)))),
      column() {
        const type = r.of("checkbox|checkbox|radio");
        return make("div", "column", ...r.times(1, 4, () => tick(type, r.pick(names))));
      },
      segments() {
        const captions = r.chance(0.5) ? r.shuffle(["Yes", "No"]) : r.times(2, 3, () => r.pick(names).split(" ")[0]);
        return make("div", "segments", ...captions.map((one) => make("button", r.maybe(0.3, "picked"), one)));
      },
      file: () =>
        make("div", "file", make("button", "", r.of("Choose File|Browse…")), r.of("No file chosen|notes.pdf")),
      stepper() {
        const count = Object.assign(make("input", "entry"), { type: "number", placeholder: r.maybe(0.3, "0") });
        const [less, more] = ["−", "+"].map((sign) => make("button", "", sign));
        return make("div", "stepper", ...(r.chance(0.5) ? [less, count, more] : [count, less, more]));
      },
      parts() {
        const [width, between] = [r.int(36, 84), r.of("|-|/")];
        const part = () => Object.assign(make("input", "entry"), { style: `width:${width}px;flex:none` });
        return make("div", "box", part(), between, part(), between, part());
      },
    };
    const made = makers[r.weighted({ ticks: 3, radios: 2, column: 4, segments: 2, file: 1, parts: 2, stepper: 2 })]();
    return make("div", "cell", make("div", "over", name), made);
  }

  const card = make("div", "");
  const crowd = r.pick([0, 0.3, 0.6]);
  for (let at = 0; at < Math.min(controls.length, 16); ) {
    const count = r.chance(crowd) ? r.int(2, 3) : 1;
    const cells = controls
      .slice(at, at + count)
      .map((one, index) =>
        isTick(one) ? tick(one.type, names[at + index]) : entry(one, names[at + index].slice(0, 40 / count)),
      );
    if (r.chance(0.15))
      card.append(...(r.chance(0.5) ? [make("hr", "")] : []), make(r.of("h3|h4|p"), "", r.pick(names)));
    card.append(make("div", "line", ...cells));
    if (r.chance(0.35)) card.append(make("div", "line", oddity(r.pick(names))));
    at += count;
  }
  card.append(...(r.chance(0.4) ? [make("hr", "")] : []), make("button", "send", r.of("Save|Continue|Send|Create")));
  card.id = "redrawn";
  card.style.cssText = `--ink:${ink};--ground:${ground};--accent:${accent};max-width:${r.int(420, 900)}px;margin:${r.int(8, 90)}px auto;padding:8px 24px 24px;font:${size}px/1.25 ${getComputedStyle(document.body).fontFamily};color:${ink};background:${ground};${r.maybe(0.6, "box-shadow:0 1px 5px #0004")}`;
  document.body.style.cssText += `;max-width:none;background:${dark ? grey(96, 99) : r.pick([ground, grey(90, 97)])}`;
  document.body.replaceChildren(card, make("style", "", `#redrawn{${css}}#redrawn{${ticks}}`));
}
