// Which windows are never recorded, and which pixels of the screen are theirs.
import { type Box, overlap } from "@gui-agent/actions";
import { type AppWindow, commonBox, isBlockedApp, type Layer, type Stack } from "@gui-agent/desktop";
import type { Config } from "./config.js";

// Besides the terminals, password managers, prompts and settings that the guard refuses. Parts of names.
// biome-ignore format: one family a line
const APPS = [
  "screensaver", "screenlocker", "i3lock", "xsecurelock", "light-locker",
  "signal", "telegram", "whatsapp", "discord", "threema", "pidgin", "slack", "teams", "im.riot", "element-desktop",
  "mattermost", "rocket.chat", "zulip", "skype", "viber", "wechat", "ferdium", "rambox",
  "authenticator", "otpclient", "kleopatra", "veracrypt", "electrum", "secrets live", "trezor", "tor browser",
  "copyq", "klipper", "clipman", "diodon", "notifyd", "dunst",
];
// biome-ignore format: one family a line
const TITLES = [
  "private browsing", "incognito", "inprivate",
  "1password", "bitwarden", "lastpass", "keepass", "dashlane", "proton pass", "password manager", "passwords",
  "online banking", "internet banking", "paypal", "metamask",
  "authentication required", "two-factor", "recovery codes", "backup codes", "recovery phrase", "seed phrase",
];

/** Messengers in a browser, by name and host. The names are ordinary words too, so each must be a whole part of a title. */
const MESSENGERS: Record<string, string[]> = {
  whatsapp: ["web.whatsapp.com"],
  telegram: ["web.telegram.org"],
  slack: ["app.slack.com"],
  "microsoft teams": ["teams.microsoft.com", "teams.live.com", "teams.cloud.microsoft"],
  element: ["app.element.io"],
  discord: ["discord.com"],
  messenger: ["messenger.com"],
  mattermost: [],
  "google chat": ["chat.google.com"],
};

const blockedMessengers = ({ allow_titles }: Config): string[] =>
  Object.keys(MESSENGERS).filter((name) => !allow_titles.includes(name));

/** "(3) Telegram Web - Chromium" has the parts "telegram" and "chromium". */
const titleParts = (title: string): string[] =>
  title.split(/ [-–—|·•] /).map((part) => part.replace(/[([]\d+\+?[)\]]|[*•!]| (web|business)\b/g, "").trim());

export function blocksSite(config: Config, url: string): boolean {
  const host = URL.canParse(url) ? `.${new URL(url).hostname}` : "";
  return blockedMessengers(config).some((name) => MESSENGERS[name].some((site) => host.endsWith(`.${site}`)));
}

export const namesOf = (app: AppWindow): string[] =>
  [app.class || app.instance, app.process].map((name) => name.toLowerCase());

export const appName = (app: AppWindow): string => app.class || app.instance || app.process;

/** A setting that lifts a protection must give the app's whole name. */
export const isNamedIn = (names: string[], app: AppWindow): boolean =>
  namesOf(app).some((name) => names.includes(name));

export function blocksWindow(config: Config, app: AppWindow): boolean {
  const inName = (part: string) => namesOf(app).some((name) => name.includes(part));
  const titles = [...TITLES.filter((title) => !config.allow_titles.includes(title)), ...config.block_titles];
  const title = app.title.normalize("NFKC").toLowerCase();
  if (config.block_apps.some(inName) || titles.some((part) => title.includes(part.normalize("NFKC")))) return true;
  // An allowed messenger's own title names it, so the title is only consulted for other apps.
  if (isBlockedApp(app, ["element"]) || APPS.some(inName)) return !isNamedIn(config.allow_apps, app);
  return titleParts(title).some((part) => blockedMessengers(config).includes(part));
}

/** Panels and window switchers show the titles of blocked windows, and notifications show anything. */
export function blocksLayer(config: Config, { app, kind }: Layer): boolean {
  if (!app || blocksWindow(config, app)) return true;
  return kind !== "window" && kind !== "popup" && !isNamedIn(config.allow_apps, app);
}

function without(box: Box, hole: Box): Box[] {
  if (overlap(box, hole) === 0) return [box];
  const [top, bottom] = [Math.max(box.y, hole.y), Math.min(box.y + box.h, hole.y + hole.h)];
  return [
    { ...box, h: top - box.y },
    { ...box, y: bottom, h: box.y + box.h - bottom },
    { x: box.x, y: top, w: hole.x - box.x, h: bottom - top },
    { x: hole.x + hole.w, y: top, w: box.x + box.w - hole.x - hole.w, h: bottom - top },
  ].filter(({ w, h }) => w > 0 && h > 0);
}

export const subtract = (boxes: Box[], holes: Box[]): Box[] =>
  holes.reduce((left, hole) => left.flatMap((box) => without(box, hole)), boxes);

/** The windows at one moment, and what the blocklist makes of them. */
export type WindowState = {
  stack: Stack;
  /** The ids of layers. */
  blocked: Set<number>;
  frontBlocked: boolean;
  /** What can be seen of the blocked layers. It lies inside the screen. */
  hidden: Box[];
};

export const onScreen = (box: Box, { width: w, height: h }: Stack): Box[] =>
  [commonBox(box, { x: 0, y: 0, w, h })].filter((part) => part !== undefined);

/** `alsoBlocks` names windows that are blocked for what their title and class do not show. */
export function windowStateOf(config: Config, stack: Stack, alsoBlocks = (_: AppWindow) => false): WindowState {
  const { layers, front, width, height } = stack;
  const blocked = new Set(
    layers.filter((layer) => blocksLayer(config, layer) || (layer.app && alsoBlocks(layer.app))).map(({ id }) => id),
  );
  const visible = (layer: Layer, index: number) =>
    subtract(
      onScreen(layer.box, stack),
      layers.slice(index + 1).flatMap(({ opaque }) => opaque),
    );
  // A compositor that has taken the focus for itself may be drawing any window anywhere, as in an overview.
  const hidden =
    stack.composited && !front
      ? [{ x: 0, y: 0, w: width, h: height }]
      : layers.flatMap((layer, index) => (blocked.has(layer.id) ? visible(layer, index) : []));
  return {
    stack,
    blocked,
    frontBlocked: front !== undefined && (blocksWindow(config, front) || alsoBlocks(front)),
    hidden,
  };
}
