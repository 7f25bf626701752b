import { centre } from "@gui-agent/actions";
import { expect, test } from "vitest";
import { at, begin } from "../../test/scenes.js";
import { secondLook } from "./second-look.js";

const city = (text = "", ...states: string[]) => [at("text", "City", 40, 100), at("field", text, 200, 100, ...states)];
const saveAt = (y: number) => at("button", "Save", 200, y);

async function filledIn() {
  const task = await begin("Fill in the form and save it.", [], { city: "York" }, true);
  await task.click([...city(), saveAt(200)], city()[1]);
  await task.act([...city("", "focused"), saveAt(200)], { kind: "fill", field: 0 });
  return task;
}

/** Whether Save is let go where it is, if each of `later` replaces the screen while the one before is being judged. */
async function isReleased(...later): Promise<boolean> {
  const { look, progress } = await filledIn();
  const target = saveAt(200);
  const screens = [[...city("York"), target], ...later];
  const observer = { next: async () => look(screens.shift()), hasMoved: async () => screens.length > 0 };
  const action = { kind: "click", how: "single", at: centre(target.box) };
  const chosenOn = look([...city("York", "focused"), target]);
  return secondLook({ action, target }, { role: "commit" }, chosenOn, { observer, progress }).down();
}

test("a change during the last look at a press is looked at too", async () => {
  expect(await isReleased()).toBe(true);
  expect(await isReleased([...city("York"), saveAt(200), at("text", "Available", 440, 100)])).toBe(true);
  expect(await isReleased([...city("Leeds"), saveAt(200)])).toBe(false);
  expect(await isReleased([...city("York"), saveAt(260)])).toBe(false);
});

test.each([
  [200, true],
  [260, false],
])("a filled form that only gains a button, with Save at %i, is done: %s", async (y, done) => {
  const task = await filledIn();
  expect(await task.click([...city("York", "focused"), saveAt(200)], saveAt(200))).toBe("pass");
  expect(await task.isDone([...city("York"), saveAt(y), at("button", "Preview", 500, 200)])).toBe(done);
});
