// Agrees on a version, encryption and a login with a VNC server.
import { createCipheriv } from "node:crypto";
import { u8, u32 } from "./messages.js";
import type { VncServer } from "./options.js";
import { isLoopback, type Wire } from "./wire.js";

const SECURITY = { none: 1, password: 2, vencrypt: 19, x509None: 260, x509Password: 261, x509Plain: 262 };
const PASSWORD_ADVICE = "set GUI_AGENT_VNC_PASSWORD, or give --vnc-password-file";
const TLS_ADVICE = "have it offer VeNCrypt with an X.509 certificate";

/** VNC's DES takes eight bytes as its key, each with its bits reversed. Triple DES with one key is plain DES. */
export function vncDes(key: Uint8Array, data: Uint8Array): Buffer {
  const reversed = (byte: number) => Number.parseInt([...byte.toString(2).padStart(8, "0")].reverse().join(""), 2);
  const single = Uint8Array.from({ length: 8 }, (_, index) => reversed(key[index] ?? 0));
  return createCipheriv("des-ede3", Buffer.concat([single, single, single]), null).update(data);
}

/** Returns the minor version: 3, 7 or 8. */
async function agreeVersion(wire: Wire): Promise<number> {
  const [, major, minor] = /^RFB (\d{3})\.(\d{3})\n$/.exec((await wire.read(12)).toString("latin1"))?.map(Number) ?? [];
  if (!(major >= 3)) throw wire.broken("no VNC greeting");
  const version = major > 3 || minor >= 8 ? 8 : minor === 7 ? 7 : 3;
  wire.write(Buffer.from(`RFB 003.00${version}\n`));
  return version;
}

async function offeredTypes(wire: Wire, version: number): Promise<number[]> {
  const types = version === 3 ? [await wire.number(4)] : [...(await wire.read(await wire.number(1)))];
  if (!types[0]) throw wire.fail(`refused the connection, saying ${JSON.stringify(await wire.text())}`);
  return types;
}

/** Only the types with a certificate are taken. Anonymous TLS would encrypt to whoever answered. */
async function startVencrypt(wire: Wire, { user, password }: VncServer, refuse: () => Error): Promise<number> {
  const { x509None, x509Password, x509Plain } = SECURITY;
  await wire.skip(2);
  wire.write(u8(0, 2));
  if ((await wire.number(1)) !== 0) throw refuse();
  const offered: number[] = [];
  for (let left = await wire.number(1); left > 0; left--) offered.push(await wire.number(4));
  const preferred = [user && x509Plain, password && x509Password, x509None, x509Password, x509Plain];
  const type = preferred.find((one) => offered.includes(one as number)) as number | undefined;
  if (!type) throw refuse();
  wire.write(u32(type));
  if ((await wire.number(1)) !== 1) throw refuse();
  await wire.startTls();
  return type;
}

/** `peer` is the address that was reached. Nothing secret is sent before this has chosen. */
export async function chooseSecurity(wire: Wire, server: VncServer, version: number, peer: string): Promise<number> {
  const { none, password, vencrypt } = SECURITY;
  const offered = await offeredTypes(wire, version);
  const mayBePlain = server.ca === undefined && (server.unencrypted || isLoopback(peer));
  const refuse = () => {
    if (mayBePlain) return wire.fail(`offers no login that gui-agent has; allow a VNC password, or ${TLS_ADVICE}`);
    const otherwise = server.ca ? "leave out --vnc-ca" : "use an SSH tunnel, or accept the risk with --vnc-unencrypted";
    return wire.fail(`offers no encryption that can be verified; ${TLS_ADVICE}, or ${otherwise}`);
  };
  const plain = server.password ? [password, none] : [none, password];
  const type = [...(mayBePlain ? plain : []), vencrypt].find((one) => offered.includes(one));
  if (!type) throw refuse();
  if (version > 3) wire.write(u8(type));
  return type === vencrypt ? startVencrypt(wire, server, refuse) : type;
}

async function logIn(wire: Wire, { user, password }: VncServer, type: number): Promise<void> {
  if (type === SECURITY.none || type === SECURITY.x509None) return;
  if (!password) throw wire.fail(`asks for a password; ${PASSWORD_ADVICE}`);
  const secret = Buffer.from(password);
  if (type !== SECURITY.x509Plain) return wire.write(vncDes(secret, await wire.read(16)));
  if (!user) throw wire.fail("asks for a user's name; give --vnc-user");
  wire.write(u32(Buffer.byteLength(user), secret.length), Buffer.from(user), secret);
}

/** Other viewers stay connected, so that a person can watch. */
export async function shakeHands(wire: Wire, server: VncServer) {
  const peer = await wire.peer();
  const version = await agreeVersion(wire);
  const type = await chooseSecurity(wire, server, version, peer);
  await logIn(wire, server, type);
  // The server's reason is left unread, since it could repeat the password.
  if ((type !== SECURITY.none || version === 8) && (await wire.number(4)) !== 0) {
    throw wire.fail(`refused the login; ${PASSWORD_ADVICE}`);
  }
  wire.write(u8(1));
  const [width, height] = [await wire.number(2), await wire.number(2)];
  const [bitsPerPixel] = await wire.read(16);
  // wayvnc 0.5 answers a wrong password with stray bytes, which start like a yes.
  if (![8, 16, 32].includes(bitsPerPixel)) throw wire.fail(`did not complete the login; ${PASSWORD_ADVICE}`);
  return { peer, width, height, name: await wire.text() };
}
