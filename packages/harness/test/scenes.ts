// The gate on constructed scenes, with the shipped text model and no screen.
import { type Action, centre, createView, splitWords } from "@gui-agent/actions";
import { FormState } from "@gui-agent/form";
import { assembleScene, KINDS, type Kind, loadTextModel, type Region, STATES } from "@gui-agent/model";
import { afterAll, beforeAll } from "vitest";
import { resolve } from "../src/executor/resolve.js";
import { Gate } from "../src/gate/gate.js";
import { isInserting } from "../src/gate/inserting.js";
import { readIntent } from "../src/gate/intent.js";
import { Progress } from "../src/gate/progress.js";
import { verdictOf } from "../src/gate/verdict.js";
import { Wording } from "../src/gate/wording.js";
import { Mask } from "../src/mask.js";
import { parseRequest } from "../src/request.js";

let text: Awaited<ReturnType<typeof loadTextModel>>;
beforeAll(async () => {
  text = await loadTextModel({ threads: 1 });
});
afterAll(() => text.close());

const [width, height] = [1000, 700];
const frame = { width, height, data: new Uint8Array(width * height * 4) };
const SIZES = { icon: [20, 20], checkbox: [36, 20], button: [110, 30], field: [220, 30], select: [220, 30] };

/** `y` is its middle. */
export function at(kind: Kind, caption: string, x: number, y: number, ...states: string[]): Region {
  const [w, h] = SIZES[kind] ?? [8 * caption.length, 16];
  const scores = [...KINDS, ...STATES].map((name) => Number(name === kind || states.includes(name)));
  const named = kind === "icon" && caption !== "";
  return {
    kind,
    text: caption,
    named,
    box: { x, y: y - h / 2, w, h },
    scores,
    background: [255, 255, 255],
    ink: [0, 0, 0],
  };
}

export function copying(instruction: string, text: string) {
  const words = splitWords(instruction);
  const start = instruction.indexOf(text);
  const from = words.findIndex((word) => word.start === start);
  return { kind: "copy", from, to: words.findIndex((word) => word.end === start + text.length) };
}

/** `more` are goals that the tagger is to find as well. */
export async function begin(instruction: string, more = [], form_data = undefined, submit = undefined) {
  const [job, mask] = [parseRequest({ instruction, form_data, submit }), new Mask()];
  const say = new Wording(mask);
  const progress = new Progress(
    await readIntent(job, { ...text, goals: async () => [...more, ...(await text.goals(instruction))] }),
    new FormState(),
    text,
  );
  const gate = new Gate(progress, say);
  const view = createView({ x: 0, y: 0, w: width, h: height }, 1);
  const look = (regions: Region[]) => {
    const observation = { scene: assembleScene(width, height, regions), frame, window: { id: 1 } };
    progress.form.observe(observation);
    return observation;
  };
  /** Gives "pass", and carries the action out, or else says why not. */
  async function act(regions: Region[], action: Action, caret = false, confidence = 0.9): Promise<string> {
    const observation = { ...look(regions), caret };
    const { form } = progress;
    const situation = { ...observation, task: job.task, view, form, focus: form.focused, list: form.list };
    const resolved = await resolve(
      { action, confidence },
      { ...situation, inserting: isInserting(progress, observation.scene) },
    );
    const ruling = await gate.review(resolved, observation);
    if (ruling.kind === "pass") await progress.record(observation.scene, resolved, ruling);
    return "why" in ruling ? ruling.why : ruling.kind;
  }
  const pointAt = (target: Region) => ({ ...centre(target.box), space: "view" });
  return {
    act,
    look,
    gate,
    progress,
    form: progress.form,
    click: (regions: Region[], target: Region, how = "single", confidence?: number) =>
      act(regions, { kind: "click", how, at: pointAt(target) }, false, confidence),
    drag: (regions: Region[], target: Region, phase: string) =>
      act(regions, { kind: "drag", phase, at: pointAt(target) }),
    key: (regions: Region[], key: string) => act(regions, { kind: "key", key }),
    async isDone(regions: Region[]) {
      if (!["pass", "finish"].includes(await act(regions, { kind: "done" }))) return false;
      const options = {
        job,
        progress,
        mask,
        say,
        enforced: true,
        deadline: Infinity,
        signal: new AbortController().signal,
      };
      return (await verdictOf(options, look(regions))).reason === "done";
    },
  };
}
