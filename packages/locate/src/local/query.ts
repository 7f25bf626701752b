// Parses a query in every way it could be meant: "Last name" may be a label, or the last of several names.
import { COLOURS, type Colour, type Geometry } from "./shapes.js";

const ROLE_WORDS = {
  field:
    "text field|text box|textbox|text input|input field|input box|entry field|edit box|text area|textarea|spin box|spinbox|spinner|date picker|picker|field|input|entry|editor|area|bar",
  box: "box",
  select:
    "drop-down list|drop down list|dropdown list|dropdown menu|drop-down menu|drop-down|drop down|dropdown|combo box|combobox|combo|select box|select|selector|list box|listbox|list",
  checkbox: "check box|checkbox|tick box|tickbox|toggle|switch",
  radio: "radio button|radio option|radio",
  option: "option|choice",
  button: "button|btn",
  link: "hyperlink|link|breadcrumb",
  item: "menu item|menu entry|menu|tab|item|section|page|folder|row",
  text: "column header|column heading|column|header|heading|title|label|text|word|message",
  icon: "icon|symbol|glyph|arrow|image|picture|logo",
};
export type QueryRole = keyof typeof ROLE_WORDS;

const GEOMETRY_WORDS: Record<Geometry, string> = {
  square: "square",
  rectangle: "rectangle|bar",
  circle: "circle|dot|disc|disk|ball",
  triangle: "triangle",
  shape: "shape|swatch|blob|patch|box|block|area|thing|mark|marker",
};

const RELATION_WORDS = {
  right: "to the right of|on the right of|right of|after",
  left: "to the left of|on the left of|left of|before",
  below: "underneath|beneath|below|under",
  above: "above|over",
  row: "in the same row as|on the same row as|on the same line as|in the row of|in the row for|in the row with|in the row containing",
  near: "next to|beside|adjacent to|closest to|nearest to|nearest|near",
  called:
    "labelled|labeled|named|called|titled|marked|saying|that says|that reads|with the text|with the label|containing",
  of: "inside|within|from|for|of|in|on|at|with|to|that|which|by",
};
export type Relation = keyof typeof RELATION_WORDS;

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const ORDINAL = `${ORDINALS.join("|")}|\\d+(?:st|nd|rd|th)|last`;
const SYNONYMS: Record<string, Colour> = {
  gray: "grey",
  violet: "purple",
  teal: "cyan",
  turquoise: "cyan",
  magenta: "purple",
};
const PLACE =
  "(?:top|upper|bottom|lower)(?:[ -](?:left|right))?(?:most)?|(?:left|right)(?:most|[ -]hand)?|cent(?:re|er)|middle";
/** Parts of a window that have no name written on them. */
const AREAS =
  "corner|side|edge|half|part|form|panel|pane|dialog|window|page|screen|card|table|list|section|box|bar|menu|column|tabs|one|" +
  "side ?bar|side menu|navigation(?: bar| menu)?|nav(?: ?bar)?|menu ?bar|tool ?bar|title bar|header|footer|breadcrumbs?";
/** Nouns that introduce a name, as in "the user admin". */
const TITLES =
  "user|account|file|document|project|product|ticket|issue|component|name|date|number|value|tag|category|message|email";

/** -1 is the left or the top, and 0 the middle. */
export type Place = { x?: number; y?: number };

export type Interpretation = {
  /** "" if the query gives only a role, a colour or a position. */
  name: string;
  role?: QueryRole;
  geometry?: Geometry;
  colour?: Colour;
  /** From 1, or -1 for the last. */
  ordinal?: number;
  place?: Place;
  relation?: { type: Relation; anchor: string };
  /** How likely this interpretation is: 1 if it takes the query literally. */
  weight: number;
};

