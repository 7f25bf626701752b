// `data harvest` on a site of the test's own, through the built command line. Run `pnpm build` first.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { closing } from "@gui-agent/common";
import { openPool, openVault } from "@gui-agent/store";
import { afterAll, beforeEach, expect, test } from "vitest";

const KEY = Buffer.alloc(32, 7);
const folder = mkdtempSync(join(tmpdir(), "gui-agent-test-"));
mkdirSync(join(folder, "tmp"));

const PAGE = `<!doctype html><link rel="stylesheet" href="/style.css"><p>Signed in as zelda.quux@corp.example</p><div id="app"></div>
<script>
  app.innerHTML = '<form method="post" action="/save"><p><label>Quuxland town <input name="town" required></label></p><p class="unused">Unused <input required disabled></p><button>Save</button></form>';
  for (const type of ["mousedown", "keydown", "input"]) addEventListener(type, () => fetch("/" + type));
</script>`;
const requests = [];
const server = createServer(async (request, response) => {
  requests.push(`${request.method} ${request.url} ${await text(request)}`.trim());
  if (request.url === "/style.css")
    return response.setHeader("content-type", "text/css").end(".unused { display: none }");
  response.statusCode = request.url === "/missing" ? 404 : 200;
  response.setHeader("content-type", "text/html").end(request.url === "/" ? PAGE : "Saved");
}).listen(0, "127.0.0.1");
await once(server, "listening");
const site = `http://127.0.0.1:${server.address().port}`;

beforeEach(() => void requests.splice(0));
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

function cli(...args) {
  const own = { XDG_DATA_HOME: folder, XDG_STATE_HOME: folder, TMPDIR: join(folder, "tmp") };
  const env = { ...process.env, ...own, GUI_AGENT_CAPTURE_KEY: KEY.toString("base64") };
  return new Promise((resolve) =>
    execFile(process.execPath, ["dist/cli.js", ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

test("a site is only looked at, and its episodes are redacted, encrypted, trained on and forgotten", async () => {
  const dir = join(folder, "pool");
  const { stdout, stderr } = await cli("data", "harvest", site, `${site}/missing`, "--episodes", "1", "--pool", dir);
  expect(stdout).toContain("Added 1 encrypted segments");
  expect(stderr).toContain("/missing: page did not open: it answers with status 404");
  expect(requests.filter((one) => !one.includes("favicon"))).toEqual(["GET /", "GET /style.css", "GET /missing"]);

  // Before the pool is opened, since closing any handle on its index would drop this process's locks.
  for (const file of readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile())) {
    expect(readFileSync(join(file.parentPath, file.name), "latin1")).not.toMatch(/quux|127\.0\.0\.1|PNG\r\n/i);
  }

  using pool = closing(openPool(dir, { vault: await openVault(KEY) }));
  expect(pool.list()).toMatchObject([{ sealed: true, app: "harvest" }]);
  const { steps } = pool.read(pool.list()[0].id);
  expect(steps.at(-1).action.kind).toBe("done");
  expect(JSON.stringify(steps)).toContain("Quuxland town");
  expect(JSON.stringify(steps)).not.toMatch(/zelda|Unused/);

  const out = join(folder, "stage2.jsonl");
  expect((await cli("data", "stage2", "--pool", dir, "--app", "harvest", "--out", out)).stdout).toContain(
    "from 1 segments",
  );
  expect(await cli("capture", "forget", "--since", "1h", "--pool", dir)).toMatchObject({
    code: 0,
    stderr: "",
    stdout: expect.stringContaining("1 segment"),
  });
  expect(pool.list()).toEqual([]);
});

test("a test copy is typed into, and gets the form", async () => {
  const dir = join(folder, "live");
  await cli("data", "harvest", site, "--episodes", "1", "--test-copy", "--pool", dir);
  using pool = closing(openPool(dir, { vault: await openVault(KEY) }));
  const { steps } = pool.read(pool.list()[0].id);
  expect(steps.at(-1).elements.map(({ text }) => text)).toEqual(["Saved"]);
  expect(requests).toContain("GET /input");
  expect(requests.filter((one) => /^POST \/save town=./.test(one))).toHaveLength(1);
});

test("what is no web address is refused before anything is opened", async () => {
  const { code, stderr } = await cli("data", "harvest", site, "example.html");
  expect([code, requests]).toEqual([1, []]);
  expect(stderr).toContain('"example.html" is no web address');
});
