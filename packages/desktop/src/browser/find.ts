// Where Chrome, Chromium or Edge is installed on each system.
import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import which from "which";

/** Chrome comes first, since Ubuntu's Chromium is a snap, or a stub that asks for one. */
const ON_PATH = [
  ...["google-chrome-stable", "google-chrome", "chromium", "chromium-browser"],
  ...["microsoft-edge-stable", "microsoft-edge"],
];
const ON_LINUX = ["/opt/google/chrome/chrome", "/usr/bin/chromium", "/opt/microsoft/msedge/msedge"];
const ON_MACOS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const ON_WINDOWS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** Names and paths, in the order in which they are tried. */
export function browserPlaces(platform: string = process.platform, env = process.env, home = homedir()): string[] {
  if (platform === "win32") {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return [
      ...ON_WINDOWS.flatMap((path) => roots.flatMap((root) => (root ? win32.join(root, path) : []))),
      "chrome",
      "msedge",
    ];
  }
  if (platform !== "darwin") return [...ON_PATH, ...ON_LINUX];
  const bundles = ON_MACOS.flatMap((name) =>
    ["/", home].map((root) => posix.join(root, "Applications", `${name}.app`, "Contents/MacOS", name)),
  );
  return [...bundles, ...ON_PATH];
}

export async function findChromium(): Promise<string> {
  const chosen = process.env.GUI_AGENT_CHROMIUM;
  for (const program of chosen ? [chosen] : browserPlaces()) {
    const path = await which(program, { nothrow: true });
    if (path) return path;
  }
  throw new Error(
    `${chosen ?? "Chromium"} was not found; install Chrome, Chromium or Edge, or set GUI_AGENT_CHROMIUM to its path.`,
  );
}
