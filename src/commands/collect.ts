// `gui-agent train collect|loop`.
import type { Command } from "commander";

export function register(_parent: Command): void {}
