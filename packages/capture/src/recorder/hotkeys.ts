// The recorder's own keys: pause, mark, and the line in which a label is typed. None of them is recorded.
import { type Input, UNREAD, type Viewer } from "@gui-agent/desktop";
import type { Config } from "./config.js";

/** A second press of the mark key within this time asks for a label. */
const DOUBLE_PRESS_MS = 1500;
/** The keyboard is given back if no label comes. */
const LABEL_WITHIN_MS = 30_000;
const MAX_LABEL = 500;

export type HotkeyListener = {
  onPause(t: number, paused: boolean): void;
  onMark(t: number, label?: string): void;
};

export class Hotkeys {
  paused = false;
  private markedAt = Number.NEGATIVE_INFINITY;
  private prompt: { text: string; typedAt: number } | undefined;

  constructor(
    private readonly viewer: Viewer,
    private readonly config: Config,
    private readonly listener: HotkeyListener,
  ) {}

  async start(): Promise<void> {
    for (const letter of [this.config.pause_key, this.config.mark_key]) await this.viewer.reserveChord(letter);
    this.draw();
  }

  /** True if the input is not to be recorded. */
  swallows(input: Input, repeat: boolean): boolean {
    const chord = input.type === "key" && input.modifiers.join() === "CTRL,ALT" ? input.key : undefined;
    if (chord === this.config.pause_key) {
      if (!repeat) this.togglePause(input.t);
    } else if (chord === this.config.mark_key) {
      if (!repeat && !this.paused) this.mark(input.t);
    } else if (this.prompt) {
      return this.edit(this.prompt, input);
    } else {
      this.markedAt = Number.NEGATIVE_INFINITY;
      return this.paused;
    }
    return true;
  }

  tick(now: number): void {
    if (this.prompt && now > this.prompt.typedAt + LABEL_WITHIN_MS) this.closePrompt();
  }

  private togglePause(t: number): void {
    this.paused = !this.paused;
    this.listener.onPause(t, this.paused);
    this.closePrompt();
  }

  private mark(t: number): void {
    const again = t - this.markedAt < DOUBLE_PRESS_MS;
    this.markedAt = t;
    if (again) this.openPrompt(t);
    else this.listener.onMark(t);
  }

  private openPrompt(t: number): void {
    this.prompt = { text: "", typedAt: t };
    // Without the keyboard, the label would be typed into an application too. A lost display is noticed elsewhere.
    this.viewer
      .takeKeyboard()
      .then((taken) => (taken ? this.draw() : this.closePrompt()))
      .catch(() => {});
  }

  /** A click leaves the line, and is part of the work. */
  private edit(prompt: { text: string; typedAt: number }, input: Input): boolean {
    const key = input.type === "key" ? input.key : undefined;
    prompt.typedAt = input.t;
    if (input.type === "text" && input.text !== UNREAD) prompt.text = (prompt.text + input.text).slice(0, MAX_LABEL);
    if (key === "BackSpace") prompt.text = [...prompt.text].slice(0, -1).join("");
    if (key === "Return" && prompt.text.trim()) this.listener.onMark(input.t, prompt.text.trim());
    if (key === "Return" || key === "Escape" || input.type === "down") this.closePrompt();
    else this.draw();
    return input.type !== "down";
  }

  private closePrompt(): void {
    if (this.prompt) this.viewer.releaseKeyboard();
    [this.prompt, this.markedAt] = [undefined, Number.NEGATIVE_INFINITY];
    this.draw();
  }

  private draw(): void {
    const { indicator } = this.viewer;
    if (this.prompt) indicator.show({ state: "labelling", text: `Task: ${this.prompt.text}_`.padEnd(60) });
    else indicator.show(this.paused ? { state: "paused", text: "PAUSED" } : { state: "recording", text: " REC  " });
  }
}
