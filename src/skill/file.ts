// The skill's file. Its last line is a checksum of the rest, so only a file that is as it was written is ever replaced.
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { SKILL_NAME, SKILL_TEXT } from "./text.js";

const VERSION = 1;
const STAMP = /^<!-- gui-agent skill format (\d+)\b/m;
const MAX_BYTES = 1024 * 1024;

export const SKILL_STATES = {
  absent: "is not installed",
  current: "is installed",
  outdated: "is installed, but from another release of gui-agent; install it again to update it",
  edited: "has been edited",
  foreign: "was not written by gui-agent",
  newer: `has a format newer than ${VERSION}`,
} as const;
export type SkillState = keyof typeof SKILL_STATES;

/** `folder` is where an agent looks for skills. */
export const skillPath = (folder: string): string => resolve(folder, SKILL_NAME, "SKILL.md");

const checksum = (text: string): string => createHash("sha256").update(text.trimEnd()).digest("hex").slice(0, 16);

export const stamped = (text: string): string =>
  `${text}\n<!-- gui-agent skill format ${VERSION}, sha256 ${checksum(text)}. Once edited, this file is left alone. -->\n`;

export function skillState(path: string): SkillState {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return "absent";
  // A link is the user's own arrangement, whatever it points to.
  if (!stats.isFile() || stats.size > MAX_BYTES) return "foreign";
  // Git may change line endings, and an editor may add a BOM, with no edit meant.
  const text = new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n");
  const stamp = STAMP.exec(text);
  if (!stamp) return "foreign";
  if (Number(stamp[1]) > VERSION) return "newer";
  const body = `${text.slice(0, stamp.index).trimEnd()}\n`;
  if (stamped(body).trimEnd() !== text.trimEnd()) return "edited";
  return body === SKILL_TEXT ? "current" : "outdated";
}

function ownState(path: string): SkillState {
  const state = skillState(path);
  if (state === "absent" || state === "current" || state === "outdated") return state;
  const way = state === "newer" ? "upgrade gui-agent" : "move it away or delete it yourself first";
  throw new Error(`${path} ${SKILL_STATES[state]}, so it was left alone; ${way}.`);
}

/** Returns the state that it found. */
export function installSkill(path: string): SkillState {
  const state = ownState(path);
  if (state === "current") return state;
  mkdirSync(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}.partial`;
  writeFileSync(partial, stamped(SKILL_TEXT), { flag: "wx" });
  renameSync(partial, path);
  return state;
}

/** Returns the state that it found. The skill's folder goes too, unless it holds anything else. */
export function removeSkill(path: string): SkillState {
  const state = ownState(path);
  if (state === "absent") return state;
  rmSync(path);
  const folder = dirname(path);
  if (lstatSync(folder).isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
  return state;
}
