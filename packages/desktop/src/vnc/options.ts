// What the user says about a VNC server, checked before anything connects.
import { X509Certificate } from "node:crypto";
import { readText } from "@gui-agent/common";

export type VncOptions = {
  /** HOST:PORT, with an IPv6 address in brackets. */
  address: string;
  /** Declares that the far side holds nothing of value. It must be true, since no blocklist can hold there. */
  sandbox?: boolean;
  /** By default the one line of `passwordFile`, or else `$GUI_AGENT_VNC_PASSWORD`. */
  password?: string;
  passwordFile?: string;
  /** For a server that asks for a name as well. */
  user?: string;
  /** A PEM file with the server's certificate, or its issuer's. With it, even a server on this machine must use TLS. */
  ca?: string;
  /** Allows a connection to another machine without encryption. */
  unencrypted?: boolean;
  /** The far side uses Command for Control, as macOS does. */
  commandKey?: boolean;
  /** By default only what is not ASCII is pasted. "always" is for a far side whose layout is not Latin. */
  paste?: "always" | "never";
};

/** `ca` is the file's text. */
export type VncServer = Omit<VncOptions, "passwordFile" | "sandbox"> & { host: string; port: number };

/** The text is never quoted, since it may be a URL with a password in it. */
function parseAddress(address: string): { host: string; port: number } {
  const [, bracketed, plain, digits] = /^(?:\[([\da-f:.]+(?:%\w+)?)\]|([\w.-]+)):(\d{1,5})$/i.exec(address) ?? [];
  const port = Number(digits);
  if (port >= 100 && port <= 65_535) return { host: bracketed ?? plain, port };
  throw new Error("Give the VNC server as HOST:PORT, such as localhost:5901. Display :1 is port 5901.");
}

export function readPassword(file: string): string {
  const lines = readText(file).split(/\r\n?|\n/);
  const [password, ...more] = lines.filter((line) => line.trim() !== "");
  if (password === undefined || more.length > 0 || /\p{Cc}/u.test(password)) {
    throw new Error(`${file} must hold the password alone, as one line of UTF-8 text; vncpasswd's file will not do.`);
  }
  return password;
}

function readCertificates(file: string): string {
  const text = readText(file);
  try {
    new X509Certificate(text);
  } catch (cause) {
    throw new Error(`${file} holds no certificate; give the server's, or its issuer's, as PEM.`, { cause });
  }
  return text;
}

export function serverOf({ sandbox, password, passwordFile, ca, ...options }: VncOptions): VncServer {
  const place = parseAddress(options.address);
  if (sandbox !== true) {
    throw new Error(
      "VNC names no windows, so gui-agent cannot keep out of a terminal or a password manager there. " +
        "If the far side is a VM or container that holds nothing of value, declare that with --vnc-sandbox.",
    );
  }
  if (ca !== undefined && options.unencrypted) throw new Error("Give --vnc-ca or --vnc-unencrypted, not both.");
  password ??= passwordFile === undefined ? process.env.GUI_AGENT_VNC_PASSWORD : readPassword(passwordFile);
  return { ...options, ...place, password, ca: ca === undefined ? undefined : readCertificates(ca) };
}
