// Subtasks that press something: a menu's item, a tab, an icon, a key, or a row's own button. Each gives its clauses.
import { KEY_NAMES, type KeyName } from "@gui-agent/actions";
import type { SubtaskDraft } from "./draft.js";
import type { Widget } from "./program.js";
import { CLICK, keyClause, pathClauses, RIGHT_CLICK, stepClause, worded } from "./wording.js";

/** Undefined if the program has nothing of the kind. */
export type Errand = (d: SubtaskDraft) => string[] | undefined;

/** The guard refuses these. */
const LEAVING = /^(CTRL_[QW]|ALT_(TAB|F\d)|SUPER|CTRL_ALT_.*|F12)$/;
/** A page cannot keep these from its browser. */
const BROWSER_KEYS = /^(CTRL_(SHIFT_)?(N|T|TAB)|F11)$/;
const COMMON_KEYS =
  "ENTER|ENTER|ESCAPE|CTRL_S|CTRL_S|CTRL_Z|CTRL_F|CTRL_A|CTRL_C|CTRL_V|CTRL_B|F5|F2|TAB|DELETE|CTRL_ENTER";

/** A delete that asks again is confirmed, unless the instruction says not to. */
export function press(d: SubtaskDraft, widget: Widget, how: "single" | "double" = "single"): string[] {
  const { r, outline } = d;
  const { effect, shows } = widget;
  d.goal({ do: "press", id: widget.id, how });
  if (shows) d.show(outline.get(shows));
  if (effect?.opens || effect?.removes || (effect && shows)) d.ended = true;
  if (!effect?.opens || !effect.destroys) return [];
  if (r.chance(0.06)) return [r.of("do not confirm yet|leave the confirmation open|stop at the confirmation dialog")];
  const [accept] = outline.find((one) => one.effect?.ends === "accept", outline.get(effect.opens));
  const named = () =>
    worded(
      r,
      "confirm with #|click # in the dialog|confirm by clicking #|click # when asked|press # to confirm",
      d.thing(accept),
    );
  const clauses = r.pick([
    () => [],
    () => [],
    () => [named()],
    () => [r.of("confirm|confirm the deletion|confirm it|confirm if asked|accept the confirmation")],
  ])();
  d.goal({ do: "press", id: accept.id, how: "single" }, widget);
  return clauses;
}

const inRow = ({ outline }: SubtaskDraft, { id }: Widget) => outline.within(id, "row");

export const menuItem: Errand = (d) => {
  const { r, outline } = d;
  const holders = r.weighted({ menubar: 60, other: 40 });
  const deep = r.chance(0.35);
  const item = d.choose(
    (one) =>
      one.type === "item" &&
      one.effect &&
      !inRow(d, one) &&
      Boolean(outline.within(one.id, "menubar")) === (holders === "menubar") &&
      (!deep || outline.within(one.id, "item")),
  );
  if (!item) return undefined;
  const steps = d.stepsTo(item);
  const inBar = steps.length === 1 && steps[0].widget.type === "tab";
  if (inBar && r.chance(0.15) && !d.hasRival(item, true))
    return [
      worded(
        r,
        "choose # from the menus|use the # menu item|find # in the menu bar and click it|run # from the menu|select # in the menu",
        d.thing(item, ""),
      ),
      ...press(d, item),
    ];
  return [...pathClauses(d, steps, item), ...press(d, item)];
};

export const openMenu: Errand = (d) => {
  const widget = d.choose((one) => (one.menu && one.look !== "select" && one.type !== "item") || one.context);
  if (!widget || (widget.type !== "row" && d.hasRival(widget))) return undefined;
  const how = widget.menu ? "single" : "right";
  const clauses = [...pathClauses(d, d.stepsTo(widget)), stepClause(d, { widget, how })];
  d.goal({ do: "press", id: widget.id, how });
  d.ended = true;
  return clauses;
};

export const navigate: Errand = (d) => {
  const type = d.r.weighted({ tab: 55, node: 45 });
  const widget = d.choose(
    (one) =>
      one.type === type && !one.menu && !d.isOpen(one.shows ?? one.id) && !(one.children && one.look === "arrows"),
  );
  if (!widget || d.hasRival(widget)) return undefined;
  const clauses = pathClauses(d, d.stepsTo(widget), widget);
  if (widget.children) d.show(widget);
  return [...clauses, ...press(d, widget)];
};

