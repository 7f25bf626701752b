// What typing means on every screen: which text is accepted, its pace, and how it is stopped.
import { setTimeout as sleep } from "node:timers/promises";
import type { TypeOptions } from "./screen.js";

/** One entry a key, with every kind of line break as "\n". The error never quotes the text, which may be secret. */
export function charactersOf(text: string): string[] {
  const characters = [...text.replace(/\r\n?/g, "\n")];
  const bad = characters.findIndex((character) => /[^\P{Cc}\n\t]|\p{Cs}/u.test(character));
  if (bad >= 0)
    throw new Error(`Character ${bad + 1} of the text is a control character or half of a pair; remove it.`);
  return characters;
}

/** Runs one piece of typing at a time, and can stop it from outside. */
export class TypingRunner {
  private running: { stopper: AbortController; ended: Promise<unknown> } | undefined;

  /** `type` must await `pace` before each key. */
  run(options: TypeOptions, type: (pace: (index: number) => Promise<void>) => Promise<void>): Promise<void> {
    const stopper = new AbortController();
    const signal = AbortSignal.any([stopper.signal, ...(options.signal ? [options.signal] : [])]);
    const typing = type(async (index) => {
      // An aborted sleep rejects with an error of its own, in place of the signal's reason.
      if (index > 0 && options.delayMs) await sleep(options.delayMs, undefined, { signal }).catch(() => {});
      signal.throwIfAborted();
      await options.beforeKey?.();
      signal.throwIfAborted();
    });
    this.running = { stopper, ended: typing.catch(() => {}) };
    return typing;
  }

  /** Resolves once the typing has ended and tidied up. */
  async stop(): Promise<void> {
    this.running?.stopper.abort(new Error("Typing was stopped, because all input was released."));
    await this.running?.ended;
  }
}
