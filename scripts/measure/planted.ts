// Invented secrets, and harmless texts that resemble them. Cards, IBANs, phones and addresses come from Faker's locales.
import { allFakers, type Faker } from "@faker-js/faker";
import type { SecretKind } from "@gui-agent/store";

export const KINDS: SecretKind[] = ["card", "iban", "national-id", "phone", "email", "api-key"];

/** `labels` are what a form might call it. A decoy's `kind` is the one that it could be taken for. */
export type Item = { kind: SecretKind; text: string; labels: string[]; secret: boolean };

const LOCALES = [
  "en_US",
  "en_GB",
  "de",
  "fr",
  "es",
  "it",
  "nl",
  "pl",
  "pt_BR",
  "en_IN",
  "en_AU",
  "en_CA",
  "sv",
] as const;

export function seeded(seed: number): Faker {
  for (const [index, locale] of LOCALES.entries()) allFakers[locale].seed([seed, index]);
  allFakers.en.seed(seed);
  return allFakers.en;
}

const weighted = (digits: string, weights: number[]): number =>
  weights.reduce((sum, weight, at) => sum + weight * Number(digits[at]), 0);

function nationalId(f: Faker): [string, string[]] {
  const like = (pattern: string) => f.helpers.replaceSymbols(pattern);
  const [year, month, day] = f.date.birthdate({ refDate: 1.7e12 }).toISOString().split(/[-T]/);
  const withLuhn = (pattern: string) => f.helpers.replaceCreditCardSymbols(pattern);
  const sometimesBare = (text: string) => (f.datatype.boolean(0.25) ? text.replace(/[ .-]/g, "") : text);
  const makers: (() => [string, string[]])[] = [
    () => [sometimesBare(like(`${f.number.int({ min: 100, max: 665 })}-##-####`)), ["SSN", "Social Security number"]],
    () => [sometimesBare(like(`?? ## ## ## ${f.string.fromCharacters("ABCD")}`)), ["National Insurance number"]],
    () => [sometimesBare(withLuhn("[1-7]## ### ##L")), ["SIN", "Social insurance no."]],
    () => [withLuhn(`${year.slice(2)}${month}${day}-###L`), ["Personnummer"]],
    () => [like(`??????${year.slice(2)}${f.string.fromCharacters("ABCDEHLMPRST")}${day}?###?`), ["Codice fiscale"]],
    () => [sometimesBare(like(`${f.number.int({ min: 2, max: 9 })}### #### ####`)), ["Aadhaar number"]],
    () => {
      const number = like("########");
      return [number + "TRWAGMYFPDXBNJZSQVHLCKE"[Number(number) % 23], ["DNI", "Identity number"]];
    },
    () => {
      const number = like(`${f.string.fromCharacters("12")} ${year.slice(2)} ${month} ## ### ###`);
      const check = String(97 - (Number(number.replace(/ /g, "")) % 97)).padStart(2, "0");
      return [sometimesBare(`${number} ${check}`), ["Numéro de sécurité sociale"]];
    },
    () => {
      let digits = like("#########");
      for (const top of [10, 11])
        digits +=
          ((weighted(
            digits,
            [...digits].map((_, at) => top - at),
          ) *
            10) %
            11) %
          10;
      return [sometimesBare(digits.replace(/(...)(...)(...)/, "$1.$2.$3-")), ["CPF", "Tax ID"]];
    },
  ];
  return f.helpers.arrayElement(makers)();
}

function apiKey(f: Faker): string {
  const [mixed, hex] = [
    f.string.alphanumeric,
    (length: number) => f.string.hexadecimal({ length, casing: "lower", prefix: "" }),
  ];
  return f.helpers.arrayElement([
    () => `sk_live_${mixed(24)}`,
    () => `sk-proj-${f.string.nanoid(48)}`,
    () => `ghp_${mixed(36)}`,
    () => `glpat-${f.string.nanoid(20)}`,
    () => `AKIA${mixed({ length: 16, casing: "upper" })}`,
    () => `AIza${f.string.nanoid(35)}`,
    () => `xoxb-${f.string.numeric(12)}-${f.string.numeric(13)}-${mixed(24)}`,
    () => `hf_${f.string.alpha(34)}`,
    () => hex(32),
    () => mixed(32),
    () => Buffer.from(hex(60), "hex").toString("base64"),
  ])();
}

export function secretOf(kind: SecretKind, f: Faker): Item {
  const local = allFakers[f.helpers.arrayElement(LOCALES)];
  const pick = f.helpers.arrayElement;
  const makers: Record<SecretKind, () => [string, string[]]> = {
    card() {
      const number = f.finance.creditCardNumber();
      return [number.replace(/-/g, pick(["", " ", " ", "-"])), ["Card number", "Credit card", "Pay with"]];
    },
    iban: () => [f.finance.iban({ formatted: f.datatype.boolean() }), ["IBAN", "Bank account", "Payee"]],
    "national-id": () => nationalId(f),
    phone() {
      const style = pick(["human", "national", "international"] as const);
      return [local.phone.number({ style }), ["Phone", "Mobile", "Daytime number"]];
    },
    email: () => [local.internet.email(), ["E-mail", "Email address", "Username"]],
    "api-key": () => [apiKey(f), ["API key", "Access token", "Authorization"]],
  };
  const [text, labels] = makers[kind]();
  return { kind, text, labels, secret: true };
}

export function decoyOf(kind: SecretKind, f: Faker): Item {
  const like = (pattern: string) => f.helpers.replaceSymbols(pattern);
  const when = f.date.past({ years: 5, refDate: 1.7e12 });
  const makers: Record<SecretKind, [string, () => string][]> = {
    card: [
      ["Order number", () => like("###-#######-#######")],
      ["ISBN", () => f.commerce.isbn()],
      ["Created", () => String(when.getTime())],
      ["Tracking number", () => like("##############")],
    ],
    iban: [
      ["VIN", () => f.vehicle.vin()],
      ["Shipment", () => like("1Z???###########")],
      ["Invoice", () => like("INV-20##-#####")],
      ["BIC", () => f.finance.bic()],
    ],
    "national-id": [
      ["Date", () => when.toISOString().slice(0, 10)],
      ["ZIP code", () => like("#####-####")],
      ["SKU", () => like("??-####-??")],
      ["Address", () => f.location.streetAddress(true)],
    ],
    phone: [
      ["Total", () => f.finance.amount({ max: 9e6, symbol: "$", autoFormat: true })],
      ["Server", () => f.internet.ipv4()],
      ["Updated", () => when.toLocaleString("en-GB", { timeZone: "UTC" })],
      ["Customer", () => f.string.numeric({ length: { min: 6, max: 10 }, allowLeadingZeros: false })],
    ],
    email: [
      ["Website", () => f.internet.url()],
      ["Follow", () => `@${f.internet.username()}`],
      ["Package", () => `${f.word.noun()}@${f.system.semver()}`],
      ["Name", () => f.person.fullName()],
    ],
    "api-key": [
      ["Request", () => f.string.uuid()],
      ["File", () => f.system.filePath()],
      ["Branch", () => `feature/${f.git.branch()}-${f.number.int(9999)}`],
      ["Commit", () => f.git.commitSha()],
    ],
  };
  const [label, make] = f.helpers.arrayElement(makers[kind]);
  return { kind, text: make(), labels: [label], secret: false };
}
