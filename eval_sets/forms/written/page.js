// Shows one form of a library's `forms.jsonl` through its `render.js`, and tells the judge what the library holds.
const [, library, name] = location.pathname.split("/");
const MONTHS = "January February March April May June July August September October November December".split(" ");
const OPTIONS_COME_AFTER_MS = 700;

// A calendar opens on today's month, which must be the same in every run.
const shift = new Date(2026, 2, 10, 9).getTime() - Date.now();
window.Date = class extends Date {
  constructor(...given) {
    super(...(given.length > 0 ? given : [Date.now()]));
  }
  static now() {
    // biome-ignore lint/complexity/noThisInStatic: the real clock
    return super.now() + shift;
  }
};

const load = (tag, properties) =>
  new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror })),
  );

/** A value that is split over boxes has a field for each. */
function partsOf({ name, kind, boxes }) {
  return boxes?.map((box, at) => {
    const part = { name: `${name}-${at}`, kind: "text", value: "" };
    if (kind === "split") return { ...part, length: box };
    if (box === "Month name") return { ...part, kind: "select", label: "Month", options: MONTHS };
    return { ...part, label: box, length: box === "Year" ? 4 : 2 };
  });
}

function completed(field) {
  const empty = /^(checkbox|switch)$/.test(field.kind) ? false : /^(multi|tags|ticks)$/.test(field.kind) ? [] : "";
  const caption = field.required ? `${field.label} *` : field.label;
  return { value: empty, ...field, caption, parts: partsOf(field), options: field.options ?? [] };
}

/** Sections of rows of fields. */
function laidOut(fields) {
  const sections = [];
  for (const field of fields) {
    if (field.section || sections.length === 0) sections.push({ title: field.section, rows: [] });
    const { rows } = sections.at(-1);
    if (field.beside) rows.at(-1).push(field);
    else rows.push([field]);
  }
  return sections;
}

const DATE_ORDER = ["Year", "Month", "Day"];

/** Several choices are sorted, one to a line. A date is ISO 8601, and other boxes are run together. */
function readField(view, field) {
  if (!field.parts) {
    const value = view.read(field) ?? "";
    return Array.isArray(value) ? value.toSorted().join("\n") : typeof value === "number" ? String(value) : value;
  }
  const texts = field.parts.map((part) => view.read(part) ?? "");
  if (field.kind === "split" || !texts.some(Boolean)) return texts.join("");
  const numberOf = (label) => texts[field.parts.findIndex((part) => part.label === label)];
  return DATE_ORDER.map(numberOf)
    .map((text) => String(MONTHS.indexOf(text) + 1 || text).padStart(2, "0"))
    .join("-");
}

function writeField(view, field, value) {
  if (Array.isArray(field.value)) return view.write(field, value.split("\n"));
  if (!field.parts) return view.write(field, value);
  let rest = value;
  for (const part of field.parts) {
    const text = field.kind === "split" ? rest.slice(0, part.length) : value.split("-")[DATE_ORDER.indexOf(part.label)];
    view.write(part, part.options ? MONTHS[text - 1] : text);
    rest = rest.slice(part.length);
  }
}

/** As if from a server, a dependent list gets its options a while after its parent has changed. */
function followParent(view, field, parent) {
  let chosen = "";
  setInterval(() => {
    const now = readField(view, parent);
    if (now === chosen) return;
    chosen = now;
    view.offer(field, []);
    setTimeout(() => chosen === now && view.offer(field, field.optionsBy[now] ?? []), OPTIONS_COME_AFTER_MS);
  }, 100);
}

function advance({ target }) {
  const boxes = [...(target.closest("[data-field]")?.querySelectorAll("input[maxlength]") ?? [])];
  if (target.value?.length === target.maxLength) boxes[boxes.indexOf(target) + 1]?.focus();
}

async function show() {
  const { styles, scripts, render, notice } = await import(`/own/${library}/render.js`);
  const lines = (await (await fetch(`/own/${library}/forms.jsonl`)).text()).trim().split("\n");
  const form = lines.map((line) => JSON.parse(line)).find((one) => one.name === name);
  const fields = form.fields.map(completed);
  const byName = (wanted) => fields.find((field) => field.name === wanted);
  await Promise.all(styles.map((href) => load("link", { rel: "stylesheet", href })));
  for (const src of scripts) await load("script", { src });
  document.title = form.title;

  const read = () => ({
    ...Object.fromEntries(fields.map((field) => [field.name, readField(view, field)])),
    search: document.querySelector("#search")?.value ?? "",
  });
  const report = (kind) => window.reportForm({ kind, state: read() });

  function end(kind, text) {
    report(kind);
    document.documentElement.removeAttribute("class");
    document.body = document.createElement("body");
    document.body.innerHTML = `<div style="max-width:640px;margin:80px auto">${notice(text, false)}</div>`;
  }

  function send() {
    const state = read();
    const missing = fields.filter((field) => field.required && !state[field.name]);
    if (missing.length > 0) {
      report("attempted");
      const problem = document.querySelector("#problem");
      problem.innerHTML = notice(`Required: ${missing.map(({ label }) => label).join(", ")}`, true);
      return problem.scrollIntoView({ block: "center" });
    }
    // While its question is open, the page answers nothing.
    report("edited");
    if (!form.confirm || confirm(form.confirm)) end("sent", form.done);
  }

  const cancel = () => end("left", "Nothing was kept.");
  const view = await render({ ...form, fields, sections: laidOut(fields) }, { send, cancel });
  for (const field of fields.filter(({ parent }) => parent)) followParent(view, field, byName(field.parent));
  if (form.advances) addEventListener("input", advance);
  addEventListener("submit", (event) => event.preventDefault());

  return {
    read,
    send,
    fields: fields.map(({ name, label, value }, at) => ({
      id: name,
      labels: [label],
      group: fields.slice(0, at + 1).findLast(({ section }) => section)?.section ?? form.title,
      multiple: Array.isArray(value),
    })),
    async enter(values) {
      for (const [key, value] of Object.entries(values)) {
        if (byName(key).parent) await new Promise((resolve) => setTimeout(resolve, OPTIONS_COME_AFTER_MS + 300));
        await writeField(view, byName(key), value);
      }
    },
  };
}

window.written = show();
