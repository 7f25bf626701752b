import type { ProgramOpener } from "./program.js";

export const openShaarli: ProgramOpener = () => Promise.reject(new Error("Not written."));
