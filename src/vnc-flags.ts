// The flags that choose a VNC server as the screen.
import type { VncOptions } from "@gui-agent/desktop";
import { type Command, Option } from "commander";

export type VncFlags = {
  vnc?: string;
  vncSandbox?: boolean;
  vncPasswordFile?: string;
  vncUser?: string;
  vncCa?: string;
  vncUnencrypted?: boolean;
  vncCommandKey?: boolean;
  vncPaste?: VncOptions["paste"];
};

export const withVncFlags = (command: Command): Command =>
  command
    .option("--vnc <host:port>", "drive the machine behind this VNC server; it needs --vnc-sandbox")
    .option("--vnc-sandbox", "declare that machine a sandbox, since no blocklist can hold there")
    .option("--vnc-password-file <file>", "the password, as one line of text (default: $GUI_AGENT_VNC_PASSWORD)")
    .option("--vnc-user <name>", "the name, for a server that asks for one")
    .option("--vnc-ca <file>", "require TLS, and trust this PEM certificate")
    .option("--vnc-unencrypted", "allow a connection to another machine without encryption")
    .option("--vnc-command-key", "that machine uses Command for Control, as macOS does")
    .addOption(
      new Option("--vnc-paste <when>", "paste text in place of typing it (default: what is not ASCII)").choices([
        "always",
        "never",
      ]),
    );

export function vncOptions(flags: VncFlags): VncOptions | undefined {
  const details = {
    sandbox: flags.vncSandbox,
    passwordFile: flags.vncPasswordFile,
    user: flags.vncUser,
    ca: flags.vncCa,
    unencrypted: flags.vncUnencrypted,
    commandKey: flags.vncCommandKey,
    paste: flags.vncPaste,
  };
  if (flags.vnc !== undefined) return { address: flags.vnc, ...details };
  if (Object.values(details).every((detail) => detail === undefined)) return undefined;
  throw new Error("The --vnc-… flags describe a VNC server; name it with --vnc HOST:PORT.");
}
