// What a run of typing leaves in a field, once its corrections have been played out.
import type { RawEvent } from "../recording.js";

export type Keystroke = RawEvent & { type: "text" | "key" | "secret" };

export type Typed = {
  /** Undefined if any of it was withheld, pasted or undone. */
  text: string | undefined;
  /** How many characters were typed. */
  count: number;
  why: "password" | "unknown";
  /** Whether it began by selecting what the field held. */
  replaces: boolean;
};

const MOTIONS = ["Left", "Right", "Home", "End"];
const ERASERS = ["BackSpace", "Delete"];
const GRAPHEMES = new Intl.Segmenter();

const plainName = (key: string): string => key.replace(/^KP_/, "");

const isControl = (stroke: Keystroke, letters: string): boolean =>
  stroke.type === "key" && stroke.modifiers.includes("CTRL") && letters.split("").includes(stroke.key.toLowerCase());

/** Whether the stroke belongs to the text of a field, rather than to the program around it. */
export function edits(stroke: Keystroke): boolean {
  if (stroke.type !== "key") return true;
  if (stroke.modifiers.includes("ALT")) return false;
  return [...MOTIONS, ...ERASERS].includes(plainName(stroke.key)) || isControl(stroke, "avxzy");
}

export const writes = (stroke: Keystroke): boolean => stroke.type !== "key" || isControl(stroke, "v");

class FieldText {
  letters: string[] = [];
  private caret = 0;
  private anchor = 0;

  selectAll(): void {
    [this.anchor, this.caret] = [0, this.letters.length];
  }

  insert(text: string): void {
    const from = Math.min(this.anchor, this.caret);
    const letters = Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
    this.letters.splice(from, Math.abs(this.anchor - this.caret), ...letters);
    this.caret = this.anchor = from + letters.length;
  }

  erase(key: string, byWord: boolean): void {
    if (this.anchor === this.caret) this.move(key === "Delete" ? "Right" : "Left", byWord, true);
    this.insert("");
  }

  move(key: string, control: boolean, selecting: boolean): void {
    const direction = key === "Left" || key === "Home" ? -1 : 1;
    const ahead = () => this.letters[direction < 0 ? this.caret - 1 : this.caret];
    const skip = (pattern: RegExp) => {
      while (ahead() !== undefined && pattern.test(ahead())) this.caret += direction;
    };
    if (key === "Home" || key === "End") skip(control ? /./s : /[^\n]/);
    else if (control) for (const pattern of [/[^\p{L}\p{N}]/u, /[\p{L}\p{N}]/u]) skip(pattern);
    else if (!selecting && this.anchor !== this.caret)
      this.caret = (direction < 0 ? Math.min : Math.max)(this.anchor, this.caret);
    else if (ahead() !== undefined) this.caret += direction;
    if (!selecting) this.anchor = this.caret;
  }
}

export function typedText(strokes: Keystroke[]): Typed {
  const field = new FieldText();
  let [known, withheld, password, replaces] = [true, 0, false, false];
  for (const stroke of strokes) {
    if (stroke.type === "text") field.insert(stroke.text);
    else if (stroke.type === "secret") {
      known = false;
      withheld += stroke.count;
      password ||= stroke.why === "password";
    } else {
      const [key, control] = [plainName(stroke.key), stroke.modifiers.includes("CTRL")];
      if (isControl(stroke, "a")) {
        field.selectAll();
        replaces = true;
      } else if (isControl(stroke, "x")) field.insert("");
      else if (isControl(stroke, "vzy")) known = false;
      else if (key === "Return" || key === "Enter") field.insert("\n");
      else if (ERASERS.includes(key)) field.erase(key, control);
      else if (MOTIONS.includes(key)) field.move(key, control, stroke.modifiers.includes("SHIFT"));
    }
  }
  return {
    text: known ? field.letters.join("") : undefined,
    count: withheld + field.letters.length,
    why: password ? "password" : "unknown",
    replaces,
  };
}
