// How often the label linker names a control as its page does. Scenes are kept, so a changed linker is measured in seconds.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { centre, contains } from "@gui-agent/actions";
import { closing } from "@gui-agent/common";
import { frameToPng, pngToFrame } from "@gui-agent/desktop";
import { DESKTOP_SCREEN, type Desk, type Env, generatedEnv, openDesk, SETS_DIR } from "@gui-agent/envs";
import { alike, isTick, labelsOf, skeleton } from "@gui-agent/form";
import { asRead, isEntry, loadSight, type Scene } from "@gui-agent/model";
import { loadSet } from "@gui-agent/train";
import { program } from "commander";
import type { Page } from "playwright-core";
import { type TrueLabel, trueLabels } from "./true-labels.js";

type Sample = { scene: Scene; truth: TrueLabel[] };

const MOST_SCREENFULS = 4;

const flags = program
  .option("--generated <count>", "generated pages", "100")
  .option("--pages <dirs...>", "more folders of HTML files", [])
  .option("--out <dir>", "where scenes are kept", join("runs", "labels"))
  .option("--kept", "use only the scenes that are there already")
  .option("--misses", "list each wrong label")
  .parse()
  .opts<{ generated: string; pages: string[]; out: string; kept?: boolean; misses?: boolean }>();

const sight = await loadSight();

async function keep(source: string, name: string, png: Buffer, truthOf: (scene: Scene) => TrueLabel[]): Promise<void> {
  const scene = await sight.eyes().see(await pngToFrame(png));
  const file = join(flags.out, source, name.replace(/\W+/g, "-"));
  writeFileSync(`${file}.png`, png);
  writeFileSync(`${file}.json`, JSON.stringify({ scene, truth: truthOf(scene) } satisfies Sample));
}

async function keepView(page: Page, source: string, name: string): Promise<void> {
  const truth = await page.evaluate(trueLabels);
  if (truth.length > 0) await keep(source, name, await page.screenshot({ animations: "disabled" }), () => truth);
}

/** Each screenful as it comes, and then the first with its text boxes filled. */
async function keepPage(page: Page, source: string, name: string): Promise<void> {
  const look = (view: string) => keepView(page, source, `${name} ${view}`);
  const scroll = (top: number) =>
    page.evaluate((top) => {
      scrollTo({ top, behavior: "instant" });
      return scrollY;
    }, top);
  for (let at = 0; at < MOST_SCREENFULS && (await scroll(at * 700)) > at * 700 - 500; at++) await look(String(at));
  await scroll(0);
  await page.evaluate(() => {
    for (const input of document.querySelectorAll<HTMLInputElement>("[type=text],[type=email],textarea"))
      input.value = "Maria Rossi";
  });
  await look("filled");
}

/** zenity does not tell where its controls are, so they go by their order. */
async function keepZenity(desk: Desk, url: string): Promise<void> {
  const dialogs = readFileSync(join(SETS_DIR, "real_forms/zenity/dialogs.jsonl"), "utf8").trim().split("\n");
  const names = Object.keys(dialogs.map((line) => JSON.parse(line)).find((dialog) => dialog.url === url).fields);
  await sleep(1000);
  await keep("zenity", url, await frameToPng(await desk.screen.grab()), ({ regions }) => {
    const boxes = regions.filter(({ kind }) => isEntry(kind));
    return boxes.length === names.length ? boxes.map(({ box }, at) => ({ box, tick: false, name: names[at] })) : [];
  });
}

/** Takes the scenes of each source that has no folder yet. */
async function keepAll(): Promise<void> {
  const isNew = (source: string) =>
    !existsSync(join(flags.out, source)) && mkdirSync(join(flags.out, source), { recursive: true });
  await using desk = closing(await openDesk({ screen: DESKTOP_SCREEN, offline: true }));
  const page = () => desk.lastPage() as Page;
  for (let seed = isNew("generated") ? 0 : Infinity; seed < Number(flags.generated); seed++) {
    await generatedEnv(seed, { plainForm: true, reuseTab: true }).reset(desk);
    await keepView(page(), "generated", String(seed));
  }
  const tasks = (loadSet("real_forms").envs as (Env & { url: string })[]).filter(
    ({ split }) => split === "development",
  );
  for (const source of [...new Set(tasks.map((task) => task.source))].filter(isNew)) {
    for (const [url, env] of new Map(tasks.filter((task) => task.source === source).map((task) => [task.url, task]))) {
      // Firefox's pages are opened in Chromium too.
      const episode = await env.reset({ ...desk, freshFirefoxTab: desk.freshPage });
      await (source === "zenity" ? keepZenity(desk, url) : keepPage(page(), source, url));
      await episode.close?.();
    }
  }
  for (const folder of flags.pages.filter((one) => isNew(basename(one)))) {
    for (const file of readdirSync(folder).filter((one) => one.endsWith(".html"))) {
      await (await desk.freshPage()).goto(pathToFileURL(resolve(folder, file)).href);
      await keepPage(page(), basename(folder), file);
    }
  }
}

function score(source: string): void {
  const count = { right: 0, wrong: 0, missing: 0, groups: 0, rightGroups: 0, unseen: 0, ms: 0 };
  const same = (a: string, b = "") => alike(skeleton(a), skeleton(b), 4);
  const files = readdirSync(join(flags.out, source)).filter((file) => file.endsWith(".json"));
  for (const file of files) {
    const { scene, truth }: Sample = JSON.parse(readFileSync(join(flags.out, source, file), "utf8"));
    for (const { box, tick, name, short, group } of truth.filter(({ name }) => name && !asRead(name).includes("□"))) {
      const fits = scene.regions.filter((region) =>
        tick ? isTick(region) : isEntry(region.kind) || region.kind === "list",
      );
      const control = fits.find((region) => contains(box, centre(region.box)) || contains(region.box, centre(box)));
      if (!control) {
        count.unseen++;
        continue;
      }
      const start = process.cpuUsage();
      const found = labelsOf(control, scene);
      count.ms += process.cpuUsage(start).user / 1000;
      const miss = (what: string, wanted: string, got = "") =>
        flags.misses &&
        console.log(`${source}/${file} ${control.box.x | 0},${control.box.y | 0} ${what}: "${wanted}" as "${got}"`);
      const right = same(name, found.name) || same(short ?? name, found.name);
      count[right ? "right" : found.name ? "wrong" : "missing"]++;
      if (!right) miss(control.kind, name, found.name);
      if (group) count.groups++;
      if (group && same(group, found.group)) count.rightGroups++;
      else if (group) miss("group", group, found.group);
    }
  }
  const { right, wrong, missing, groups, rightGroups, unseen, ms } = count;
  const named = right + wrong + missing;
  console.log(
    `${source.padEnd(11)} right ${right}/${named} (${((100 * right) / named).toFixed(1)}%), wrong ${wrong}, missing ${missing}; ` +
      `groups ${rightGroups}/${groups}; not found ${unseen}; ` +
      `${(ms / files.length).toFixed(2)} ms a scene`,
  );
}

if (!flags.kept) await keepAll();
await sight.close();
for (const source of readdirSync(flags.out)) score(source);
