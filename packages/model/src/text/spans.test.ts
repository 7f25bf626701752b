import { expect, test } from "vitest";
import { withWholeSpans } from "./spans.js";

function mended(instruction: string, verb: string, spans: Record<string, string>) {
  const spanOf = (text) => ({ start: instruction.indexOf(text), end: instruction.indexOf(text) + text.length, text });
  const goal = {
    verb,
    phrase: spanOf(instruction),
    ...Object.fromEntries(Object.entries(spans).map(([name, text]) => [name, spanOf(text)])),
  };
  const { target, value } = withWholeSpans(goal, instruction);
  return [target?.text, value?.text];
}

test.each([
  ['Type "a b" (no quotes)', "fill", { value: 'a b" (no' }, [undefined, "a b"]],
  ['Type say "hi" twice', "fill", { value: 'say "hi" twice' }, [undefined, 'say "hi" twice']],
  ["Tick Show tips (at the end)", "tick", { target: "Show tips (at" }, ["Show tips", undefined]],
  ["Tick Width (cm)", "tick", { target: "Width (cm)" }, ["Width (cm)", undefined]],
  ["Rename a.txt to b.txt", "fill", { value: "a.txt to b.txt" }, ["a.txt", "b.txt"]],
  ["Enter 9.30 to 5.15", "fill", { value: "9.30 to 5.15" }, [undefined, "9.30 to 5.15"]],
  ["Type delta over it", "fill", { value: "delta over" }, [undefined, "delta"]],
  ["Pick contacts.csv", "choose", { target: "contacts", value: ".csv" }, [undefined, "contacts.csv"]],
])("the spans of %j", (instruction, verb, spans, wanted) => expect(mended(instruction, verb, spans)).toEqual(wanted));
