import type { ProgramOpener } from "./program.js";

export const openFeatherpad: ProgramOpener = () => Promise.reject(new Error("Not written."));
