import { expect, test } from "vitest";
import { withoutPrefix } from "./key-prefix.js";

test.each([
  [
    ["lead / first name", "lead / source", "consent"],
    ["first name", "source", undefined],
  ],
  [
    ["billing / city", "shipping / city"],
    [undefined, undefined],
  ],
  [
    ["ship_city", "shipZipCode", "ship-name"],
    ["city", "zip code", "name"],
  ],
  [
    ["user name", "user id"],
    [undefined, undefined],
  ],
  [
    ["home phone", "home city", "email"],
    [undefined, undefined, undefined],
  ],
])("%j without their prefix", (keys, short) => {
  expect(keys.map((key) => withoutPrefix(key, keys))).toEqual(short);
});
