// The whole MCP call on a plain form, in turns with one that has ten times the fields.

import { closing, Random } from "@gui-agent/common";
import { CONCEPTS, DESKTOP_SCREEN, openDesk, painted, WORDS } from "@gui-agent/envs";
import { startOwnServer } from "./servers.js";

const [FEW, MANY] = [6, 60];
const ROUNDS = 3;

await using desk = closing(await openDesk({ screen: DESKTOP_SCREEN, offline: true }));
await using server = closing(await startOwnServer(desk.display));
const random = new Random(1);
const names = [...new Set(CONCEPTS.map(({ labels }) => labels[0]))].filter((label) => /^[A-Za-z ]+$/.test(label));

/** Undefined if the form was not sent with every value, since the time then means nothing. */
async function timed(count: number): Promise<number | undefined> {
  const form_data = Object.fromEntries(random.sample(names, count).map((name) => [name, random.pick(WORDS.family)]));
  const rows = Object.keys(form_data).map((name) => `<p><label>${name}<br><input name="${name}" size=40></label>`);
  const page = await desk.freshPage();
  await page.setContent(`<body style="font: 16px sans-serif; margin: 40px">
    <form onsubmit="event.preventDefault(); document.title = JSON.stringify(Object.fromEntries(new FormData(this)));
      this.replaceWith('Your details were saved.')">${rows.join("")}<button>Save</button></form>`);
  await painted(page);
  const start = performance.now();
  const reply = await server.execute({ instruction: "Fill in the form and save it.", form_data, timeout_s: 55 });
  const ms = performance.now() - start;
  if ((await page.title()) === JSON.stringify(form_data)) return ms;
  console.error(`A form of ${count} fields was not sent as asked: ${reply.structuredContent?.summary}`);
  return undefined;
}

// The first call loads the policy, and compiles its code.
await timed(FEW);
const pairs: [number, number][] = [];
for (let tried = 0; pairs.length < ROUNDS && tried < 3 * ROUNDS; tried++) {
  const [few, many] = [await timed(FEW), await timed(MANY)];
  if (few && many) pairs.push([few, many]);
}
if (pairs.length === 0) throw new Error("No pair of forms was sent as asked.");
const [few, many] = [0, 1].map((side) => pairs.reduce((sum, pair) => sum + pair[side], 0) / pairs.length);
console.log(`${pairs.length} pairs. ${FEW} fields take ${Math.round(few)} ms, and ${MANY} take ${Math.round(many)}.`);
console.log(`Ten times the fields take ${(many / few).toFixed(1)} times as long.`);
