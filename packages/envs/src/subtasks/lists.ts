// A page that lists things, as a table or as cards, with what can be done to one of them and to all.
import type { Random } from "@gui-agent/common";
import { capital, distinct, inventValue, phrase, plural } from "../generated/text.js";
import { BULK_ACTIONS, ROW_ACTIONS } from "../lexicon/commands.js";
import { RECORD_KINDS, WORDS } from "../lexicon/index.js";
import { deletes, type Parts } from "./parts.js";
import type { Effect, Widget } from "./program.js";

type Keys = { noun: string; header: string; key(): string };

/** Many of a list's names differ in one word or digit only. */
function keysOf(r: Random, thing: string): Keys {
  const [stems, families] = [r.sample(WORDS.common, r.int(4, 30)), r.sample(WORDS.family, r.int(5, 40))];
  const [prefix, first] = [r.of("#|#|INV-|PO-|T|REQ-|"), r.int(100, 9000)];
  const person = r.of("user|member|customer|contact|employee|student|author");
  const suffix = () => r.pick(["", "", `-${r.int(1, 9)}`, `_${r.int(2019, 2026)}`, `-${r.pick(stems)}`]);
  const keys: Keys[] = [
    { noun: person, header: "Name", key: () => `${r.pick(WORDS.given)} ${r.pick(families)}` },
    { noun: person, header: r.of("Email|Login"), key: () => inventValue(r, r.pick(["email", "username"] as const)) },
    {
      noun: r.pick([thing, r.of("order|ticket|invoice|issue")]),
      header: r.of("ID|Number|Ref"),
      key: () => prefix + (first + r.int(0, 150)),
    },
    {
      noun: "file",
      header: r.of("Name|File"),
      key: () => `${r.pick(stems)}${suffix()}.${r.of("pdf|txt|png|csv|docx|zip")}`,
    },
    {
      noun: r.of("server|project|job|branch|package"),
      header: "Name",
      key: () => `${r.pick(stems)}-${r.of("api|db|prod|dev|web|01|02")}`,
    },
    { noun: thing, header: r.of("Title|Name|Subject"), key: () => capital(phrase(r, 2, 3)) },
    { noun: thing, header: r.of("Title|Name"), key: () => capital(phrase(r, 1, 2)) },
    { noun: r.of("supplier|client|account"), header: "Company", key: () => r.pick(WORDS.companies) },
  ];
  return r.pick(keys);
}

function pager(parts: Parts, panes: Widget[], at: number, style: string): Widget {
  const turn = (to: number, more: Partial<Widget>) =>
    parts.make("button", { look: "small", shows: panes[to]?.id, disabled: !panes[to], ...more });
  const [back, next] = style.split(",").map((text) => (text.startsWith("chevron") ? { icon: text } : { text }));
  const numbers = panes.map((_, to) => turn(to, { text: String(to + 1), look: to === at ? "primary" : "small" }));
  const middle = style.endsWith(",") ? [parts.text(`Page ${at + 1} of ${panes.length}`, "muted")] : numbers;
  return parts.group("line", [turn(at - 1, back), ...middle, turn(at + 1, next)], { look: "pager" });
}

