import type { ProgramOpener } from "./program.js";

export const openNodeRed: ProgramOpener = () => Promise.reject(new Error("Not written."));
