// `gui-agent map`: looks after the element map.

import type { Box } from "@gui-agent/actions";
import { closing } from "@gui-agent/common";
import {
  checkQuery,
  type ElementMap,
  loadSettings,
  openMap,
  readScreenshot,
  type SettingFlags,
} from "@gui-agent/locate";
import type { Command } from "commander";
import { withSessionFlag } from "../locate-flags.js";
import { region } from "./numbers.js";

function withMap<T>(flags: SettingFlags, work: (map: ElementMap) => T): T {
  using map = closing(openMap(loadSettings(flags)));
  return work(map);
}

const unknown = (id: string) =>
  new Error(`The map has no "${id}" in this session; "gui-agent map show" lists what it has.`);

export function register(parent: Command): void {
  const map = parent.command("map").description("the elements that --id has remembered");
  const command = (name: string, description: string) => withSessionFlag(map.command(name).description(description));

  command("set", "remember a box of your own choosing")
    .argument("<id>")
    .argument("[screenshot]", "a PNG, JPEG or WebP file (default: the screen)")
    .requiredOption("--box <x,y,w,h>", "the element", region)
    .option("--query <text>", "how to find it again once its pixels have changed")
    .action(async (id: string, screenshot: string | undefined, flags: SettingFlags & { box: Box; query?: string }) => {
      if (flags.query !== undefined) checkQuery(flags.query);
      const frame = await readScreenshot(screenshot);
      if (withMap(flags, (map) => map.set(id, frame, { box: flags.box, query: flags.query, confidence: 1 }))) return;
      throw new Error("That box is blank, so it could not be known again; take in an edge or some text.");
    });

  command("show", "list the session's elements, or one")
    .argument("[id]")
    .option("--json", "print them as JSON")
    .action((id: string | undefined, flags: SettingFlags & { json?: boolean }) => {
      const entries = withMap(flags, (map) => map.entries(id));
      if (id !== undefined && entries.length === 0) throw unknown(id);
      const rows = entries.map(({ place, ...entry }) => ({
        ...entry,
        box: place?.box ?? null,
        confidence: place?.confidence ?? null,
      }));
      if (flags.json) return console.log(JSON.stringify(rows));
      for (const { id, box, query, misses } of rows) {
        const place = box ? `box ${box.x},${box.y},${box.w},${box.h}` : "no place";
        console.log(`${JSON.stringify(id)}  ${place}  misses ${misses}  query ${JSON.stringify(query)}`);
      }
    });

  command("miss", "report a place as wrong: it is dropped, and the query is kept")
    .argument("<id>")
    .action((id: string, flags: SettingFlags) => {
      if (!withMap(flags, (map) => map.miss(id))) throw unknown(id);
    });

  command("forget", "remove an element")
    .argument("[id]")
    .option("--all", "every element of the session")
    .action((id: string | undefined, flags: SettingFlags & { all?: boolean }) => {
      if ((id === undefined) === !flags.all) throw new Error("Give an id, or --all.");
      const count = withMap(flags, (map) => map.forget(id));
      if (id !== undefined && count === 0) throw unknown(id);
      console.log(`Forgot ${count}.`);
    });
}
