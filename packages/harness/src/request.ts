// The tool's request: its schema, its limits, and the task that it stands for.
import { MAX_FIELDS, type Task, type Value } from "@gui-agent/actions";
import { z } from "zod";

export const LIMITS = {
  instructionBytes: 8192,
  fields: MAX_FIELDS,
  depth: 4,
  keyBytes: 1024,
  valueBytes: 65_536,
  timeoutS: 600,
};
/** MCP clients give up after 60 s unless they are told otherwise. */
export const DEFAULT_TIMEOUT_S = 50;

/** The request was refused, and nothing was done. The message may name a key, but never quotes a value. */
export class RequestError extends Error {
  override name = "RequestError";
}

export type FormData = { [key: string]: Value | null | (string | number)[] | FormData };

const UNTYPEABLE = /[^\P{Cc}\t\r\n]|\p{Cs}/u;
const KEY_SHOWN = 60;

function faultOf(text: string, maxBytes: number): string | undefined {
  const bytes = Buffer.byteLength(text);
  if (bytes > maxBytes) return `is ${bytes} bytes long; the limit is ${maxBytes / 1024} KB`;
  if (UNTYPEABLE.test(text)) return "holds a control character or half of a surrogate pair; remove it";
}

const prose = (wanted: string) =>
  z
    .string({ error: ({ input }) => `is ${input === undefined ? "missing" : "not a string"}; ${wanted}` })
    .superRefine((text, context) => {
      const fault = faultOf(text, LIMITS.instructionBytes);
      if (fault) context.addIssue(fault);
    });

const SECONDS = `must be a number of seconds, from 1 to ${LIMITS.timeoutS}`;
const SAY = "say what to do on the screen";
const WEB_ADDRESS = "give a whole URL that starts with http:// or https://";

const shape = {
  instruction: prose(SAY)
    .refine((text) => text.trim() !== "", `is empty; ${SAY}`)
    .describe('One small task on the current screen, such as "Fill in the checkout form and submit it". Up to 8 KB.'),
  // Zod's records drop the key `__proto__`, so `fieldsOf` reads this instead.
  form_data: z
    .unknown()
    .optional()
    .meta({
      type: "object",
      additionalProperties: true,
      description:
        "Values to enter, verbatim, each under its field's label or a key that says what it is for. True and false set " +
        "checkboxes, an array gives several ticks or options, an object holds the fields of the section that its key " +
        "names, and null is skipped. Give an option's exact text, dates as YYYY-MM-DD, times as HH:MM, " +
        "and a file as its path. Up to 64 values.",
    }),
  submit: z
    .boolean("must be true or false")
    .optional()
    .describe("True: send or save the form. False: press nothing that does. If absent, the instruction decides."),
  url: prose(WEB_ADDRESS)
    .refine((text) => /^https?:\/\//i.test(text) && URL.canParse(text), `is no web address; ${WEB_ADDRESS}`)
    .optional()
    .describe(
      "An http(s) page to open first, if the server drives a browser. Leave it out to go on with the open page.",
    ),
  success_criteria: prose("give the text that the final screen should show")
    .optional()
    .describe('Text that the final screen must show. Put it in quotes: The page says "Order placed".'),
  timeout_s: z
    .number(SECONDS)
    .min(1, SECONDS)
    .max(LIMITS.timeoutS, SECONDS)
    .default(DEFAULT_TIMEOUT_S)
    .describe("Seconds after which the task stops."),
};

/** The schema that is published. `parseRequest` also accepts what models often send in its place. */
export const requestSchema = z.strictObject(shape, {
  error: ({ code }) =>
    `${code === "unrecognized_keys" ? "has an unknown argument" : "must be an object"}; ` +
    `the arguments are ${Object.keys(shape).join(", ")}`,
});

export type Request = {
  instruction: string;
  /** An object, or the same as a JSON string. */
  form_data?: FormData | string | null;
  submit?: boolean | null;
  url?: string | null;
  success_criteria?: string | null;
  timeout_s?: number | null;
};

export type Job = { task: Task; submit?: boolean; url?: string; successCriteria?: string; timeoutS: number };

const { isPlainObject } = z.core.util;

const refusal = (part: string, key: string, fault: string): RequestError =>
  new RequestError(`${part} ${JSON.stringify(key.slice(0, KEY_SHOWN))} in form_data ${fault}.`);

function checkedValue(key: string, value: unknown): Value {
  if (typeof value !== "string" && typeof value !== "boolean" && !Number.isFinite(value)) {
    throw refusal("The value of", key, "must be a string, a number, a boolean, an array of strings, an object or null");
  }
  const fault =
    Number.isInteger(value) && !Number.isSafeInteger(value)
      ? "has more digits than a JSON number keeps; give it as a string"
      : faultOf(String(value), LIMITS.valueBytes);
  if (fault) throw refusal("The value of", key, fault);
  return value as Value;
}

/** Each item of an array is a field of its own under the same key. A nested key reads "Billing / City". */
function* flatten(data: Record<string, unknown>, path: string[]): Generator<Task["fields"][number]> {
  for (const [name, given] of Object.entries(data)) {
    const keyFault = faultOf(name, LIMITS.keyBytes);
    if (keyFault) throw refusal("The key", name, keyFault);
    const key = [...path, name].join(" / ");
    if (isPlainObject(given)) {
      if (path.length + 1 >= LIMITS.depth) throw refusal("The value of", key, `nests over ${LIMITS.depth} levels deep`);
      yield* flatten(given, [...path, name]);
    } else {
      for (const item of Array.isArray(given) ? given : [given]) {
        if (item !== null && item !== undefined) yield { key, value: checkedValue(key, item) };
      }
    }
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text.
    throw new RequestError('form_data is not valid JSON; give an object such as {"email": "ada@example.com"}.');
  }
}

function fieldsOf(given: unknown = {}): Task["fields"] {
  const data = typeof given === "string" ? parseJson(given) : given;
  if (!isPlainObject(data)) throw new RequestError("form_data must be an object of keys and values.");
  const fields: Task["fields"] = [];
  for (const field of flatten(data, [])) {
    if (fields.push(field) > LIMITS.fields) {
      throw new RequestError(`form_data has more than ${LIMITS.fields} values, which is the limit. Split the task.`);
    }
  }
  return fields;
}

/** Models send null for an argument that they leave out, and a number in quotes. */
function loosened(request: unknown): unknown {
  if (!isPlainObject(request)) return request;
  const given = Object.fromEntries(Object.entries(request).filter(([, value]) => value !== null));
  return typeof given.timeout_s === "string" ? { ...given, timeout_s: Number(given.timeout_s) } : given;
}

/** Throws `RequestError`. */
export function parseRequest(request: unknown): Job {
  const { data, error } = requestSchema.safeParse(loosened(request));
  if (error) {
    throw new RequestError(
      error.issues.map(({ path, message }) => `${path.join(".") || "The request"} ${message}.`).join(" "),
    );
  }
  return {
    task: { instruction: data.instruction, fields: fieldsOf(data.form_data) },
    submit: data.submit,
    url: data.url,
    successCriteria: data.success_criteria?.trim() || undefined,
    timeoutS: data.timeout_s,
  };
}
