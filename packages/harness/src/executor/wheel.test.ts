import { contains } from "@gui-agent/actions";
import { expect, test } from "vitest";
import { at, begin } from "../../test/scenes.js";
import { offControls, spotInForm } from "./wheel.js";

test.each([
  ["apart", 50],
  ["that touch", 31],
])("the wheel turns over no select of a column of them %s", async (_, pitch) => {
  const selects = [0, 1, 2, 3].map((row) => at("select", "Any", 400, 300 + pitch * row));
  const { form, look } = await begin("Fill in the form.");
  look(selects);
  for (const spot of [offControls({ x: 500, y: 300 + pitch }, form), spotInForm(form)])
    expect(selects.filter(({ box }) => contains(box, spot))).toEqual([]);
  expect(offControls({ x: 50, y: 50 }, form)).toEqual({ x: 50, y: 50 });
});
