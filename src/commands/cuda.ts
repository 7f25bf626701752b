// `gui-agent cuda`: lets a base policy be served on a GPU.
import { installCuda } from "@gui-agent/train";
import type { Command } from "commander";

export function register(parent: Command): void {
  parent
    .command("cuda")
    .description("install what a base policy needs to run on an NVIDIA GPU (2.3 GB), and try it")
    .action(async () => console.log(`CUDA works, from ${await installCuda()}.`));
}
