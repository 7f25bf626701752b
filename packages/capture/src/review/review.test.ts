// The review page, in a real browser.
import { once } from "node:events";
import { mkdtempSync, rmSync, truncateSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { frameToPng, launchBrowser } from "@gui-agent/desktop";
import { openPool, openVault } from "@gui-agent/store";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startReview } from "../index.js";

const dir = mkdtempSync(join(tmpdir(), "review-"));
const pool = openPool(dir, { vault: await openVault(Buffer.alloc(32, 1)) });
const review = await startReview(pool);
afterAll(async () => {
  await review.close();
  pool.close();
  rmSync(dir, { recursive: true });
});

const MARKUP = '<img src="x" onerror="document.title = 1">';
const png = (width) => frameToPng({ width, height: 20, data: new Uint8Array(width * 80) });
const steps = [
  { action: { kind: "click", how: "single", at: { x: 5, y: 5, space: "view" } }, frame: await png(30) },
  { action: { kind: "fill", field: 0 }, frame: await png(31) },
  { action: { kind: "done" }, frame: await png(32) },
];
for (const [recordedAt, [id, instruction]] of Object.entries({
  cut: "Cut",
  old: "Book a room",
  new: MARKUP,
}).entries()) {
  const task = { instruction, fields: [{ key: "note", value: MARKUP }] };
  pool.add({ id, source: "recording", app: "Form", width: 30, height: 20, task, confidence: 0.6, recordedAt, steps });
}
truncateSync(pool.pathOf("cut"), 100);

test("a person watches, relabels and drops segments, and their text stays text", async () => {
  const { page, close } = await launchBrowser({ width: 1000, height: 700, offline: true, url: review.url });
  onTestFinished(close);
  page.setDefaultTimeout(100_000);
  page.on("dialog", (dialog) => dialog.accept());
  const press = (name) => page.getByRole("button", { name }).first().click();
  const shows = (width) => page.waitForFunction((width) => document.images[0].naturalWidth === width, width);

  await press(MARKUP);
  await shows(30);
  expect(await page.locator("#segments span").allTextContents()).toEqual([MARKUP, "Book a room", "(cannot be opened)"]);
  expect(await page.locator("#steps span").allTextContents()).toEqual(["click", `fill note: ${MARKUP}`, "done"]);
  expect(await page.locator("img").count()).toBe(1);
  await press("Play");
  await shows(32);

  await page.getByLabel("Instruction").fill("Leave a note");
  await press("Save");
  await page.getByText("Saved.").waitFor();
  expect(pool.read("new")).toMatchObject({
    task: { instruction: "Leave a note" },
    confidence: 1,
    labelledBy: "person",
  });

  await press("cannot be opened");
  await page.getByText(/Segment "cut".*truncated/).waitFor();
  await press("Drop");
  await page.getByText("Deleted cut.").waitFor();
  expect(pool.list().map(({ id }) => id)).toEqual(["new", "old"]);
});

test("nothing is served or changed without the token, and nothing may be cached", async () => {
  const { origin, hostname, search } = new URL(review.url);
  expect(hostname).toBe("127.0.0.1");
  for (const token of ["", "&token=", `&token=${"x".repeat(32)}`]) {
    for (const route of ["GET /", "GET /segments", "GET /segment", "GET /frame", "DELETE /segment", "PUT /label"]) {
      const [method, path] = route.split(" ");
      expect((await fetch(`${origin}${path}?id=old${token}`, { method })).status).toBe(403);
    }
  }
  const [renamed] = await once(get(review.url, { headers: { host: "example.org" } }), "response");
  expect(renamed.resume().statusCode).toBe(403);
  expect((await fetch(`${origin}/frame${search}&id=old`)).headers.get("cache-control")).toBe("no-store");

  const put = async (body) => (await fetch(`${origin}/label${search}&id=old`, { method: "PUT", body })).status;
  expect([await put("{"), await put('{"instruction": 1}'), await put("x".repeat(20_000))]).toEqual([400, 400, 413]);
  expect(pool.read("old").task.instruction).toBe("Book a room");
});
