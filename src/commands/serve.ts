// `gui-agent serve`: the MCP server.
import { serve, TOOL } from "@gui-agent/harness";
import type { Command } from "commander";
import { version } from "../../package.json";
import { type AgentFlags, agentOptions, interruption, withAgentFlags } from "../agent-flags.js";

export function register(parent: Command): void {
  withAgentFlags(parent.command("serve").description("speak MCP on standard input and output, and drive $DISPLAY"))
    .option("--print-schema", "print the tool's definition as JSON, and exit")
    .action(async ({ printSchema, ...flags }: AgentFlags & { printSchema?: boolean }) => {
      if (printSchema) return console.log(JSON.stringify(TOOL, null, 2));
      await serve({ ...agentOptions(flags), version, signal: interruption() });
      // A download that is still under way would keep the process alive after its client has gone.
      process.exit();
    });
}