export function listPage(parts: Parts): { title: string; children: Widget[] } {
  const { r, make, group, text, native } = parts;
  const kind = r.pick(RECORD_KINDS);
  const { noun, header, key } = keysOf(r, kind.things[0]);
  const layout = r.weighted(native ? { files: 75, table: 25, cards: 0 } : { table: 62, cards: 22, files: 16 });
  const [remove, edit, ...rest] = ROW_ACTIONS;
  const actions = [
    ...(r.chance(0.6) ? [edit] : []),
    ...r.sample(rest, r.int(1, 4)),
    ...(r.chance(0.7) ? [remove] : []),
  ].map((action) => ({ ...action, caption: r.early(action.captions) }));
  const inRow = layout === "files" ? 0 : r.pick([0, 1, 2, 3, 3, 4]);
  const direct = r.sample(actions, inRow);
  const tucked = actions.filter((action) => !direct.includes(action));
  const opener =
    layout === "files" ? "context" : inRow === 0 || r.chance(0.5) ? r.of("more|more|ellipsis|Actions") : undefined;
  const look = r.of(native ? "bare|small" : "bare|bare|small|small|link|flat");
  const iconic = look === "bare" || (look === "small" && r.chance(0.35));
  const confirmation = r.chance(0.65) ? parts.confirmation(noun, actions.at(-1)?.caption ?? "") : undefined;
  const form = r.chance(0.7)
    ? parts.form(r.pick([`Edit ${noun}`, "Edit {}"]), r.of("Save|Save|Update|OK|Apply"), true)
    : undefined;
  const [ticked, switched, linked] = [
    r.chance(layout === "files" ? (native ? 0 : 0.25) : 0.55),
    r.chance(0.15),
    layout !== "files" && r.chance(0.5),
  ];
  const columns = r
    .sample(kind.fields.slice(1), r.int(1, layout === "cards" ? 2 : 3))
    .filter(({ values }) => values !== "sentence");
  const states = r.chance(0.4) ? r.of("Active,Paused,Draft|Open,Closed,Pending|Paid,Due,Late").split(",") : undefined;
  const [listing, detail] = [make("pane", { open: true }), make("pane")];

  function effectOf(caption: string, name: string, row: string): Effect {
    if (deletes(caption))
      return {
        opens: confirmation?.id,
        about: name,
        removes: row,
        destroys: true,
        says: r.maybe(0.6, `${capital(noun)} deleted`),
      };
    return form && /^(Edit|Modify|Change|Rename)/.test(caption)
      ? { opens: form.id, about: name }
      : parts.effect(caption, name);
  }

  function rowOf(name: string): Widget {
    const { id } = make("row");
    const title = linked
      ? make("button", { text: name, look: "link", shows: detail.id, effect: { about: name } })
      : text(name, layout === "cards" ? "strong" : undefined);
    const buttons = actions
      .filter((action) => direct.includes(action))
      .map(({ icon, caption, errands }) => {
        const face = iconic && icon ? { icon, look } : { text: caption, look: look === "bare" ? "link" : look };
        return make("button", { ...face, errands, effect: effectOf(caption, name, id) });
      });
    const items = tucked.map(({ caption, errands }) =>
      make("item", { text: caption, errands, effect: effectOf(caption, name, id) }),
    );
    const menu = opener && items.length > 0 ? group("menu", items) : undefined;
    if (menu && opener !== "context")
      buttons.push(
        make("button", {
          menu,
          ...(opener === "Actions" ? { text: opener, look: "small" } : { icon: opener, look: "bare" }),
        }),
      );
    const tick = ticked && make("tick", { look: "box", value: false, label: title.id });
    const cells = [
      ...columns.map(({ values }) =>
        text(inventValue(r, values).slice(0, 26), layout === "cards" ? "muted" : undefined),
      ),
      states && text(r.pick(states), "badge"),
      switched && layout !== "files" && make("tick", { look: "switch", value: r.chance(0.5), label: title.id }),
    ];
    const children = layout === "cards" ? [group("line", [tick, title]), ...cells] : [tick, title, ...cells];
    return group("row", [...children, layout !== "files" && group("line", buttons, { look: "close" })], {
      id,
      noun,
      label: title.id,
      look: layout,
      context: opener === "context" ? menu : undefined,
      effect: layout === "files" ? parts.effect("Open", name) : undefined,
    });
  }

  function tableOf(names: string[]): Widget {
    if (layout === "cards") return group("cards", names.map(rowOf));
    const titles = [header, ...columns.map(({ words }) => capital(words[0])), ...(states ? ["Status"] : [])];
    if (layout !== "files") titles.push(...(switched ? ["Enabled"] : []), r.maybe(0.6, "Actions"));
    const all = native ? text("") : make("tick", { look: "box", value: false });
    const head = group("row", [ticked && all, ...titles.map((title) => text(title))], { look: "head" });
    return group("table", [head, ...names.map(rowOf)], { look: layout });
  }

  const size = r.chance(0.55) ? r.int(3, 9) : r.int(10, 26);
  const names = distinct(size * (!native && r.chance(0.22) ? r.int(2, 3) : 1), key);
  const panes = Array.from({ length: Math.ceil(names.length / size) }, (_, at) =>
    make("pane", { look: "page", open: at === 0 }),
  );
  const style = r.of(
    "Previous,Next|Prev,Next|chevron left,chevron right|chevron left,chevron right,|Previous,Next,|Newer,Older,",
  );
  for (const [at, pane] of panes.entries())
    pane.children = [
      tableOf(names.slice(at * size, (at + 1) * size)),
      ...(panes.length > 1 ? [pager(parts, panes, at, style)] : []),
    ];

  const adding = r.pick([`New ${noun}`, `Add ${noun}`, `Create ${noun}`, "New", "Add"]);
  const create = make("button", {
    ...(r.chance(0.15) ? { icon: "plus" } : { text: adding, icon: r.chance(0.3) ? "plus" : undefined }),
    look: "primary",
    noun,
    effect: { opens: parts.form(`New ${noun}`, r.of("Create|Create|Add|Save|OK"), false).id },
  });
  const bulk = r.sample(BULK_ACTIONS, ticked ? r.int(1, 3) : r.int(0, 1)).map((caption) =>
    make("button", {
      text: caption,
      look: deletes(caption) ? r.of("danger|plain") : "plain",
      noun: "selection",
      effect: { destroys: deletes(caption), says: "Done" },
    }),
  );
  const search =
    r.chance(0.4) &&
    make("field", {
      look: "search",
      value: "",
      hint: r.pick(["Search", "Filter...", `Search ${plural(noun).toLowerCase()}`]),
    });
  const below = r.chance(0.2);
  listing.children = [
    group("line", [search, ...(below ? [] : bulk), r.chance(0.6) && make("gap"), r.chance(0.75) && create]),
    group("stack", panes),
    group("line", below ? bulk : []),
  ];
  detail.children = [
    group("line", [make("button", { text: r.of("Back|Back to list"), look: r.of("link|plain"), shows: listing.id })]),
    text("{}", "heading"),
    ...parts.prose(2, 4),
    group(
      "line",
      r.sample(WORDS.decoyButtons, r.int(0, 3)).map((caption) => parts.command(caption)),
    ),
  ];
  return { title: plural(noun), children: [listing, ...(linked ? [detail] : [])] };
}
