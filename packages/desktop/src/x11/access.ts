// Who may connect to a private display: this user's programs, and whoever is given its cookie.
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { Connection, type Cookie } from "./connection.js";

const ANY_HOST = 0xffff;
const [INSERT, SERVER_INTERPRETED] = [0, 5];

const uint16 = (value: number): Buffer => Buffer.from([value >> 8, value & 0xff]);

/** Writes an Xauthority file with a new cookie for display `number`. */
export function writeCookie(path: string, number: number): Cookie {
  const cookie = { name: "MIT-MAGIC-COOKIE-1", data: randomBytes(16).toString("latin1") };
  const fields = ["", String(number), cookie.name, cookie.data];
  const counted = fields.flatMap((field) => [uint16(field.length), Buffer.from(field, "latin1")]);
  writeFileSync(path, Buffer.concat([uint16(ANY_HOST), ...counted]), { mode: 0o600 });
  return cookie;
}

/** As `xhost +si:localuser:`. This user could read the cookie anyway, and their programs then need only DISPLAY. */
export async function admitThisUser(display: string, cookie: Cookie): Promise<void> {
  const x = await Connection.open(display, cookie);
  try {
    x.client.ChangeHosts(INSERT, SERVER_INTERPRETED, Buffer.from(`localuser\0#${process.geteuid?.()}`));
    await x.sync();
  } finally {
    x.end("The display is set up.");
  }
}
