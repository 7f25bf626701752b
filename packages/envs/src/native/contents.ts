// What a dialog's program would have put into it: options for its empty lists, and some values.
import type { Random } from "@gui-agent/common";
import { capital, distinct, phrase } from "../generated/text.js";
import { CONCEPTS, OPTION_SETS } from "../lexicon/index.js";
import { meaningOf } from "../sampling/meaning.js";
import { answerFor } from "../sampling/values.js";
import type { Content, Report, Widget } from "./host.js";
import { fieldOf } from "./survey.js";

/** By a word of the list's label or name. */
const DESKTOP_LISTS = {
  "font|family": "Cantarell|Carlito|Courier New|DejaVu Sans|Garamond|Georgia|Liberation Serif|Noto Sans|Verdana",
  "lang|locale": "Czech|Danish|Dutch|English (UK)|English (USA)|Finnish|French|German|Italian|Polish|Spanish",
  "colou?r": "Automatic|Black|Blue|Dark Gray|Gold|Green|Light Gray|Magenta|Orange|Red|Teal|White",
  unit: "Centimeter|Inch|Millimeter|Percent|Pica|Pixel|Point",
  "encod|char": "ASCII|Big5|ISO-8859-1|ISO-8859-15|KOI8-R|UTF-16|UTF-8|Windows-1252",
  "paper|size": "A3|A4|A5|B5|Envelope|Legal|Letter|Tabloid",
  "align|position|anchor": "Bottom|Center|From left|From top|Inside|Justified|Left|Outside|Right|Top",
  "style|template": "Body Text|Caption|Default|Footer|Header|Heading 1|Heading 2|Quotation|Subtitle|Title",
  "format|type": "Boolean|Currency|Date|Fraction|General|Number|Percent|Scientific|Text|Time",
  "field|column|sort|key": "Amount|Author|Category|City|Date|Description|ID|Name|Status|Title",
  account: "Assets|Cash|Checking|Credit Card|Equity|Expenses|Income|Liabilities|Savings",
};
const OTHER_LISTS = [
  ...CONCEPTS.map(({ values }) => values).filter((values) => Array.isArray(values)),
  ...OPTION_SETS.map(({ options }) => options.map(({ label }) => label)),
];

function optionsFor(r: Random, words: string, known: unknown): string[] {
  const typical = Object.entries(DESKTOP_LISTS)
    .find(([word]) => new RegExp(word, "i").test(words))?.[1]
    .split("|");
  const invented = () => distinct(8, () => capital(phrase(r, 1, 2)));
  const all = typical ?? (Array.isArray(known) ? known : r.chance(0.7) ? r.pick(OTHER_LISTS) : invented());
  const kept = r.sample(all, r.int(3, 9));
  return all.filter((one) => kept.includes(one));
}

export function contentsFor(r: Random, report: Report): Record<string, Content> {
  const fillable = report.widgets.filter(({ options, field, kind }) => options || (field && kind !== "radio"));
  const filled = r.pick([0, 0, 0.3, 0.8]);

  function contentOf(widget: Widget): Content {
    const field = fieldOf(report, [widget]);
    const meaning = meaningOf(field, []);
    if (!widget.options) return r.chance(filled) ? { value: answerFor(r, field, meaning)?.given } : {};
    const options = widget.options.length > 0 ? [] : optionsFor(r, `${meaning.own} ${widget.name}`, meaning.values);
    const chosen = r.int(0, options.length + widget.options.length - 1);
    return { options, chosen: r.chance(widget.kind === "list" ? 0.5 : 0.85) ? chosen : undefined };
  }

  return Object.fromEntries(fillable.map((widget) => [widget.id, contentOf(widget)]));
}
