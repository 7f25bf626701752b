import type { ProgramOpener } from "./program.js";

export const openThunar: ProgramOpener = () => Promise.reject(new Error("Not written."));
