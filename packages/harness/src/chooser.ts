// Asks the policy for an action until the gate lets one through.
import { isDeepStrictEqual } from "node:util";
import type { Action, Frame, Point, Task, View } from "@gui-agent/actions";
import { isUploadDialog } from "@gui-agent/desktop";
import { pageMemory } from "@gui-agent/form";
import type { Attempt, Decision, Policy, Region, Scene } from "@gui-agent/model";
import { nameParts } from "./executor/full-name.js";
import { type ResolvedAction, resolve, type Situation } from "./executor/resolve.js";
import { type Choice, FollowUp, type Steps } from "./follow-up.js";
import type { Gate } from "./gate/gate.js";
import { isInserting } from "./gate/inserting.js";
import type { Fault } from "./gate/placement.js";
import type { Observation } from "./observer.js";
import type { Patience } from "./patience.js";
import { allLocated, type Given, remaining } from "./second-try.js";

export type { Choice };

/** Sees each of the policy's choices, and answers with the action to take. For collecting. */
export type Intervention = (look: { scene: Scene; frame: Frame }, proposed: Action) => Promise<Action>;

type Parts = {
  policy: Policy;
  task: Task;
  view: View;
  gate: Gate;
  patience: Patience;
  enforced: boolean;
  intervene?: Intervention;
  /** The folder whose files may be attached. */
  files?: string;
};

/** On one observation. Beyond that, the policy has no opinion left. In the wrong field it first tries every text. */
const MOST_STRIKES = { aimed: 8, all: 72 };
/** A policy that meets a strike on so many observations, and enters nothing between them, is going in circles. */
const REFUSALS = { retry: 3, stop: 10 };
const FILE_DIALOG = "A file dialog is open, and is answered only for a file input that was given a path. Close it.";

export class Chooser {
  /** Why the gate last struck out the policy's first choice. */
  objection: string | undefined;
  private attempt: Attempt | undefined;
  /** The fields that the attempt was given. */
  private given: Given[] = [];
  private mended = false;
  /** The observations with a strike, since the policy last got something entered. */
  private refusals = 0;
  private pointer: Point<"screen"> | undefined;
  private followUp: FollowUp | undefined;
  private steps: Steps | undefined;
  /** Whether the last of those steps has yet to be carried out. */
  private awaited = false;

  private aimedAt: Region | undefined;

  constructor(private readonly parts: Parts) {}

  async next(observation: Observation): Promise<Choice> {
    const { gate, patience, enforced } = this.parts;
    if (isUploadDialog(observation.window)) return { kind: "hold", why: FILE_DIALOG };
    const continued = await this.continued(observation);
    if (continued) return continued;
    if (this.refusals >= REFUSALS.retry && (await this.retry(observation.scene))) this.refusals = 0;
    if (this.refusals >= REFUSALS.stop) return { kind: "hold", why: this.objection ?? "It made no headway." };
    const attempt = this.attempt ?? (await this.begin(await this.unfinished(observation.scene)));
    const [memory, struck] = [pageMemory(gate.progress.form), [] as Action[]];
    let [share, why] = [1, undefined as string | undefined];
    let aimed = 0;
    while (aimed <= MOST_STRIKES.aimed && struck.length <= MOST_STRIKES.all) {
      const own = await attempt.next(observation.scene, { struck, memory });
      if (struck.some((action) => isDeepStrictEqual(action, own.action))) break;
      const action = await this.resolve(await this.corrected(own, observation), observation);
      if (action.by === "attaching" && !action.gestures)
        return { kind: "hold", why: gate.noSuchFile(action, this.parts.files) };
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
      why ??= ruling.why;
      if (!ruling.early) this.objection = why;
      struck.push(own.action);
      if (ruling.early) continue;
      share *= 1 - own.confidence;
      if (own.action.kind !== "fill" && own.action.kind !== "copy") aimed++;
    }
    return (await this.retry(observation.scene)) ? this.next(observation) : { kind: "hold", why: why ?? "" };
  }

  /** Notes an action that was carried out on `scene`. */
  record(scene: Scene, choice: Extract<Choice, { kind: "act" }>): void {
    const { action, gestures } = choice.action;
    const [first] = gestures ?? [];
    if (first && "at" in first) this.pointer = first.at;
    this.awaited = false;
    if (!choice.continued)
      this.followUp = new FollowUp(
        { ...this.parts, resolve: this.resolve.bind(this) },
        choice.action,
        choice.meaning,
        scene,
        this.aimedAt,
      );
    this.aimedAt = choice.action.target;
    if (choice.meaning.entry) this.refusals = 0;
    const field = this.given.findIndex(({ source }) => isDeepStrictEqual(source, action));
    if (!choice.continued) this.attempt?.record(scene, field < 0 ? action : { kind: "fill", field });
  }

  /** Starts the policy afresh on these fields. */
  private async begin(fields: Given[]): Promise<Attempt> {
    const { policy, task, gate } = this.parts;
    const { intent, met } = gate.progress;
    this.given = fields;
    this.attempt = await policy.begin(
      { ...task, fields: fields.map(({ key, value }) => ({ key, value })) },
      { submit: intent.submit, met: [...met] },
    );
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
    for (const { kind, field } of faults) if (kind === "differs") field.failed = true;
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

  /** What is left to do of the last action. A step that was not carried out ends that. */
  private async continued(observation: Observation): Promise<Choice | undefined> {
    const steps = this.followUp?.steps(observation) ?? (this.awaited ? undefined : this.steps);
    const { value } = (await steps?.next(observation)) ?? {};
    [this.followUp, this.steps, this.awaited] = [undefined, value ? steps : undefined, value?.kind === "act"];
    return value ?? undefined;
  }

  private resolve(decision: Decision, observation: Observation, more?: Partial<Situation>): Promise<ResolvedAction> {
    const { task, view, gate, files, enforced } = this.parts;
    const { form } = gate.progress;
    const { focused: focus, list } = form;
    const partsOf = (text: string) => nameParts(text, gate.progress);
    const inserting = enforced && isInserting(gate.progress, observation.scene);
    const situation = {
      ...observation,
      inserting,
      task,
      view,
      focus,
      list,
      form,
      files,
      partsOf,
      pointer: this.pointer,
    };
    return resolve(decision, { ...situation, ...more });
  }
}
