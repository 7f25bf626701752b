// The whole MCP call for the demo's form, in turns with a script that knows every coordinate.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { closing } from "@gui-agent/common";
import { DESKTOP_SCREEN, openDesk, painted } from "@gui-agent/envs";
import { percentile } from "@gui-agent/train";
import type { Page } from "playwright-core";
import { DEMO_REQUEST, serveDemoForm } from "../../src/demo-form.js";
import { startOwnServer } from "./servers.js";

const ROUNDS = 11;
const [KEY_MS, SELECT_S, SUBMIT_S] = ["12", "0.6", "0.15"];

/** `type` takes all the words after it, so each run of xdotool ends with one. */
async function scriptFor(page: Page): Promise<string[][]> {
  async function click(selector: string): Promise<string[]> {
    const box = await page.locator(selector).boundingBox();
    if (!box) throw new Error(`The form has no ${selector}.`);
    return ["mousemove", `${Math.round(box.x + box.width / 2)}`, `${Math.round(box.y + box.height / 2)}`, "click", "1"];
  }
  const type = (text: string) => ["type", "--delay", KEY_MS, text];
  const { firstName, surname, email, country } = DEMO_REQUEST.form_data;
  return [
    [...(await click("#first")), ...type(firstName)],
    [...(await click("#last")), ...type(surname)],
    [...(await click("#email")), ...type(email)],
    [...(await click("#country")), "sleep", SELECT_S, ...type(country)],
    ["key", "Return", ...(await click("[name=terms]")), ...(await click("button")), "sleep", SUBMIT_S],
  ];
}

await using desk = closing(await openDesk({ screen: DESKTOP_SCREEN, offline: true }));
using form = closing(await serveDemoForm());
await using server = closing(await startOwnServer(desk.display));
const env = { ...process.env, DISPLAY: desk.display };
const ways = {
  script: async (script: string[][]) => {
    for (const args of script) await promisify(execFile)("xdotool", args, { env });
  },
  "gui-agent": () => server.execute(DEMO_REQUEST),
};
const times = { script: [] as number[], "gui-agent": [] as number[] };
// The first round loads the policy, and is not counted.
for (let round = 0; round <= ROUNDS; round++) {
  for (const name of ["script", "gui-agent"] as const) {
    const page = await desk.freshPage();
    await page.goto(form.url);
    await painted(page);
    const script = await scriptFor(page);
    const start = performance.now();
    await ways[name](script);
    if (round > 0) times[name].push(performance.now() - start);
    await page.getByText("Thank you").waitFor();
    if (!form.verdict().passed) throw new Error(`The ${name} sent wrong values, so its time means nothing.`);
  }
}
const median = (name: keyof typeof times) => percentile(times[name], 50) as number;
for (const name of ["script", "gui-agent"] as const) {
  const [least, most] = [Math.min(...times[name]), Math.max(...times[name])].map(Math.round);
  console.log(`${name}: ${Math.round(median(name))} ms at the median of ${ROUNDS}, from ${least} to ${most}`);
}
console.log(`gui-agent takes ${(median("gui-agent") / median("script")).toFixed(2)} times as long.`);
