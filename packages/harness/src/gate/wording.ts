// How a reply names keys, controls and screen text: quoted, cut short, and with every value masked.
import { basename, dirname, join } from "node:path";
import { bareLabel, type FieldState } from "@gui-agent/form";
import type { Mask } from "../mask.js";
import type { Entry } from "./intent.js";

const LONGEST = { screenText: 160, name: 100 };

export class Wording {
  constructor(private readonly mask: Mask) {}

  line(text: string): string {
    return this.mask.screenText(text).slice(0, LONGEST.screenText);
  }

  name(label: string): string {
    return this.mask.label(bareLabel(label)).slice(0, LONGEST.name);
  }

  caption(text: string): string {
    return text ? JSON.stringify(this.line(text)) : "something with no caption";
  }

  control({ name }: FieldState): string {
    return name ? JSON.stringify(this.name(name)) : "a control with no label";
  }

  key(key: string): string {
    return this.mask.label(key).slice(0, LONGEST.name);
  }

  path(path: string): string {
    return join(dirname(path), this.mask.message(basename(path)));
  }

  entry({ name, goal }: Entry): string {
    if (!goal) return `the key ${JSON.stringify(this.key(name))}`;
    return name ? `the instruction's ${JSON.stringify(this.line(name))}` : "a value of the instruction";
  }
}
