// What the icons of one screen are called in its labels, as the icon network would call them.
import type { Random } from "@gui-agent/common";

/** The share of icons whose name is not known, among those that only decorate. */
const UNNAMED = 0.15;

/** Where the network's word for a picture is not the first of its names. */
const SEEN_AS: Record<string, string> = {
  chart: "bar chart",
  chat: "comment",
  ellipsis: "more",
  fullscreen: "full screen",
  logout: "log out",
  mail: "envelope",
  "map pin": "location",
  settings: "gear",
  smile: "smiley",
};

export const UNKNOWN_ICON = "unknown";

/** A picture that is not known is not known anywhere on the screen. */
export function iconNames(r: Random): (icon: string, decorative?: boolean) => string {
  const unknown = new Map<string, boolean>();
  return (icon, decorative = false) => {
    if (!unknown.has(icon)) unknown.set(icon, r.chance(UNNAMED));
    return icon === UNKNOWN_ICON || (decorative && unknown.get(icon)) ? "" : (SEEN_AS[icon] ?? icon);
  };
}
