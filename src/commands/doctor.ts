// `gui-agent doctor`: which screens work on this machine, and what to tell each MCP client.
import { resolve } from "node:path";
import type { Command } from "commander";
import { version } from "../../package.json";
import { repeated } from "../agent-flags.js";
import { examine, type Finding } from "../doctor/checks.js";
import { clientSetups } from "../doctor/clients.js";
import { launchFor } from "../doctor/launch.js";
import { type VncFlags, vncOptions, withVncFlags } from "../vnc-flags.js";
import { wholeNumber } from "./numbers.js";

type Flags = VncFlags & { port?: number; allowOrigin?: string[] };

/** The flags that were given, as `serve` takes them in any folder. */
const givenFlags = (command: Command): string[] =>
  command.options.flatMap((option) =>
    [command.getOptionValue(option.attributeName()) ?? []].flat().flatMap((value) => {
      const flag = `--${option.name()}`;
      if (value === true) return [flag];
      return [flag, option.flags.endsWith("<file>") ? resolve(value) : String(value)];
    }),
  );

async function doctor(flags: Flags, command: Command): Promise<void> {
  const named = { vnc: vncOptions(flags), port: flags.port, allowOrigins: flags.allowOrigin };
  if (named.vnc && named.port !== undefined) throw new Error("Give --vnc or --port, not both.");
  if (named.allowOrigins && named.port === undefined) throw new Error("--allow-origin is for --port; give both.");
  console.log(`gui-agent ${version}, Node ${process.versions.node}, ${process.platform} ${process.arch}\n`);
  const findings: Finding[] = [];
  for await (const finding of examine(named)) {
    findings.push(finding);
    console.log(`${finding.status.padEnd(5)} ${finding.check.padEnd(9)} ${finding.text}`);
  }
  const launch = launchFor(findings, givenFlags(command));
  if (!launch) throw new Error("There is nothing to serve yet; mend what is marked above, and run this again.");
  for (const { client, where, text } of clientSetups(launch)) console.log(`\n# ${client}: ${where}\n${text}`);
  if (named.vnc && !named.vnc.passwordFile && process.env.GUI_AGENT_VNC_PASSWORD)
    console.log("\nThe password is not shown. Add GUI_AGENT_VNC_PASSWORD to env, or give --vnc-password-file.");
}

export function register(parent: Command): void {
  withVncFlags(parent.command("doctor"))
    .description("try each kind of screen, and print the configuration for MCP clients")
    .option("--port <n>", "also try the running Chromium that has this debugging port", wholeNumber(1, 65_535))
    .option("--allow-origin <origin>", "with --port: a site that the server may drive (repeatable)", repeated)
    .action(doctor);
}
