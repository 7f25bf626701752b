#!/usr/bin/env node
// The command line. Only the command that was asked for is loaded, so that serving carries no training code.
import { asWriteError } from "@gui-agent/common";
import { Command } from "commander";
import { version } from "../package.json";

type Commands = { register(parent: Command): void };

const program = new Command("gui-agent")
  .description("Fills in forms from pixels, with a small local policy")
  .version(version);

async function add(parent: Command, ...modules: Promise<Commands>[]): Promise<void> {
  for (const { register } of await Promise.all(modules)) register(parent);
}

const group = (name: string, description: string): Command => program.command(name).description(description);

const LOADERS: Record<string, () => Promise<void>> = {
  demo: () => add(program, import("./commands/demo.js")),
  doctor: () => add(program, import("./commands/doctor.js")),
  run: () => add(program, import("./commands/run.js")),
  replay: () => add(program, import("./commands/replay.js")),
  serve: () => add(program, import("./commands/serve.js")),
  locate: () => add(program, import("./commands/locate.js")),
  click: () => add(program, import("./commands/click.js")),
  map: () => add(program, import("./commands/map.js")),
  config: () => add(program, import("./commands/config.js")),
  init: () => add(program, import("./commands/init.js")),
  skill: () => add(program, import("./commands/skill.js")),
  cuda: () => add(program, import("./commands/cuda.js")),
  capture: () =>
    add(
      group("capture", "record work, make it safe, and look after what is stored"),
      import("./commands/record.js"),
      import("./commands/capture.js"),
    ),
  data: () =>
    add(
      group("data", "generate episodes, and make datasets of them"),
      import("./commands/data.js"),
      import("./commands/harvest.js"),
    ),
  train: () =>
    add(
      group("train", "train, evaluate and time a policy"),
      import("./commands/train.js"),
      import("./commands/text.js"),
      import("./commands/icons.js"),
      import("./commands/collect.js"),
      import("./commands/eval.js"),
      import("./commands/benchmark.js"),
    ),
};

try {
  const asked = process.argv[2];
  for (const name of Object.hasOwn(LOADERS, asked) ? [asked] : Object.keys(LOADERS)) await LOADERS[name]();
  await program.parseAsync();
} catch (thrown) {
  const error = asWriteError(thrown) ?? thrown;
  console.error(process.env.GUI_AGENT_DEBUG ? error : `gui-agent: ${error instanceof Error ? error.message : error}`);
  // A failed command may leave a pipe or a display open, which would keep the process waiting.
  process.exit(1);
}
