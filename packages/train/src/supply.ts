// What sampling tasks on real pages needs: the field types, and the saved forms.
import { readFieldTypes } from "@gui-agent/data";
import type { Supply } from "@gui-agent/envs";
import { formsFolder } from "./text/sources.js";

/** Without `forms`, a copy of the saved forms, they are fetched on first use. */
export const supplyFrom = (forms?: string): Supply => ({
  types: readFieldTypes(),
  forms: async () => forms ?? formsFolder(),
});
