// The form state as the policy is told it.
import type { KnownControl, PageMemory } from "@gui-agent/model";
import type { FieldState } from "./field-state.js";
import type { FormState } from "./form-state.js";
import { asidesOf, bareLabel, namesOf } from "./names.js";

const known = (field: FieldState): KnownControl => ({
  kind: field.kind,
  box: field.box,
  region: field.region,
  side: field.side,
  name: bareLabel(field.name),
  widerNames: namesOf(field),
  asides: asidesOf(field).map(bareLabel),
  required: field.labels.required,
  touched: field.touched,
  holds: field.failed ? "" : (field.entered?.text ?? (field.isEmpty ? "" : field.before.text)),
  ticked: field.ticked,
  options: [...field.options],
});

export function pageMemory({ fields, focus, list }: FormState): PageMemory {
  const controls = fields.map(known);
  return { controls, focus: focus && controls[fields.indexOf(focus)], list };
}
