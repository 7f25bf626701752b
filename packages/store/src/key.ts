// The key that protects recordings: where it is kept, and how it is made.
import { randomBytes } from "node:crypto";
import { createRequire } from "node:module";
import type * as Keytar from "@github/keytar";

export const KEY_VARIABLE = "GUI_AGENT_CAPTURE_KEY";
const KEY_BYTES = 32;
const [SERVICE, ACCOUNT] = ["gui-agent", "capture-key"];
const WITHOUT_KEYCHAIN = `Where there is no keychain, set ${KEY_VARIABLE} to the output of "openssl rand -base64 32", and keep a copy.`;

export type KeySource = "keychain" | "environment";

function decode(text: string, where: string): Buffer {
  const key = Buffer.from(text, "base64");
  // Node skips whatever is not base64, and a mistyped key must not pass for another one.
  if (key.length === KEY_BYTES && key.toString("base64") === text.trim()) return key;
  throw new Error(`${where} is not ${KEY_BYTES} bytes in base64, as "openssl rand -base64 32" prints them.`);
}

/** The keychain is an optional native module, and it throws where there is no D-Bus bus. */
async function askKeychain<T>(ask: (keytar: typeof Keytar) => Promise<T>): Promise<T> {
  try {
    return await ask(createRequire(import.meta.url)("@github/keytar"));
  } catch (cause) {
    const reason = (cause as Error).message.split("\n")[0];
    throw new Error(
      `The keychain cannot be used (${reason}). It needs libsecret and an unlocked keyring, such as gnome-keyring. ${WITHOUT_KEYCHAIN}`,
      { cause },
    );
  }
}

const storedKey = (): Promise<string | null> => askKeychain((keytar) => keytar.getPassword(SERVICE, ACCOUNT));

/** The variable comes first, so that a keychain is never needed when it is set. */
export async function loadKey(): Promise<{ key: Buffer; source: KeySource }> {
  const given = process.env[KEY_VARIABLE];
  if (given) return { key: decode(given, KEY_VARIABLE), source: "environment" };
  const stored = await storedKey();
  if (stored === null)
    throw new Error(
      `There is no capture key, or its keyring is locked. Run "gui-agent capture keygen". ${WITHOUT_KEYCHAIN}`,
    );
  return { key: decode(stored, "The capture key in the keychain"), source: "keychain" };
}

/** A locked keyring answers as if it had no key. Once it has taken a write it is unlocked, and tells the truth. */
async function surelyNoKey(): Promise<boolean> {
  await askKeychain((keytar) => keytar.setPassword(SERVICE, "probe", "probe"));
  await askKeychain((keytar) => keytar.deletePassword(SERVICE, "probe"));
  return (await storedKey()) === null;
}

/** Makes a key in the keychain, unless there is a key already. */
export async function createKey(): Promise<{ created: boolean; source: KeySource }> {
  const created = !process.env[KEY_VARIABLE] && (await storedKey()) === null && (await surelyNoKey());
  const fresh = () => randomBytes(KEY_BYTES).toString("base64");
  if (created) await askKeychain((keytar) => keytar.setPassword(SERVICE, ACCOUNT, fresh()));
  return { created, source: (await loadKey()).source };
}
