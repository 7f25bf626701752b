#!/usr/bin/env node
// The command line. Only the command that was asked for is loaded, so that serving carries no training code.
import { Command } from "commander";
import { version } from "../package.json";

type Commands = { register(parent: Command): void };

const program = new Command("gui-agent")
  .description("Fills in forms from pixels, with a small local policy")
  .version(version);

function adding(...modules: Commands[]): void {
  for (const { register } of modules) register(program);
}

const LOADERS: Record<string, () => Promise<void>> = {
  demo: async () => adding(await import("./commands/demo.js")),
  run: async () => adding(await import("./commands/run.js")),
  serve: async () => adding(await import("./commands/serve.js")),
};

try {
  const asked = process.argv[2];
  for (const name of Object.hasOwn(LOADERS, asked) ? [asked] : Object.keys(LOADERS)) await LOADERS[name]();
  await program.parseAsync();
} catch (error) {
  console.error(process.env.GUI_AGENT_DEBUG ? error : `gui-agent: ${error instanceof Error ? error.message : error}`);
  // A failed command may leave a pipe or a display open, which would keep the process waiting.
  process.exit(1);
}
