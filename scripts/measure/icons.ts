// Locating on click_accuracy, with the icons by family, and the stage at which each missed one was lost.
import { centre } from "@gui-agent/actions";
import { isHit, openLocator, readGrounding, readImage, runBench, shareText, totalsOf } from "@gui-agent/locate";
import { clickSetFile } from "@gui-agent/train";

const queries = readGrounding(await clickSetFile());
const locator = openLocator();
const trials: (Awaited<ReturnType<typeof runBench>>[number] & { stage: string; name?: string })[] = [];
for (const screenshot of new Set(queries.map((query) => query.screenshot))) {
  const own = await runBench(
    locator,
    queries.filter((query) => query.screenshot === screenshot),
  );
  const elements = await locator.elements(await readImage(screenshot));
  const icons = elements.filter(({ kind }) => kind === "icon" || kind === "close" || kind === "button");
  for (const trial of own) {
    const { bbox } = trial.query;
    const seen = icons.filter(({ box }) => bbox && isHit(bbox, centre(box)));
    const name = seen.find(({ icon }) => icon)?.icon;
    trials.push({ ...trial, name, stage: seen.length === 0 ? "not found" : name ? "named" : "found but not named" });
  }
}
await locator.close();

for (const split of ["development", "test", undefined]) {
  const part = trials.filter(({ query }) => !split || query.split === split);
  const { hits, icon_hits, absent_answered } = totalsOf(part);
  const heldOut = totalsOf(part.filter(({ query }) => query.tags.includes("held_out"))).icon_hits;
  const missed = part.filter(({ query, passed }) => !passed && query.tags.includes("icon"));
  const stages = ["not found", "found but not named", "named"].map(
    (name) => `${missed.filter(({ stage }) => stage === name).length} ${name}`,
  );
  console.log(
    `${split ?? "all"}: named controls ${shareText(hits)}; absent but answered ${shareText(absent_answered)}; ` +
      `icons ${shareText(icon_hits)}, of held-out families ${shareText(heldOut)}; missed icons: ${stages.join(", ")}`,
  );
}

// The test split is blind.
if (process.argv.includes("--failures")) {
  for (const { query, passed, answer, stage, name } of trials.filter(({ query }) => query.split !== "test")) {
    const seen = query.tags.includes("icon") ? `; ${stage} ${name ?? ""}` : "";
    if (!passed) console.log(`line ${query.line}, ${query.instruction}: ${answer?.status}${seen}`);
  }
}
