// The review page's script. It is sent as its source, so it uses nothing from outside itself.
import type { Listing, Playback, Row } from "./views.js";

export function client(): void {
  const STEP_MS = 900;
  const token = new URLSearchParams(location.search).get("token") ?? "";
  const part = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
  const address = (path: string, query: Record<string, string>) =>
    `${path}?${new URLSearchParams({ ...query, token })}`;
  const input = part<HTMLInputElement>("instruction");
  let open: { row: Row; item: HTMLElement; playback?: Playback; step: number } | undefined;
  let timer: number | undefined;

  async function ask<T>(method: string, path: string, query: Record<string, string>, body?: object): Promise<T> {
    const response = await fetch(address(path, query), { method, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  const say = (text: string) => part("message").replaceChildren(text);
  addEventListener("unhandledrejection", ({ reason }) => say(reason.message));

  function itemOf(text: string, onClick: () => void, detail = ""): HTMLElement {
    const [item, button, name, small] = ["li", "button", "span", "small"].map((tag) => document.createElement(tag));
    name.textContent = text;
    small.textContent = detail;
    button.onclick = onClick;
    button.append(name, small);
    item.append(button);
    return item;
  }

  function choose(list: string, chosen: Element): void {
    for (const item of part(list).children) item.ariaCurrent = String(item === chosen);
    chosen.scrollIntoView({ block: "nearest" });
  }

  function show(step: number): void {
    if (!open?.playback?.steps[step]) return;
    const { width, height, steps } = open.playback;
    const { at } = steps[step];
    open.step = step;
    part<HTMLImageElement>("frame").src = address("/frame", { id: open.row.id, step: String(step) });
    part("pointer").hidden = !at;
    if (at)
      Object.assign(part("pointer").style, { left: `${(100 * at.x) / width}%`, top: `${(100 * at.y) / height}%` });
    choose("steps", part("steps").children[step]);
  }

  function stop(): void {
    clearInterval(timer);
    timer = undefined;
    part("play").textContent = "Play";
  }

  function play(): void {
    const atEnd = () => open?.step === (open?.playback?.steps.length ?? 0) - 1;
    if (atEnd()) show(0);
    part("play").textContent = "Pause";
    timer = window.setInterval(() => (open && !atEnd() ? show(open.step + 1) : stop()), STEP_MS);
  }

  async function select(row: Row, item: HTMLElement): Promise<void> {
    stop();
    say("");
    const mine: NonNullable<typeof open> = { row, item, step: 0 };
    open = mine;
    choose("segments", item);
    part("segment").hidden = false;
    part("player").hidden = true;
    part("about").textContent = row.id;
    input.value = "";
    const playback = await ask<Playback>("GET", "/segment", { id: row.id });
    if (open !== mine) return;
    mine.playback = playback;
    const { instruction, labelledBy, confidence, masked = 0, titles = [], steps } = playback;
    const label = instruction ? `${labelledBy ?? "person"}-labelled, confidence ${confidence}` : "unlabelled";
    part("about").textContent = [row.id, label, `${masked} masked`, ...titles].join(" · ");
    input.value = instruction;
    part("steps").replaceChildren(...steps.map(({ says }, step) => itemOf(says, () => show(step))));
    part("player").hidden = false;
    show(0);
  }

  async function listMore(): Promise<void> {
    const list = part("segments");
    part("more").hidden = true;
    const { rows, total } = await ask<Listing>("GET", "/segments", { from: String(list.children.length) });
    for (const row of rows) {
      const when = row.recordedAt ? [new Date(row.recordedAt).toLocaleString()] : [];
      const name = row.fault ? "(cannot be opened)" : row.instruction || "(no instruction)";
      const item = itemOf(name, () => select(row, item), [...when, row.app, `${row.steps} steps`].join(" · "));
      list.append(item);
    }
    part("more").hidden = list.children.length >= total;
    if (total === 0) say('There is nothing to review. Record some work, then run "gui-agent capture promote".');
  }

  part("label").onsubmit = async (event) => {
    event.preventDefault();
    if (!open) return;
    const { row, item } = open;
    const { instruction } = await ask<Playback>("PUT", "/label", { id: row.id }, { instruction: input.value });
    item.querySelector("span")?.replaceChildren(instruction || "(no instruction)");
    if (open?.item === item) await select(row, item);
    say("Saved.");
  };
  part("drop").onclick = async () => {
    if (!open || !confirm("Delete this segment for good?")) return;
    const { row, item } = open;
    stop();
    await ask("DELETE", "/segment", { id: row.id });
    item.remove();
    open = undefined;
    part("segment").hidden = true;
    say(`Deleted ${row.id}.`);
  };
  part("play").onclick = () => (timer === undefined ? play() : stop());
  part("more").onclick = listMore;
  addEventListener("keydown", ({ key, target }) => {
    if (open && target !== input && /^Arrow(Left|Right)$/.test(key)) show(open.step + (key === "ArrowLeft" ? -1 : 1));
  });
  void listMore();
}
