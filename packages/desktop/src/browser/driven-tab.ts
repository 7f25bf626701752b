// One tab while it is driven: its pixels, its input, and the list or dialog that lies over it. It outlasts single calls.
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Frame } from "@gui-agent/actions";
import { type Chord, DisplayError, type ScreenEvent } from "../screen.js";
import { callOn, evaluate, gone, type TabSession } from "./devtools.js";
import { DialogOverlay } from "./dialog-overlay.js";
import { focusedElement } from "./focused.js";
import { keyEvents, modifierBits } from "./keys.js";
import { ListOverlay } from "./list-overlay.js";
import { checkLoaded, LOAD_WITHIN_MS, OPEN_WITHIN_MS, StayedError } from "./opening.js";
import type { CssPoint, Overlay } from "./overlay.js";
import { Screencast } from "./screencast.js";
import { closeNativePopup, readList } from "./select-page.js";

export type TabOptions = {
  /** Leaves a select's native list open, for whoever sits at the browser, though no grab shows it. */
  nativeLists?: boolean;
  onEvent?(event: ScreenEvent): void;
};

type MouseDetails = { button?: string; clickCount?: number; modifiers?: Chord["modifiers"] };

const MOUSE = { move: "mouseMoved", down: "mousePressed", up: "mouseReleased" };
const FIRST_FRAME = { tries: 20, gapMs: 100 };
/** Under a dialog that opened before the page was ever seen. */
const UNSEEN = { width: 1280, height: 800 };
/** As long as any task may wait for a server. */
const NAVIGATION_MS = 600_000;
const CHOOSER_WITHIN_MS = 3000;
const NO_FILE = "The page asked for a file, and none was attached.";

let tabs = 0;

export class DrivenTab {
  /** As the id of a window. */
  readonly number = ++tabs;
  id = "";
  url = "";
  /** Screen pixels per CSS pixel. */
  scale = 1;
  ended: "closed" | "crashed" | undefined;
  dialog: DialogOverlay | undefined;
  private list: ListOverlay | undefined;
  private mac = false;
  private navigating: { asked: boolean } | undefined;
  private watched: Promise<unknown> | undefined;
  private measured = false;
  private drawing: { page: Frame; frame: Frame } | undefined;
  private readonly screencast: Screencast;
  /** "frozen" when the page stops answering, "dialog" when that is why, and "chooser" when it asks for a file. */
  private readonly signals = new EventEmitter().setMaxListeners(0);

  constructor(
    readonly session: TabSession,
    private readonly options: TabOptions,
    private readonly onDrawn: () => void,
  ) {
    this.screencast = new Screencast(session, onDrawn);
    this.listen();
  }

  async start(): Promise<void> {
    const [{ targetInfo }, { userAgent }] = await Promise.all([
      this.session.send<{ targetInfo: { targetId: string; url: string } }>("Target.getTargetInfo"),
      this.session.send<{ userAgent: string }>("Browser.getVersion"),
    ]);
    [this.id, this.url, this.mac] = [targetInfo.targetId, targetInfo.url, userAgent.includes("Macintosh")];
    await this.tell("Page.enable");
  }

  get overlay(): Overlay | undefined {
    return this.dialog ?? this.list;
  }

  /** The last grab of the page itself. */
  get frame(): Frame | undefined {
    return this.screencast.frame;
  }

  /** Undoes what the first grab set up, so that a browser's owner finds it as it was. */
  async rest(): Promise<void> {
    if (!this.watched) return;
    [this.watched, this.measured] = [undefined, false];
    await this.watch(false).catch(() => {});
  }

  async grab(): Promise<Frame> {
    this.watched ??= this.watch(true).then(() => this.ask(async () => this.list?.closeIfLeft()));
    await this.watched;
    const page = await this.pageFrame();
    if (!this.measured) await this.ask(() => this.measure(page));
    const { dialog, list, scale } = this;
    if (!dialog && !list) return page;
    if (this.drawing?.page === page) return this.drawing.frame;
    const frame = await (dialog ? dialog.drawOn(page, scale) : this.ask(async () => list?.drawOn(page, scale)));
    // It cannot be drawn once its frame has gone.
    if (!frame) list?.close();
    else if (this.overlay === (dialog ?? list)) this.drawing = { page, frame };
    return frame ?? page;
  }

  async mouse(type: "move" | "down" | "up", at: CssPoint, { modifiers = [], ...details }: MouseDetails): Promise<void> {
    const kind = details.button === "left" ? type : "move";
    if (!(await this.offer((overlay) => overlay.mouse(kind, at)))) return;
    const event = { type: MOUSE[type], ...at, ...details, modifiers: modifierBits(modifiers, this.mac) };
    await this.input("Input.dispatchMouseEvent", event);
  }

