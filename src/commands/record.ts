// `gui-agent capture doctor|record`.
import type { Command } from "commander";

export function register(_parent: Command): void {}