export const icon: Errand = (d) => {
  const { r, outline } = d;
  const widget = d.choose((one) => one.type === "button" && one.errands && !one.text && !inRow(d, one));
  if (!widget || d.hasRival(widget)) return undefined;
  const before = pathClauses(d, d.stepsTo(widget));
  const bar = outline.within(widget.id, "topbar")
    ? r.of("top bar|header|navigation bar")
    : r.of("toolbar|toolbar|tool bar");
  const errand = r.pick(widget.errands ?? []);
  const clause = r.pick([
    ...Array(5).fill(() => worded(r, CLICK, d.thing(widget)) + r.maybe(0.4, ` ${r.of("in|in|on")} the ${bar}`)),
    () => `${worded(r, CLICK, d.thing(widget))} to ${errand}`,
    () => `${d.mention(widget, errand).words} ${r.of("with|using|from|via")} the ${bar}`,
    () => d.mention(widget, errand).words,
  ])();
  return [...before, clause, ...press(d, widget)];
};

export const button: Errand = (d) => {
  const widget = d.choose((one) => one.type === "button" && one.text && one.effect && !one.noun && !inRow(d, one));
  if (!widget || d.hasRival(widget)) return undefined;
  return [...pathClauses(d, d.stepsTo(widget), widget), ...press(d, widget)];
};

export const keys =
  (native: boolean): Errand =>
  (d) => {
    const { r } = d;
    const usable = KEY_NAMES.filter((key) => !LEAVING.test(key) && (native || !BROWSER_KEYS.test(key)));
    const chosen = r.times(1, r.pick([1, 1, 2, 3]), () =>
      r.chance(0.3) ? (r.of(COMMON_KEYS) as KeyName) : r.pick(usable),
    );
    return [...new Set(chosen)].map((key) => {
      d.goal({ do: "key", key });
      return keyClause(r, key) + (key === "CTRL_S" ? r.maybe(0.4, " to save") : "");
    });
  };

/** An action of one row, by its button, by its menu, or as an errand that names neither. */
export const rowAction: Errand = (d) => {
  const { r } = d;
  const destroying = r.chance(0.25);
  const widget = d.choose((one) => one.errands && inRow(d, one) && (!destroying || one.effect?.destroys));
  const row = widget && inRow(d, widget);
  if (!widget || !row || d.hasRival(widget)) return undefined;
  const steps = d.stepsTo(widget);
  const way = steps.filter(({ opens }) => opens.type !== "menu");
  if (r.chance(0.35)) {
    const [verb, rest] = r.pick(widget.errands ?? []).split("#");
    const before = pathClauses(d, way);
    const { words, cue } = d.mention(widget, verb.trim());
    return [...before, `${words} ${d.rowWords(row, cue, true)}${rest}`, ...press(d, widget)];
  }
  if (widget.type === "button" && r.chance(0.25)) {
    const before = pathClauses(d, way);
    const { words, cue } = d.mention(widget, widget.text ?? (widget.icon as string));
    const own = widget.text ? d.quoted(words) : `the ${words} icon`;
    const clauses = r.pick([
      [
        `${r.of("find|locate|look for|scroll to")} ${d.rowWords(row, cue, true)}`,
        `click ${widget.text ? `its ${own} ${widget.look === "link" ? "link" : "button"}` : `${own} there`}`,
      ],
      [`in ${d.rowWords(row, cue)}, ${worded(r, CLICK, own)}`],
    ]);
    return [...before, ...clauses, ...press(d, widget)];
  }
  return [...pathClauses(d, steps, widget), ...press(d, widget)];
};

export const openRow: Errand = (d) => {
  const { r, outline } = d;
  const row = d.choose((one) => one.type === "row" && one.label && (one.effect || outline.get(one.label).shows));
  if (!row) return undefined;
  const before = pathClauses(d, d.stepsTo(row));
  if (!row.effect) {
    const link = outline.get(row.label as string);
    return [
      ...before,
      worded(r, "open #|open #|click #|click on #|go to #|view #|find # and open it", d.thing({ ...row, id: link.id })),
      ...press(d, link),
    ];
  }
  if (r.chance(0.7))
    return [
      ...before,
      worded(
        r,
        "double-click #|double-click #|double click #|double-click on #|open # with a double-click|open # by double-clicking it",
        d.thing(row),
      ),
      ...press(d, row, "double"),
    ];
  const clause = worded(r, "select #|click #|highlight #|click once on #", d.thing(row));
  d.goal({ do: "press", id: row.id, how: "single" });
  return [...before, clause];
};

