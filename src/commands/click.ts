// `gui-agent click`: one click on a named thing.
import { closing } from "@gui-agent/common";
import { type ClickOptions, type ClickReport, click, MIN_CONFIDENCE, RULES } from "@gui-agent/harness";
import { loadSettings, openLocator } from "@gui-agent/locate";
import { type Command, InvalidArgumentError, Option } from "commander";
import { interruption, withGuardFlags } from "../agent-flags.js";
import { answerText, EXIT_CODES, type LocateFlags, withLocateFlags } from "../locate-flags.js";
import { type VncFlags, vncOptions } from "../vnc-flags.js";
import { region, scale, wholeNumber } from "./numbers.js";

type Flags = LocateFlags &
  VncFlags &
  Omit<ClickOptions, "blockedApps" | "vnc"> & { blockApp?: string[]; json?: boolean };

const CODES = { ...EXIT_CODES, clicked: 0, dry_run: 0, low_confidence: 4, blocked: 5, moved: 6 };
const MAX_VIEWPORT = 4096;

function size(text: string): { width: number; height: number } {
  const [width, height] = /^(\d+)x(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (width && height && Math.max(width, height) <= MAX_VIEWPORT) return { width, height };
  throw new InvalidArgumentError(`Give WIDTHxHEIGHT, such as 1280x800, each up to ${MAX_VIEWPORT}.`);
}

function reportText(report: ClickReport): string {
  if (report.status === "not_found" || report.status === "ambiguous") return answerText(report);
  const found = answerText({ ...report, status: "found" });
  if (report.status === "low_confidence") return `${found}\nnot clicked: the confidence is under ${MIN_CONFIDENCE}`;
  if (report.status === "moved") return `${found}\nnot clicked: it keeps moving`;
  if (report.status === "blocked") return `${found}\nnot clicked: ${RULES[report.rule]} (${report.rule})`;
  const effect = report.opened
    ? `a ${report.opened} opened`
    : `the screen ${report.changed ? "changed" : "did not change"}`;
  const element = report.element ? `\nelement ${JSON.stringify(report.element)}` : "";
  return `${found}\n${report.status === "dry_run" ? "not clicked: this is a dry run" : `clicked, and ${effect}`}${element}`;
}

export function register(parent: Command): void {
  const command = parent
    .command("click")
    .description("click a named thing on $DISPLAY, in a running Chromium or over VNC")
    .argument("[query]", 'what to click, such as "the Save button"; a known --id needs none')
    .option("--port <n>", "click in the Chromium that has this debugging port", wholeNumber(1, 65_535))
    .option("--double", "double-click")
    .option("--region <x,y,w,h>", "look and click only in this part of the screen", region)
    .addOption(
      new Option("--clip <x,y,w,h>", "the same, in CSS pixels of the viewport").argParser(region).conflicts("region"),
    )
    .option("--viewport <WxH>", "lay the page out at this size for the click, and restore it", size)
    .option("--verify-before-click", "find the thing again if the screen has changed since it was found")
    .option("--scale <n>", "2 on a HiDPI display (default: found from the text)", scale)
    .option("--json", "print the report as JSON");
  withGuardFlags(withLocateFlags(command)).action(async (query: string | undefined, flags: Flags) => {
    await using locator = closing(openLocator(loadSettings(flags)));
    const report = await click(locator, query, {
      ...flags,
      vnc: vncOptions(flags),
      blockedApps: flags.blockApp,
      signal: interruption(),
    });
    console.log(flags.json ? JSON.stringify(report) : reportText(report));
    process.exitCode = CODES[report.status];
  });
}
