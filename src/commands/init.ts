// `gui-agent init`: a project folder, so that settings and the element map travel with a script.
import { initProject } from "@gui-agent/locate";
import type { Command } from "commander";

export function register(parent: Command): void {
  parent
    .command("init")
    .description("make .gui-agent/ here, for the settings and the element map of this folder and those below it")
    .action(() => {
      const { folder, made } = initProject(process.cwd());
      console.log(made ? `Made ${folder}.` : `${folder} is there already, and was left as it is.`);
    });
}
