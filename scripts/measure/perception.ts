// How much of the labelled screenshots in a pool a checkpoint's finder and reader get right.

import { centre, contains, intersectionOverUnion } from "@gui-agent/actions";
import { closing, makeTempFolder } from "@gui-agent/common";
import { pngToFrame } from "@gui-agent/desktop";
import { DEVELOPMENT_SOURCES, screenshotRealPages } from "@gui-agent/envs";
import { isTick, takesValue } from "@gui-agent/form";
import { asRead, isEntry, isLine, loadPolicy, type Region, resolveCheckpoint, stateScore } from "@gui-agent/model";
import { type Element, openPool } from "@gui-agent/store";
import { supplyFrom } from "@gui-agent/train";
import { program } from "commander";

const DEVELOPMENT_PAGES = 60;

const flags = program
  .option("--pools <dirs...>", "pools that the weights were not trained on (default: the development pages)")
  .option("--forms <dir>", "a copy of the saved forms")
  .option("--policy <dir>", "a checkpoint's folder", "shipped")
  .option("--most <count>", "screenshots from each pool", "200")
  .parse()
  .opts<{ pools?: string[]; forms?: string; policy: string; most: string }>();

const policy = await loadPolicy(resolveCheckpoint(flags.policy));
const isAt = (region: Region, { box }: Element): boolean => intersectionOverUnion(region.box, box) > 0.4;

function tally(elements: Element[], regions: Region[], count: (figure: string, right: boolean) => void): void {
  for (const element of elements.filter(({ states }) => !states.includes("disabled"))) {
    const { box, kind, states, text, inexact } = element;
    if (takesValue(element) || kind === "button") {
      const found = regions.find((region) => region.kind === kind && isAt(region, element));
      count(
        `${isTick(element) ? "ticks" : isEntry(kind) || kind === "list" ? "entries" : "buttons"} found`,
        Boolean(found),
      );
      if (found && isTick(found))
        count("ticks read", stateScore(found, "checked") > 0.5 === states.includes("checked"));
    } else if (isLine(kind) && !inexact && /\p{L}{2}/u.test(text)) {
      const shown = regions.filter((region) => contains(region.box, centre(box)));
      count(
        "lines read",
        shown.some((region) => asRead(region.text) === asRead(text)),
      );
    }
  }
  for (const region of regions.filter(takesValue))
    count(
      "controls real",
      elements.some((element) => takesValue(element) && isAt(region, element)),
    );
}

await using scratch = closing(makeTempFolder("measure", 0));
if (!flags.pools) {
  using pool = closing(openPool(scratch.path));
  const pages = { episodes: DEVELOPMENT_PAGES, only: "web" } as const;
  await screenshotRealPages({ ...pages, pool, firstSeed: 0, supply: supplyFrom(flags.forms) }, DEVELOPMENT_SOURCES);
}

for (const folder of flags.pools ?? [scratch.path]) {
  using pool = closing(openPool(folder));
  const figures: Record<string, { right: number; all: number }> = {};
  const count = (figure: string, right: boolean) => {
    figures[figure] ??= { right: 0, all: 0 };
    figures[figure].right += Number(right);
    figures[figure].all++;
  };
  let left = Number(flags.most);
  for (const { id } of pool.list().filter(({ hasFrames }) => hasFrames)) {
    if (left <= 0) break;
    for (const { frame, elements } of pool.read(id, { frames: true }).steps) {
      if (frame && elements && left-- > 0)
        tally(elements, (await policy.eyes().see(await pngToFrame(frame))).regions, count);
    }
  }
  const cells = Object.entries(figures)
    .sort()
    .map(([name, { right, all }]) => `${name} ${((100 * right) / all).toFixed(1)}% of ${all}`);
  console.log(`${folder}: ${cells.join(", ")}`);
}
await policy.close();
