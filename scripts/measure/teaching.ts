// Teaches HomeBank as docs/recording.md does, with xdotool as the person. A second run skips finished steps.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Random } from "@gui-agent/common";
import { openX11Screen } from "@gui-agent/desktop";
import { createAgent } from "@gui-agent/harness";
import { type Desk, KEY, openDesk } from "../../packages/capture/test/desk.js";
import { stepLine } from "../../src/step-line.js";
import { demonstrate, expensesFor, faultsIn, INSTRUCTION, openHomeBank } from "./homebank.js";

const { values: flags, positionals: asked } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: "string", default: join("runs", "teaching") },
    minutes: { type: "string", default: "10" },
    steps: { type: "string" },
    episodes: { type: "string", default: "3000" },
    trials: { type: "string", default: "30" },
  },
});
const CLI = resolve("dist/cli.js");
const path = (name: string): string => resolve(flags.out, name);
const [POOL, TAUGHT] = [path("pool"), path("taught/best")];
const resultOf = (step: string) => JSON.parse(readFileSync(path(`${step}.json`), "utf8"));

function cli(...args: string[]): void {
  const env = { ...process.env, GUI_AGENT_CAPTURE_KEY: KEY.toString("base64") };
  execFileSync(process.execPath, [CLI, ...args], { env, stdio: "inherit" });
}

async function atDesk<T>(work: (desk: Desk) => Promise<T>): Promise<T> {
  const desk = await openDesk({ width: 1152, height: 800 });
  return work(desk).finally(desk.close);
}

async function record(desk: Desk): Promise<void> {
  rmSync(join(POOL, "inbox"), { recursive: true, force: true });
  const r = new Random(3);
  const screen = await openX11Screen(desk.display.name);
  const recorder = await desk.record({ args: ["--instruction", INSTRUCTION], pool: POOL });
  for (const expense of expensesFor("shown", 10)) {
    const program = await openHomeBank(desk, r);
    await demonstrate(desk, screen, program, expense, r);
    await desk.xdotool("key", "ctrl+alt+l", "sleep", 2);
    const faults = faultsIn(program, expense);
    if (faults.length > 0) throw new Error(`A demonstration went wrong (${faults}); is this HomeBank 5.6?`);
    await program.stop();
  }
  await recorder.finish();
  await screen.close();
  console.log(recorder.said.out);
}

async function trials(desk: Desk, policy: string) {
  const agent = await createAgent({ policy, display: desk.display.name, privateScreen: true });
  await agent.warmUp();
  const r = new Random(4);
  const expenses = expensesFor("unseen", Number(flags.trials));
  let passed = 0;
  for (const [index, expense] of expenses.entries()) {
    const program = await openHomeBank(desk, r);
    const request = { instruction: INSTRUCTION, form_data: Object.fromEntries(r.shuffle(Object.entries(expense))) };
    const lines: string[] = [];
    const { status, screenshot } = await agent.execute(request, { onStep: (step) => void lines.push(stepLine(step)) });
    const faults = faultsIn(program, expense);
    const report = path(`${policy === TAUGHT ? "after" : "before"}-${index}`);
    if (faults.length === 0) passed++;
    else writeFileSync(`${report}.txt`, [JSON.stringify(request), ...lines, ""].join("\n"));
    if (faults.length > 0 && screenshot) writeFileSync(`${report}.png`, screenshot);
    console.log(`${index}: ${faults.join(", ") || "right"} (${status})`);
    await program.stop();
  }
  await agent.close();
  return { passed, total: expenses.length };
}

function realForms(policy: string, out: string) {
  cli(
    "train",
    "eval",
    "--set",
    "real_forms",
    "--split",
    "development",
    "--no-pictures",
    "--policy",
    policy,
    "--out",
    path(out),
  );
  const { passed, total } = resultOf(join(out, "results")).totals;
  return { passed, total };
}

const STEPS: Record<string, () => unknown> = {
  record: () => atDesk(record),
  promote() {
    cli("capture", "promote", "--pool", POOL);
    cli("data", "stage2", "--app", "homebank", "--pool", POOL, "--out", path("homebank.jsonl"));
  },
  generate() {
    cli("data", "synth", "--episodes", flags.episodes, "--frames", "0", "--pool", POOL);
    cli("data", "stage2", "--source", "synth", "--pool", POOL, "--out", path("generated.jsonl"));
  },
  train: () =>
    cli(
      ...["train", "stage2", "--init", "shipped", "--data", path("homebank.jsonl"), "--mix", path("generated.jsonl")],
      ...[
        "--mix-share",
        "0.75",
        "--rate",
        "0.0005",
        "--keep",
        "last",
        ...(flags.steps ? ["--steps", flags.steps] : ["--minutes", flags.minutes]),
      ],
      ...["--out", path("taught"), "--resume"],
    ),
  "homebank-before": () => atDesk((desk) => trials(desk, "shipped")),
  "homebank-after": () => atDesk((desk) => trials(desk, TAUGHT)),
  "forms-before": () => realForms("shipped", "forms-shipped"),
  "forms-after": () => realForms(TAUGHT, "forms-taught"),
};

const unknown = asked.find((step) => !Object.hasOwn(STEPS, step));
if (unknown) throw new Error(`There is no step ${unknown}; give any of ${Object.keys(STEPS).join(", ")}.`);
mkdirSync(flags.out, { recursive: true });
for (const step of asked.length > 0 ? asked : Object.keys(STEPS)) {
  if (!existsSync(path(`${step}.json`)))
    writeFileSync(path(`${step}.json`), JSON.stringify((await STEPS[step]()) ?? {}));
  const { passed, total } = resultOf(step);
  console.log(`${step}: ${total ? `${passed} of ${total}` : "done"}`);
}
