// Turns a question of the lexicon into a row of a widget form, with a value that a task could ask for.
import type { Random } from "@gui-agent/common";
import { partsOf } from "@gui-agent/form";
import { capital, distinct, inventValue } from "../generated/text.js";
import { type Concept, type Consent, type Translation, WORDS } from "../lexicon/index.js";
import type { Held, Row, WidgetKind } from "./spec.js";

/** `given` has each value as a task would give it, and `want` is what the row then holds. */
export type Asking = { row: Row; keys: string[]; given: (string | boolean)[]; want: Held };

type Draft = Partial<Row> & { kind: WidgetKind; given: Asking["given"]; want?: Held };

const TYPED_FORMATS = "YYYY-MM-DD|YYYY-MM-DD|MM/DD/YYYY|MM/DD/YYYY|DD/MM/YYYY|DD.MM.YYYY";
const SUGGESTED = ["city", "company", "fullName", "street", "username", "word"];
const FILES = [
  ["Attachment|Attach a file|File|Upload a file", "attachment|file|upload|file path", "report.pdf|notes.txt|data.csv"],
  ["CV|Résumé|Upload your CV|Resume", "cv|resume|cv file|resume path", "cv.pdf|resume.docx|my_cv_2024.pdf"],
  ["Photo|Profile picture|Avatar|Image|Logo", "photo|picture|image|avatar", "photo.jpg|IMG_2041.png|me.jpeg"],
  ["Receipt|Invoice|Proof of purchase|Document", "receipt|invoice|document|scan", "receipt.pdf|scan-003.png"],
];
const TAGS = [
  "Tags|Labels|Keywords|Topics;tags|keywords|labels",
  "Skills|Key skills|Interests;skills|expertise|interests",
];
const TAG_HINTS = "Press Enter to add|Type and press enter|Press Enter after each one|Hit enter to add more";

