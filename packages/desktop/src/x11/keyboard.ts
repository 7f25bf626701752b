// Presses keys through XTEST so that they mean the same on any layout, and leaves the keyboard as it was found.
import { setTimeout as sleep } from "node:timers/promises";
import type { Modifier } from "@gui-agent/actions";
import { keysymOfKey } from "../keysyms.js";
import { FocusLostError } from "../screen.js";
import type { Connection } from "./connection.js";
import type { EventSync } from "./event-sync.js";
import { Keymap, type KeyPosition, NO_KEY } from "./keymap.js";
import { type Extensions, FAKE } from "./protocol.js";
import type { Windows } from "./windows.js";

/** Shift Lock and Caps Lock. Num Lock changes only the keypad, which is never used. */
const CASE_LOCKS = 0b11;
/** How long an application gets to read its keys before their meaning changes, if it cannot say when it has. */
const BLIND_WAIT_MS = 150;
/** A held key repeats into whichever window has the focus, so that is checked more often than it repeats. */
const HOLD_CHECK_MS = 10;

export type Strokes = {
  keysyms: number[];
  modifiers?: Modifier[];
  /** Awaited before each key. */
  pace?: (index: number) => Promise<void>;
  /** So many keys count as one for `pace`, and go under one check of the focus. */
  burst?: number;
  /** How long each key stays down. `pace` is awaited again and again meanwhile. */
  holdMs?: number;
};

type KeyTarget = { focus: number; owner: number | undefined };

const codesOf = (keymap: Keymap, modifiers: Modifier[]): number[] =>
  modifiers.map((modifier) => {
    const place = keymap.places.get(keysymOfKey(modifier));
    if (!place) throw new Error(`The keyboard layout has no ${modifier} key; choose another with setxkbmap.`);
    return place.code;
  });

export class Keyboard {
  constructor(
    private readonly x: Connection,
    private readonly xtest: Extensions["xtest"],
    private readonly xkb: Extensions["xkb"],
    private readonly windows: Windows,
    private readonly eventSync: EventSync,
  ) {}

  /** Holds `modifiers` for as long as `act` takes. Nothing is awaited in between, so nothing can leave one down. */
  hold(keymap: Keymap, modifiers: Modifier[], act: () => void): void {
    const codes = codesOf(keymap, modifiers);
    this.setKeys(codes, FAKE.keyDown);
    act();
    this.setKeys(codes.toReversed(), FAKE.keyUp);
  }

  private setKeys(codes: number[], state: number): void {
    this.x.check();
    for (const code of codes) this.xtest.FakeInput(state, code, 0, 0, 0, 0);
  }

  /** Each of `keys` has the codes of its modifiers, and then its own. */
  private async stroke(keys: number[][], target: KeyTarget, { holdMs, pace }: Strokes): Promise<void> {
    const release = (codes: number[]) => this.setKeys(codes.toReversed(), FAKE.keyUp);
    await this.whileFocused(target, () => {
      for (const codes of keys) {
        this.setKeys(codes, FAKE.keyDown);
        if (!holdMs) release(codes);
      }
    });
    if (!holdMs) return;
    try {
      for (const end = performance.now() + holdMs; performance.now() < end; ) {
        await sleep(HOLD_CHECK_MS);
        await pace?.(0);
        await this.checkFocus(target);
      }
    } finally {
      keys.forEach(release);
    }
  }

  /** Read afresh each time, since the layout can change at any moment. */
  async keymap(): Promise<Keymap> {
    // The server shows the layout of the keyboard that was used last. Releasing a key that is not down
    // switches to XTEST's keyboard, and reaches no window.
    this.x.check();
    this.xtest.FakeInput(FAKE.keyUp, NO_KEY, 0, 0, 0, 0);
    return Keymap.read(this.x, this.xkb);
  }

  async send(strokes: Strokes): Promise<void> {
    const { keysyms, modifiers = [], pace, burst = 1 } = strokes;
    const { x, xkb, windows } = this;
    const [keymap, focus, found] = await Promise.all([
      this.keymap(),
      windows.focus(),
      x.ask<{ lockedMods: number; lockedGroup: number }>((reply) => xkb.GetState(xkb.UseCoreKbd, reply)),
    ]);
    if (keymap.spare.length === 0 && keysyms.some((keysym) => !keymap.places.has(keysym))) {
      throw new Error(
        "The keyboard layout lacks a character and has no spare key code for it; reset it with setxkbmap.",
      );
    }
    const target = { focus, owner: await windows.owner(focus) };
    const locked = (found.lockedMods & CASE_LOCKS) !== 0 || found.lockedGroup !== 0;
    let lent = new Map<number, KeyPosition>();
    if (locked) this.lock(0, 0);
    const placeOf = (keysym: number) => keymap.places.get(keysym) ?? lent.get(keysym);
    const keyOf = ({ code, shift }: KeyPosition) => [
      ...codesOf(keymap, shift && !modifiers.includes("SHIFT") ? [...modifiers, "SHIFT"] : modifiers),
      code,
    ];
    try {
      for (let index = 0; index < keysyms.length; ) {
        if (!placeOf(keysyms[index])) {
          if (lent.size > 0) await this.waitUntilRead(target.owner);
          lent = await keymap.lend(keysyms.slice(index));
          await this.waitUntilRead(target.owner, 0);
        }
        await pace?.(index);
        const places = keysyms.slice(index, index + burst).map(placeOf);
        const ready = places.slice(0, [...places, undefined].indexOf(undefined)) as KeyPosition[];
        await this.stroke(ready.map(keyOf), target, strokes);
        index += ready.length;
      }
    } finally {
      x.check();
      if (locked) this.lock(found.lockedMods & CASE_LOCKS, found.lockedGroup);
      if (lent.size > 0) {
        await this.waitUntilRead(target.owner);
        await keymap.restore();
        await this.eventSync.manager();
      }
      await x.sync();
    }
  }

  private lock(modifiers: number, group: number): void {
    this.xkb.LatchLockState(this.xkb.UseCoreKbd, CASE_LOCKS, modifiers, true, group, 0, 0, false, 0);
  }

  /** Clients read the key map lazily: changing it under keys that they have yet to read turns those into others. */
  private async waitUntilRead(window: number | undefined, blindMs = BLIND_WAIT_MS): Promise<void> {
    await this.x.sync();
    if (window === undefined || !(await this.eventSync.application(window))) await sleep(blindMs);
  }

  private async checkFocus(target: KeyTarget): Promise<void> {
    const focus = await this.windows.focus();
    if (focus === target.focus) return;
    if (target.owner === undefined || (await this.windows.owner(focus)) !== target.owner) throw new FocusLostError();
    target.focus = focus;
  }

  /** The server is grabbed from the check to the key, so that no window can take the focus in between. */
  private async whileFocused(target: KeyTarget, press: () => void): Promise<void> {
    const { x } = this;
    x.check();
    x.client.GrabServer();
    try {
      await this.checkFocus(target);
      press();
    } finally {
      x.check();
      x.client.UngrabServer();
    }
  }
}
