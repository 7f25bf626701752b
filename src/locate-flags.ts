// The flags that `locate` and `click` share, and how either prints an answer and ends.
import {
  type ClickTarget,
  type LocateAnswer,
  type LocateOptions,
  PROVIDERS,
  type SettingFlags,
} from "@gui-agent/locate";
import { type Command, Option } from "commander";

/** Give them to `loadSettings`, and as the options of `Locator.locate`. */
export type LocateFlags = SettingFlags & Omit<LocateOptions, "signal">;

/** 1 is any error. */
export const EXIT_CODES: Record<LocateAnswer["status"], number> = { found: 0, not_found: 2, ambiguous: 3 };

export const withProviderFlags = (command: Command): Command =>
  command
    .option("--use <profile>", "a profile of the settings")
    .addOption(
      new Option("--provider <name>", "who answers; fallback is local, then remote if unsure").choices(PROVIDERS),
    );

export const withSessionFlag = (command: Command): Command =>
  command.option("--session <name>", "the part of the element map to use (default: default)");

export const withLocateFlags = (command: Command): Command =>
  withSessionFlag(withProviderFlags(command))
    .option("--id <name>", "remember the element under this name, and use that while its pixels match")
    .option("--no-cache", "look afresh, and replace what the map holds")
    .option("--verify", "have the provider confirm what the map holds");

const targetLine = ({ click_point: { x, y }, box, confidence }: ClickTarget): string =>
  `${x} ${y}  box ${box.x},${box.y},${box.w},${box.h}  confidence ${confidence.toFixed(2)}`;

export function answerText(answer: LocateAnswer): string {
  if (answer.status === "found") return `${targetLine(answer)}  by ${answer.provider}`;
  if (answer.status === "not_found") return `not found  by ${answer.provider}`;
  const lines = answer.candidates.map((candidate) => `\n  ${targetLine(candidate)}`);
  return `ambiguous  by ${answer.provider}${lines.join("")}`;
}
