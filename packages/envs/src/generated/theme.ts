// A random look for a page: its colours, type and controls, as one stylesheet.
import type { Random } from "@gui-agent/common";

const SANS =
  "Liberation Sans|Liberation Sans|Liberation Sans|Liberation Sans|DejaVu Sans|DejaVu Sans|Roboto|Roboto|Open Sans|Noto Sans|Lato|Inter|Nimbus Sans|Cantarell|Carlito|Cabin|Karla|PT Sans|FreeSans";
const OTHER =
  "Liberation Serif|Liberation Serif|DejaVu Serif|Noto Serif|PT Serif|Caladea|P052|C059|URW Bookman|URW Gothic|Quicksand|Roboto Condensed|Liberation Sans Narrow|Liberation Mono|DejaVu Sans Mono|Fira Code|PT Mono";

export const fontFamily = (random: Random): string => `"${random.of(random.chance(0.78) ? SANS : OTHER)}",sans-serif`;

export const hsl = (hue: number, saturation: number, light: number): string =>
  `hsl(${Math.round(hue)} ${Math.round(saturation)}% ${Math.round(light)}%)`;

export type Theme = {
  css: string;
  /** The size of body text in CSS pixels. */
  size: number;
  /** A background with a text colour that suits it, for bars and side panels. */
  band(): string;
  shouts: boolean;
  /** The page looks like a desktop program. */
  toolkit?: boolean;
  /** Rows, labels and controls all but touch, as in an old table layout. */
  dense: boolean;
};

type Palette = Record<"page" | "card" | "ink" | "muted" | "line" | "accent" | "soft" | "well" | "link", string> & {
  dark: boolean;
};

function palette(r: Random, bare: boolean): Palette {
  const dark = !bare && r.chance(0.12);
  const hue = r.chance(0.55) ? r.int(140, 235) : r.int(0, 359);
  const tone = (low: number, high: number, colour = 18) => {
    const light = r.between(low, high);
    return hsl(hue, r.chance(0.5) ? 0 : r.between(0, colour), dark ? 108 - light : light);
  };
  const card = dark || r.chance(0.2) ? tone(94, 99) : "#fff";
  const accent = hsl(hue, r.between(35, 100), dark ? r.between(45, 62) : r.between(22, 52));
  return {
    dark,
    card: bare ? "#fff" : card,
    page: bare ? "#fff" : r.chance(0.5) ? card : tone(89, 98, 40),
    ink: bare ? "#000" : r.chance(0.75) ? tone(3, 24) : tone(28, 54, 25),
    muted: tone(34, 62),
    line: tone(78, 93),
    accent,
    soft: tone(88, 97, 60),
    well: tone(91, 97),
    link:
      bare || r.chance(0.15)
        ? dark
          ? "#8ab4f8"
          : "#00e"
        : r.chance(0.5)
          ? accent
          : hsl(r.int(195, 225), r.int(35, 100), dark ? 68 : r.int(30, 50)),
  };
}

export const ENTRY = ":is(input:not([type=checkbox],[type=radio],[type=submit]),textarea,select,.drop)";

