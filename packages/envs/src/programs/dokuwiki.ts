import type { ProgramOpener } from "./program.js";

export const openDokuwiki: ProgramOpener = () => Promise.reject(new Error("Not written."));