const entries = <Key extends string>(table: Record<Key, string>) => Object.entries(table) as [Key, string][];
const pattern = (source: string) => new RegExp(source, "i");
const starts = (words: string) => pattern(`^(${words})(?: (.*))?$`);
const ends = (words: string) => pattern(`^(?:(.*?) )??(?:${words})$`);
const ROLES = entries(ROLE_WORDS).map(([role, words]) => ({ role, first: starts(words), last: ends(words) }));
const GEOMETRIES = entries(GEOMETRY_WORDS).map(([geometry, words]) => ({ geometry, word: pattern(`^(?:${words})$`) }));
const RELATIONS = entries(RELATION_WORDS).map(([type, words]) => ({ type, words: new RegExp(` (?:${words}) `, "gi") }));
const LEADING = {
  ordinal: starts(ORDINAL),
  place: starts(PLACE),
  colour: pattern(
    `^(?:(?:small|little|tiny|big|large|dark|light|bright|solid),? )*(${[...COLOURS, ...Object.keys(SYNONYMS)].join("|")})(?: (.*))?$`,
  ),
};
const AREA = pattern(
  `^(?:the )?(?:very |far |main )?(?:(?:${PLACE})(?: (?:${AREAS}))?|${AREAS})(?: of the (?:${AREAS}))?$`,
);
const NTH_ROW = pattern(`^(?:the )?(?:(${ORDINAL}) (?:row|line|item|entry)|row (\\d+))$`);
const QUOTED = /(?<!\w)(?:"[^"]+"|'[^']+')(?!\w)/g;
/** Replaces spaces inside quotes, so that quoted words are not parsed. */
const JOIN = "\u00a0";

const ordinalOf = (word: string): number =>
  /^last$/i.test(word) ? -1 : ORDINALS.indexOf(word.toLowerCase()) + 1 || Number.parseInt(word, 10);

function placeOf(words: string): Place {
  const side = (...tests: [RegExp, number][]) => tests.find(([test]) => test.test(words))?.[1];
  return {
    x: side([/left/i, -1], [/right/i, 1], [/side ?bar|side menu/i, -1], [/cent|middle/i, 0]),
    y: side(
      [/top|upper/i, -1],
      [/bottom|lower|footer/i, 1],
      [/header|(?:nav|menu|tool|title) ?bar|breadcrumb/i, -1],
      [/cent|middle/i, 0],
    ),
  };
}

const lessLikely = (parsed: Interpretation, factor: number, change: Partial<Interpretation>): Interpretation => ({
  ...parsed,
  ...change,
  weight: parsed.weight * factor,
});

