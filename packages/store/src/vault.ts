// Encryption with the capture key: libsodium's secretstream, in memory.
import { closing } from "@gui-agent/common";
import { type KeySource, loadKey } from "./key.js";

export const KEY_ID_BYTES = 8;
export const STREAM_HEADER_BYTES = 24;
/** What sealing adds to each message of a stream. */
export const SEAL_BYTES = 17;

/** `bound` is authenticated with a message, but is not stored in it. */
export type Sealer = {
  header: Uint8Array;
  push(message: Uint8Array, bound: Uint8Array, last: boolean): Uint8Array;
  close(): void;
};

export type Unsealer = {
  /** Undefined if this is not the next message of the stream, as it was sealed. */
  pull(sealed: Uint8Array, bound: Uint8Array): { message: Buffer; last: boolean } | undefined;
  close(): void;
};

export type Vault = {
  source: KeySource | "given";
  /** Tells keys apart, so that a wrong key is not taken for damage. It reveals nothing of the key. */
  keyId: Buffer;
  sealer(): Sealer;
  unsealer(header: Uint8Array): Unsealer;
};

type Heap = { libsodium: { HEAPU8: Uint8Array; _free(address: number): void } };
const STATE_BYTES = 52;

/** Takes the key from `GUI_AGENT_CAPTURE_KEY` or the keychain, unless its 32 bytes are given. */
export async function openVault(given?: Uint8Array): Promise<Vault> {
  const { key, source } = given ? { key: given, source: "given" as const } : await loadKey();
  const { default: sodium } = await import("libsodium-wrappers");
  await sodium.ready;
  const keyId = Buffer.from(sodium.crypto_kdf_derive_from_key(16, 0, "guiagent", key)).subarray(0, KEY_ID_BYTES);
  const streamKey = sodium.crypto_kdf_derive_from_key(32, 1, "guiagent", key);
  const FINAL = sodium.crypto_secretstream_xchacha20poly1305_TAG_FINAL;
  const MESSAGE = sodium.crypto_secretstream_xchacha20poly1305_TAG_MESSAGE;

  // The wrappers allocate each stream's state and never free it, and training opens millions of streams.
  const closer = (state: unknown): (() => void) => {
    let address = state as number;
    return () => {
      if (!address) return;
      const { libsodium } = sodium as unknown as Heap;
      libsodium.HEAPU8.fill(0, address, address + STATE_BYTES);
      libsodium._free(address);
      address = 0;
    };
  };

  return {
    source,
    keyId,
    sealer() {
      const { state, header } = sodium.crypto_secretstream_xchacha20poly1305_init_push(streamKey);
      const push: Sealer["push"] = (message, bound, last) =>
        sodium.crypto_secretstream_xchacha20poly1305_push(state, message, bound, last ? FINAL : MESSAGE);
      return { header, push, close: closer(state) };
    },
    unsealer(header) {
      const state = sodium.crypto_secretstream_xchacha20poly1305_init_pull(header, streamKey);
      const pull: Unsealer["pull"] = (sealed, bound) => {
        const opened =
          sealed.length >= SEAL_BYTES && sodium.crypto_secretstream_xchacha20poly1305_pull(state, sealed, bound);
        if (!opened) return undefined;
        const { buffer, byteOffset, length } = opened.message;
        return { message: Buffer.from(buffer, byteOffset, length), last: opened.tag === FINAL };
      };
      return { pull, close: closer(state) };
    },
  };
}

/** A stream of one message, which can be opened without its neighbours in a file. */
export function seal(vault: Vault, message: Uint8Array, bound: Uint8Array): Buffer {
  using sealer = closing(vault.sealer());
  return Buffer.concat([sealer.header, sealer.push(message, bound, true)]);
}

export function unseal(vault: Vault, sealed: Uint8Array, bound: Uint8Array): Buffer | undefined {
  if (sealed.length < STREAM_HEADER_BYTES) return undefined;
  using unsealer = closing(vault.unsealer(sealed.subarray(0, STREAM_HEADER_BYTES)));
  return unsealer.pull(sealed.subarray(STREAM_HEADER_BYTES), bound)?.message;
}

export function checkKey(vault: Vault, keyId: Buffer, path: string): void {
  if (keyId.equals(vault.keyId)) return;
  const [theirs, ours] = [keyId, vault.keyId].map((id) => id.toString("hex"));
  throw new Error(`${path} was encrypted with another key (${theirs}, not ${ours}). Use the key that made it.`);
}
