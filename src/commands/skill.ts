// `gui-agent skill`: the file that tells a coding agent when to delegate a task, and when to locate.
import { homedir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { installSkill, removeSkill, SKILL_STATES, skillPath, skillState } from "../skill/file.js";

export function register(parent: Command): void {
  const skill = parent.command("skill").description("manage the file that teaches a coding agent to use gui-agent");
  const command = (name: string, description: string, run: (path: string) => string) =>
    skill
      .command(name)
      .description(description)
      .option("--dir <folder>", "where the agent looks for skills (default: ~/.claude/skills)")
      .action(({ dir = join(homedir(), ".claude", "skills") }: { dir?: string }) => console.log(run(skillPath(dir))));

  command("install", "write the skill, or update it if it has not been edited", (path) =>
    installSkill(path) === "current" ? `${path} is up to date.` : `Wrote ${path}.`,
  );
  command("status", "tell whether it is installed, and exit 0 only if it is up to date", (path) => {
    const state = skillState(path);
    if (state !== "current") process.exitCode = 1;
    return `${state}: ${path} ${SKILL_STATES[state]}.`;
  });
  command("remove", "delete the skill, unless it has been edited", (path) =>
    removeSkill(path) === "absent" ? `${path} ${SKILL_STATES.absent}.` : `Removed ${path}.`,
  );
}
