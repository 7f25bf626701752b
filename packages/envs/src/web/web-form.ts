// A form in a browser's tab, followed through the pages that the policy visits.
import { isDeepStrictEqual } from "node:util";
import pRetry from "p-retry";
import { type JudgedTab, unlessDialog } from "../desk/tab.js";
import { type FormOutcome, type FormProbe, type FormValues, keysOf } from "../forms/form.js";
import { approachTarget } from "./approach.js";
import { listControls } from "./labels.js";
import { boxOf, clickOn, enterValues, sendForm, spoilForm } from "./script.js";
import type { Site } from "./servers.js";
import { type FormEvent, type FormTarget, type WatchedWindow, watchForm } from "./watch.js";

/** For a script's step on a page that is still loading or sliding in. */
const PATIENTLY = { retries: 100, factor: 1, minTimeout: 150 };

/** `load` brings the form onto the tab, which must be a new one. The first submission that is accepted decides. */
export async function watchWebForm(
  tab: JudgedTab,
  target: FormTarget,
  load: () => Promise<void>,
  accepts?: Site["accepts"],
): Promise<FormProbe> {
  const latest: Partial<Record<FormEvent["kind"], FormEvent>> = {};
  const refusals: FormValues[] = [];
  const pressed: string[] = [];
  let accepted: FormEvent | undefined;
  let savedOther = false;
  let answer: Promise<unknown> | undefined;

  await tab.exposeFunction("reportForm", (event: FormEvent) => {
    latest[event.kind] = event;
    if (event.caption) pressed.push(event.caption);
    if (event.kind === "sent" && !(accepts && event.posts)) accepted ??= event;
  });
  tab.on("request", (request) => {
    // Scripts also post, for previews and suggestions.
    const isForm = (sent: typeof request) => sent.method() === "POST" && sent.isNavigationRequest();
    if (!accepts || !isForm(request)) return;
    answer = tab
      .waitForResponse((response) => isForm(response.request()))
      .then(
        (response) => {
          if (accepts(response.status())) {
            if (latest.sent) accepted ??= latest.sent;
            else savedOther = true;
          } else if (latest.sent) refusals.push(latest.sent.state);
          // A refused form must not be credited to a later POST, such as logging out.
          latest.sent = undefined;
        },
        () => {},
      );
  });
  await tab.addInitScript(watchForm, target);
  await load();

  const read = () => tab.evaluate(() => (window as unknown as WatchedWindow).readForm());
  const start = await read();
  // What was reported while loading is not the policy's doing.
  latest.edited = latest.other = latest.searched = latest.attempted = undefined;
  pressed.length = 0;

  async function outcome(): Promise<FormOutcome> {
    // The policy may have left the page, or closed it. Reading also lets reports that are on their way arrive.
    const now = await unlessDialog(tab, read()).catch(() => null);
    await answer;
    const other = savedOther ? "saved" : latest.other ? "sent" : latest.searched && "searched";
    const seen = { other, refusals, pressed } as const;
    if (accepted) {
      const changed = now?.text !== accepted.text || !isDeepStrictEqual(now.state, accepted.state);
      // A server that takes a form sends a new page, which may not have come yet.
      const answered = changed || Boolean(accepts && accepted.posts);
      return { ...seen, end: "sent", state: accepted.state, answered };
    }
    const frozen = now === undefined;
    const named = target.controls.length > 0;
    const stillThere = named ? now?.keys.some((found) => found.length > 0) : now?.address === start.address;
    const state = (stillThere ? now?.state : latest.edited?.state) ?? start.state;
    return { ...seen, end: latest.attempted ? "refused" : stillThere || frozen ? "open" : "left", state };
  }

  return {
    before: start.state,
    keys: keysOf(target.controls, (_, index) => start.keys[index]),
    controls: async () => (await unlessDialog(tab, tab.evaluate(listControls)).catch(() => [])) ?? [],
    async approach(aim) {
      // It fails while one page gives way to the next.
      const asking = () => unlessDialog(tab, tab.evaluate(approachTarget, { target: aim, form: target }));
      return (await pRetry(asking, { ...PATIENTLY, retries: 10 })) ?? { next: "find" };
    },
    outcome,
    script: {
      click: (selector) => pRetry(() => tab.evaluate(clickOn, selector), PATIENTLY),
      enter: (values) => pRetry(() => tab.evaluate(enterValues, Object.entries(values)), PATIENTLY),
      spoil: () => tab.evaluate(spoilForm),
      async send() {
        await tab.evaluate(sendForm, target);
        const answered = async () => {
          if (!accepted && !answer) throw new Error("The form did not go.");
        };
        // A form that does not go is for the judge to report.
        await pRetry(answered, PATIENTLY).catch(() => {});
      },
    },
    box: (selector) => tab.evaluate(boxOf, selector),
    close: async () => {},
  };
}
