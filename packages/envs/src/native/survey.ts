// A dialog as the task sampler needs it: its fields by their visible names, and where they are at each step.
import { area, type Box, gapAcross, inRow, union } from "@gui-agent/actions";
import type { Field, Place, SurveyedForm } from "../sampling/survey.js";
import { visible } from "./elements.js";
import type { Report, Widget } from "./host.js";

const FIELD_KINDS = { field: "text", area: "area", select: "select", radio: "radio", checkbox: "checkbox" } as const;
/** Many dialogs wire their buttons in code, and declare nothing. */
const ACCEPTS = /^(ok|apply|save)$/i;
const LONGEST_LABEL = 60;
/** Spin boxes often allow any number at all. */
const WIDEST_RANGE = 300;

export const textOf = (widget?: Widget): string => widget?.lines.map(({ text }) => text).join(" ") ?? "";

const inkOf = ({ lines }: Widget): Box => lines.map(({ box }) => box).reduce(union);

const extentOf = (widget: Widget): Box =>
  widget.kind === "text"
    ? inkOf(widget)
    : widget.lines.length > 0 && !widget.textClip
      ? union(widget.box, inkOf(widget))
      : widget.box;

/** The label to a control's left or just above it, unless something else is nearer or it is declared for another. */
function labelBefore({ widgets }: Report, control: Widget): Widget | undefined {
  const { box } = control;
  const top = { ...box, h: Math.min(box.h, 36) };
  const others = widgets.filter((one) => one !== control && (one.kind !== "text" || one.lines.length > 0));
  const placed = others.map((widget) => ({ widget, at: extentOf(widget) }));
  const [left] = placed
    .filter(({ at }) => at.x + at.w <= box.x + 2 && inRow(at, top))
    .sort((a, b) => gapAcross(a.at, box) - gapAcross(b.at, box));
  const [above] = placed
    .filter(({ at }) => at.y + at.h <= box.y + 2 && box.y - at.y - at.h < 24 && gapAcross(at, { ...box, w: 30 }) === 0)
    .sort((a, b) => b.at.y + b.at.h - a.at.y - a.at.h);
  const isFree = ({ labelFor }: Widget) =>
    labelFor === control.id || !widgets.some(({ id, field }) => field && id === labelFor);
  const fit = [left?.widget, above?.widget].filter(
    (one) => one?.kind === "text" && textOf(one).length <= LONGEST_LABEL && isFree(one),
  );
  return fit.find((one) => one.labelFor === control.id) ?? fit.find((one) => one.heading === control.heading) ?? fit[0];
}

/** The widgets whose lines name a control and its group. */
export function namesOf(report: Report, control: Widget): { label?: Widget; group?: Widget } {
  const heading = report.widgets.find(({ id, lines }) => id === control.heading && lines.length > 0);
  const label = /radio|checkbox/.test(control.kind) && control.lines.length > 0 ? control : undefined;
  if (control.kind !== "radio") return { label: label ?? labelBefore(report, control), group: heading };
  const [first] = report.widgets
    .filter(({ field }) => field === control.field)
    .sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
  return { label, group: labelBefore(report, first) ?? heading };
}

function limitsOf({ limits, format }: Widget): Field["limits"] {
  if (format !== "number") return limits;
  const min = Math.max(limits?.min ?? 0, 0);
  return { min, max: Math.min(limits?.max ?? Infinity, min + WIDEST_RANGE) };
}

export function fieldOf(report: Report, members: Widget[]): Field {
  const [first] = members;
  const { field: id = first.id, name, format, options } = first;
  const kind = FIELD_KINDS[first.kind as keyof typeof FIELD_KINDS];
  const { label, group } = namesOf(report, first);
  const choices = kind === "radio" ? members.map((one) => [one.id, textOf(one)]) : options?.map((text) => [text, text]);
  return {
    id,
    kind,
    labels: [textOf(kind === "radio" ? group : label)].filter(Boolean),
    group: textOf(report.widgets.find((one) => one.id === first.heading)) || undefined,
    value: report.values[id],
    choices: choices && Object.fromEntries(choices),
    format,
    // A radio button's name is that of one answer.
    name: kind === "radio" ? undefined : name,
    limits: limitsOf(first),
    jargon: true,
  };
}

/** What lies outside a pane's view is left out, since the wheel would change the combo boxes that pass under it. */
export function surveyOf(report: Report): SurveyedForm {
  const inView = (widget: Widget) => {
    const box = visible(report, widget);
    return widget.enabled && box && area(box) > 0.8 * area(widget.box);
  };
  const usable = report.widgets
    .filter(inView)
    .sort((a, b) => (inRow(a.box, b.box) ? a.box.x - b.box.x : a.box.y - b.box.y));
  // A frame's fields come together, also where two frames stand side by side.
  const framed = [...new Set(usable.map(({ heading }) => heading))].flatMap((id) =>
    usable.filter(({ heading }) => heading === id),
  );
  const ids = new Set(framed.flatMap(({ field }) => field ?? []));
  return {
    fields: [...ids].map((id) =>
      fieldOf(
        report,
        usable.filter(({ field }) => field === id),
      ),
    ),
    buttons: usable
      .filter(({ kind }) => kind === "button")
      .map((one) => ({ id: one.id, caption: textOf(one), submits: one.submits === true || ACCEPTS.test(textOf(one)) })),
  };
}

/** `start` is the report from which the form was surveyed. */
export function placesIn(start: Report): (report: Report) => Place[] {
  const names = new Map(start.widgets.filter(({ field }) => field).map((one) => [one.id, namesOf(start, one)]));
  return (report) => {
    const placeOf = (name?: Widget) => {
      const now = report.widgets.find(({ id }) => id === name?.id);
      return now?.lines[0] && visible(report, now, now.lines[0]);
    };
    return report.widgets.flatMap((widget): Place[] => {
      const { id, kind, field, optionOf, enabled, focused, clicked } = widget;
      const box = visible(report, widget);
      if (!box || enabled === false) return [];
      if (optionOf) return [{ id: optionOf, box, holds: report.values[optionOf], gives: textOf(widget), option: true }];
      if (!field) return kind === "button" ? [{ id, box }] : [];
      const { label, group } = names.get(id) ?? {};
      const typed = kind === "field" || kind === "area";
      const state = { holds: report.values[field], gives: kind === "radio" ? id : undefined, typed };
      const ready = typed && focused && clicked && !report.popup;
      return [{ id: field, box, label: placeOf(label), group: placeOf(group), ...state, ready }];
    });
  };
}
