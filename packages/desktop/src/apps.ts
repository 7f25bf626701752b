// The applications that no input may reach, and that are never recorded.
import type { AppWindow } from "./screen.js";

// biome-ignore format: one family a line
const PARTS_OF_NAMES = [
  "terminal", "xterm", "rxvt", "konsole", "alacritty", "wezterm", "ghostty", "terminator", "terminology", "tilix",
  "ptyxis", "guake", "yakuake", "roxterm", "mlterm", "cool-retro-term", "gnome.console", "putty",
  "settings", "control-center", "controlcenter", "gnome-tweaks", "dconf-editor", "kcmshell", "lxqt-config", "yast",
  "synaptic", "gparted", "gnome-disks", "diskutility", "connection-editor", "polkit", "policykit",
  "keepass", "1password", "bitwarden", "lastpass", "dashlane", "enpass", "nordpass", "proton-pass", "proton pass",
  "seahorse", "kwallet", "pwsafe", "qtpass", "world.secrets", "gcr-prompter", "pinentry", "askpass",
];
// Too short to be looked for inside other names.
// biome-ignore format: one family a line
const WHOLE_NAMES = [
  "st", "st-256color", "kitty", "foot", "kgx", "tilda", "sakura", "hyper", "tabby", "termite", "eterm", "aterm", "rio",
  "krunner", "rofi", "gmrun", "xfce4-appfinder", "secrets",
];

/** Never by title, which a web page chooses, nor by instance, which a browser makes from a path or an address. */
export function isBlockedApp(window: AppWindow, more: string[] = []): boolean {
  const whole = [...WHOLE_NAMES, ...more.map((name) => name.toLowerCase())];
  return [window.class || window.instance, window.process]
    .map((name) => name.toLowerCase())
    .some((name) => name !== "" && (whole.includes(name) || PARTS_OF_NAMES.some((part) => name.includes(part))));
}
