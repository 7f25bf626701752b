// The account that a reply gives of a task: what was done, what came up, and the controls of the form.
import type { Frame } from "@gui-agent/actions";
import type { ScreenEvent } from "@gui-agent/desktop";
import { type FieldState, isFileInput, isTick, nameControls } from "@gui-agent/form";
import type { Scene } from "@gui-agent/model";
import type { ResolvedAction } from "./executor/resolve.js";
import { errorsOn } from "./gate/answer.js";
import { commits, type Meaning, type Progress } from "./gate/progress.js";
import type { Wording } from "./gate/wording.js";
import type { Mask } from "./mask.js";
import type { Account, ReplyField } from "./result.js";

const MOST = { messages: 6, options: 60, fields: 100 };

const KINDS: Partial<Record<FieldState["kind"], string>> = { field: "text", area: "textarea" };

export class ActionLog {
  /** Whether something that commits has been pressed, or was being pressed when the task stopped. */
  submitted = false;
  /** The frame just before the last press. */
  beforePress: Frame | undefined;
  private before = false;
  private readonly done: { action: ResolvedAction; meaning: Meaning; ticked?: boolean }[] = [];

  constructor(
    private readonly mask: Mask,
    private readonly say: Wording,
  ) {}

  /** Called as the input starts, since a task that is cut short in mid-press may have sent its form. */
  sending({ press }: Meaning): void {
    this.before = this.submitted;
    this.submitted ||= press !== undefined && commits(press);
  }

  withdrawn(): void {
    this.submitted = this.before;
  }

  add(action: ResolvedAction, meaning: Meaning, frame: Frame): void {
    if (meaning.restoring || meaning.finishing) return;
    if (action.text !== undefined) this.mask.add(action.text);
    if (meaning.press) this.beforePress = frame;
    this.done.push({ action, meaning, ticked: meaning.field?.ticked });
  }

  /** Worded last, when every value that has to be masked is known. A click that only gave a field the focus is left out. */
  get actions(): string[] {
    return this.done.flatMap((step, index) => {
      const next = this.done[index + 1];
      const leadsOn =
        step.meaning.field && next?.meaning.field === step.meaning.field && !isTick(step.meaning.field.before);
      return leadsOn && (step.action.text === undefined || step.action.by === "seeking")
        ? []
        : (this.describe(step) ?? []);
    });
  }

  private describe({
    action: { action, target, text, by },
    meaning,
    ticked,
  }: ActionLog["done"][number]): string | undefined {
    const { say } = this;
    const { field, entry = meaning.chosen } = meaning;
    const from = entry ? ` from ${entry.goal ? "the instruction" : say.key(entry.name)}` : "";
    const control = field ? say.control(field) : "the focused control";
    if (by === "seeking") return `look for an option in ${control}${from}`;
    if (text === "" && !entry) return `empty ${control}`;
    if (text !== undefined)
      return `${by === "option" ? "choose in" : by === "attaching" ? "attach to" : "fill"} ${control}${from}`;
    if (action.kind === "key") return `press ${action.key}`;
    if (action.kind === "scroll") return `scroll ${action.dy > 0 ? "down" : action.dy < 0 ? "up" : "sideways"}`;
    if (action.kind !== "click") return action.kind === "drag" ? `drag ${action.phase}` : undefined;
    if (field && isTick(field.before)) return `${ticked ? "tick" : "untick"} ${say.caption(field.name)}${from}`;
    if (field) return `${entry ? "choose in" : "click"} ${control}${from}`;
    return `${action.how === "single" ? "" : `${action.how} `}click ${say.caption(target?.text ?? "")}${from}`;
  }
}

async function fieldsOf(progress: Progress, scene: Scene, say: Wording): Promise<ReplyField[]> {
  const { homes } = await progress.placement(scene);
  const controls = nameControls(progress.form.fields).slice(0, MOST.fields);
  const traits = await progress.text.traits(controls.map(({ name }) => name));
  return controls.map(({ name, members }, index) => {
    const [{ kind, before, labels, options: seen }] = members;
    const options = kind === "radio" ? members.map((member) => member.name) : [...seen];
    const [entry] =
      [...homes].find(([{ goal }, fields]) => !goal && fields.some((field) => members.includes(field))) ?? [];
    return {
      name: say.name(name),
      kind: isFileInput(before) ? "file" : (KINDS[kind] ?? kind),
      ...(options.length > 0 && { options: options.slice(0, MOST.options).map((option) => say.name(option)) }),
      required: labels.required || traits[index].required > 0.5,
      ...(entry && { key: say.key(entry.name) }),
    };
  });
}

export async function accountOf(
  { progress, log, say }: { progress: Progress; log: ActionLog; say: Wording },
  scene: Scene,
  events: ScreenEvent[],
): Promise<Account> {
  const lines = ((await progress.answer(scene))?.lines ?? (await errorsOn(scene, progress.text))).slice(
    0,
    MOST.messages,
  );
  const told = events.map((event) => {
    if (event.kind === "blocked") return say.line(`A frame was kept from ${event.origin}, which is not allowed.`);
    return event.kind === "dialog" ? say.line(event.text) : `Downloaded ${say.path(event.path)}`;
  });
  return {
    submitted: log.submitted,
    actions: log.actions,
    messages: [...new Set([...told, ...lines.map((line) => say.line(line))])],
    fields: await fieldsOf(progress, scene, say),
  };
}
