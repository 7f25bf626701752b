// A task that was written down for a GTK or Qt dialog. It names each widget as the dialog's file does.
import { centre, type Value } from "@gui-agent/actions";
import type { Desk } from "../desk/desk.js";
import { type FormLocation, type FormProbe, keysOf } from "../forms/form.js";
import { hostOn } from "./dialog-desk.js";
import type { Content, Report, Widget } from "./host.js";
import { type Dialog, dialogProbe } from "./sampled-dialog.js";
import { surveyOf, textOf } from "./survey.js";

const nameOf = ({ name, id }: Widget): string => name || id;

/** A list of options fills a combo box, and chooses its first. */
function contentsOf({ widgets }: Report, values: NonNullable<FormLocation["start"]>): Record<string, Content> {
  const entry = ([name, value]: [string, Value | string[]]): [string, Content] => {
    const widget = widgets.find((one) => nameOf(one) === name);
    if (!widget) throw new Error(`The dialog shows no ${name}.`);
    if (Array.isArray(value)) return [widget.id, { options: value, chosen: 0 }];
    if (!widget.options) return [widget.id, { value: typeof value === "boolean" ? value : String(value) }];
    if (!widget.options.includes(String(value))) throw new Error(`A person could not set ${name}.`);
    return [widget.id, { chosen: widget.options.indexOf(String(value)) }];
  };
  return Object.fromEntries(Object.entries(values).map(entry));
}

/** A group of radio buttons goes by the name of any of them, and holds the caption of the chosen one. */
export async function openFrozenDialog(desk: Desk, dialog: Dialog, place: FormLocation): Promise<FormProbe> {
  await desk.clear();
  const host = await hostOn(desk, dialog.toolkit);
  const start = await host.fill(contentsOf(await host.open(dialog.file, dialog.index, dialog.look), place.start ?? {}));
  const survey = surveyOf(start);
  const sender = survey.buttons.find(({ caption }) => caption === place.submit);
  if (!sender) throw new Error(`The dialog shows no button "${place.submit}".`);
  const buttons = survey.buttons.map((one) => ({ ...one, submits: one.submits || one === sender }));
  const form = await dialogProbe(host, start, { ...survey, buttons }, sender.id);

  const named = (name: string) => start.widgets.filter((one) => one.field && nameOf(one) === name);
  const radios = start.widgets.filter(({ kind }) => kind === "radio");
  const radioOf = (field: string | undefined, caption: Value) =>
    radios.find((one) => one.field === field && textOf(one) === caption);
  const captioned = <Held>(value: Held) => textOf(radios.find(({ id }) => id === value)) || value;
  const captions = (state = start.values) =>
    Object.fromEntries(Object.entries(state).map(([key, value]) => [key, captioned(value)]));

  async function enter(values: Record<string, Value>): Promise<void> {
    const entries = Object.entries(values).map(([name, value]): [string, Value] => {
      const radio = radioOf(named(name)[0].field, value);
      return radio ? [nameOf(radio), true] : [name, value];
    });
    await host.fill(contentsOf(start, Object.fromEntries(entries)));
  }

  async function click(id: string): Promise<void> {
    await desk.screen.click({ ...centre(await form.box(id)), space: "screen" });
  }

  return {
    ...form,
    before: captions(),
    keys: keysOf(Object.keys(place.expect ?? {}), (name) => named(name).flatMap(({ field }) => field ?? [])),
    controls: async () => (await form.controls()).map((one) => ({ ...one, value: captioned(one.value) })),
    outcome: () => form.outcome().then((outcome) => ({ ...outcome, state: captions(outcome.state) })),
    approach(target) {
      const radio = "control" in target && radioOf(named(target.control)[0].field, target.value);
      if (!("control" in target)) return form.approach(target);
      return form.approach({ control: named(target.control)[0].field ?? "", value: radio ? radio.id : target.value });
    },
    script: {
      click,
      enter,
      async spoil() {
        const { values } = await host.report();
        const field = survey.fields.find(({ kind }) => kind === "text" || kind === "checkbox");
        if (!field) throw new Error("The dialog has no text box and no check box.");
        const held = values[field.id];
        await host.fill({ [field.id]: { value: typeof held === "boolean" ? !held : `1${held}` } });
      },
      send: () => click(sender.id),
    },
  };
}
