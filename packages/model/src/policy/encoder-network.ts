// What both kinds of text encoder offer: a checkpoint's own, and the downloaded one.

export const EMBEDDING_SIZE = 384;

export type EncoderNetwork = {
  /** A unit vector for each phrase. There is at least one phrase, and none is empty. */
  run(phrases: string[]): Promise<Float32Array[]>;
  close(): Promise<void>;
};

export const rowsOf = (data: Float32Array): Float32Array[] =>
  Array.from({ length: data.length / EMBEDDING_SIZE }, (_, at) =>
    data.subarray(at * EMBEDDING_SIZE, (at + 1) * EMBEDDING_SIZE),
  );
