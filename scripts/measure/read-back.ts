// How often read-back accepts a control's own value, and how often a near miss of it. Pictures are kept between runs.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { intersectionOverUnion } from "@gui-agent/actions";
import { Random } from "@gui-agent/common";
import { frameToPng, pngToFrame } from "@gui-agent/desktop";
import { type ReadBack, readBack } from "@gui-agent/form";
import { isEntry, loadSight, type Region, type Scene } from "@gui-agent/model";
import type { Captured } from "./read-back-fields.js";
import { browserShots, gtkShots } from "./read-back-screens.js";

const { values: flags } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    pages: { type: "string", default: "100" },
    list: { type: "boolean" },
  },
});
const folder = join("runs", "measure", `read-back-${flags.seed}-${flags.pages}`);
const sight = await loadSight();

async function capture(): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const [r, pages] = [new Random(Number(flags.seed)), Number(flags.pages)];
  let count = 0;
  for (const shots of [browserShots(pages, r), gtkShots(pages / 8, r)]) {
    for await (const { frame, fields } of shots) {
      const name = join(folder, String(count++));
      writeFileSync(`${name}.png`, await frameToPng(frame));
      writeFileSync(`${name}.json`, JSON.stringify({ fields, scene: await sight.eyes().see(frame) }));
    }
  }
}

function controlOf(field: Captured, fields: Captured[], { regions }: Scene): Region | undefined {
  const entries = regions.filter(({ kind }) => isEntry(kind));
  if (field.box.w === 0) return entries.length === fields.length ? entries[fields.indexOf(field)] : undefined;
  return entries.find(({ box }) => intersectionOverUnion(box, field.box) > 0.5);
}

const tallies = new Map<string, { accepted: number; all: number }>();
function tally(names: string[], result: ReadBack): boolean {
  const accepted = result !== "differs" && result !== "empty";
  for (const name of names) {
    const before = tallies.get(name) ?? { accepted: 0, all: 0 };
    tallies.set(name, { accepted: before.accepted + Number(accepted), all: before.all + 1 });
  }
  return accepted;
}

if (!existsSync(folder)) await capture();
const { reader } = sight.eyes();
const times: number[] = [];
let unfound = 0;
for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
  const { fields, scene }: { fields: Captured[]; scene: Scene } = JSON.parse(readFileSync(join(folder, file), "utf8"));
  const frame = await pngToFrame(readFileSync(join(folder, file.replace(".json", ".png"))));
  for (const [index, field] of fields.entries()) {
    const control = controlOf(field, fields, scene);
    unfound += Number(!control);
    if (!control) continue;
    // Half of the empty controls have just been cleared, and half were empty already.
    const view = { scene, frame, reader, before: field.kind === "empty" && index % 2 ? "Old text" : field.before };
    const list = (verdict: string, value: string) =>
      flags.list &&
      console.log(
        verdict,
        file,
        index,
        field.style,
        field.state,
        JSON.stringify([value, field.held, control.text].map((text) => text.slice(0, 50))),
      );
    const start = performance.now();
    const result = await readBack(field.value, control, view);
    times.push(performance.now() - start);
    const groups = ["", `, ${field.kind}`, ` in ${field.style}`, ` when ${field.state}`].map(
      (name) => `right values${name}`,
    );
    if (!tally(groups, result)) list(`STOPPED as ${result}:`, field.value);
    // What is wrong with a value that is longer than its box may be out of sight.
    const overflows = field.overflows || (field.style === "gtk" && field.held.length > 15);
    const misses = overflows ? { "other text": `so ${[...field.value].reverse().join("")}` } : field.misses;
    for (const [name, miss] of Object.entries(overflows && field.type === "password" ? {} : misses)) {
      if (Number(miss) === Number(field.value)) continue;
      const verdict = await readBack(miss, control, view);
      if (tally(["near misses", `near misses, ${name}`], verdict)) list(`PASSED ${name} as ${verdict}:`, miss);
    }
    const uncleared = field.value && (await readBack("", control, { ...view, before: control.text }));
    if (uncleared && tally(["not cleared"], uncleared)) list("PASSED as cleared:", "");
  }
}
await sight.close();
for (const [name, { accepted, all }] of [...tallies].sort(([a], [b]) => a.localeCompare(b)))
  console.log(`${name}: ${accepted} of ${all} accepted (${((100 * accepted) / all).toFixed(2)}%)`);
times.sort((a, b) => a - b);
const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)].toFixed(1));
console.log(
  `${median} ms for a right value (95th percentile ${slow}). The finder missed ${unfound} controls, which are left out.`,
);
