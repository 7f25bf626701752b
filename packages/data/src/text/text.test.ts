// The goal markup, its way to tags and back, and the fields of saved forms.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "@gui-agent/common";
import { createTokenizer, decodeGoals, SPECIAL_PIECES, TAG_SIZES, type WordTags } from "@gui-agent/model";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { tagsOf } from "./batch.js";
import { linesIn, TEXT_FILES } from "./files.js";
import { instructionSampler } from "./instructions.js";
import { parseMarkup } from "./markup.js";
import { FORM_SOURCES, readSavedForms } from "./saved-forms.js";

const written = linesIn(join(TEXT_FILES, "instructions"), "");

test("markup gives the plain instruction and the places of its goals", () => {
  const { text, goals } = parseMarkup('If asked, {fill? type "[v Ada]" in [t Name]}. {forbid Do not send it}.');
  expect(text).toBe('If asked, type "Ada" in Name. Do not send it.');
  expect(goals).toMatchObject([
    { verb: "fill", optional: true, value: { start: 16, end: 19 }, target: { text: "Name" } },
    { verb: "forbid", optional: false, phrase: { start: 30, text: "Do not send it" } },
  ]);
  expect(() => parseMarkup("{press [t OK]}")).toThrow('"press" is no verb');
  expect(() => parseMarkup("{click [t OK] or [t Yes]}")).toThrow("A target too many");
  expect(() => parseMarkup("{click [t OK}")).toThrow("A stray bracket");
});

test("the tags of any drawn instruction decode to its goals", () => {
  const tokenize = createTokenizer(SPECIAL_PIECES.map((piece) => [piece, 0]));
  const draw = instructionSampler(written, { captions: ["Delete all"], labels: ["Fax"], boxes: ["Send offers"] });
  const property = fc.property(fc.nat(), (seed) => {
    const { text, goals } = parseMarkup(draw(new Random(seed)));
    const words = tokenize(text);
    // A span that ends inside a word cannot be tagged.
    const edges = new Set(words.flatMap(({ start, end }) => [start, end]));
    const spans = goals.flatMap(({ phrase, target, value, where }) => [phrase, target, value, where]);
    fc.pre(spans.every((span) => !span || (edges.has(span.start) && edges.has(span.end))));
    const tags = words.map((word) => {
      const answers = tagsOf(word, goals);
      const scores = Object.entries(TAG_SIZES).map(([name, length], question) => [
        name,
        Array.from({ length }, (_, answer) => (answer === answers[question] ? 0 : -9)),
      ]);
      return Object.fromEntries(scores) as WordTags;
    });
    expect(decodeGoals(text, words, tags)).toEqual(goals.map((goal) => ({ ...goal, confidence: expect.closeTo(1) })));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a saved form's fields get the labels that a person would see", async () => {
  const copy = mkdtempSync(join(tmpdir(), "forms-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  await expect(readSavedForms(copy)).rejects.toThrow("Give a folder that has Firefox-AI/form-autofill");
  for (const { repository, paths } of FORM_SOURCES)
    for (const path of paths) mkdirSync(join(copy, repository.split("/")[1], path), { recursive: true });
  writeFileSync(
    join(copy, "duckduckgo-autofill", "test-forms", "shop_checkout.html"),
    `<label for=a>Town</label><input id=a name="ctl00$Main$txtCity" data-manual-scoring="addressCity">
    <label>Size <select name="order[shirt_size]"><option>Small</option></select></label>
    Fax: <input name="field_12"><input placeholder="Телефон"><input type="submit" aria-label="Send">
    <input type="checkbox" name="news"> Send me news`,
  );
  const fields = [
    { label: "Town", name: "city", annotation: "addressCity" },
    { label: "Size", name: "shirt size" },
    { label: "Fax:" },
    { label: "Send me news", name: "news" },
  ];
  expect(await readSavedForms(copy)).toEqual([{ site: "shop", fields }]);
});
