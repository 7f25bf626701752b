// A file of encrypted records, written and read one at a time. See docs/formats.md.
import { closeSync, fstatSync, fsyncSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { renameDurably } from "./durable.js";
import { checkKey, KEY_ID_BYTES, SEAL_BYTES, STREAM_HEADER_BYTES, type Vault } from "./vault.js";

const MAGIC = Buffer.from("GUIARAW\n");
const VERSION = 1;
const HEADER = { version: 8, keyId: 10, stream: 10 + KEY_ID_BYTES, end: 10 + KEY_ID_BYTES + STREAM_HEADER_BYTES };
const LENGTH_BYTES = 4;
/** Room for a whole 4K frame. */
export const MAX_RECORD_BYTES = 64 << 20;

/** If `write` or `finish` fails, as on a full disk, the file is abandoned before the error is thrown. */
export type SealedWriter = {
  /** Where the file appears when it is finished. */
  path: string;
  write(record: Uint8Array): void;
  finish(): void;
  /** Deletes what was written. Does nothing after `finish`. */
  abandon(): void;
};

export function createSealedFile(vault: Vault, path: string): SealedWriter {
  const partial = `${path}.${process.pid}.partial`;
  let descriptor: number | undefined = openSync(partial, "wx", 0o600);
  const sealer = vault.sealer();
  const header = Buffer.concat([MAGIC, Buffer.alloc(2), vault.keyId, sealer.header]);
  header.writeUInt16LE(VERSION, HEADER.version);

  function abandon(): void {
    if (descriptor === undefined) return;
    closeSync(descriptor);
    descriptor = undefined;
    sealer.close();
    rmSync(partial, { force: true });
  }

  function orAbandon(work: (descriptor: number) => void): void {
    if (descriptor === undefined) throw new Error(`${path} is no longer being written.`);
    try {
      work(descriptor);
    } catch (error) {
      abandon();
      throw error;
    }
  }

  function append(descriptor: number, record: Uint8Array, last: boolean): void {
    if (record.length > MAX_RECORD_BYTES) throw new Error(`A record of ${path} is over ${MAX_RECORD_BYTES >> 20} MiB.`);
    const sealed = sealer.push(record, header, last);
    const length = Buffer.alloc(LENGTH_BYTES);
    length.writeUInt32LE(sealed.length);
    writeFileSync(descriptor, length);
    writeFileSync(descriptor, sealed);
  }

  orAbandon((descriptor) => writeFileSync(descriptor, header));
  return {
    path,
    abandon,
    write: (record) => orAbandon((descriptor) => append(descriptor, record, false)),
    finish() {
      orAbandon((descriptor) => {
        append(descriptor, new Uint8Array(), true);
        fsyncSync(descriptor);
        renameDurably(partial, path);
      });
      abandon();
    },
  };
}

/** Every record that is given out is authentic, but a file that was cut short only throws when its end is reached. */
export function* readSealedFile(vault: Vault, path: string): Generator<Buffer, void> {
  const damaged = (cause: string) => new Error(`${path} is damaged: ${cause}.`);
  const descriptor = openSync(path, "r");
  let close = () => {};
  try {
    let left = fstatSync(descriptor).size;
    const take = (length: number): Buffer => {
      if (length > left) throw damaged("it is truncated");
      const bytes = Buffer.alloc(length);
      left -= readSync(descriptor, bytes);
      return bytes;
    };
    const header = take(HEADER.end);
    if (!header.subarray(0, MAGIC.length).equals(MAGIC)) throw damaged("it does not start like a recording");
    const version = header.readUInt16LE(HEADER.version);
    if (version > VERSION) throw new Error(`${path} has format ${version}, newer than ${VERSION}; upgrade gui-agent.`);
    checkKey(vault, header.subarray(HEADER.keyId, HEADER.stream), path);
    const unsealer = vault.unsealer(header.subarray(HEADER.stream));
    close = unsealer.close;
    for (;;) {
      const length = take(LENGTH_BYTES).readUInt32LE();
      const record = length <= MAX_RECORD_BYTES + SEAL_BYTES && unsealer.pull(take(length), header);
      if (!record) throw damaged("it was altered");
      if (record.last) break;
      yield record.message;
    }
    if (left > 0) throw damaged("it goes on after its end");
  } finally {
    close();
    closeSync(descriptor);
  }
}