/** Each step gives the interpretations in which one more word is an article, ordinal, position, colour or role. */
const STEPS: ((parsed: Interpretation) => Interpretation[])[] = [
  (parsed) => (/^(?:the|an?) /i.test(parsed.name) ? [{ ...parsed, name: parsed.name.replace(/^\w+ /, "") }] : []),
  // "Close this dialog" singles out no dialog, so its verb is the whole name.
  (parsed) => {
    const verb = /^(\w+) (?:this|these)(?: \w+)?$/i.exec(parsed.name)?.[1];
    return verb ? [lessLikely(parsed, 0.9, { name: verb })] : [];
  },
  (parsed) => {
    const [, word, name = ""] = LEADING.ordinal.exec(parsed.name) ?? [];
    const isLabel = /^(?:first|second|last) name\b/i.test(parsed.name);
    return word && name && !isLabel ? [lessLikely(parsed, 0.98, { name, ordinal: ordinalOf(word) })] : [];
  },
  (parsed) => {
    const [, word, name] = LEADING.place.exec(parsed.name) ?? [];
    return name && !/^middle name/i.test(parsed.name) ? [lessLikely(parsed, 0.95, { name, place: placeOf(word) })] : [];
  },
  (parsed) => {
    const [, word, name] = LEADING.colour.exec(parsed.name) ?? [];
    const colour = word && (SYNONYMS[word.toLowerCase()] ?? (word.toLowerCase() as Colour));
    return colour && name ? [lessLikely(parsed, 0.98, { name, colour })] : [];
  },
  (parsed) => [
    ...GEOMETRIES.filter(
      ({ geometry, word }) =>
        word.test(parsed.name) && (parsed.colour || /^(?:square|circle|triangle|rectangle)$/.test(geometry)),
    ).map(({ geometry }) => ({ ...parsed, name: "", geometry })),
    ...ROLES.flatMap(({ role, first, last }) => {
      const [before, after] = [last.exec(parsed.name), first.exec(parsed.name)];
      // With a capital, "Select" or "List" is more likely part of a label.
      const capital = before?.[1] && /^[A-Z]/.test(parsed.name.slice(before[1].length + 1));
      return [
        ...(before
          ? [
              lessLikely(parsed, capital ? 0.8 : 0.99, {
                name: before[1] ?? "",
                role,
                ...(/breadcrumb$/i.test(parsed.name) && { place: { y: -1 } }),
              }),
            ]
          : []),
        ...(after?.[2] && /^[a-z]/.test(after[1]) ? [lessLikely(parsed, 0.92, { name: after[2], role })] : []),
      ];
    }),
  ],
  (parsed) => {
    if (parsed.role) return [];
    const titled =
      new RegExp(`^(?:${TITLES}) (.+)$`).exec(parsed.name) ??
      /^(?:[a-z]+ )?[a-z]+(?:[,:] | (?=["']))(.+)$/.exec(parsed.name);
    return titled ? [lessLikely(parsed, 0.9, { name: titled[1] })] : [];
  },
];

const unquoted = (text: string): string => text.replaceAll(JOIN, " ").replace(/^["'](.+)["']$/, "$1");

const parsePhrase = (name: string): Interpretation[] =>
  STEPS.reduce((interpretations, step) => interpretations.concat(interpretations.flatMap(step)), [
    { name, weight: 1 },
  ] as Interpretation[]).map((parsed) => ({ ...parsed, name: unquoted(parsed.name) }));

/** "Billing postcode" may be the "Postcode" that belongs to "Billing". */
function qualified(head: Interpretation): Interpretation[] {
  const words = head.name.split(" ");
  const cuts = words.length <= 5 && !/^(?:the|an?)$/i.test(words[0]) ? [...words.keys()].slice(1) : [];
  const parted = cuts.map((at) => {
    const anchor = words.slice(0, at).join(" ");
    const relation = { type: "of" as const, anchor: anchor.replace(/'s$/, "") };
    return lessLikely(head, anchor.endsWith("'s") ? 0.97 : 0.88, { name: words.slice(at).join(" "), relation });
  });
  return [head, ...parted.filter(() => head.role)];
}

function joined(head: Interpretation, type: Relation, word: string, tail: string): Interpretation[] {
  const bare = tail.replace(/^the /i, "");
  const named = head.name === "" && head.role && ["called", "of", "near"].includes(type);
  const interpretations = named ? [lessLikely(head, type === "called" ? 1 : 0.98, { name: unquoted(bare) })] : [];
  if (type === "called") return interpretations;
  // In "the eye icon that shows the password", the rest only says what it is for.
  if (head.name && head.role && /^(?:that|which)$/i.test(word)) interpretations.push(lessLikely(head, 0.9, {}));
  const [, nth, number] = (type === "of" && NTH_ROW.exec(tail)) || [];
  if (nth || number) return [lessLikely(head, 0.97, { ordinal: ordinalOf(nth ?? number) })];
  if (type === "of" && AREA.test(tail)) interpretations.push(lessLikely(head, 0.95, { place: placeOf(tail) }));
  return [...interpretations, lessLikely(head, 0.97, { relation: { type, anchor: tail } })];
}

/** `nested` is for parsing the anchor of a relation, which may not have an anchor itself. */
export function parseQuery(query: string, nested = false): Interpretation[] {
  const text = query
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[^\S\u00a0]+/g, " ")
    .trim()
    .replace(QUOTED, (quoted) => quoted.replaceAll(" ", JOIN));
  const ordered = text
    .replace(/^(?:please )?(?:(?:double[ -])?click|tap|press|find|locate)(?: on)? /i, "")
    .replace(/(?<=[\w"'])\.$/, "");
  const interpretations = [...new Set([text, ordered])].flatMap((phrase) => [
    ...parsePhrase(phrase).flatMap(qualified),
    ...RELATIONS.flatMap(({ type, words }) =>
      Array.from(phrase.matchAll(words)).flatMap(({ 0: found, index }) =>
        parsePhrase(phrase.slice(0, index)).flatMap((head) =>
          joined(head, type, found.trim(), phrase.slice(index + found.length)),
        ),
      ),
    ),
  ]);
  return interpretations.filter(({ relation }) => !(nested && relation));
}
