// `gui-agent config show`: the settings of locating, and where each came from.
import { describeSettings, loadSettings, type SettingFlags } from "@gui-agent/locate";
import type { Command } from "commander";
import { withProviderFlags, withSessionFlag } from "../locate-flags.js";

export function register(parent: Command): void {
  const config = parent.command("config").description("the settings of locate and click");
  withSessionFlag(withProviderFlags(config.command("show")))
    .description("print each setting and where it came from, with keys hidden")
    .option("--json", "print them as JSON")
    .action((flags: SettingFlags & { json?: boolean }) => {
      const rows = describeSettings(loadSettings(flags));
      if (flags.json) return console.log(JSON.stringify(rows));
      for (const { name, value, source } of rows)
        console.log(`${name.padEnd(15)} ${`${value ?? ""}`.padEnd(24)} # ${source}`);
    });
}