/** Only here is a bulk action right: it is named, and its rows have been ticked. */
export const tickRows: Errand = (d) => {
  const { r, outline } = d;
  const first = d.choose((one) => one.type === "tick" && one.label && inRow(d, one));
  if (!first) return undefined;
  const before = pathClauses(d, d.stepsTo(first));
  const page = outline.within(first.id, "pane");
  const others = r.sample(
    outline.find((one) => one !== first && one.type === "tick" && one.look === first.look && one.label, page),
    r.pick([0, 0, 1, 2]),
  );
  const ticks = outline.find((one) => one === first || others.includes(one), page);
  const named = ticks.map((tick) => {
    const words = d.thing({ ...(inRow(d, tick) as Widget), id: tick.id }, undefined, tick.value ? "avoid" : "target");
    d.goal({ do: "set", id: tick.id, value: !tick.value });
    return words;
  });
  const listed = named.length > 1 && r.chance(0.7) ? [`${named.slice(0, -1).join(", ")} and ${named.at(-1)}`] : named;
  const clauses =
    first.look === "switch"
      ? named.map((row, at) =>
          worded(
            r,
            "turn @ #|switch @ #|turn @ the toggle for #|turn @ the switch for #".replaceAll(
              "@",
              ticks[at].value ? "off" : "on",
            ),
            row,
          ),
        )
      : listed.map((rows) =>
          worded(
            r,
            "tick #|check #|tick the checkbox for #|check the box next to #|select the checkbox of #|tick the box beside #",
            rows,
          ),
        );
  const bulk = first.look === "box" && r.chance(0.45) ? d.choose(({ noun }) => noun === "selection") : undefined;
  if (!bulk || d.hasRival(bulk)) return [...before, ...clauses];
  return [...before, ...clauses, ...pathClauses(d, [], bulk), ...press(d, bulk)];
};

export const contextMenu: Errand = (d) => {
  const owner = d.choose(({ context }) => context);
  const item = owner && d.choose((one) => one.type === "item" && one.effect, owner.context);
  if (!owner || !item) return undefined;
  const steps = d.stepsTo(item);
  if (d.r.chance(0.8)) return [...pathClauses(d, steps, item), ...press(d, item)];
  const before = pathClauses(d, steps.slice(0, -1));
  return [
    ...before,
    worded(d.r, RIGHT_CLICK, d.thing(owner)),
    `${worded(d.r, "choose #|select #|click #", d.thing(item))} ${d.r.of("from|in")} the ${d.r.of("context menu|menu|popup menu")}`,
    ...press(d, item),
  ];
};

export const drag: Errand = (d) => {
  const { r, outline } = d;
  const row = d.choose((one) => one.type === "row" && one.label && outline.get(one.label).type === "text");
  const place = d.choose((one) => (one.type === "node" || one.look === "nav") && outline.covers(one.id).length === 0);
  if (!row || !place) return undefined;
  const before = pathClauses(d, d.stepsTo(row));
  const clause = `${worded(r, "drag #|drag #|drag and drop #", d.thing(row))} ${r.of("to|onto|into")} ${d.thing(place, "folder|entry")}`;
  d.goal({ do: "press", id: row.id, how: "drag", to: place.id });
  return [...before, clause];
};

export const closeDialog: Errand = (d) => {
  const [dialog] = d.outline.find(({ type, open }) => type === "dialog" && open);
  const closer = dialog && d.choose(({ effect }) => effect?.ends === "cancel", dialog);
  if (!closer) return undefined;
  const errand = `${d.mention(closer, d.r.of("close|close|dismiss")).words} ${d.r.of("the|this")} ${d.r.of("dialog|popup|pop-up|window|modal|message")}`;
  d.goal({ do: "press", id: closer.id, how: "single" });
  return [errand];
};
