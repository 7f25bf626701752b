// Runs in the page: what a demonstration needs besides real input, to do quickly what the executor would do from pixels.
import type { Box } from "@gui-agent/actions";
import type { Drawing } from "./marks.js";
import type { Shell } from "./shell.js";
import type { DrawnTree } from "./tree.js";

/** The control that a value would go to. Boxes are in CSS pixels. */
export type Receiver = { id: string; select: boolean; listed: boolean; writable: boolean; faces: Box[] };

export type Hands = ReturnType<typeof createHands>;

export function createHands(tree: DrawnTree, { state, follow }: Shell, draw: () => Drawing) {
  const frame = () => new Promise(requestAnimationFrame);
  const timers = new Set<number>();
  let quiet = 0;

  /** From now on animations take no time, and short timers a fifth of theirs. */
  function hurry(): void {
    const [{ animate }, start, stop] = [Element.prototype, setTimeout, clearTimeout];
    Element.prototype.animate = function (keyframes) {
      return animate.call(this, keyframes, { duration: 0 });
    };
    Object.assign(window, {
      setTimeout(work: (...given: unknown[]) => void, ms = 0, ...given: unknown[]) {
        if (ms > 400) return start(work, ms, ...given);
        const id = Number(start(() => timers.delete(id) && work(...given), ms / 5));
        timers.add(id);
        return id;
      },
      clearTimeout(id: number) {
        timers.delete(id);
        stop(id);
      },
    });
    const stirred = () => {
      quiet = 0;
    };
    const watched = { subtree: true, childList: true, attributeFilter: ["class", "style"] };
    new MutationObserver(stirred).observe(document.body, watched);
  }

  async function settle(): Promise<void> {
    quiet = 0;
    for (let frames = 0; frames < 40 && (quiet++ < 2 || timers.size > 0); frames++) {
      await frame();
      follow();
    }
  }

  function receiver(): Receiver | undefined {
    const [{ faces, popup }, { owner }] = [draw(), state];
    if (!owner) return undefined;
    const own = faces.get(owner) ?? [];
    return {
      id: owner.row.id,
      select: own[0]?.matches("[data-k=select]") ?? false,
      listed: popup !== undefined,
      writable:
        tree.all("input:focus:read-write,textarea:focus,[contenteditable]:focus").length > 0 ||
        document.activeElement?.matches("input:read-write") === true,
      faces: own.flatMap((face) => tree.seen(face) ?? []),
    };
  }

  /** Where an option is. With `seeking`, its list is scrolled until it shows. */
  async function option(text: string, seeking: boolean): Promise<Box | undefined> {
    for (let turn = 0; turn < 20; turn++) {
      const { options, popup } = draw();
      const found = options.find((one) => one.textContent?.trim() === text);
      if (!popup || !seeking || tree.seen(found)) return tree.seen(found);
      // A long list may draw only the options that are near.
      (found ?? options.at(-1))?.scrollIntoView({ block: found ? "nearest" : "start" });
      await settle();
      if (!found && draw().options.at(-1) === options.at(-1)) return undefined;
    }
  }

  /** Scrolls a row into view, and tells where its control is. */
  function reach(id: string): Box | undefined {
    const mounted = state.rows.find(({ row }) => row.id === id);
    mounted?.element.scrollIntoView({ block: "nearest" });
    return tree.seen(mounted && draw().faces.get(mounted)?.[0]);
  }

  function attach(path: string): void {
    const [input, files] = [state.owner?.host.querySelector("[type=file]") as HTMLInputElement, new DataTransfer()];
    files.items.add(new File([], path.replace(/.*\//, "")));
    input.files = files.files;
    input.dispatchEvent(new Event("change"));
  }

  /** The wheel turns the pane that holds the form, and then the page. */
  function wheel(pixels: number): void {
    const pane = document.querySelector("[data-pane]");
    const before = pane?.scrollTop;
    pane?.scrollBy(0, pixels);
    if (pane?.scrollTop === before && !document.querySelector(".shade")) scrollBy(0, pixels);
  }

  return { hurry, settle, receiver, option, reach, attach, wheel };
}
