import { Random } from "@gui-agent/common";
import { expect, test } from "vitest";
import { scriptedExpert } from "./expert.js";

const click = (x, y) => ({ kind: "click", how: "single", at: { x, y, space: "view" } });
const DONE = { kind: "done" };
const SCREEN = { x: 0, y: 0, w: 800, h: 600 };
const HALF = { scene: { width: 400, height: 300, regions: [] } };
const box = { x: 200, y: 100, w: 80, h: 40 };
const CLICK = { right: [{ action: click(239.5, 119.5), targets: [box] }], roles: [{ box, label: box }] };

const expert = (labels, passed = true) =>
  scriptedExpert({ expert: async () => labels, passed: async () => passed }, SCREEN, 0, new Random(1));

test("labels are in the pixels of the view, and a click anywhere in their target needs no correction", async () => {
  const small = { x: 100, y: 50, w: 40, h: 20 };
  expect(await expert(CLICK)(HALF, click(102, 52))).toMatchObject({
    action: click(102, 52),
    corrected: false,
    labels: { right: [{ action: click(120, 60), targets: [small] }], roles: [{ box: small, label: small }] },
  });
});

test("a mistake is carried out twice, and overruled the third time", async () => {
  const advise = expert(CLICK);
  const taken = [];
  for (let count = 0; count < 3; count++) taken.push((await advise(HALF, click(5, 5))).action);
  expect(taken).toEqual([click(5, 5), click(5, 5), click(120, 60)]);
});

test("DONE is not taught on a page that a mistake has spoilt", async () => {
  const rightOn = async (passed) =>
    (await expert({ right: [{ action: DONE }], roles: [] }, passed)(HALF, DONE)).labels.right;
  expect([await rightOn(true), await rightOn(false)]).toEqual([[{ action: DONE }], []]);
});
