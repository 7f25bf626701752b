// `gui-agent serve`: the MCP server.
import { listTools, serve } from "@gui-agent/harness";
import { loadSettings, openLocator, type SettingFlags } from "@gui-agent/locate";
import { type Command, Option } from "commander";
import { version } from "../../package.json";
import { type AgentFlags, agentOptions, interruption, withAgentFlags } from "../agent-flags.js";
import { withProviderFlags } from "../locate-flags.js";

type Flags = AgentFlags &
  Pick<SettingFlags, "use" | "provider"> & { tools?: "locate"; printSchema?: boolean; structuredContent: boolean };

export function register(parent: Command): void {
  const command = parent
    .command("serve")
    .description("speak MCP on standard input and output, and drive a browser or $DISPLAY")
    .addOption(new Option("--tools <set>", "also list find, look, act, observe and desktop").choices(["locate"]));
  withProviderFlags(withAgentFlags(command))
    .option("--no-structured-content", "reply with text and a picture only, for clients that would hide them")
    .option("--print-schema", "print the tool's definition as JSON, or with --tools a list of them all, and exit")
    .action(async ({ printSchema, tools, use, provider, structuredContent, ...flags }: Flags) => {
      const listed = listTools({ steps: tools !== undefined, structuredContent });
      if (printSchema) return console.log(JSON.stringify(tools ? listed : listed[0], null, 2));
      if (!tools && (use || provider))
        throw new Error("--use and --provider are for single steps; add --tools locate.");
      const locator = tools && openLocator(loadSettings({ use, provider }));
      await serve({ ...agentOptions(flags), version, locator, structuredContent, signal: interruption() });
      // A download that is still under way would keep the process alive after its client has gone.
      process.exit();
    });
}