  /** Chromium keeps the order of events, so the page is sent all three before it has taken the first. */
  async click(at: CssPoint, details: MouseDetails): Promise<void> {
    const steps = [
      () => this.mouse("move", at, { button: "none" }),
      () => this.mouse("down", at, details),
      () => this.mouse("up", at, details),
    ];
    if (this.overlay) for (const step of steps) await step();
    else await Promise.all(steps.map((step) => step()));
    await this.replacePopup();
  }

  async wheel(at: CssPoint, deltaX: number, deltaY: number): Promise<void> {
    if (!(await this.offer((overlay) => overlay.wheel(at, deltaY)))) return;
    await this.input("Input.dispatchMouseEvent", { type: "mouseWheel", ...at, deltaX, deltaY });
  }

  /** With `hold`, the key stays down until that settles. Otherwise it is let go in the same breath. */
  async key(chord: Chord, hold?: () => Promise<void>): Promise<void> {
    if (!(await this.offer((overlay) => overlay.key(chord)))) return;
    const [down, up] = keyEvents(chord, this.mac).map((event) => () => this.input("Input.dispatchKeyEvent", event));
    await (hold ? down().then(hold).finally(up) : Promise.all([down(), up()]));
  }

  /** If the last input opened a native list or picker, closes it. A list is then drawn instead. */
  async replacePopup(): Promise<void> {
    if (this.options.nativeLists || this.overlay) return;
    await this.ask(async () => {
      const focused = await focusedElement(this.session, this.id);
      if (!focused) return;
      const open = /^(select|input)$/.test(focused.tag) && (await callOn(focused, closeNativePopup));
      const content = open && focused.tag === "select" && (await callOn(focused, readList));
      if (!content || content.rows.length === 0 || !this.frame) return focused.release();
      const viewport = { w: this.frame.width / this.scale, h: this.frame.height / this.scale };
      this.list = new ListOverlay(focused, content, viewport, () => {
        this.list = undefined;
        this.redraw();
      });
      this.redraw();
    });
  }

  /** As `Screen.attach`. */
  async attach(path: string, open: () => Promise<void>, signal?: AbortSignal): Promise<boolean> {
    const intercept = (settings: object) => this.tell("Page.setInterceptFileChooserDialog", settings);
    const ended = new AbortController();
    const limits = [ended.signal, AbortSignal.timeout(CHOOSER_WITHIN_MS), ...(signal ? [signal] : [])];
    const chooser = once(this.signals, "chooser", { signal: AbortSignal.any(limits) }).catch(() => []);
    try {
      await intercept({ enabled: true, cancel: false });
      await open();
      const [backendNodeId] = await chooser;
      const files = { files: [path], backendNodeId };
      return Boolean(backendNodeId && (await this.ask(() => this.session.send("DOM.setFileInputFiles", files))));
    } finally {
      ended.abort();
      await intercept({ enabled: !this.options.nativeLists, cancel: true });
    }
  }

  async open(url: string, signal?: AbortSignal): Promise<void> {
    const ended = new AbortController();
    const until = { signal: AbortSignal.any([ended.signal, ...(signal ? [signal] : [])]) };
    const dialog = once(this.signals, "dialog", until).then(([type]) => {
      if (type === "beforeunload") throw new StayedError();
    });
    const load = async () => {
      type Navigation = { errorText?: string; loaderId?: string };
      const { errorText, loaderId } = await this.session.send<Navigation>("Page.navigate", { url }, OPEN_WITHIN_MS);
      checkLoaded(errorText);
      // With no loader, only the fragment has changed.
      if (!loaderId) return;
      const loaded = () =>
        new Promise((done) => (document.readyState === "complete" ? done(0) : addEventListener("load", done)));
      await Promise.race([evaluate(this.session, loaded).catch(() => {}), sleep(LOAD_WITHIN_MS, undefined, until)]);
    };
    await Promise.race([load(), dialog]).finally(() => ended.abort());
  }

