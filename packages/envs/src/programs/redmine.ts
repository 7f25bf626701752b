import type { ProgramOpener } from "./program.js";

export const openRedmine: ProgramOpener = () => Promise.reject(new Error("Not written."));
