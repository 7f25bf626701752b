// Asks the policy for an action until the gate lets one through.
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Action, Frame, Point, Task, View } from "@gui-agent/actions";
import type { SettleOptions } from "@gui-agent/desktop";
import type { Attempt, Decision, Policy, Scene } from "@gui-agent/model";
import { lostDigits } from "./executor/entry.js";
import { type ResolvedAction, resolve } from "./executor/resolve.js";
import type { Gate } from "./gate/gate.js";
import type { Fault } from "./gate/placement.js";
import type { Meaning } from "./gate/progress.js";
import type { Observation } from "./observer.js";
import type { Patience } from "./patience.js";
import { allLocated, type Given, remaining } from "./second-try.js";
import { UNFOLDING } from "./settling.js";

/** Sees each of the policy's choices, and answers with the action to take. For collecting. */
export type Intervention = (look: { scene: Scene; frame: Frame }, proposed: Action) => Promise<Action>;

export type Choice =
  /** An action that is `continued` finishes the one before it, and is not the policy's own. */
  | { kind: "act"; action: ResolvedAction; meaning: Meaning; continued?: boolean }
  | { kind: "wait"; options: SettleOptions }
  | { kind: "finish" }
  | { kind: "hold"; why: string };

type Parts = {
  policy: Policy;
  task: Task;
  view: View;
  gate: Gate;
  patience: Patience;
  enforced: boolean;
  intervene?: Intervention;
};

/** On one observation. Beyond that, the policy has no opinion left. In the wrong field it first tries every text. */
const MOST_STRIKES = { aimed: 8, all: 72 };
/** A policy that meets a strike on so many observations, and enters nothing between them, is going in circles. */
const REFUSALS = { retry: 3, stop: 10 };
/** Keys that come sooner would add to the text that a list is searching for. */
const TYPE_AHEAD_MS = 1000;
/** How much longer a list is given to show an option. */
const SEEK_MS = 500;

export class Chooser {
  /** Why the gate last struck out the policy's first choice. */
  objection: string | undefined;
  private attempt: Attempt | undefined;
  /** The fields that the attempt was given. */
  private given: Given[] = [];
  private mended = false;
  /** The observations with a strike, since the policy last got something entered. */
  private refusals = 0;
  /** Says which option was not found, once the task is only putting its select back. */
  private missing: string | undefined;
  private pointer: Point<"screen"> | undefined;
  private last: (Extract<Choice, { kind: "act" }> & { awaited?: boolean }) | undefined;

  constructor(private readonly parts: Parts) {}

  async next(observation: Observation): Promise<Choice> {
    const { gate, patience, enforced } = this.parts;
    const continued = await this.continued(observation);
    if (continued) return continued;
    if (this.refusals >= REFUSALS.retry && (await this.retry(observation.scene))) this.refusals = 0;
    if (this.refusals >= REFUSALS.stop) return { kind: "hold", why: this.objection ?? "" };
    const attempt = this.attempt ?? (await this.begin(await this.unfinished(observation.scene)));
    const struck: Action[] = [];
    let [share, why] = [1, undefined as string | undefined];
    const aimed = () => struck.filter(({ kind }) => kind !== "fill" && kind !== "copy").length;
    while (aimed() <= MOST_STRIKES.aimed && struck.length <= MOST_STRIKES.all) {
      const own = await attempt.next(observation.scene, { struck });
      if (struck.some((action) => isDeepStrictEqual(action, own.action))) break;
      const action = await this.resolve(await this.corrected(own, observation), observation);
      const options = await patience.holdsBack(action, observation);
      if (options) return { kind: "wait", options };
      if (!enforced) return { kind: "act", action, meaning: await gate.meaningOf(action, observation) };
      const ruling = await gate.review(action, observation, share);
      if (own.action.kind === "escalate" && ruling.kind === "pass" && (await this.retry(observation.scene)))
        return this.next(observation);
      if (ruling.kind === "pass" && !(why && own.action.kind === "escalate"))
        return { kind: "act", action, meaning: ruling };
      if (ruling.kind === "finish" || ruling.kind === "hold") return ruling;
      if (ruling.kind === "pass") break;
      if (ruling.kind === "mend")
        return (await this.mend(ruling.faults, observation.scene))
          ? this.next(observation)
          : { kind: "hold", why: [why, ruling.why].filter(Boolean).join(" ") };
      if (!why) this.refusals++;
      this.objection = why ??= ruling.why;
      struck.push(own.action);
      share *= 1 - own.confidence;
    }
    return (await this.retry(observation.scene)) ? this.next(observation) : { kind: "hold", why: why ?? "" };
  }

