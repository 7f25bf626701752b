// The whole MCP call on real forms, in turns with a script that knows every coordinate.

import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { type Action, enteredText, type Task } from "@gui-agent/actions";
import { closing } from "@gui-agent/common";
import { DESKTOP_SCREEN, type Env, type Episode, openDesk } from "@gui-agent/envs";
import { parseRequest } from "@gui-agent/harness";
import { percentile, timedForms } from "@gui-agent/train";
import { startOwnServer } from "./servers.js";

const FORMS = 20;
const MOST_STEPS = 60;
/** xdotool's own pace for keys, and the pauses that a script needs for a list to open and a scroll to end. */
const [KEY_MS, LIST_S, SCROLL_S, SUBMIT_S] = ["12", "0.3", "0.3", "0.15"];
/** The expert is asked for its next action only after this. */
const SETTLE_MS = 200;

/** The arguments of each run of xdotool. */
type Script = string[][];

await using desk = closing(await openDesk({ screen: DESKTOP_SCREEN, offline: true }));
await using server = closing(await startOwnServer(desk.display));

async function play(script: Script): Promise<void> {
  for (const args of script)
    await promisify(execFile)("xdotool", args, { env: { ...process.env, DISPLAY: desk.display } });
}

/** `type` takes all the words after it, so it ends its run. */
async function scriptOf(action: Action, task: Task): Promise<Script | undefined> {
  if (action.kind === "click")
    return [
      ["mousemove", ...[action.at.x, action.at.y].map((at) => `${Math.round(at)}`), "click", "--delay", "0", "1"],
    ];
  if (action.kind === "scroll") {
    const notches = ["--repeat", `${Math.abs(action.dy)}`, "--delay", "1", action.dy > 0 ? "5" : "4"];
    return [["click", ...notches, "sleep", SCROLL_S]];
  }
  const text = enteredText(action, task);
  if (text === undefined) return undefined;
  const type = ["type", "--delay", KEY_MS, "--", text];
  const listed = await desk.lastPage()?.evaluate(() => document.activeElement?.tagName === "SELECT");
  const keys = listed ? ["sleep", LIST_S, ...type] : ["key", "ctrl+a", ...type];
  return listed ? [keys, ["key", "Return"]] : [keys];
}

/** The expert's way through a form, in as few runs of xdotool as may be. Undefined if it needs anything else. */
async function record({ request, expert }: Episode): Promise<Script | undefined> {
  const script: Script = [[]];
  for (let step = 0; expert && step < MOST_STEPS; step++) {
    const [{ action }] = (await expert()).right;
    if (action.kind === "done") return [...script.slice(0, -1), [...script[script.length - 1], "sleep", SUBMIT_S]];
    const runs = await scriptOf(action, parseRequest(request).task);
    if (!runs) return undefined;
    await play(runs);
    await sleep(SETTLE_MS);
    for (const args of runs) {
      script[script.length - 1].push(...args);
      if (args.includes("type")) script.push([]);
    }
  }
  return undefined;
}

/** Undefined if the page's judge finds a fault, since the time then means nothing. */
async function timed(env: Env, work: (episode: Episode) => Promise<unknown>): Promise<number | undefined> {
  const episode = await env.reset(desk);
  const start = performance.now();
  await work(episode);
  const ms = performance.now() - start;
  const { faults } = await episode.judge({ status: "done" }).finally(episode.close);
  return faults.length === 0 ? ms : undefined;
}

// The first call loads the policy.
await server.execute({ instruction: "Close the message." });
const times: { script: number; ours: number }[] = [];
const left = { script: 0, ours: 0 };
for (const env of timedForms()) {
  if (times.length === FORMS) break;
  const episode = await env.reset(desk);
  const recorded = await record(episode).finally(episode.close);
  const script = recorded && (await timed(env, () => play(recorded)));
  const ours = script && (await timed(env, ({ request }) => server.execute(request)));
  if (script && ours) times.push({ script, ours });
  else left[script ? "ours" : "script"]++;
}
const total = (name: "script" | "ours") => times.reduce((sum, one) => sum + one[name], 0);
const ratios = times.map(({ script, ours }) => ours / script);
console.log(
  `${times.length} forms. Left out: ${left.script} that the script failed, and ${left.ours} that gui-agent did.`,
);
console.log(
  `A form takes the script ${Math.round(total("script") / times.length)} ms, and gui-agent ${Math.round(total("ours") / times.length)}.`,
);
console.log(
  `gui-agent takes ${(total("ours") / total("script")).toFixed(2)} times as long; the median form ${percentile(ratios, 50)?.toFixed(2)}.`,
);
