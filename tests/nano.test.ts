// The shipped networks on a real browser's pixels: each fast path against its plain one.
import { intersectionOverUnion } from "@gui-agent/actions";
import { changedPixels, launchBrowser, pngToFrame } from "@gui-agent/desktop";
import { regionAt } from "@gui-agent/form";
import { loadPolicy } from "@gui-agent/model";
import { InferenceSession } from "onnxruntime-node";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";

const PAGE = `<body style="font:16px Liberation Sans;margin:40px">
<p>Last name<br><input style="width:500px;padding:6px"></p>
<p>Country<br><select><option>Norway</select></p>
<p><label><input type="checkbox" checked> Send me news</label></p>
<p><button>Save changes</button></p>`;

const [policy, browser] = await Promise.all([loadPolicy(), launchBrowser({ width: 1000, height: 610 })]);
const look = async () => pngToFrame(await browser.page.screenshot());
const outline = ({ regions }) => regions.map(({ kind, text }) => `${kind} ${text}`.trim());

beforeEach(() => browser.page.setContent(PAGE));
afterAll(() => Promise.all([policy.close(), browser.close()]));

test("a plain form is seen as it is", async () => {
  const scene = await policy.eyes().see(await look());
  expect(outline(scene)).toEqual([
    "text Last name",
    "field",
    "text Country",
    "select Norway",
    "checkbox",
    "text Send me news",
    "button Save changes",
  ]);
  const { x, y, width: w, height: h } = await browser.page.locator("input").first().boundingBox();
  expect(intersectionOverUnion(scene.regions[1].box, { x, y, w, h })).toBeGreaterThan(0.85);
});

test("looking at changed tiles alone gives the scene that a fresh look gives", async () => {
  const eyes = policy.eyes();
  const before = await look();
  await eyes.see(before);
  await browser.page.fill("input", "Lovelace");
  const after = await look();
  const quick = await eyes.see(after, changedPixels(before, after));
  expect(outline(quick)).toContain("field Lovelace");
  expect(outline(quick)).toEqual(outline(await policy.eyes({ cached: false }).see(after)));
});

test.each([120, 37, -90])("after a scroll by %i px, the scene that is kept is that of a fresh look", async (by) => {
  const row = (name) => `<p>${name} of the house<br><input style="width:600px;padding:6px"></p>`;
  const names = "Name Street Town Region Owner Colour Height Width Price Agent Number Garden Kitchen Cellar".split(" ");
  await browser.page.setContent(`<body style="font:16px Liberation Sans;margin:70px 40px">${names.map(row).join("")}
    <div style="position:fixed;inset:0 0 auto;padding:14px 40px;background:#dde">Houses for sale</div>`);
  await browser.page.evaluate("scrollTo(0, 100)");
  const [eyes, before] = [policy.eyes(), await look()];
  await eyes.see(before);
  await browser.page.evaluate(`scrollBy(0, ${by})`);
  const after = await look();
  const runs = vi.spyOn(InferenceSession.prototype, "run");
  onTestFinished(() => runs.mockRestore());
  async function seen(see) {
    runs.mockClear();
    const { regions } = await see();
    const shown = runs.mock.calls.reduce((sum, [{ pixels }]) => sum + (pixels?.size ?? 0), 0);
    // The scroll bar, and whatever the top bar or the window's edge cuts through, are anyone's guess.
    const clear = ({ box: { x, y, h } }) => x < 900 && (y < 30 || (y > 60 && y + h < 600));
    return { shown, regions: regions.filter(clear) };
  }
  const kept = await seen(() => eyes.see(after, changedPixels(before, after)));
  const fresh = await seen(() => policy.eyes().see(after));
  expect(kept.regions.length).toBeGreaterThan(12);
  expect(outline(kept)).toEqual(outline(fresh));
  for (const [index, { box }] of kept.regions.entries())
    expect(intersectionOverUnion(box, fresh.regions[index].box)).toBeGreaterThan(0.85);
  expect(kept.shown).toBeLessThan(0.8 * fresh.shown);
});

test("two tasks at once each keep their own prefix, encode it once, and find a label by its meaning", async () => {
  const scene = await policy.eyes().see(await look());
  const begin = (key, value) => policy.begin({ instruction: "Update my profile.", fields: [{ key, value }] });
  const attempts = [await begin("surname", "Byron"), await begin("nation", "Peru")];
  const runs = vi.spyOn(InferenceSession.prototype, "run");
  onTestFinished(() => runs.mockRestore());
  const encodings = () => runs.mock.calls.filter(([inputs]) => "slot_features" in inputs).length;
  const clicks = [(await attempts[0].next(scene)).action, (await attempts[1].next(scene)).action];
  expect(clicks.map(({ at }) => regionAt(scene, at).kind)).toEqual(["field", "select"]);
  attempts[0].record(scene, clicks[0]);
  expect([(await attempts[0].next(scene)).action, encodings()]).toEqual([{ kind: "fill", field: 0 }, 0]);
  await attempts[0].next(scene, { cached: false });
  expect(encodings()).toBe(1);
});

test("a blank screen of one pixel, and a task at every limit, give a decision that is not done", async () => {
  const scene = await policy.eyes().see({ width: 1, height: 1, data: new Uint8Array(4) });
  const fields = Array.from({ length: 32 }, (_, index) => ({ key: `k${index}`, value: "é".repeat(32_000) }));
  const attempt = await policy.begin({ instruction: "word ".repeat(1600), fields });
  const { action, confidence } = await attempt.next(scene);
  expect(scene.regions).toEqual([]);
  expect(action.kind).not.toBe("done");
  // An empty or overflowing tensor gives NaN.
  expect(confidence).toBeGreaterThan(0);
});
