// Shows a program in GTK, on a display.
import { area, type Box, centre, contains, enteredText } from "@gui-agent/actions";
import { Random, seedOf } from "@gui-agent/common";
import { frameToPng } from "@gui-agent/desktop";
import { isLine } from "@gui-agent/model";
import type { Desk } from "../../desk/desk.js";
import { elementsOf, flawOf, visible } from "../../native/elements.js";
import { type Report as Drawn, startProcess } from "../../native/host.js";
import type { Stage } from "../../sampling/demonstration.js";
import { DroppedTask } from "../../sampling/survey.js";
import { lookFor } from "../../sources/dialogs.js";
import type { ShownProgram } from "../episode.js";
import { iconNames } from "../icon-names.js";
import type { Place, Program, Report } from "../program.js";
import type { Stock } from "../stock.js";

type ProgramDesk = Pick<Desk, "display" | "screen" | "scale" | "host">;

/** What `host/gtk_program_host.py` reports. */
type State = Drawn & Pick<Report, "open" | "dialog" | "changed" | "inputs" | "typing"> & { main: Box; more: boolean };

/** A new theme costs more than an episode, so neighbouring seeds share one. */
const SEEDS_PER_THEME = 32;
const CLICKS = { double: { count: 2 }, right: { button: "right" as const } };

const starters = new WeakMap<ProgramDesk, () => ReturnType<typeof startProcess>>();

function placesIn(state: State): Report["places"] {
  const places = state.widgets.map((widget): [string, Place] => {
    const line = isLine(widget.kind) ? widget.lines[0] : undefined;
    const box = visible(state, widget, line);
    return [widget.id, box ? { box } : { side: (line ?? widget).box.y < centre(state.main).y ? -1 : 1 }];
  });
  return Object.fromEntries(places.filter(([id]) => /^\w+$/.test(id)));
}

/** Closing it closes the program's windows. */
export async function showInGtk(
  desk: ProgramDesk,
  program: Program,
  seed: number,
  stock: Stock,
): Promise<ShownProgram> {
  const { screen } = desk;
  const start = starters.get(desk) ?? (() => startProcess("gtk_program", desk));
  starters.set(desk, start);
  const { ask } = await desk.host(start);
  const r = new Random(seedOf("look", seed));
  const { theme, themeFolder, font, points } = await lookFor(
    new Random(seedOf("theme", Math.floor(seed / SEEDS_PER_THEME))),
    "gtk",
  );
  const look = { theme, themeFolder, font, points, titled: r.chance(0.6), x: r.next(), y: r.next() };
  const style = { icon: r.pick([16, 16, 16, 20, 24]), gap: r.int(4, 10), spare: r.pick([0, 0, r.between(0, 0.25)]) };
  const nameOf = iconNames(r);
  await screen.move({ ...centre(screen.bounds), space: "screen" });
  await ask("show", program, r.pick(stock.icons), look, style);

  // While a demonstration gives all the input, one state serves until its next action.
  let kept: Promise<State> | undefined;
  const now = () => kept ?? ask<State>("state");

  const stage: Stage = {
    async begin() {
      kept = ask<State>("state");
      const { window } = await kept;
      if (!window || area(window) === 0 || window.x + window.w > screen.bounds.w + 10)
        throw new DroppedTask("page did not open", "it is too large");
    },
    async act(action, task) {
      if (action.kind === "click")
        await screen.click({ ...action.at, space: "screen" }, CLICKS[action.how as keyof typeof CLICKS]);
      else if (action.kind === "scroll") await screen.wheel(0, action.dy);
      else if (action.kind === "key") await screen.key(action.key);
      else await screen.key("CTRL_A").then(() => screen.typeText(enteredText(action, task) ?? ""));
      kept = ask<State>("state");
      await kept;
    },
    screenshot: async () => frameToPng(await screen.grab()),
  };

  return {
    stage,
    async report() {
      const state = await now();
      const { open, dialog, changed, inputs, typing, main, more } = state;
      const scroll = { reached: contains(main, await screen.pointer()), more, height: main.h };
      return { places: placesIn(state), open, dialog: dialog ?? undefined, changed, inputs, typing, scroll };
    },
    async describe() {
      const state = await now();
      const widgets = state.widgets.map(({ icon, ...widget }) =>
        icon === "close" ? { ...widget, kind: "close" as const } : { ...widget, icon: icon && nameOf(icon) },
      );
      const elements = elementsOf({ ...state, widgets }, await screen.grab());
      return { elements, complete: !flawOf(elements) };
    },
    close: () => ask("close"),
  };
}
