// One way to ask where things are, whichever provider answers. Nothing is loaded until it is needed.
import type { Frame } from "@gui-agent/actions";
import type { Answer, Element, TextMatch } from "./answer.js";

export type Locator = {
  locate(frame: Frame, query: string, options?: { signal?: AbortSignal }): Promise<Answer>;
  /** Every control and line of text, in reading order. Always local. */
  elements(frame: Frame): Promise<Element[]>;
  /** Every place where `text` stands, whatever its case, in reading order. Always local. */
  findText(frame: Frame, text: string): Promise<TextMatch[]>;
  close(): Promise<void>;
};

export function openLocator(): Locator {
  const open = async () => (await import("./local/local.js")).openLocal();
  let opened: ReturnType<typeof open> | undefined;
  const local = () => {
    opened ??= open();
    return opened;
  };
  return {
    locate: async (frame, query) => (await local()).locate(frame, query),
    elements: async (frame) => (await local()).elements(frame),
    findText: async (frame, text) => (await local()).findText(frame, text),
    close: async () => (await opened)?.close(),
  };
}
