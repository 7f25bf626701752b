// The pages of a program, other than lists: settings, an editor, and tabs with little in them.
import { capital, distinct, inventValue, phrase } from "../generated/text.js";
import { SETTINGS } from "../lexicon/commands.js";
import { CONSENTS, RECORD_KINDS, WORDS } from "../lexicon/index.js";
import type { Parts } from "./parts.js";
import type { Widget } from "./program.js";

export type Page = { title: string; children: Widget[] };

function tabbed({ r, make, group }: Parts, pages: Page[]): Widget[] {
  const first = r.chance(0.75) ? 0 : r.int(0, pages.length - 1);
  const panes = pages.map(({ children }, at) => group("pane", children, { open: at === first }));
  const tabs = pages.map(({ title }, at) => make("tab", { text: title, shows: panes[at].id }));
  return [group("stack", [group("tabs", tabs), ...panes], { look: "notebook" })];
}

/** In a dialog, it has no buttons of its own. */
export function settingsPage(parts: Parts, inDialog = false): Page {
  const { r, make, group, text, stock } = parts;
  const known = [
    SETTINGS,
    CONSENTS.map(({ labels }) => labels[0]).filter((label) => label.length < 50),
    stock.settings,
  ];
  const pools = known.filter((names) => names.length > 0);
  const names = distinct(48, () => (r.chance(0.1) ? capital(phrase(r, 2, 3)) : r.pick(r.pick(pools))));
  const look = r.of("switch|switch|box");
  const layout = r.pick(look === "box" ? (["before"] as const) : (["far", "far", "before", "after"] as const));
  const [hinted, beside, framed] = [r.chance(0.35), r.chance(0.5), r.chance(0.65)];
  const saving = inDialog ? "never" : r.weighted({ each: 55, once: 25, never: 20 });
  const inTabs = r.chance(inDialog ? 0.8 : 0.45);
  const [caption, rival] = [
    r.of("Save|Save|Save|Save changes|Apply|Update|Save #|Update #|Submit"),
    r.of("||Reset|Cancel|Restore defaults|Discard"),
  ];
  const right = r.chance(0.4);
  const fields = r
    .shuffle(r.sample(RECORD_KINDS, 3).flatMap((kind) => kind.fields))
    .filter(
      ({ words, values }, at, all) => values !== "sentence" && all.findIndex((one) => one.words[0] === words[0]) === at,
    );

  function saver(title: string): Widget {
    const says = r.chance(0.85)
      ? r.pick(["Saved", "Settings saved", `${title} updated`, "Your changes have been saved."])
      : undefined;
    const save = make("button", {
      text: caption.replace("#", title.toLowerCase()),
      look: "primary",
      noun: "settings",
      effect: { says },
    });
    return group("line", [
      right && make("gap"),
      save,
      rival !== "" && make("button", { text: rival, effect: { destroys: true } }),
    ]);
  }

  function section(title: string): Widget {
    const heading = text(title, "heading");
    const ticks = names
      .splice(0, r.int(2, 6))
      .map((name) => parts.tick(name, look, layout, hinted ? r.pick(WORDS.hints) : undefined));
    const others = fields.splice(0, r.pick([0, 0, 1, 2])).map(({ words, values }) => {
      const control = Array.isArray(values)
        ? parts.select(values, r.pick(values))
        : make("field", { value: inventValue(r, values).slice(0, 30) });
      return parts.labelled(capital(words[0]), control, beside);
    });
    const body = r.chance(0.5) ? [...ticks, ...others] : [...others, ...ticks];
    return group("card", [heading, ...body, saving === "each" && saver(title)], {
      label: heading.id,
      look: framed ? undefined : "flat",
    });
  }

  const titles = r.sample(WORDS.sections, 12);
  const title = r.of("Settings|Preferences|Options|Configuration|Account settings");
  const ending = saving === "once" ? [saver("settings")] : [];
  if (!inTabs) return { title, children: [...titles.slice(0, r.int(2, 6)).map(section), ...ending] };
  const pages = titles.splice(0, r.int(2, 5)).map((name) => ({
    title: name,
    children: (r.chance(0.3) ? titles.splice(0, 2) : []).concat(name).slice(0, 2).map(section),
  }));
  return { title, children: [...tabbed(parts, pages), ...ending] };
}

// what is written; the editor's placeholder; the captions of its button; those of the buttons beside it
const WRITINGS = [
  [
    "comment",
    "Leave a comment|Add a comment...|Write a comment",
    "Comment|Add comment|Post|Submit",
    "Close issue|Cancel|Preview",
  ],
  ["reply", "Write a reply...|Your reply", "Reply|Send|Send reply|Post reply", "Discard|Save draft|Forward"],
  ["note", "Type a note|Take a note...|", "Add note|Save|Save note", "Delete note|Cancel|Clear"],
  ["message", "Type a message|Message|Write something...", "Send|Send message|Post", "Attach|Schedule|Discard"],
];

export function editorPage(parts: Parts): Page {
  const { r, make, group, text } = parts;
  const [noun, hints, captions, rivals] = r.pick(WRITINGS);
  const plain = r.chance(parts.native ? 0.75 : 0.3);
  const fonts =
    r.chance(0.35) &&
    parts.select(r.of("Paragraph,Heading 1,Heading 2,Quote|Arial,Georgia,Courier,Verdana|10,11,12,14,18").split(","));
  const tools =
    r.chance(0.8) && group("toolbar", [fonts, ...parts.tools("editor", r.int(5, 14), r.of("bare|bare|small"))]);
  if (plain)
    return {
      title: capital(phrase(r, 1, 3)),
      children: [tools, make("editor", { value: "", look: "tall", noun: "text" })].filter((one) => one !== false),
    };
  const thread = r.times(0, 5, () => group("card", [text(inventValue(r, "fullName"), "strong"), ...parts.prose(1, 3)]));
  const send = make("button", {
    text: r.of(captions),
    look: "primary",
    noun,
    effect: { says: `${capital(noun)} ${r.of("added|posted|saved")}` },
  });
  const others = r.sample(rivals.split("|"), r.int(0, 2)).map((caption) => parts.command(caption));
  const buttons = group("line", r.chance(0.5) ? [make("gap"), ...others, send] : [send, ...others]);
  const editor = make("editor", { value: "", hint: r.of(hints), noun });
  return { title: capital(phrase(r, 2, 4)), children: [...thread, group("stack", [tools, editor, buttons])] };
}

export function plainPage(parts: Parts, title: string): Page {
  const { r, group, text } = parts;
  const captions = r.sample([...WORDS.decoyButtons, ...WORDS.links], r.int(0, 4));
  const buttons = captions.map((caption) => parts.command(caption, { look: r.of("plain|plain|primary|link|flat") }));
  const card = group("card", [text(r.pick(WORDS.headings), "heading"), ...parts.prose(1, 4), group("line", buttons)]);
  return { title, children: [...parts.prose(0, 2), card] };
}

export function tabsPage(parts: Parts): Page {
  const { r } = parts;
  const [title, ...names] = r.sample(r.pick([WORDS.navigation, WORDS.sections]), r.int(4, 7));
  return {
    title,
    children: tabbed(
      parts,
      names.map((name) => plainPage(parts, name)),
    ),
  };
}
