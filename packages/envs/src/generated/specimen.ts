// Sheets of loose text in many fonts and colours, from which the reader learns.

import { Random } from "@gui-agent/common";
import { ALPHABET } from "@gui-agent/model";
import { CONCEPTS, CONSENTS, WORDS } from "../lexicon/index.js";
import type { GeneratedPage } from "./plan.js";
import { capital, escapeHtml, foreignWord, inventValue, madeUpWord, spoken, titleCase } from "./text.js";
import { fontFamily, hsl } from "./theme.js";

const ALPHANUMERIC = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"];
const MARKS = [..."!\"#$%&'()*+,-./:;<=>?@[\\]_{|}~£€©×›…’"];
const ACCENTED = ALPHABET.filter((char) => /(?![a-z])\p{Ll}/u.test(char));

function line(r: Random): string {
  const word = () => (r.chance(0.6) ? r.pick(WORDS.common) : madeUpWord(r));
  const scramble = (alphabet: string[]) => r.times(1, 7, () => r.pick(alphabet)).join("");
  const concept = r.pick(CONCEPTS);
  const makers = {
    words: () => r.times(2, 4, word).join(" ") + r.maybe(0.3, r.of(".|:|,|?| *|!|: *|...")),
    label: () => r.pick(concept.labels) + r.maybe(0.3, r.of(":| *|*")),
    value: () => spoken(r, inventValue(r, concept.values)),
    site: () =>
      r.pick(
        r.pick([
          WORDS.navigation,
          WORDS.links,
          WORDS.decoyButtons,
          WORDS.genericSubmits,
          WORDS.selectPrompts,
          r.pick(CONSENTS).labels,
        ]),
      ),
    scramble: () => r.times(1, 2, () => scramble(ALPHANUMERIC)).join(r.of(" |, ")),
    marks: () =>
      r.pick([
        `${word()}${r.pick(MARKS)}${scramble(ALPHANUMERIC)}`,
        `"${word()}"`,
        `(${word()})`,
        `${capital(word())} #${r.int(1, 40)}`,
      ]),
    accents: () =>
      r
        .times(1, 2, word)
        .join(" ")
        .replace(/\p{L}/gu, (char) => (r.chance(0.22) ? r.pick(ACCENTED) : char)),
    foreign: () => foreignWord(r),
    format: () => r.of(`mm/dd/yyyy|dd/mm/yyyy|dd.mm.yyyy|yyyy-mm-dd|--:-- --|--:--|${"•".repeat(r.int(2, 12))}`),
  };
  const kind = r.weighted({
    words: 32,
    label: 12,
    value: 14,
    site: 8,
    scramble: 26,
    marks: 6,
    accents: 16,
    foreign: 3,
    format: 2,
  });
  const text = makers[kind]().slice(0, 30).trim();
  return r.chance(0.12) ? text.toUpperCase() : r.chance(0.2) ? titleCase(text) : r.chance(0.3) ? capital(text) : text;
}

export function generateSpecimen(seed: number): GeneratedPage {
  const r = new Random(seed);
  const rows = r.times(34, 34, () => {
    const dark = r.chance(0.22);
    const back =
      r.chance(0.45) && !dark
        ? "#fff"
        : hsl(r.int(0, 359), r.int(0, 100), dark ? r.int(5, 45) : r.int(r.chance(0.2) ? 55 : 85, 98));
    const ink = hsl(
      r.int(0, 359),
      r.chance(0.6) ? 0 : r.int(0, 100),
      dark ? r.int(80, 100) : r.int(0, back === "#fff" ? 62 : 35),
    );
    const size = r.pick([10, 11, 12, 12, 13, 13, 13.33, 14, 14, 15, 15, 15, 16, 16, 17, 18, 19, 20, 20, 24, 32]);
    const font = `${r.maybe(0.04, "italic")} ${r.of("400|400|400|400|700|700|300|500")} ${size}px/1.4 ${fontFamily(r)}`;
    const spans = r.times(
      14,
      14,
      () => `<span style="${r.maybe(0.1, "text-decoration:underline")}">${escapeHtml(line(r))}</span>`,
    );
    return `<div style='display:flex;white-space:nowrap;gap:${r.between(1.3, 2)}em;padding:${r.between(0, 3)}px ${r.between(3, 12)}px;background:${back};color:${ink};font:${font};word-spacing:${r.pick([0, r.between(-0.12, 0.1)])}em;${r.maybe(0.08, "letter-spacing:.06em")}'>${spans.join("")}</div>`;
  });
  const html = `<body style="margin:0;overflow:hidden">${rows.join("")}</body>`;
  return {
    html,
    width: 1280,
    height: 800,
    scale: 1,
    family: "specimen",
    task: { instruction: "", fields: [] },
    plan: { goals: [], outcome: "nothing", impossible: false },
  };
}
