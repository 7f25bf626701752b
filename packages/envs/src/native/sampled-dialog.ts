// Samples a task on a GTK or Qt dialog, and puts the form expert and the judge on it.
import { setTimeout as sleep } from "node:timers/promises";
import { enteredText } from "@gui-agent/actions";
import { Random } from "@gui-agent/common";
import { frameToPng, type Screen } from "@gui-agent/desktop";
import type { FormGoal, FormOutcome, FormProbe, NextMove } from "../forms/form.js";
import type { Stage } from "../sampling/demonstration.js";
import { type SampledEpisode, sampledEpisode } from "../sampling/episode.js";
import { sampleTask } from "../sampling/sampler.js";
import { DroppedTask, type FieldType, type Place, type SurveyedForm } from "../sampling/survey.js";
import { contentsFor } from "./contents.js";
import { elementsOf, flawOf } from "./elements.js";
import type { DialogHost, Look, Report, Toolkit } from "./host.js";
import { placesIn, surveyOf, textOf } from "./survey.js";

export type Dialog = { toolkit: Toolkit; file: string; index: number; look: Look };

/** The set `forms` shows some dialogs in other languages. */
const CANCELS = /^(cancel(ar)?|close|abbrechen|annul(er|la|ler|eren)|anuluj|avbryt|peru|zrušit)$/i;

function approach(report: Report, places: Place[], id: string | undefined, value?: unknown): NextMove {
  const own = places.filter((place) => place.id === id && (place.gives ?? value) === value);
  const options = report.widgets.filter(({ optionOf }) => optionOf && optionOf === id);
  if (report.popup && options.length === 0) return { next: "close list" };
  const place = own.find(({ option = false }) => option === Boolean(report.popup));
  if (place) return place.ready ? { next: "type" } : { next: "click", box: place.box };
  const hidden = options.find((option) => textOf(option) === value);
  return hidden ? { next: "scroll", notches: Math.sign(hidden.box.y - hidden.clip.y - 1) } : { next: "find" };
}

/** `submit` is the id of the one button that counts, if not any that submits. `now` gives the latest report. */
export async function dialogProbe(
  host: DialogHost,
  start: Report,
  survey: SurveyedForm,
  submit?: string,
  now = host.report,
): Promise<FormProbe & Required<Pick<FormProbe, "approach">>> {
  const senders = survey.buttons.filter(({ submits }) => submits);
  const closers = survey.buttons.filter(({ caption, submits }) => submits || CANCELS.test(caption));
  await host.closeOn(closers.map(({ id }) => id));
  const placesOf = placesIn(start);

  async function outcome(): Promise<FormOutcome> {
    const { window, values: state, pressed } = await now();
    const sender = senders.find(({ id }) => pressed.includes(id))?.id;
    const other = sender && submit && sender !== submit ? "sent" : undefined;
    const captions = pressed.map((id) => textOf(start.widgets.find((one) => one.id === id)));
    return {
      end: sender && !other ? "sent" : window ? "open" : "left",
      state,
      other,
      pressed: captions,
      over: !window,
    };
  }

  return {
    before: start.values,
    keys: Object.fromEntries(survey.fields.map(({ id }) => [id, id])),
    controls: async () => {
      const { values } = await now();
      return survey.fields.map((field) => ({ ...field, value: values[field.id] }));
    },
    outcome,
    async approach(target: FormGoal) {
      const report = await now();
      const [id, value] = "control" in target ? [target.control, target.value] : [submit];
      return approach(report, placesOf(report), id, value);
    },
    async box(target) {
      const place = placesOf(await now()).find(({ id }) => id === target);
      if (!place) throw new Error(`The dialog shows no ${target}.`);
      return place.box;
    },
    close: host.closeDialog,
  };
}

/** The same dialog and seed give the same task. Throws a `DroppedTask` if there is none. */
export async function openSampledDialog(
  host: DialogHost,
  screen: Screen,
  { file, index, look }: Dialog,
  seed: number,
  types: FieldType[],
): Promise<SampledEpisode & { stage: Stage }> {
  const r = new Random(seed);
  const start = await host.fill(contentsFor(r, await host.open(file, index, look)));
  const { x, y, w, h } = start.window ?? screen.bounds;
  if (x + w > screen.bounds.w || y + h > screen.bounds.h) throw new DroppedTask("page did not open", "it is too large");
  const flaw = flawOf(elementsOf(start, await screen.grab()));
  if (flaw) throw new DroppedTask("drawing not described", flaw);
  const survey = surveyOf(start);
  // Any other button would do something that only the program knows.
  const senders = survey.buttons.filter(({ submits }) => submits);
  const sampled = sampleTask(r, [{ ...survey, buttons: senders }], types);
  const placesOf = placesIn(start);

  // While a demonstration gives all the input, one report serves until its next action.
  let kept: Promise<Report> | undefined;
  const now = () => kept ?? host.report();

  const form = await dialogProbe(host, start, survey, sampled.submit, now);

  async function describe() {
    const elements = elementsOf(await now(), await screen.grab());
    return { elements, complete: elements.length > 0 && !flawOf(elements) };
  }

  const stage: Stage = {
    async begin() {
      kept = host.report();
    },
    async act(action, task) {
      if (action.kind === "click") await screen.click({ ...action.at, space: "screen" });
      else if (action.kind === "scroll") await screen.wheel(0, action.dy);
      else if (action.kind === "key") await screen.key(action.key);
      else if (action.kind === "wait") await sleep(action.ms);
      else await screen.key("CTRL_A").then(() => screen.typeText(enteredText(action, task) ?? ""));
      kept = host.report();
      await kept;
    },
    screenshot: async () => frameToPng(await screen.grab()),
  };

  return { ...sampledEpisode(form, sampled, async () => placesOf(await now())), describe, stage };
}
