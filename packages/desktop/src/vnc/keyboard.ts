// Types on a VNC server. It sends keysyms, which the server finds on its own layout, and pastes what a layout may lack.
import { setTimeout as sleep } from "node:timers/promises";
import { keysymOfCharacter, keysymOfKey } from "../keysyms.js";
import type { Chord } from "../screen.js";
import { keyEvent } from "./messages.js";
import type { VncServer } from "./options.js";
import type { Session } from "./session.js";

/** The keys that the server may still hold, and whether its clipboard has text of ours. It outlives a connection. */
export type KeyboardState = { keys: Set<number>; pasted: boolean };

type Pace = (index: number) => Promise<void>;

/** Servers that emulate a keyboard need Shift to be held for these. The others correct it if their layout differs. */
const SHIFTED = /[A-Z~!@#$%^&*()_+{}|:"<>?]/;
/** TigerVNC runs out of spare key codes for these, and wayvnc drops them. */
const KEYLESS = /[^ -~\n\t]/;
/** wayvnc also drops what its layout has only as a dead key, and sends $ on a key that programs ignore. */
const KEYLESS_ON_WAYVNC = /[^ -~\n\t]|[$^`~'"]/;
/** With Command, these would switch, hide or minimise the application. */
const KEEPS_CONTROL = ["TAB", "SPACE", "H", "M"];
const KEYS_PER_SYNC = 64;
const HOLD_CHECK_MS = 10;
const PASTE_WITHIN_MS = 5000;
/** How long a program gets to read the clipboard, after the first sign that it does. */
const PASTE_READ_MS = 150;

const events = (keys: number[], down: boolean): Buffer[] =>
  (down ? keys : keys.toReversed()).map((key) => keyEvent(key, down));

/** Single characters, but between line breaks and tabs, one piece from the first keyless character to the last. */
function piecesOf(characters: string[], { source: keyless }: RegExp): string[] {
  return characters.join("").match(new RegExp(`(?:${keyless})(?:[^\\n\\t]*(?:${keyless}))?|[^]`, "gu")) ?? [];
}

export class Keyboard {
  constructor(
    private readonly session: Session,
    private readonly server: VncServer,
    private readonly state: KeyboardState,
  ) {}

  modifierKeys({ modifiers, key }: Chord): number[] {
    const command = this.server.commandKey && !KEEPS_CONTROL.includes(key.toUpperCase());
    return modifiers.map((modifier) => keysymOfKey(modifier === "CTRL" && command ? "SUPER" : modifier));
  }

  /** A keysym is the character that results, so a server would let go of Shift to make a small letter. */
  private keysOf(chord: Chord): number[] {
    const { modifiers, key } = chord;
    const capital = modifiers.includes("SHIFT") && /^[a-z]$/i.test(key);
    return [...this.modifierKeys(chord), capital ? keysymOfCharacter(key.toUpperCase()) : keysymOfKey(key)];
  }

  /** Holds `keys` around `between`. They count as down until `sync`, since a drop may cut their release off. */
  stroke(keys: number[], between: Buffer[] = []): void {
    this.session.wire.write(...events(keys, true), ...between, ...events(keys, false));
    for (const key of keys) this.state.keys.add(key);
  }

  /** Returns once the server has had every key. */
  async sync(): Promise<void> {
    await this.session.sync();
    this.state.keys.clear();
  }

  /** Turns Caps Lock off for as long as `work` takes. */
  private async unlocked(work: () => Promise<void>): Promise<void> {
    const toggle = this.session.capsLock ? [keysymOfKey("CAPS_LOCK")] : [];
    this.stroke(toggle);
    try {
      await work();
    } finally {
      this.stroke(toggle);
      await this.sync();
    }
  }

  chord(chord: Chord, pace: Pace, holdMs = 0): Promise<void> {
    const { wire } = this.session;
    const keys = this.keysOf(chord);
    return this.unlocked(async () => {
      await pace(0);
      if (!holdMs) return this.stroke(keys);
      for (const key of keys) this.state.keys.add(key);
      wire.write(...events(keys, true));
      try {
        for (const end = performance.now() + holdMs; performance.now() < end; await pace(0)) {
          await sleep(HOLD_CHECK_MS);
          wire.ended.throwIfAborted();
        }
      } finally {
        wire.write(...events(keys, false));
      }
    });
  }

  type(characters: string[], pace: Pace, keysOnly = false): Promise<void> {
    const { session } = this;
    // The plain clipboard is Latin-1 by the standard, but wayvnc passes its bytes on as UTF-8.
    const pastes = (session.clipboard.extended || session.isWayvnc) && !keysOnly && this.server.paste !== "never";
    const keyless = this.server.paste === "always" ? /[^\n\t]/ : session.isWayvnc ? KEYLESS_ON_WAYVNC : KEYLESS;
    return this.unlocked(async () => {
      for (const [index, piece] of (pastes ? piecesOf(characters, keyless) : characters).entries()) {
        // Keys that queue on the far side could not be stopped.
        if (index > 0 && index % KEYS_PER_SYNC === 0) await this.sync();
        await pace(index);
        const shift = SHIFTED.test(piece) ? [keysymOfKey("SHIFT")] : [];
        if (pastes && keyless.test(piece)) await this.paste(piece);
        else this.stroke([...shift, keysymOfCharacter(piece)]);
      }
    });
  }

  private async paste(text: string): Promise<void> {
    const { clipboard, wire, isWayvnc } = this.session;
    this.state.pasted = true;
    clipboard.offer(text);
    await this.session.sync();
    const sign = clipboard.extended ? clipboard.asked : this.session.drawn;
    if (!clipboard.extended) sign.lower();
    // Under Caps Lock, which an old wayvnc does not report, it drops Control from a letter.
    // A layout that is not Latin has no V.
    const letterless = isWayvnc || (this.server.paste === "always" && !this.server.commandKey);
    const chord: Chord = letterless ? { modifiers: ["SHIFT"], key: "INSERT" } : { modifiers: ["CTRL"], key: "V" };
    this.stroke(this.keysOf(chord));
    const taken = await sign.wait(PASTE_WITHIN_MS, wire.ended);
    wire.ended.throwIfAborted();
    if (!taken) {
      throw new Error(
        "The far side did not paste the text, and may have pasted its own clipboard; look at the field. " +
          "Let the VNC server accept the clipboard, or give --vnc-paste never.",
      );
    }
    await sleep(PASTE_READ_MS);
  }
}
