// What the icons of one screen are called in its labels, as the icon network might call them.
import type { Random } from "@gui-agent/common";
import { iconNamed } from "./parts.js";

/** The share of icons whose name is not known, among those that only decorate. */
const UNNAMED = 0.15;

/** The same picture gets the same name all over a screen. */
export function iconNames(r: Random): (icon: string, decorative?: boolean) => string {
  const names = new Map<string, string>();
  return (icon, decorative = false) => {
    const known = iconNamed(icon).names.filter((name) => /^[a-z]{2}/.test(name));
    if (!names.has(icon))
      names.set(icon, decorative && r.chance(UNNAMED) ? "" : r.chance(0.7) ? known[0] : r.pick(known));
    return names.get(icon) || (decorative ? "" : known[0]);
  };
}
