import type { ProgramOpener } from "./program.js";

export const openGnumeric: ProgramOpener = () => Promise.reject(new Error("Not written."));
