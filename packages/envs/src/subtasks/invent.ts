// Invents a program: its bars, its side bar, and the pages that they lead to.
import type { Random } from "@gui-agent/common";
import { capital, distinct, inventValue } from "../generated/text.js";
import { ICONS, type MenuEntry, PROGRAM_MENUS, SITE_MENUS } from "../lexicon/commands.js";
import { WORDS } from "../lexicon/index.js";
import { listPage } from "./lists.js";
import { editorPage, type Page, plainPage, settingsPage, tabsPage } from "./pages.js";
import { Parts } from "./parts.js";
import { Outline, type Program, type Widget } from "./program.js";
import { DIALOGS, type DialogKind, documentsPage, folderPage, sheetPage } from "./sketch/pages.js";
import type { Stock } from "./stock.js";

const PAGES = {
  ...{ list: listPage, settings: settingsPage, editor: editorPage, tabs: tabsPage },
  ...{ documents: documentsPage, folder: folderPage, sheet: sheetPage },
};
export type PageKind = keyof typeof PAGES;

const MOST_PAGES = 24;

const FOLDER_MENU: MenuEntry[] =
  "Open|Open in New Tab|New Folder...|Rename...||Copy Path|Add to Bookmarks|Refresh|Properties"
    .split("|")
    .map((text) => ({ text }));

function menuBar(parts: Parts): Widget {
  const { r, stock } = parts;
  const all = stock.menuBars.length > 0 && r.chance(0.6) ? r.pick(stock.menuBars) : PROGRAM_MENUS;
  const chosen = r.sample(all, r.int(4, 9));
  const menus = all.filter((menu, at) => chosen.includes(menu) || (at < 3 && r.chance(0.8)));
  if (r.chance(0.25)) menus.splice(-1, 0, parts.madeUpMenu());
  const style = { icons: r.chance(0.35), keys: r.chance(0.75) };
  const titles = menus.map(({ text, entries = [] }) => parts.make("tab", { text, menu: parts.menu(entries, style) }));
  return parts.group("menubar", titles);
}

/** Buttons that open a menu: plain ones, split ones, and an icon. */
function dropdowns(parts: Parts, count: number, look: string): Widget[] {
  const { r, make } = parts;
  return r.sample(SITE_MENUS, count).map((written, at) => {
    const { text, entries = [] } = r.chance(0.2) ? parts.madeUpMenu() : written;
    const menu = parts.menu(entries);
    if (at === 0 && r.chance(0.3))
      return make("button", {
        icon: text === "Account" ? "user" : r.of("more|ellipsis|menu|settings"),
        look: "bare",
        menu,
      });
    if (look === "bare" || r.chance(0.7)) return make("button", { text, look, menu });
    const main = parts.command(text, { look });
    return parts.group("line", [main, make("button", { icon: "chevron down", look, menu, label: main.id })], {
      look: "split",
    });
  });
}

function searchBox({ r, make }: Parts): Widget {
  const hint = r.of("Search|Search...|Search|Find|Type to search|Search everything|Quick search|Filter|Go to...");
  return make("field", { look: "search", value: "", hint });
}

function topBar(parts: Parts): Widget {
  const { r, make, group } = parts;
  const [search, links] = [r.chance(0.5) && searchBox(parts), dropdowns(parts, r.int(0, 3), "bare")];
  const middle = r.pick([
    [search, make("gap"), ...links],
    [...links, make("gap"), search],
  ]);
  return group("topbar", [
    parts.text(r.pick(WORDS.companies), "strong"),
    ...middle,
    ...parts.tools("top", r.int(1, 5), "bare"),
  ]);
}

function toolBar(parts: Parts): Widget {
  const { r } = parts;
  const captioned = r.pick([0, 0, 0, 0.3, 1]);
  const tools = parts.tools("tools", captioned === 1 ? r.int(3, 6) : r.int(5, 15), r.of("bare|bare|small"), captioned);
  const search = r.chance(0.25) ? [parts.make("gap"), searchBox(parts)] : [];
  return parts.group("toolbar", [...tools, ...dropdowns(parts, r.pick([0, 0, 1, 2]), "small"), ...search]);
}

function tree(parts: Parts, names: string[], look: string, leaf: (text: string) => Partial<Widget>): Widget {
  const { r, make } = parts;
  const [pictured, menus] = [look !== "groups" && r.chance(0.6), look !== "groups" && r.chance(0.5)];
  let unfolded = 0;
  const node = (depth: number): Widget[] => {
    const text = names.shift();
    if (!text) return [];
    const branch = names.length > 1 && r.chance([0.7, look === "groups" ? 0 : 0.3, 0][depth]);
    const own = make("node", { text, look, icon: pictured ? (branch ? "folder" : "file") : undefined });
    own.context = menus ? parts.menu(FOLDER_MENU) : undefined;
    if (!branch) return [{ ...own, ...leaf(text) }];
    const inner = r.times(2, 4, () => node(depth + 1)).flat();
    const open = depth === 0 && r.chance(0.3) && unfolded++ < 1;
    return [{ ...own, open, children: [make("icon", { icon: "chevron right", of: own.id }), ...inner] }];
  };
  return parts.group("tree", r.times(3, 6, () => node(0)).flat(), { look });
}

