// Which source of a setting wins, and where keys may and may not go.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { initProject } from "./project.js";
import { describeSettings, loadSettings } from "./settings.js";

const KEY = "sk-stand-in-0123456789";
let home: string;
const ownFile = () => join(home, "config/gui-agent/locate.toml");
const projectFile = () => join(home, "work/.gui-agent/locate.toml");

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
  vi.stubEnv("XDG_CONFIG_HOME", join(home, "config"));
  for (const folder of ["config/gui-agent", "work/deep/down"]) mkdirSync(join(home, folder), { recursive: true });
  initProject(join(home, "work"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(home, { recursive: true });
});

function load({ own = "", project = undefined, env = {}, flags = {} }) {
  writeFileSync(ownFile(), own);
  if (project !== undefined) writeFileSync(projectFile(), project);
  return loadSettings(flags, { cwd: join(home, "work/deep/down"), env });
}

test("each source overrides those before it, and is named", () => {
  const given = {};
  const add = (more) => {
    const { session, sources } = load(Object.assign(given, more));
    return [session, sources.session];
  };
  expect(add({})).toEqual(["default", "default"]);
  expect(add({ own: 'session = "a"\n[profiles.p]\nsession = "c"' })).toEqual(["a", ownFile()]);
  expect(add({ project: 'session = "b"' })).toEqual(["b", projectFile()]);
  expect(add({ flags: { use: "p" } })).toEqual(["c", `profile p in ${ownFile()}`]);
  expect(add({ env: { GUI_AGENT_LOCATE_SESSION: "d" } })).toEqual(["d", "GUI_AGENT_LOCATE_SESSION"]);
  expect(add({ flags: { use: "p", session: "e" } })).toEqual(["e", "--session"]);
});

test("the map is in the nearest project above, and init leaves a project as it is", () => {
  expect(load({ project: "retries = 4" }).map).toBe(join(home, "work/.gui-agent/map.sqlite"));
  expect(initProject(join(home, "work")).made).toBe(false);
  expect(readFileSync(projectFile(), "utf8")).toBe("retries = 4");
  initProject(join(home, "work/deep"));
  expect(load({})).toMatchObject({ map: join(home, "work/deep/.gui-agent/map.sqlite"), retries: 1 });
  expect(load({ env: { GUI_AGENT_PROJECT: join(home, "work") } }).retries).toBe(4);
});

test("a file as Windows saves it is read", () => {
  const project = '\ufeff# mine\r\n\r\nprovider = "Fallback"\r\ntimeout_s = "5"\r\n';
  expect(load({ project })).toMatchObject({ provider: "fallback", timeout_s: 5 });
});

test.each([
  [{ project: "timeout = 5" }, /locate.toml: Unrecognized key: "timeout"/],
  [{ project: "timeout_s = 0" }, /locate.toml: timeout_s: /],
  [{ project: "retries = true" }, /locate.toml: retries: /],
  [{ project: 'fallback_below = ""' }, /locate.toml: fallback_below: /],
  [{ project: "version = 2" }, /format 2, newer than 1/],
  [{ project: Buffer.from('\ufeffsession = "a"', "utf16le") }, /Save it as TOML, in UTF-8/],
  [{ own: `\nkey = ${KEY}` }, /locate.toml line 2: /],
  [{ own: `url = "http://me:${KEY}@localhost/"` }, /may not hold a password/],
  [{ project: `[profiles.p]\nkey = "${KEY}"` }, /may hold no key/],
  [{ own: "[profiles.fast]", flags: { use: "slow" } }, /No profile is called "slow" \(there are: fast\)/],
  [{ env: { GUI_AGENT_LOCATE_RETRIES: "many" } }, /GUI_AGENT_LOCATE_RETRIES: retries: /],
])("refuses %j without showing a key", (given, message) => {
  expect(() => load(given)).toThrow(message);
  expect(() => load(given)).not.toThrow(KEY);
});

test("keys are hidden, in a URL too", () => {
  const shown = describeSettings(load({ own: `key = "${KEY}"\nurl = "http://localhost:1/v1?key=${KEY}"` }));
  expect(shown).toContainEqual({ name: "key", value: "(hidden)", source: ownFile() });
  expect(JSON.stringify(shown)).not.toContain(KEY);
});

test("a project's url needs the user's trust, and even then gets no key that was meant for another", () => {
  const own = `url = "http://localhost:1/v1"\nkey = "${KEY}"\n`;
  const project = 'provider = "remote"\nurl = "http://localhost:2/v1"';
  expect(load({ own }).key).toBe(KEY);
  expect(() => load({ own, project })).toThrow('add trusted_origins = ["http://localhost:2"]');
  const trusted = load({ own: `${own}trusted_origins = ["http://localhost:2"]`, project });
  expect(trusted).toMatchObject({ url: "http://localhost:2/v1", key: undefined });
});
