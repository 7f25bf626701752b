import type { ProgramOpener } from "./program.js";

export const openGeany: ProgramOpener = () => Promise.reject(new Error("Not written."));