  /** Notes an action that was carried out on `scene`. */
  record(scene: Scene, choice: Extract<Choice, { kind: "act" }>): void {
    const { action, gestures } = choice.action;
    const [first] = gestures ?? [];
    if (first && "at" in first) this.pointer = first.at;
    if (action.kind !== "wait") this.last = choice;
    if (choice.meaning.entry) this.refusals = 0;
    const field = this.given.findIndex(({ source }) => isDeepStrictEqual(source, action));
    if (!choice.continued) this.attempt?.record(scene, field < 0 ? action : { kind: "fill", field });
  }

  /** Starts the policy afresh on these fields. */
  private async begin(fields: Given[]): Promise<Attempt> {
    const { policy, task } = this.parts;
    this.given = fields;
    this.attempt = await policy.begin({ ...task, fields: fields.map(({ key, value }) => ({ key, value })) });
    return this.attempt;
  }

  /** The task's fields, less those that the call before has entered and that are still right. */
  private async unfinished(scene: Scene): Promise<Given[]> {
    const { progress } = this.parts.gate;
    const homes = progress.form.all.some(({ changed }) => changed) ? [...(await progress.placement(scene)).homes] : [];
    const finished = homes.flatMap(([{ field }, controls]) => (controls.some(({ changed }) => changed) ? [field] : []));
    progress.dirty ||= finished.length > 0;
    return this.parts.task.fields.flatMap((one, field) =>
      finished.includes(field) ? [] : [{ ...one, source: { kind: "fill", field } }],
    );
  }

  private async mend(faults: Fault[], scene: Scene): Promise<boolean> {
    if (this.mended || faults.some(({ kind }) => kind === "unclear")) return false;
    this.mended = true;
    const { task, gate } = this.parts;
    await this.begin(remaining(task, faults, await gate.progress.placement(scene)));
    return true;
  }

  /** A policy that gives up or is stuck gets its second try early, if every value that remains has a control. */
  private async retry(scene: Scene): Promise<boolean> {
    const { progress } = this.parts.gate;
    const { faults } = await progress.placement(scene);
    // A policy that starts afresh would click through an open list, and so pick an option.
    const listOpen = progress.form.focused?.kind === "select" && progress.form.list.length > 0;
    return !listOpen && allLocated(faults) && this.mend(faults, scene);
  }

  private async corrected(own: Decision, { scene, frame }: Observation): Promise<Decision> {
    const action: Action =
      own.action.kind === "fill" ? (this.given[own.action.field]?.source ?? { kind: "fill", field: -1 }) : own.action;
    return { ...own, action: (await this.parts.intervene?.({ scene, frame }, action)) ?? action };
  }

  /** An option that has been brought into view is still to be clicked, and digits that were lost are typed again. */
  private async continued(observation: Observation): Promise<Choice | undefined> {
    const { last, missing } = this;
    this.last = undefined;
    if (missing && last?.action.by !== "seeking") return { kind: "hold", why: missing };
    if (!last || last.action.text === undefined || (last.continued && !missing)) return undefined;
    const { action, confidence, by, text } = last.action;
    if (by !== "seeking" && !(by === "typing" && lostDigits(text, observation.scene))) return undefined;
    const again = await this.resolve({ action, confidence }, observation, true);
    if (by === "typing" || again.by === "option")
      return { kind: "act", action: again, meaning: last.meaning, continued: true };
    if (!last.awaited) {
      this.last = { ...last, awaited: true };
      return { kind: "wait", options: { ...UNFOLDING, unchangedMs: SEEK_MS } };
    }
    return missing ? { kind: "hold", why: missing } : this.restore(last.meaning, observation);
  }

  /** Seeking has moved a select to the nearest option, and closing its list would leave that one chosen. */
  private async restore({ field, entry }: Meaning, observation: Observation): Promise<Choice> {
    const { gate } = this.parts;
    this.missing = gate.noSuchOption({ field, entry });
    const text = field?.entered?.text ?? field?.before.text;
    if (field?.kind !== "select" || !text) return { kind: "hold", why: this.missing };
    const action = await this.resolve({ action: { kind: "write", tokens: [], text }, confidence: 1 }, observation);
    if (action.by === "typing") return { kind: "hold", why: this.missing };
    if (action.by === "seeking") await sleep(TYPE_AHEAD_MS);
    return { kind: "act", action, meaning: { field, restoring: true }, continued: true };
  }

  private resolve(decision: Decision, observation: Observation, slowly = false): Promise<ResolvedAction> {
    const { task, view, gate } = this.parts;
    const { focused: focus, list } = gate.progress.form;
    return resolve(decision, { ...observation, task, view, focus, list, pointer: this.pointer, slowly });
  }
}
