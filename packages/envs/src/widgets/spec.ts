// A form that a widget library is to draw, and what its task wants done. The page gets these as JSON.
import type { Source } from "@gui-agent/store";

/** A `date` can be typed, and a `calendar` only picked. A `split` value lies in several boxes. */
export type WidgetKind =
  | "text"
  | "area"
  | "editor"
  | "select"
  | "multiple"
  | "suggest"
  | "tags"
  | "date"
  | "calendar"
  | "split"
  | "radio"
  | "checkbox"
  | "switch"
  | "file";

/** A date is held as YYYY-MM-DD, the parts of a split value with "|" between them, and a file by its name. */
export type Held = string | boolean | string[];

export type Row = {
  id: string;
  kind: WidgetKind;
  label: string;
  /** What it holds at first. */
  value: Held;
  options: string[];
  /** The label is drawn by the control itself. */
  floats?: boolean;
  placeholder?: string;
  hint?: string;
  error?: string;
  required?: boolean;
  secret?: boolean;
  searchable?: boolean;
  clearable?: boolean;
  disabled?: boolean;
  /** Text that is joined to a text box, or the caption of a button that is, or of a file input's. */
  prefix?: string;
  suffix?: string;
  button?: string;
  /** Of a date: its format in the letters of Moment.js, and the day that its calendar opens on. */
  format?: string;
  today?: string;
  /** The boxes of a split value. `size` is in characters. */
  boxes?: { size: number; label?: string; placeholder?: string }[];
  size?: number;
  /** Its options load once that row has a value, and depend on it. */
  parent?: { id: string; options: Record<string, string[]> };
};

export type Look = {
  /** The addresses of its style sheets. */
  sheets: string[];
  /** What a plain style sheet wants as classes, by selector. */
  classes?: Record<string, string>;
  /** The library's own name for a style of its fields. */
  variant: string;
  dark: boolean;
  /** Small, usual or large. */
  size: 0 | 1 | 2;
  accent: string;
  font?: string;
  labels: "above" | "beside" | "floating" | "placeholder";
  frame: "page" | "card" | "pane" | "dialog";
  columns: 1 | 2;
  /** In CSS pixels. */
  width: number;
  /** For the lesser choices that the page makes. */
  seed: number;
};

/** `given` is each value as the task has it, and `sources` says where. */
export type Goal = { row: string; want: Held; given: string[]; sources: Source[] };

export type WidgetForm = {
  look: Look;
  title: string;
  rows: Row[];
  submit: string;
  cancel?: string;
  /** What `confirm()` asks before the form is sent. */
  question?: string;
  thanks: string;
  /** The page around the form. */
  links: string[];
  paragraphs: string[];
};

export type WidgetPlan = {
  goals: Goal[];
  /** Missing if the form is to be left unsent. */
  submit?: { source?: Source };
  /** The form lacks a field that the task names, or the first goal's list lacks its option. */
  lacks?: "field" | "option";
  /** Where a calendar's arrows would do as well, the expert first tries to type the date. */
  typesFirst: boolean;
};