  /**
   * For work that needs the page's answer, which a dialog or a navigation holds up and a new document refuses. Then
   * the result is undefined.
   */
  async ask<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (this.dialog || this.navigating) return undefined;
    return this.unlessFrozen(work()).catch((error) =>
      error instanceof DisplayError ? Promise.reject(error) : undefined,
    );
  }

  private listen(): void {
    const { session, signals } = this;
    session.onEnd((why) => {
      this.ended ??= why;
      signals.emit("frozen");
      this.onDrawn();
    });
    session.onDialog((dialog) => {
      this.list?.close();
      this.dialog = dialog && new DialogOverlay(dialog, URL.canParse(this.url) ? new URL(this.url).host : "");
      if (dialog) for (const name of ["frozen", "dialog"]) signals.emit(name, dialog.type);
      this.screencast.invalidate();
      this.redraw();
    });
    session.on<{ frameId: string }>("Page.frameStartedNavigating", ({ frameId }) => {
      if (frameId !== this.id) return;
      this.navigating = { asked: false };
      signals.emit("frozen");
    });
    const arrived = (frameId: string) => {
      if (frameId === this.id) this.navigating = undefined;
    };
    for (const event of ["Page.frameStoppedLoading", "Page.navigatedWithinDocument"]) {
      session.on<{ frameId: string }>(event, ({ frameId }) => arrived(frameId));
    }
    session.on<{ frame: { id: string; url: string } }>("Page.frameNavigated", ({ frame }) => {
      if (frame.id !== this.id) return;
      arrived(frame.id);
      // The zoom belongs to the site.
      [this.url, this.measured] = [frame.url, false];
      this.list?.close();
      this.screencast.invalidate();
      this.onDrawn();
    });
    session.on<{ backendNodeId?: number }>("Page.fileChooserOpened", ({ backendNodeId }) => {
      if (!signals.emit("chooser", backendNodeId)) this.options.onEvent?.({ kind: "dialog", text: NO_FILE });
    });
  }

  private async watch(enabled: boolean): Promise<void> {
    this.screencast.resume();
    this.screencast.invalidate();
    await Promise.all([
      enabled ? this.tell("Page.startScreencast", { format: "png" }) : this.tell("Page.stopScreencast"),
      ...(this.options.nativeLists
        ? []
        : [
            this.tell("Page.setInterceptFileChooserDialog", { enabled, cancel: true }),
            // A window in the background would show no caret or focus ring. Turning it off would undo another client's.
            this.tell("Emulation.setFocusEmulationEnabled", { enabled: true }),
          ]),
    ]);
  }

  private async pageFrame(): Promise<Frame> {
    for (let tries = 1; ; tries++) {
      this.screencast.resume();
      // The browser answers this itself, after every frame that it has sent.
      await Promise.all([this.session.send("Browser.getVersion"), this.ask(() => this.screencast.refresh())]);
      this.awaitPage();
      if (this.ended) throw gone();
      const frame = await this.screencast.read();
      if (frame) return frame;
      if (this.dialog || tries === FIRST_FRAME.tries) {
        return { ...UNSEEN, data: new Uint8Array(UNSEEN.width * UNSEEN.height * 4).fill(255) };
      }
      await sleep(FIRST_FRAME.gapMs);
    }
  }

  /** A navigation that is given up may end with no event. The page answers again once it has ended, however it did. */
  private awaitPage(): void {
    const { navigating } = this;
    if (!navigating || navigating.asked) return;
    navigating.asked = true;
    const end = () => {
      if (this.navigating === navigating) this.navigating = undefined;
    };
    this.session.send("Page.getFrameTree", {}, NAVIGATION_MS).then(end, end);
  }

  /** devicePixelRatio is wrong for a screenshot under pinch zoom and some emulated ratios. */
  private async measure(page: Frame): Promise<void> {
    if (page !== this.frame) return;
    this.scale = page.width / (await evaluate(this.session, () => innerWidth / (visualViewport?.scale ?? 1)));
    this.measured = true;
  }

  private redraw(): void {
    this.drawing = undefined;
    this.onDrawn();
  }

  /** Gives the input to the overlay, if there is one, and resolves to whether the page gets it. */
  private async offer(give: (overlay: Overlay) => Promise<boolean>): Promise<boolean> {
    const { overlay } = this;
    if (!overlay) return true;
    const passed = await this.unlessFrozen(give(overlay));
    if (this.overlay !== overlay) this.screencast.invalidate();
    this.redraw();
    return passed ?? false;
  }

  private async input(method: string, event: object): Promise<void> {
    this.screencast.pause();
    await this.unlessFrozen(this.session.send(method, event));
  }

  /** Sent even to a frozen page, which gets to it later. */
  private async tell(method: string, params?: object): Promise<void> {
    const sent = this.session.send(method, params);
    sent.catch(() => {});
    await this.ask(() => sent);
  }

  private unlessFrozen<T>(work: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      const frozen = () => resolve(undefined);
      this.signals.once("frozen", frozen);
      work.then(resolve, reject).finally(() => this.signals.off("frozen", frozen));
    });
  }
}
