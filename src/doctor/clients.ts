// How each MCP client is told to start the server.
import { stringify } from "smol-toml";

/** Its paths are whole, since a client that starts from a desktop has neither the shell's PATH nor its folder. */
export type Launch = { command: string; args: string[]; env?: Record<string, string> };

export type ClientSetup = { client: string; where: string; text: string };

const NAME = "gui-agent";
/** The server starts its browser before it answers, and Codex would wait only 10 s. */
const STARTUP_TIMEOUT_S = 60;

/** Where there is `structuredContent`, these clients are reported to show the model nothing else. */
const withPicture = (launch: Launch): Launch => ({ ...launch, args: [...launch.args, "--no-structured-content"] });

const json = (value: object): string => JSON.stringify(value, null, 2);

/** For sh, or on Windows for both cmd and PowerShell, which would swallow a bare `--`. */
function shellWord(word: string, platform: string): string {
  if (platform === "win32") return /^(--)?\w[\w-]*$/.test(word) ? word : `"${word}"`;
  return /^[\w/.:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function claudeCommand({ command, args, env = {} }: Launch, platform: string): string {
  // --env takes every word up to the next flag, so it may not stand last.
  const variables = Object.entries(env).flatMap(([name, value]) => ["--env", `${name}=${value}`]);
  const words = ["claude", "mcp", "add", ...variables, "--scope", "user", NAME, "--", command, ...args];
  return words.map((word) => shellWord(word, platform)).join(" ");
}

export function clientSetups(launch: Launch, platform: string = process.platform): ClientSetup[] {
  const inHome = (...path: string[]) =>
    platform === "win32" ? ["%USERPROFILE%", ...path].join("\\") : ["~", ...path].join("/");
  const codex = { ...withPicture(launch), startup_timeout_sec: STARTUP_TIMEOUT_S };
  return [
    { client: "Claude Code", where: "run this", text: claudeCommand(withPicture(launch), platform) },
    {
      client: "Claude Desktop",
      where: "add to claude_desktop_config.json, which Settings > Developer > Edit Config opens",
      text: json({ mcpServers: { [NAME]: launch } }),
    },
    {
      client: "Codex",
      where: `add to ${inHome(".codex", "config.toml")}`,
      text: stringify({ mcp_servers: { [NAME]: codex } }).trim(),
    },
    {
      client: "Cursor",
      where: `add to ${inHome(".cursor", "mcp.json")}`,
      text: json({ mcpServers: { [NAME]: { type: "stdio", ...launch } } }),
    },
    {
      client: "VS Code",
      where: 'add to the mcp.json that the command "MCP: Open User Configuration" opens',
      text: json({ servers: { [NAME]: { type: "stdio", ...withPicture(launch) } } }),
    },
  ];
}
