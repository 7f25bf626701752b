// The tool's request: its schema, its limits, and the task that it stands for.
import { MAX_FIELDS, type Task } from "@gui-agent/actions";
import { z } from "zod";

export const LIMITS = { instructionBytes: 8192, fields: MAX_FIELDS, keyBytes: 1024, valueBytes: 65_536, timeoutS: 600 };
/** MCP clients give up after 60 s unless they are told otherwise. */
export const DEFAULT_TIMEOUT_S = 50;

/** The request was refused, and nothing was done. The message never quotes the request, which may be secret. */
export class RequestError extends Error {
  override name = "RequestError";
}

const UNTYPEABLE = /[^\P{Cc}\t\r\n]|\p{Cs}/u;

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

const valueSchema = z.union([z.string(), z.number(), z.boolean()]);
const SECONDS = `must be a number of seconds, from 1 to ${LIMITS.timeoutS}`;
const SAY = "say what to do on the screen";

const shape = {
  instruction: prose(SAY)
    .regex(/\S/, `is empty; ${SAY}`)
    .describe('One small task on the current screen, such as "Fill in the checkout form and submit it". Up to 8 KB.'),
  form_data: z
    .record(z.string(), valueSchema, { error: "must be an object of keys and values" })
    .optional()
    .describe(
      "Values to enter, verbatim, each under a key that says what it is for. True and false set checkboxes. " +
        "Give dates as YYYY-MM-DD and times as HH:MM. Up to 32 fields of 64 KB each.",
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

/** For its types and its JSON Schema. Read a request with `parseRequest`: Zod's records drop the key `__proto__`. */
export const requestSchema = z.strictObject(shape, {
  error: ({ code }) =>
    `${code === "unrecognized_keys" ? "has an unknown argument" : "must be an object"}; ` +
    `the arguments are ${Object.keys(shape).join(", ")}`,
});
export type Request = z.input<typeof requestSchema>;

export type Job = { task: Task; successCriteria?: string; timeoutS: number };

function fieldsOf(formData: unknown): Task["fields"] {
  if (formData === undefined) return [];
  if (!z.core.util.isPlainObject(formData)) throw new RequestError("form_data must be an object of keys and values.");
  const entries = Object.entries(formData);
  if (entries.length > LIMITS.fields) {
    throw new RequestError(`form_data has ${entries.length} fields; the limit is ${LIMITS.fields}. Split the task.`);
  }
  return entries.map(([key, given], index) => {
    const refuse = (part: string, fault: string) => new RequestError(`${part} ${index + 1} of form_data ${fault}.`);
    const keyFault = faultOf(key, LIMITS.keyBytes);
    if (keyFault) throw refuse("Key", keyFault);
    const { data: value } = valueSchema.safeParse(given);
    if (value === undefined) throw refuse("Value", "must be a string, a number or a boolean");
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
      throw refuse("Value", "has more digits than a JSON number keeps; give it as a string");
    }
    const valueFault = faultOf(String(value), LIMITS.valueBytes);
    if (valueFault) throw refuse("Value", valueFault);
    return { key, value };
  });
}

const envelopeSchema = requestSchema.extend({ form_data: z.unknown().optional() });

/** Throws `RequestError`. */
export function parseRequest(request: unknown): Job {
  const { data, error } = envelopeSchema.safeParse(request);
  if (error) {
    throw new RequestError(
      error.issues.map(({ path, message }) => `${path.join(".") || "The request"} ${message}.`).join(" "),
    );
  }
  return {
    task: { instruction: data.instruction, fields: fieldsOf(data.form_data) },
    successCriteria: data.success_criteria?.trim() || undefined,
    timeoutS: data.timeout_s,
  };
}