function entryRules(r: Random, p: Palette, size: number, radius: number, native: boolean): string {
  if (native)
    return `${r.maybe(0.35, `${ENTRY}{border:1px solid #8f8f9d;border-radius:${r.int(2, 4)}px}select:not([size])${ENTRY},.b{background:#e9e9ed;color:#000;border:1px solid #8f8f9d;border-radius:4px}`)}${ENTRY}{${r.maybe(0.4, `padding:${r.int(1, 6)}px;`)}${r.maybe(0.3, "font:inherit")}}.drop{border:1px solid #aaa;background:${p.well};padding:.3em .6em;border-radius:3px}`;
  const grey = (low: number, high: number) =>
    hsl(210, r.int(0, 14), p.dark ? 115 - r.int(low, high) : r.int(low, high));
  const fill = p.dark || r.chance(0.12) ? p.well : "#fff";
  const look = {
    faint: `border:1px solid ${grey(76, 90)};background-color:${fill};${r.maybe(0.3, "box-shadow:inset 0 1px 2px #0002")}`,
    plain: `border:1px solid ${grey(35, 78)};background-color:${fill}`,
    heavy: `border:2px solid ${r.pick([grey(2, 25), grey(2, 25), grey(50, 88), p.accent])};background-color:${fill}`,
    underline: `border:0;border-bottom:${r.int(1, 2)}px solid ${grey(30, 75)};border-radius:0;background-color:${r.pick(["transparent", p.well])}`,
    filled: `border:1px solid transparent;background-color:${grey(89, 94)}`,
  }[r.weighted({ faint: 36, plain: 30, heavy: 18, underline: 8, filled: 8 })];
  const focus = r.pick([
    "",
    "",
    `outline:0;border-color:${p.accent}`,
    `outline:0;border-color:${grey(40, 75)}`,
    `outline:0;border-color:${p.accent};box-shadow:0 0 ${r.of("0 3px|0 4px|8px|5px")} color-mix(in srgb,${p.accent} 35%,transparent)`,
    `outline:${r.int(2, 4)}px solid ${r.pick([p.accent, hsl(r.int(35, 56), 100, 50)])};outline-offset:0;${r.maybe(0.6, "box-shadow:inset 0 0 0 2px")}`,
  ]);
  const arrow = r.of(
    "<path d='M2 4l4 4 4-4' fill='none' stroke='%23555' stroke-width='1.6'/>|<path d='M2 4h8l-4 5z' fill='%23666'/>|<path d='M3 5l3-4 3 4zM3 7l3 4 3-4z' fill='%23777'/>",
  );
  const drawn = `appearance:none;padding-right:28px;background-repeat:no-repeat;background-position:right ${r.int(5, 12)}px center;background-size:${r.int(10, 15)}px;background-image:url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 12 12'>${arrow}</svg>")`;
  return `${ENTRY}{font:inherit;font-weight:400;font-size:${size + r.int(-1, 1)}px;line-height:1.25;color:${p.dark || r.chance(0.6) ? p.ink : grey(0, 35)};padding:${r.int(3, 11)}px ${r.int(4, 14)}px;border-radius:${radius}px;${look}}
${ENTRY}:focus{${focus}}textarea${ENTRY},select[size]${ENTRY}{border-radius:${Math.min(radius, 8)}px}${r.maybe(0.65, `::placeholder{color:${grey(52, 72)}}`)}
${r.maybe(0.35, `select:not([size])${ENTRY},`)}.drop${ENTRY}{${drawn}}${r.maybe(0.25, `select:not([size])${ENTRY}{background-color:${p.well}}`)}`;
}

function tickRules(r: Random, p: Palette, size: number, native: boolean): string {
  const both = ":is([type=checkbox],[type=radio])";
  const toggle = `.switch[type]{appearance:none;position:relative;width:${r.int(32, 44)}px;height:20px;border-radius:10px;border:1px solid #bbb;background:${r.of("#fff|#ccc|#e4e4e4")}}
.switch[type]::after,.switch[type]:checked::after{content:"";position:absolute;inset:1px auto auto 1px;width:16px;height:16px;border:0;transform:none;border-radius:50%;background:#fff;box-shadow:0 1px 3px #0008}
.switch[type]:checked{background:${p.accent};border-color:${p.accent}}.switch[type]:checked::after{inset:1px 1px auto auto}`;
  if (native || r.chance(0.4)) {
    const side = r.int(14, 22);
    return `${both}{${r.maybe(native ? 0 : 0.35, `width:${side}px;height:${side}px;`)}${r.maybe(native ? 0 : 0.3, `accent-color:${p.accent}`)}}${toggle}`;
  }
  const large = r.chance(size > 16 ? 0.6 : 0.12);
  const side = large ? r.int(24, 42) : r.int(14, 22);
  const solid = r.chance(large ? 0.25 : 0.7);
  const mark = solid ? "#fff" : r.pick([p.ink, p.accent]);
  const stroke = Math.max(2, Math.round(side / 8));
  const edge = large || r.chance(0.3) ? p.ink : r.pick([p.muted, "#ccc", "#bbb"]);
  const hollow =
    solid && r.chance(0.3)
      ? ""
      : `[type=radio]:checked::after{inset:${r.int(18, 28)}%;width:auto;height:auto;border:0;border-radius:50%;background:${mark}}`;
  return `${both}{appearance:none;position:relative;width:${side}px;height:${side}px;border:${large ? 2 : r.int(1, 2)}px solid ${edge};border-radius:${r.pick([0, 0, 2, 4])}px;background:${p.card}}
[type=radio][type]{border-radius:50%}${both}:checked{${solid ? `background:${p.accent};border-color:${p.accent}` : ""}}
${both}:checked::after{content:"";position:absolute;left:20%;top:24%;width:62%;height:36%;border:solid ${mark};border-width:0 0 ${stroke}px ${stroke}px;transform:rotate(-45deg)}
${hollow}${both}:focus{${r.maybe(0.6, `box-shadow:0 0 0 ${r.int(2, 4)}px ${r.pick([hsl(r.int(35, 56), 100, 50), p.soft])};${r.maybe(large ? 0.7 : 0, "border-width:4px")}`)}}${toggle}`;
}

function buttonRules(r: Random, p: Palette, radius: number, native: boolean): string {
  if (native)
    return `.b{${r.maybe(0.4, `padding:${r.int(2, 8)}px ${r.int(6, 24)}px;`)}${r.maybe(0.3, "font:inherit")}}label.b{border:1px solid #888;background:${p.well};padding:2px 8px}label.b:has(:checked){background:#aaa}`;
  const solid = (colour: string) => `background:${colour};color:#fff;border-color:${colour}`;
  const other = () => hsl(r.int(0, 359), r.int(30, 80), r.int(35, 58));
  const quiet = [
    `background:${p.card};color:${p.ink};border-color:${r.pick([p.line, p.muted, "#ccc"])}`,
    `background:${p.well};color:${p.ink};border-color:${r.pick([p.well, "#bbb"])}`,
    `background:transparent;color:${p.accent};border-color:${p.accent}`,
    "background:linear-gradient(#fefefe,#ddd);color:#222;border-color:#aaa",
  ];
  const main = r.chance(0.8)
    ? solid(r.chance(0.7) ? p.accent : other())
    : r.pick([...quiet, solid("#111"), `background:${hsl(r.int(35, 55), 95, 60)};color:#111;border-color:#0002`]);
  const second = r.chance(0.55) ? r.pick(quiet) : r.pick([main, solid(other()), solid("#6c757d")]);
  return `.b{font:inherit;font-weight:${r.of("400|400|600|700")};line-height:1.25;padding:${r.int(4, 12)}px ${r.int(8, 26)}px;border:${r.of("1|1|1|2")}px solid;border-radius:${r.chance(0.1) ? 30 : radius}px;${r.of("|||box-shadow:0 2px 0 #0007;|box-shadow:0 1px 4px #0004;")}${second}}
.b.main{${main}}.b.odd{${solid(other())}}label.b:has(:checked){${solid(p.accent)};box-shadow:inset 0 3px 5px #0004}.b:focus{${r.of("||filter:brightness(.85)|outline:3px solid #fc3")}}`;
}

function panelRules(r: Random, p: Palette, radius: number): string {
  const tab = r.pick([
    `.tab{border-bottom:3px solid transparent}.tab.on{border-color:${p.accent};color:${p.accent}}`,
    `.tab{border:1px solid ${p.line};background:${p.well};margin-right:3px;border-radius:4px 4px 0 0}.tab.on{background:${p.card};border-bottom-color:${p.card}}`,
    `.tabs{background:${p.well};padding:3px 3px 0}.tab{border:1px solid #c5c5c5;background:${p.card};margin-right:3px;border-radius:3px}.tab.on{background:${p.accent};color:#fff}`,
    `.tab{color:${p.link}}.tab.on{color:${p.ink};border:1px solid ${p.line};border-bottom:0}`,
  ]);
  const fold = r.pick([
    `background:${p.well};border:1px solid ${p.line};padding:.45em .6em;border-radius:3px`,
    `background:${p.accent};color:#fff;padding:${r.between(0.1, 0.5)}em .6em;border-radius:${r.int(0, 5)}px`,
    `border-bottom:1px solid ${p.line};padding:.5em 0;font-weight:700`,
    `color:${p.link};padding:.3em 0`,
  ]);
  const arrow = r.of(
    "border:.32em solid transparent;border-left:.5em solid;border-right:0|width:.45em;height:.45em;border:solid;border-width:2px 2px 0 0;rotate:45deg",
  );
  const heading = r.pick([
    "",
    `border-bottom:${r.int(1, 2)}px solid ${p.line};padding-bottom:.35em`,
    `background:${p.accent};color:#fff;padding:.45em .6em;font-size:1em`,
    `background:${p.well};padding:.45em .6em;font-size:1.05em`,
  ]);
  return `.tabs{display:flex;flex-wrap:wrap;border-bottom:1px solid ${p.line};margin-bottom:.7em}.tab{padding:${r.between(0.3, 0.7)}em ${r.between(0.5, 1.2)}em}${tab}
.fold{${fold};margin:.4em 0}.fold::before{content:${r.of('""|""|none')};display:inline-block;margin-right:.6em;${arrow}}.fold.on::before{transform:rotate(90deg)}h3{${heading}}
.card{background:${p.card};padding:${r.int(10, 28)}px;margin-bottom:14px;border-radius:${Math.min(radius, 12)}px;${r.pick([`border:1px solid ${p.line}`, `border:1px solid ${p.line}`, "box-shadow:0 1px 6px #0003", ""])}}
.dialog{position:fixed;z-index:30;background:${p.card};border:1px solid ${r.pick([p.line, p.muted])};border-radius:${Math.min(radius, 8)}px;padding:${r.between(0.2, 1)}em;${r.maybe(0.6, "box-shadow:0 4px 18px #0005")}}
.dialog header{display:flex;justify-content:space-between;align-items:center;font-weight:700;padding:.35em;${r.maybe(0.6, `background:${p.well};border:1px solid ${p.line}`)}}
.x{display:inline-flex;flex:none;margin-left:auto;${r.maybe(0.55, `border:1px solid #bbb;background:${p.well};border-radius:${r.of("3px|3px|50%")};padding:2px`)}}
.shade{position:fixed;inset:0;z-index:29;background:${r.of("#0005|#0008|#0003|#aaaa|#fffa")}}
.menu{position:fixed;z-index:40;overflow:auto;background:${p.card};color:${p.ink};border:1px solid ${p.muted};${r.maybe(0.6, "box-shadow:0 3px 8px #0003")}}.menu div{padding:${r.between(0.15, 0.5)}em .7em;white-space:nowrap}.menu .on{background:${p.accent};color:#fff}
.menu.native{background:#fff;color:#000;border:1px solid #767676;box-shadow:none;line-height:1.25}.menu.native div{padding:${r.int(1, 4)}px ${r.int(4, 12)}px}.menu.native .on{background:${r.of("#1967d2|#1967d2|#767676")}}`;
}

/** `compact` is for pages a few hundred pixels wide, which have small type and often no styling. */
export function inventTheme(r: Random, compact: boolean): Theme {
  const native = r.chance(compact ? 0.7 : 0.2);
  const dense = !compact && r.chance(native ? 0.7 : 0.15);
  const p = palette(r, native && r.chance(0.75));
  const size = compact
    ? r.pick([10, 10, 10, 11, 12])
    : r.pick([12, 13, 13, 13, 14, 14, 14, 15, 16, 16, 16, 17, 18, 19, 19, 20]);
  const radius = r.pick([0, 0, 0, 2, 3, 4, 4, 4, 6, 8, 12, 20]);
  const alarm = hsl(r.int(-8, 10), r.int(60, 90), p.dark ? 66 : r.int(38, 56));
  const family = compact && r.chance(0.6) ? '"Liberation Sans"' : fontFamily(r);
  const css = `*{box-sizing:border-box}html{color-scheme:${p.dark ? "dark" : "light"}}[hidden]{display:none!important}
body{margin:0;background:${p.page};color:${p.ink};font:${size}px/${r.of(compact ? "normal|1.2|1.3" : "1.25|1.35|1.45|1.5|normal")} ${family}}
h1,h2,h3{margin:.5em 0;line-height:1.2;font-weight:${r.of("300|400|500|700|700|700")};${r.maybe(0.15, `font-family:${fontFamily(r)}`)}}h1{font-size:${r.between(1.3, compact ? 1.5 : 2.6)}em}h2{font-size:${r.between(1.15, 1.6)}em}h3{font-size:${r.between(1, 1.3)}em}
p{margin:.6em 0}a{color:var(--link,${p.link});text-decoration:${r.chance(compact ? 0.8 : 0.5) ? r.of(compact ? "underline" : "underline|underline|underline|underline dotted|underline 2px") : "none"};${r.maybe(0.3, "text-underline-offset:.18em")}}.nav a{color:inherit;text-decoration:none}hr{border:0;border-top:1px solid ${p.line}}
.muted,.hint{color:${p.muted};font-weight:400}.hint{font-size:${size > 13 ? r.of("1|.9|.82") : r.of("1|.9")}em;margin:.2em 0}.name{overflow-wrap:anywhere;font-weight:${r.of("400|400|500|700|700")};${r.maybe(0.2, `color:${r.pick([p.muted, p.muted, p.link])};`)}${r.maybe(0.12, `font-size:${r.between(1.1, 1.35)}em`)}}
.star{color:${r.pick([alarm, "inherit"])}}.error{color:${alarm};font-weight:${r.of("400|700")};margin:.2em 0}.wrong${ENTRY}{border:${r.int(1, 2)}px solid ${alarm}}
.alarm{color:${alarm};padding:.7em;margin:.6em 0;${r.pick([`border:${r.int(1, 5)}px solid ${alarm}`, `background:color-mix(in srgb,${alarm} 14%,${p.card})`])}}
.good{padding:${r.between(0.6, 1.6)}em;margin:.6em 0;${r.of("background:#dfd;color:#153|background:#0a6b40;color:#fff|border:1px solid #4a6|background:#d9edf7;color:#246")}}
.note{background:${p.soft};padding:.7em;margin:.6em 0;${r.pick(["", `border-left:5px solid ${p.accent}`, `border:1px solid ${p.line}`])}}.badge{background:${p.accent};color:#fff;border-radius:${r.int(2, 9)}px;padding:1px 6px;font-size:.85em}
table.data{border-collapse:collapse;width:100%;margin:.6em 0}.data :is(td,th){text-align:left;padding:${r.int(3, 9)}px 8px;${r.of("border|border-bottom")}:1px solid ${p.line}}${r.maybe(0.5, `.data tr:nth-child(odd){background:${p.well}}`)}
.row{margin-bottom:${dense ? r.int(0, 4) : compact ? r.int(2, 8) : r.int(6, 28)}px;${r.maybe(compact || dense ? 0 : 0.25, `border-bottom:1px solid ${p.line};padding-bottom:10px`)}}.flex{display:flex;align-items:center;gap:${compact ? r.int(2, 6) : r.int(6, 16)}px}
.choice{display:flex;align-items:center;gap:${compact ? r.int(0, 4) : r.pick([0, 2, 4, 6, 8, 12, 14])}px;margin:${compact ? r.int(0, 2) : r.int(2, 10)}px 0}.choice input{flex:none}.framed{border:1px solid ${p.line};border-radius:${Math.min(radius, 8)}px;padding:${r.int(6, 16)}px}.framed:has(:checked){border-color:${p.accent};background:${p.soft}}.addon{background:${p.well};border:1px solid ${p.line};padding:0 .6em;display:flex;align-items:center}
fieldset{min-width:0;margin:0 0 .8em;${r.pick([`border:1px solid ${p.line}`, `border:1px solid ${p.line};border-radius:4px;background:${p.well}`, ""])}}${r.maybe(0.25, "[type=number]::-webkit-inner-spin-button{opacity:1}")}input,select,textarea,.drop{min-width:0;max-width:100%}.drop{display:inline-block;min-height:${r.between(1.8, 3.2)}em;white-space:nowrap;overflow:hidden}.b{white-space:nowrap}svg{flex:none;vertical-align:middle}
${entryRules(r, p, size, radius, native)}${tickRules(r, p, size, native)}${buttonRules(r, p, radius, native && r.chance(0.7))}${panelRules(r, p, radius)}
.locked :is(input,button),:disabled{opacity:.55}.fold.twig{background:none;border:0;color:inherit;padding:1px 0;margin:0;font-weight:400}
.pair{display:grid;grid-template-columns:subgrid;grid-column:span 2}.pair>*{grid-column:1/-1}.pair>.beside{display:grid!important;grid-template-columns:subgrid}.pair>.beside>:first-child{width:auto!important;max-width:12em!important}.pair>.beside>:last-child{grid-column:2/-1}
.floating{position:relative}.floating .name{position:absolute;left:${r.int(6, 12)}px;top:1em;padding:0 3px;font-size:1em;font-weight:400;line-height:1.2;white-space:nowrap;pointer-events:none;color:${p.muted}}
.floating.inside ${ENTRY}{padding:1.55em 12px .45em}.floating.border ${ENTRY}{padding:.95em 12px}.floating :is(:focus,select,.drop,[type=date],[type=time],:not(:placeholder-shown))+.name{font-size:${r.between(0.78, 0.9)}em;top:.35em}
.floating.border :is(:focus,select,.drop,[type=date],[type=time],:not(:placeholder-shown))+.name{top:-.65em;background:${p.card}}.floating :focus+.name{color:${p.accent}}`;
  const band = (): string =>
    r.pick([
      `background:${p.accent};color:#fff;--link:#fff`,
      `--link:#9cf;background:${hsl(r.int(190, 240), r.int(0, 40), r.int(4, 32))};color:${r.of("#fff|#e7e7e7|#bbc")}`,
      // A pale band may stand inside a dark one.
      `background:${p.well};color:${p.ink}`,
      `background:${p.card};color:${p.ink};box-shadow:0 0 0 1px ${p.line}`,
    ]);
  return { css, size, band, dense, shouts: r.chance(0.1) };
}
