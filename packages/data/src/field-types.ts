// The types of field that saved forms are annotated with, for the task sampler.
import type { FieldType } from "@gui-agent/envs";
import { TEXT_FILES, tableIn } from "./text/files.js";

export const readFieldTypes = (): FieldType[] =>
  tableIn(TEXT_FILES, "field-types", 4).map(([[id], annotations, keys]) => ({ id, annotations, keys }));
