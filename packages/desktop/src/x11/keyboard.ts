// Presses keys through XTEST so that they mean the same on any layout, and leaves the keyboard as it was found.
import { setTimeout as sleep } from "node:timers/promises";
import type { Modifier } from "@gui-agent/actions";
import { FocusLostError } from "../screen.js";
import type { Connection } from "./connection.js";
import { type Keymap, keysymOfKey, type Place, readKeymap } from "./keymap.js";
import { type Extensions, FAKE } from "./protocol.js";
import type { Windows } from "./windows.js";

/** Shift Lock and Caps Lock. Num Lock changes only the keypad, which is never used. */
const CASE_LOCKS = 0b11;
/** How long an application gets to read its keys before their meaning changes, if it cannot say when it has. */
const BLIND_WAIT_MS = 150;

export type Strokes = {
  keysyms: number[];
  modifiers?: Modifier[];
  /** Awaited before each key. */
  pace?: (index: number) => Promise<void>;
};

export class Keyboard {
  constructor(
    private readonly x: Connection,
    private readonly xtest: Extensions["xtest"],
    private readonly xkb: Extensions["xkb"],
    private readonly windows: Windows,
  ) {}

  /** Holds `modifiers` for as long as `act` takes. Nothing is awaited in between, so nothing can leave one down. */
  hold(keymap: Keymap, modifiers: Modifier[], act: () => void): void {
    const codes = modifiers.map((modifier) => {
      const place = keymap.places.get(keysymOfKey(modifier));
      if (!place) throw new Error(`The keyboard layout has no ${modifier} key; choose another with setxkbmap.`);
      return place.code;
    });
    this.x.check();
    for (const code of codes) this.xtest.FakeInput(FAKE.keyDown, code, 0, 0, 0, 0);
    act();
    for (const code of codes.reverse()) this.xtest.FakeInput(FAKE.keyUp, code, 0, 0, 0, 0);
  }

  /** Read afresh each time, since the layout can change at any moment. */
  async keymap(): Promise<Keymap> {
    const { min_keycode: first, max_keycode: last } = this.x.setup;
    const rows = await this.x.ask<number[][]>((reply) =>
      this.x.client.GetKeyboardMapping(first, last - first + 1, reply),
    );
    return readKeymap(rows, first);
  }

  async send({ keysyms, modifiers = [], pace }: Strokes): Promise<void> {
    const { x, xkb, windows } = this;
    const keymap = await this.keymap();
    if (keymap.spare.length === 0 && keysyms.some((keysym) => !keymap.places.has(keysym))) {
      throw new Error(
        "The keyboard layout lacks a character and has no spare key code for it; reset it with setxkbmap.",
      );
    }
    const focus = await windows.focus();
    const target = { focus, owner: await windows.owner(focus) };
    const found = await x.ask<{ lockedMods: number; lockedGroup: number }>((reply) =>
      xkb.GetState(xkb.UseCoreKbd, reply),
    );
    const locked = (found.lockedMods & CASE_LOCKS) !== 0 || found.lockedGroup !== 0;
    const borrowed = new Set<number>();
    let lent = new Map<number, Place>();
    if (locked) this.lock(0, 0);
    try {
      for (const [index, keysym] of keysyms.entries()) {
        if (!keymap.places.has(keysym) && !lent.has(keysym)) {
          if (lent.size > 0) await this.waitForReader(target.owner);
          lent = this.lend(keymap, keysyms.slice(index));
          for (const { code } of lent.values()) borrowed.add(code);
          await this.waitForReader(target.owner, 0);
        }
        await pace?.(index);
        const { code, shift } = (keymap.places.get(keysym) ?? lent.get(keysym)) as Place;
        await this.whileFocused(target, () =>
          this.hold(keymap, shift && !modifiers.includes("SHIFT") ? [...modifiers, "SHIFT"] : modifiers, () => {
            this.xtest.FakeInput(FAKE.keyDown, code, 0, 0, 0, 0);
            this.xtest.FakeInput(FAKE.keyUp, code, 0, 0, 0, 0);
          }),
        );
      }
    } finally {
      if (borrowed.size > 0) await this.waitForReader(target.owner);
      x.check();
      for (const code of borrowed) x.client.ChangeKeyboardMapping(code, 2, [0, 0]);
      if (locked) this.lock(found.lockedMods & CASE_LOCKS, found.lockedGroup);
      await x.sync();
    }
  }

  private lock(modifiers: number, group: number): void {
    this.xkb.LatchLockState(this.xkb.UseCoreKbd, CASE_LOCKS, modifiers, true, group, 0, 0, false, 0);
  }

  /** Gives the spare codes to the next keysyms that the layout lacks, as many as fit. */
  private lend({ places, spare }: Keymap, keysyms: number[]): Map<number, Place> {
    const lent = new Map<number, Place>();
    for (const keysym of keysyms) {
      if (lent.size === spare.length) break;
      if (places.has(keysym) || lent.has(keysym)) continue;
      const code = spare[lent.size];
      // Given alone, a capital would be taken for the shifted half of a pair of letters.
      this.x.client.ChangeKeyboardMapping(code, 2, [keysym, keysym]);
      lent.set(keysym, { code, shift: false });
    }
    return lent;
  }

  /** Clients read the key map lazily: changing it under keys that they have yet to read turns those into others. */
  private async waitForReader(window: number | undefined, blindMs = BLIND_WAIT_MS): Promise<void> {
    await this.x.sync();
    if (window === undefined || !(await this.windows.caughtUp(window))) await sleep(blindMs);
  }

  /** The server is held from the check to the key, so that no window can take the focus in between. */
  private async whileFocused(target: { focus: number; owner: number | undefined }, press: () => void): Promise<void> {
    const { x, windows } = this;
    x.check();
    x.client.GrabServer();
    try {
      const focus = await windows.focus();
      if (focus !== target.focus) {
        if (target.owner === undefined || (await windows.owner(focus)) !== target.owner) throw new FocusLostError();
        target.focus = focus;
      }
      press();
    } finally {
      x.check();
      x.client.UngrabServer();
    }
  }
}