/** Has some buttons of the pages lead on to further pages, as the links of a site do. */
function interlink(parts: Parts, panes: Widget[]): void {
  const mayLead = ({ type, text, effect, noun, errands }: Widget) =>
    type === "button" && text && effect && !effect.ends && !effect.about && !noun && !errands && parts.r.chance(0.5);
  for (const pane of panes) {
    const links = panes.length < MOST_PAGES ? new Outline({ root: pane, dialogs: [] }).find(mayLead) : [];
    for (const link of links) {
      const { title, children } = plainPage(parts, link.text as string);
      panes.push(parts.group("pane", [parts.text(title, "title"), ...children]));
      Object.assign(link, { effect: undefined, noun: "page", shows: panes[panes.length - 1].id });
    }
  }
}

/** Adds a dialog that a task is about. It is open at first, or some command of the bars opens it. */
function addDialog(parts: Parts, kind: DialogKind, bars: Widget): void {
  const dialog = Object.assign(DIALOGS[kind](parts), { noun: kind, open: parts.r.chance(0.6) });
  const commands = new Outline({ root: bars, dialogs: [] }).find(({ effect, disabled }) => effect && !disabled);
  if (commands.length > 0) parts.r.pick(commands).effect = { opens: dialog.id };
}

/** Only a sketch can show a `dialog`, and has `linked` pages. */
export type Design = { native: boolean; page: PageKind; dialog?: DialogKind; linked?: boolean };

export function inventProgram(r: Random, stock: Stock, { native, page: kind, dialog, linked }: Design): Program {
  const parts = new Parts(r, stock, native);
  const { make, group, text } = parts;
  const desktop = native || r.chance(0.35);
  const page = PAGES[kind](parts);
  const headed = !native && r.chance(0.85);
  const paneOf = ({ title, children }: Page) => {
    const actions = r.chance(0.3) ? [make("gap"), ...dropdowns(parts, r.int(1, 2), r.of("plain|primary"))] : [];
    return group("pane", [headed && group("line", [text(title, "title"), ...actions]), ...children]);
  };
  const panes = [paneOf(page)];
  const lead = (title: string): Partial<Widget> => {
    if (title === page.title) return { shows: panes[0].id };
    panes.push(paneOf(plainPage(parts, title)));
    return { shows: panes[panes.length - 1].id };
  };
  const others = r.sample(WORDS.navigation, 24).filter((name) => name !== page.title);
  const among = (count: number) => r.shuffle([page.title, ...others.slice(0, count)]);
  const folders = () =>
    distinct(22, () => r.pick([capital(inventValue(r, "word")), inventValue(r, "word"), inventValue(r, "city")]));
  const side = r.weighted({ none: desktop ? 35 : 20, nav: 35, groups: native ? 0 : 12, tree: desktop ? 35 : 15 });
  let sidebar: Widget | undefined;
  if (side === "nav") {
    const icons = !native && r.chance(0.55) ? r.shuffle(ICONS.filter(({ places }) => places.includes("side"))) : [];
    sidebar = group(
      "nav",
      among(r.int(3, 9)).map((name, at) =>
        make("tab", { text: name, icon: icons[at]?.names[0], look: "nav", ...lead(name) }),
      ),
    );
  } else if (side === "groups") {
    sidebar = tree(parts, others.slice(0, 14), "groups", lead);
    const holder = r.pick([sidebar, ...(sidebar.children ?? []).filter(({ children }) => children)]);
    holder.children?.push(make("node", { text: page.title, look: "groups", ...lead(page.title) }));
  } else if (side === "tree")
    sidebar = tree(
      parts,
      folders().filter((name) => name !== page.title),
      r.of(native ? "arrows" : "arrows|labels"),
      () => ({}),
    );
  (r.chance(0.25) ? r.pick(panes) : panes[0]).open = true;
  const bars = desktop
    ? [menuBar(parts), r.chance(0.8) && toolBar(parts)]
    : [topBar(parts), r.chance(0.25) && toolBar(parts)];
  const status =
    desktop && r.chance(0.7) && group("status", [text(r.of("Ready|Ln 1, Col 1|12 items|Page 1 of 3|Connected"))]);
  if (linked) interlink(parts, panes);
  const body = group("body", [sidebar && group("sidebar", [sidebar]), group("main", panes)]);
  const root = group("window", [group("bars", bars), body, status], {
    text: `${page.title} - ${r.pick(WORDS.companies)}`,
  });
  if (dialog) addDialog(parts, dialog, root.children?.[0] as Widget);
  return { root, dialogs: parts.dialogs };
}

/** Opens a dialog over the program before the task begins. */
export function interrupt(r: Random, stock: Stock, { dialogs }: Program): void {
  const parts = new Parts(r, stock, false, "d");
  const accept = r.pick([undefined, undefined, r.of("Upgrade|Learn more|Take the tour|Subscribe")]);
  dialogs.push({ ...parts.dialog(r.pick(WORDS.headings), parts.prose(1, 3), accept), open: true });
}
