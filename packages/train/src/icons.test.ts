// The icon network's labels, and its training from files to a network that serves.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readIconLabels } from "@gui-agent/data";
import { GLYPH_BYTES, loadIconNamer } from "@gui-agent/model";
import { expect, onTestFinished, test } from "vitest";
import { trainIcons } from "./icons/train.js";

test("a file's name gives its concept, whatever its style, unless its family means something else by it", () => {
  const { concepts, classOf } = readIconLabels();
  const files = ["mdi:delete-outline", "lucide:delete", "tabler:circle-plus", "mdi:zodiac-leo", "mdi:delete-sweep"];
  const classes = files.map((file) => classOf(...file.split(":")));
  const names = [...concepts.map(({ name }) => name), "unknown"];
  expect(classes.map((at) => names[at])).toEqual(["trash", "backspace", "plus", "unknown", undefined]);
});

test("trains a network that loads and runs", async () => {
  const out = mkdtempSync(join(tmpdir(), "gui-agent-icons-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const path = join(out, "minus.svg");
  writeFileSync(path, '<svg width="16" height="16"><path d="M2 7h12v2H2z"/></svg>');
  const lines = [];
  const files = [{ family: "mdi", name: "minus", path }];
  const namer = await loadIconNamer(
    await trainIcons({ out, files, steps: 2, batch: 8, log: (line) => lines.push(line) }),
  );
  onTestFinished(namer.close);
  expect(lines.at(-1)).toMatch(/step 2, loss \d/);
  expect(await namer.read([new Uint8Array(GLYPH_BYTES)])).toMatchObject([{ name: "" }]);
  expect(namer.otherNames("trash")).toContain("delete");
});
