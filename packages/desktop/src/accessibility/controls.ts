// AT-SPI reports from applications: which control has the focus, and how its text changes.

import type { Box } from "@gui-agent/actions";
import { closing } from "@gui-agent/common";
import { LRUCache } from "lru-cache";
import { processName } from "../x11/windows.js";
import { type Address, type Bus, DAEMON, openBus, type Signal } from "./bus.js";

/** The kind of the focused control. `none` takes no text; `unknown` did not answer. */
export type FieldType = "plain" | "password" | "none" | "unknown";

export type Widget = { id: string; process: string; field: FieldType; role: string; label: string; box?: Box };

/** `at` is when the application's signal arrived, by `performance.now()`. Reports come in that order, or nearly. */
export type ControlReport = { at: number; control: Widget } & (
  | { kind: "focus" }
  /** `text` is what stands around the change, and `added` what was inserted. */
  | { kind: "text"; text: string; added: string }
  /** A password field grew. Its text is never asked for. */
  | { kind: "dots"; count: number }
  /** An option was chosen, or a part of a date was set. */
  | { kind: "value"; text: string }
);

const ATSPI = "org.a11y.atspi";
const REGISTRY = { destination: `${ATSPI}.Registry`, path: "/org/a11y/atspi/registry" };
const LAUNCHER = { destination: "org.a11y.Bus", path: "/org/a11y/bus" };
const EVENTS = ["state-changed:focused", "text-changed", "selection-changed", "property-change:accessible-value"];
const ROLE = { listItem: 32, menuItem: 35, password: 40, spinButton: 52 };
const EDITABLE = 1 << 7;
const LABELLED_BY = 2;
const EMBEDS = 13;
const SCREEN_COORDINATES = 0;
const AROUND = 1000;
const MAX_LABEL = 200;
/** An application that floods the bus loses reports. That is safe: typing with no report is masked. */
const MAX_LOOKUPS = 256;
/** A password that is shown in the clear has the role of any other field. */
const SECRET_LABEL =
  /pass(word|wort|phrase|code|wd)|mot de passe|contraseña|\b(pin|cvv2?|cvc|otp|2fa|secret|token)\b|(security|verification|one-time) code/i;

type DescribedControl = Widget & { roleNumber: number };
type Reference = [destination: string, path: string];

const addressOf = ([destination, path]: Reference): Address => ({ destination, path });

class ControlReader {
  private readonly known = new LRUCache<string, Promise<DescribedControl>>({ max: 2000 });
  private readonly passwords = new LRUCache<string, true>({ max: 2000 });
  private readonly processes = new LRUCache<string, Promise<string>>({ max: 200 });

  constructor(private readonly bus: Bus) {}

  async reportsOf({ sender, path, member, body }: Signal, at: number): Promise<ControlReport[]> {
    const source = { destination: sender, path };
    const [detail, offset, length, value] = body as [string, number, number, [unknown, [unknown]]];
    if (member === "SelectionChanged") {
      const chosen = await this.bus.call<Reference>(source, `${ATSPI}.Selection.GetSelectedChild`, "i", 0);
      return optionReport(await this.describe(addressOf(chosen)), at);
    }
    const control = await this.describe(source, member === "StateChanged");
    if (member === "StateChanged") return [{ at, control, kind: "focus" }, ...optionReport(control, at)];
    if (member === "PropertyChange") {
      if (control.roleNumber !== ROLE.spinButton || control.field !== "none") return [];
      const number = await this.bus.property<number>(source, `${ATSPI}.Value.CurrentValue`);
      return [{ at, control, kind: "value", text: String(number).padStart(2, "0") }];
    }
    const inserted = detail.startsWith("insert");
    if (control.field === "password") return inserted ? [{ at, control, kind: "dots", count: length }] : [];
    if (control.field !== "plain") return [];
    const added = inserted ? String(value[1][0]).slice(0, AROUND) : "";
    // A field that was submitted and has gone can no longer be read, but what it gained is still known.
    return [{ at, control, kind: "text", added, text: await this.textAround(source, offset).catch(() => "") }];
  }

  private async textAround(source: Address, offset: number): Promise<string> {
    const length = await this.bus.property<number>(source, `${ATSPI}.Text.CharacterCount`);
    const range = [Math.max(0, offset - AROUND), Math.min(length, offset + AROUND)];
    return this.bus.call(source, `${ATSPI}.Text.GetText`, "ii", ...range);
  }

  private describe(source: Address, afresh = false): Promise<DescribedControl> {
    const id = source.destination + source.path;
    const known = (!afresh && this.known.get(id)) || this.lookUp(source, id);
    this.known.set(id, known);
    return known;
  }

  private async lookUp(source: Address, id: string): Promise<DescribedControl> {
    const { bus } = this;
    const process = await this.processOf(source.destination);
    try {
      const [roleNumber, role, [states], label, extents] = await Promise.all([
        bus.call<number>(source, `${ATSPI}.Accessible.GetRole`),
        bus.call<string>(source, `${ATSPI}.Accessible.GetRoleName`),
        bus.call<number[]>(source, `${ATSPI}.Accessible.GetState`),
        this.labelOf(source),
        bus.call<number[]>(source, `${ATSPI}.Component.GetExtents`, "u", SCREEN_COORDINATES).catch(() => []),
      ]);
      const editable = (states & EDITABLE) !== 0;
      if (roleNumber === ROLE.password || (editable && SECRET_LABEL.test(label))) this.passwords.set(id, true);
      const field = this.passwords.get(id) ? "password" : editable ? "plain" : "none";
      const [x, y, w, h] = extents;
      return { id, process, field, role, roleNumber, label, ...(w > 0 && h > 0 && { box: { x, y, w, h } }) };
    } catch {
      this.known.delete(id);
      return { id, process, field: "unknown", role: "", roleNumber: 0, label: "" };
    }
  }