const codeBoxes = (count: number) => Array.from({ length: count }, () => ({ size: 1 }));
const digits = (r: Random, pattern: string) => pattern.replace(/#/g, () => String(r.int(0, 9)));

function split(value: string, boxes: NonNullable<Row["boxes"]>): Draft {
  const names = boxes.map(({ label, placeholder }) => label ?? placeholder ?? "");
  return { kind: "split", boxes, given: [value], want: partsOf(value, names)?.join("|") };
}

export class RowMaker {
  private count = 0;

  constructor(
    private readonly r: Random,
    private readonly lacks: WidgetKind[],
    private readonly language?: Translation,
  ) {}

  of(concept: Concept): Asking {
    const label = this.language?.labels[concept.id] ?? this.r.early(concept.labels);
    return this.finish(
      label,
      concept.keys,
      Array.isArray(concept.values) ? this.chosen(concept.values) : this.typed(concept),
    );
  }

  tick({ labels, keys }: Consent): Asking {
    const value = this.r.chance(0.25);
    const kind = this.r.chance(0.55) && labels[0].length < 45 ? "switch" : "checkbox";
    return this.finish(kind === "switch" ? labels[0] : this.r.early(labels), keys, { kind, value, given: [!value] });
  }

  tags(): Asking {
    const { r } = this;
    const [labels, keys] = r.pick(TAGS).split(";");
    const given = distinct(r.int(1, 3), () => r.pick(WORDS.common));
    const told = r.chance(0.5) ? { hint: r.of(TAG_HINTS) } : { placeholder: r.of(TAG_HINTS) };
    return this.finish(r.of(labels), keys.split("|"), { kind: "tags", value: [], given, want: given, ...told });
  }

  file(folder: string): Asking {
    const { r } = this;
    const [labels, keys, names] = r.pick(FILES);
    const [want, button] = [
      r.of(names),
      r.maybe(0.6, r.of("Upload|Choose file|Browse…|Select file|Click to upload|Attach")),
    ];
    const placeholder = button ? r.of("||No file selected") : "No file chosen";
    return this.finish(r.of(labels), keys.split("|"), {
      kind: "file",
      button,
      placeholder,
      given: [`${folder}/${want}`],
      want,
    });
  }

  code(): Asking {
    const { r } = this;
    const length = r.pick([4, 5, 6, 6, 6]);
    const label = r.of("Verification code|One-time code|Enter the code we sent|Security code|PIN");
    return this.finish(
      label,
      label === "PIN" ? ["pin", "pin code"] : ["code", "otp", "verification code"],
      split(digits(r, "#".repeat(length)), codeBoxes(length)),
    );
  }

  /** A list whose options load once `parent` has a value. */
  dependent(parent: Asking): Asking {
    const { r } = this;
    const places = parent.row.options.length > 14;
    const [labels, keys] = places
      ? ["Branch|Office|Nearest store|Depot", "branch|office|store"]
      : ["Subtype|Variant|Subgroup", "subtype|variant|subgroup"];
    const own = () => distinct(r.int(3, 8), () => (places ? r.pick(WORDS.cities) : capital(r.pick(WORDS.common))));
    const options = Object.fromEntries(parent.row.options.map((one) => [one, own()]));
    const given = [r.pick(options[String(parent.want)])];
    return this.finish(r.of(labels), keys.split("|"), {
      ...this.list(),
      kind: "select",
      disabled: true,
      parent: { id: parent.row.id, options },
      given,
    });
  }

  private finish(label: string, keys: string[], { given, want = given[0], ...own }: Draft): Asking {
    return { row: { id: `row${++this.count}`, label, value: "", options: [], ...own }, keys, given, want };
  }

  private allowed<Kind extends WidgetKind>(weights: Record<Kind, number>): Kind {
    const kept = Object.entries(weights).filter(([kind]) => !this.lacks.includes(kind as Kind));
    return this.r.weighted(Object.fromEntries(kept) as Record<Kind, number>);
  }

  private list(count = 0): Partial<Row> {
    const { r } = this;
    const placeholder =
      this.language?.prompt ??
      (r.chance(0.8) ? r.pick(WORDS.selectPrompts.filter((one) => /\w/.test(one))) : undefined);
    return { placeholder, searchable: r.chance(count > 9 ? 0.8 : 0.35), clearable: r.chance(0.3) };
  }

  private chosen(options: string[]): Draft {
    const { r } = this;
    const kind = this.allowed({
      select: 60,
      multiple: options.length > 3 ? 30 : 0,
      radio: options.length < 6 ? 25 : 0,
    });
    if (kind === "multiple") {
      const given = r.sample(options, r.pick([1, 2, 2, 2, 3]));
      return { ...this.list(options.length), kind, options, value: [], given, want: given };
    }
    const [wanted, other] = r.sample(options, 2);
    return {
      ...(kind === "select" && this.list(options.length)),
      kind,
      options,
      value: r.maybe(0.2, other ?? ""),
      given: [wanted],
    };
  }

  private dated({ id }: Concept): Draft {
    const { r } = this;
    const born = /birth/.test(id);
    const kind = this.allowed({ date: 40, calendar: born ? 0 : 50, split: born ? 35 : 12 });
    const [year, month] = [r.int(2021, 2031), r.int(0, 11)];
    const near = (months: number) => new Date(Date.UTC(year, month + months, r.int(1, 28))).toISOString().slice(0, 10);
    const [today, far] = [near(0), born || (kind !== "calendar" && r.chance(0.5))];
    const value = far ? inventValue(r, "date") : near(r.pick([0, 0, 1, 1, 1, 2, 2, 3, 4, -1, -1, -2, -3]));
    if (kind === "split") {
      const names = { D: ["Day", "DD"], M: ["Month", "MM"], Y: ["Year", "YYYY"] };
      const [order, labelled] = [[...r.of("DMY|DMY|MDY|YMD")] as (keyof typeof names)[], r.chance(0.5)];
      return split(
        value,
        order.map((part) => ({
          size: names[part][1].length,
          ...(labelled ? { label: names[part][0] } : { placeholder: names[part][1] }),
        })),
      );
    }
    const format = r.of(kind === "date" ? TYPED_FORMATS : `${TYPED_FORMATS}|MMM D, YYYY|MMM D, YYYY|D MMM YYYY`);
    const prompts = format.includes("MMM") || (format === "YYYY-MM-DD" && r.chance(0.7));
    const placeholder = prompts
      ? r.of("Select date|Pick a day|Choose a date|")
      : r.chance(0.7)
        ? format
        : format.toLowerCase();
    const before = prompts && today !== value && r.chance(0.25) ? today : "";
    return { kind, format, today, placeholder, value: before, clearable: r.chance(0.4), given: [value] };
  }

  private suggested({ values }: Concept): Draft {
    const { r, language } = this;
    const names =
      values === "city" && language ? r.shuffle(language.cities) : distinct(r.int(6, 24), () => inventValue(r, values));
    // A suggestion may say more than was typed.
    const more = values === "city" || values === "street" ? r.of("||, #| (#)") : "";
    const options = names.map(
      (name) => name + more.replace("#", r.pick(values === "city" ? ["North", "Centre", "West"] : WORDS.cities)),
    );
    const placeholder = language ? undefined : r.of("|Search|Start typing…|Type to search");
    return {
      kind: "suggest",
      options: options.toSorted(),
      placeholder,
      searchable: r.chance(0.4),
      clearable: r.chance(0.3),
      given: [names[0]],
      want: options[0],
    };
  }

  private typed(concept: Concept): Draft {
    const { r, language } = this;
    const { values } = concept;
    if (values === "date") return this.dated(concept);
    if (values === "phone" && r.chance(0.25))
      return split(digits(r, r.of("(###) ###-####|###-###-####|##########")), [{ size: 3 }, { size: 3 }, { size: 4 }]);
    if (
      SUGGESTED.includes(String(values)) &&
      !this.lacks.includes("suggest") &&
      r.chance(values === "city" ? 0.7 : 0.25)
    )
      return this.suggested(concept);
    const invent = () => (values === "city" && language ? r.pick(language.cities) : inventValue(r, values));
    const [value, old] = [invent(), invent()];
    if (values === "sentence") return { kind: this.allowed({ area: 35, editor: 65 }), given: [value] };
    const affixes: Record<string, Partial<Row>> = {
      amount: r.chance(0.6) ? { prefix: r.of("$|€|£") } : { suffix: r.of("USD|EUR") },
      count: { suffix: r.of("pcs|days|units") },
      username: { prefix: "@" },
      code: { button: r.of("Check|Look up|Generate") },
      word: { button: r.of("Suggest|Check") },
    };
    return {
      kind: "text",
      secret: values === "password",
      clearable: r.chance(0.2),
      value: r.maybe(old === value || values === "password" ? 0 : 0.12, old),
      placeholder: r.maybe(
        language ? 0 : 0.3,
        r.pick(["Please input", `Enter ${concept.keys[0]}`, capital(concept.keys[0])]),
      ),
      ...(r.chance(0.6) && affixes[String(values)]),
      given: [value],
    };
  }
}
