// Filled controls for the read-back measurement: what each holds, and values that it must not be taken to show.
import type { Box } from "@gui-agent/actions";
import type { Random } from "@gui-agent/common";

export type Field = {
  kind: string;
  /** What read-back is asked about. */
  value: string;
  /** What the control holds, which may be the value in a format of its own. */
  held: string;
  type: string;
  /** Near misses, by name. */
  misses: Record<string, string>;
  before?: string;
};

export type Captured = Field & { style: string; state: string; box: Box; overflows: boolean };

const NAMES =
  "Ada|Lovelace|Grace|Hopper|William|Illingworth|O'Neill|Smith-Jones|Li|Yusuf|Quigley|Bjorn|Emma|van der Berg";
const ACCENTED = "José|Müller|François|Åsa Sjöström|Dvořák|Łukasz|Şahin|Nguyễn Văn|Ștefan|Kovács Győző|São Paulo";
const FOREIGN = "山田太郎|東京都渋谷区|Иван Петров|Москва, Тверская 12|Ελένη|محمد علي|서울특별시|李";
const OPTIONS = "Niger|Nigeria|Pottery I|Pottery II|Pottery III|United Kingdom|New York|March|2027|12|XL|Mr|Visa|Oman";
const WORDS = (
  "please leave the parcel with my neighbour if nobody is in and ring twice before noon on Friday we will collect " +
  "invoice 4471 was paid in full, thank you. Quarterly figures apply to every region except Iceland"
).split(" ");

const digits = (r: Random, count: number): string =>
  Array.from({ length: count }, (_, at) => r.int(at ? 0 : 1, 9)).join("");
const two = (part: number): string => String(part).padStart(2, "0");
const prose = (r: Random, low: number, high: number): string => r.times(low, high, () => r.pick(WORDS)).join(" ");

function nearMisses(value: string, r: Random): Record<string, string> {
  const places = [...value.matchAll(/\d/.test(value) ? /\d/g : /[a-z]/gi)].map(({ index }) => index);
  if (places.length === 0) return {};
  const other = (char: string) =>
    r.pick([...(/\d/.test(char) ? "0123456789" : "abcdeghmnprstuw")].filter((one) => one !== char.toLowerCase()));
  const splice = (make: (char: string) => string, at = r.pick(places)) =>
    value.slice(0, at) + make(value[at]) + value.slice(at + 1);
  const last = places[places.length - 1];
  return {
    changed: splice(other),
    "one more": splice((char) => char + other(char)),
    ...(places.length > 1 && { "one less": splice(() => "") }),
    cut: value + r.times(1, 4, () => other(value[last]).replace("0", "7")).join(""),
    ...(places.length > 3 && { "old text left": value.slice(places[r.int(1, 2)]).replace(/^0/, "") }),
  };
}

function contentOf(kind: string, r: Random): Partial<Field> & { value: string } {
  const [day, month, year] = [r.int(1, 28), r.int(1, 12), r.int(1950, 2030)];
  const [hour, minute] = [r.int(0, 23), r.int(0, 59)];
  const amount = `${digits(r, r.int(1, 4))}.${r.int(0, 9)}${r.int(1, 9)}`;
  const number = digits(r, kind === "grouped" ? r.int(4, 7) : r.pick([10, 16]));
  const moved = { "moved point": (Number(amount) * 10).toFixed(1), "no point": amount.replace(".", "") };
  switch (kind) {
    case "name":
      return { value: r.times(1, 2, () => r.of(NAMES)).join(" ") };
    case "accents":
      return { value: r.of(ACCENTED) };
    case "script":
      return { value: r.of(FOREIGN), misses: { "other length": "東京都渋谷区神南一丁目二十番地三号渋谷第一ビル" } };
    case "email":
      return { value: `${r.of("ada|j.quigley|will_99|info")}@${r.of("example.com|mail.example.org|illy.io")}` };
    case "code":
      return { value: r.times(5, 10, () => r.pick([..."ABCDEFGHJKMNPQRSTUVWXYZ0123456789-"])).join("") + r.int(2, 9) };
    case "short":
      return { value: r.chance(0.8) ? digits(r, r.int(1, 3)) : r.of("A|B|J|M|x|I"), type: r.of("text|text|number") };
    case "amount":
      return { value: amount, type: r.of("text|number"), misses: { ...moved, sign: `-${amount}` } };
    case "money":
      return { value: amount, held: r.pick([`$${amount}`, `${amount} €`, `£ ${amount}`, `${amount}0`]), misses: moved };
    case "grouped":
      return { value: number, held: Number(number).toLocaleString("en").replaceAll(",", r.of(",|,| ")) };
    case "mask":
      return {
        value: number,
        held: number.replace(/^(...)(...)(....)$/, "($1) $2-$3").replace(/^(\d{4})(\d{4})(\d{4})/, "$1 $2 $3 "),
      };
    case "date": {
      const iso = (m: number, d: number) => `${year}-${two(m)}-${two(d)}`;
      const swapped = day <= 12 && day !== month && { "day for month": iso(day, month) };
      return { value: iso(month, day), type: "date", misses: { changed: iso(month, (day % 28) + 1), ...swapped } };
    }
    case "time": {
      const misses = {
        changed: `${two(hour)}:${two((minute + 1) % 60)}`,
        half: `${two((hour + 12) % 24)}:${two(minute)}`,
      };
      return { value: `${two(hour)}:${two(minute)}`, type: "time", misses };
    }
    case "password": {
      const value = `${digits(r, r.int(4, 14))}x!`;
      return { value, type: "password", misses: { "one more": `${value}a`, "one less": value.slice(1) } };
    }
    case "select": {
      const value = r.of(OPTIONS);
      const others = OPTIONS.split("|").filter((one) => one !== value && one.slice(0, 2) === value.slice(0, 2));
      return { value, type: "select", misses: { option: r.pick([...others, `${value}a`]) } };
    }
    case "long":
      return { value: prose(r, 14, 30), type: r.of("text|search") };
    case "area":
      return { value: r.times(1, 3, () => prose(r, 3, 22)).join("\n"), type: "textarea" };
    default:
      return { value: "", before: r.of("|Your name|Search"), misses: { "not filled": r.of("7|Ada|Your name|山田") } };
  }
}

export const KINDS =
  "name name name accents script email code short amount money grouped mask date time password select long area empty".split(
    " ",
  );

export function makeField(kind: string, r: Random): Field {
  const { value, held = value, type: given = "text", misses, before } = contentOf(kind, r);
  const type = given === "number" && !/^[\d.]+$/.test(value) ? "text" : given;
  const ownMisses = misses && kind !== "amount" && kind !== "money";
  return { kind, value, held, type, before, misses: { ...(!ownMisses && nearMisses(value, r)), ...misses } };
}