  private async labelOf(source: Address): Promise<string> {
    const nameOf = async (of: Address) =>
      (await this.bus.property<string>(of, `${ATSPI}.Accessible.Name`)).trim().slice(0, MAX_LABEL);
    const name = await nameOf(source);
    if (name) return name;
    const relations = await this.bus.call<[number, Reference[]][]>(source, `${ATSPI}.Accessible.GetRelationSet`);
    const label = relations.find(([kind]) => kind === LABELLED_BY)?.[1][0];
    return label ? nameOf(addressOf(label)) : "";
  }

  async windowsOf(application: Reference): Promise<AccessibleWindow[]> {
    const { bus } = this;
    const describe = async (window: Reference) => {
      const source = addressOf(window);
      const name = await bus.property<string>(source, `${ATSPI}.Accessible.Name`);
      return { name, url: await this.urlOf(source).catch(() => undefined) };
    };
    const windows = await bus.call<Reference[]>(addressOf(application), `${ATSPI}.Accessible.GetChildren`);
    return Promise.all(windows.map(describe));
  }

  private async urlOf(window: Address): Promise<string | undefined> {
    const relations = await this.bus.call<[number, Reference[]][]>(window, `${ATSPI}.Accessible.GetRelationSet`);
    const page = relations.find(([kind]) => kind === EMBEDS)?.[1][0];
    if (!page) return undefined;
    const attributes = await this.bus.call<[string, string][]>(addressOf(page), `${ATSPI}.Document.GetAttributes`);
    // Chromium's name for it, and Firefox's.
    return attributes.find(([name]) => name === "URI" || name === "DocURL")?.[1];
  }

  processOf(sender: string): Promise<string> {
    const name =
      this.processes.get(sender) ??
      this.bus
        .call<number>(DAEMON, "org.freedesktop.DBus.GetConnectionUnixProcessID", "s", sender)
        .then(processName, () => "");
    this.processes.set(sender, name);
    return name;
  }
}

const optionReport = (control: DescribedControl, at: number): ControlReport[] =>
  [ROLE.menuItem, ROLE.listItem].includes(control.roleNumber)
    ? [{ at, control, kind: "value", text: control.label }]
    : [];

function isWanted({ member, body: [detail, on] }: Signal): boolean {
  if (member === "StateChanged") return detail === "focused" && on === 1;
  if (member === "PropertyChange") return detail === "accessible-value";
  return member === "TextChanged" || member === "SelectionChanged";
}

async function accessibilityBus(sessionAddress: string | undefined): Promise<Bus> {
  if (!sessionAddress) throw new Error("DBUS_SESSION_BUS_ADDRESS is not set");
  using session = closing(openBus(sessionAddress));
  return openBus(await session.call<string>(LAUNCHER, "org.a11y.Bus.GetAddress"));
}

export type ControlListener = {
  /** While this is false, signals are ignored and no application is asked anything. */
  listening(): boolean;
  onReport(report: ControlReport): void;
};

/** A top-level window. `url` is that of the page which a browser shows in it. */
export type AccessibleWindow = { name: string; url?: string };

export type Controls = {
  /** Of every running program of this name. */
  windowsOf(process: string): Promise<AccessibleWindow[]>;
  /** The programs that are on the bus now. */
  applications(): Promise<string[]>;
  close(): void;
};

/** Rejects if there is no accessibility bus. If the bus goes later, reports just stop. */
export async function watchControls(sessionAddress: string | undefined, listener: ControlListener): Promise<Controls> {
  const bus = await accessibilityBus(sessionAddress);
  const reader = new ControlReader(bus);
  let lookups = 0;
  async function onSignal(signal: Signal): Promise<void> {
    if (!isWanted(signal) || !listener.listening() || lookups >= MAX_LOOKUPS) return;
    lookups++;
    const reports = await reader.reportsOf(signal, performance.now()).catch(() => []);
    lookups--;
    for (const report of reports) listener.onReport(report);
  }
  try {
    await bus.listen(`type='signal',interface='${ATSPI}.Event.Object'`, onSignal);
    for (const event of EVENTS) await bus.call(REGISTRY, `${ATSPI}.Registry.RegisterEvent`, "s", `object:${event}`);
  } catch (error) {
    bus.close();
    throw error;
  }
  const root = { ...REGISTRY, path: "/org/a11y/atspi/accessible/root" };
  const applications = () => bus.call<Reference[]>(root, `${ATSPI}.Accessible.GetChildren`);
  return {
    applications: async () => Promise.all((await applications()).map(([sender]) => reader.processOf(sender))),
    async windowsOf(process) {
      const windows = async (application: Reference) =>
        (await reader.processOf(application[0])) === process ? reader.windowsOf(application) : [];
      return (await Promise.all((await applications()).map(windows))).flat();
    },
    close: bus.close,
  };
}
