// The text model: the goals of an instruction, which label a key is for, and what captions and messages say.

export * from "./types.js";
