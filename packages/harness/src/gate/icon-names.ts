// What a control may be called: its caption, or for an icon its name and what it is usually for.
import { type Region, shippedOtherNames } from "@gui-agent/model";

/** These open a menu, unfold a branch or turn a page, and do nothing by themselves. */
const LEADING = /^(more|menu|chevron (left|right|up|down)|double (left|right))$/;
/** The same on a button in each row of a list. */
const LEADING_CAPTION = /^\W*(more( actions| options)?|actions|options|menu)\W*$/i;

export const namesOf = (caption: string, target?: Region): string[] =>
  target?.named ? [caption, ...shippedOtherNames(caption)] : [caption];

export const onlyLeads = ({ text, named }: Region): boolean => (named ? LEADING : LEADING_CAPTION).test(text);
