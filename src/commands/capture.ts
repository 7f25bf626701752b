// `gui-agent capture keygen|promote|status|prune|forget|review`.
import type { Command } from "commander";

export function register(_parent: Command): void {}
