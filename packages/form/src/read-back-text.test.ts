import fc from "fast-check";
import { expect, test } from "vitest";
import { valueMatcher } from "./read-back-text.js";

const shows = (value, text, before?) => valueMatcher(value, before)(text);
const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns: 300 });
const two = (part) => String(part).padStart(2, "0");

test.each([
  ["12500", "12 500"],
  ["19.5", "$19.50"],
  ["19.5", "19,50 €"],
  ["-3", "-3 kg"],
  ["5551234567", "+1 (555) 123-4567"],
  ["+44 20 7946 0958", "+442079460958"],
  ["1225", "12/25"],
  ["sw1a 1aa", "SW1A1AA"],
  ["Iceland", "lceland"],
  ["Dvořák", "Dvo□ák"],
  ["3", "March"],
  ["2024-03-07", "Mar 7, 2024"],
  ["7 March 2024", "07.03.2024"],
  ["2024-03", "March 2024"],
  ["2024-03-07T14:30", "03/07/2024, 02:30 PM"],
])("%s may be shown as %s", (value, text) => expect(shows(value, text)).toBe(true));

test.each([
  ["19.99", "1,999"],
  ["1.999", "1,999"],
  ["12.5", "12,500"],
  ["01234", "1234"],
  ["10-15", "1015"],
  ["1234567", "12345.67"],
  ["5551234567", "(555) 123-456_"],
  ["Pottery II", "Pottery III"],
  ["Niger", "Nigeria"],
  ["Ada", "BobAda"],
  ["1/12/2024", "11/2/2024"],
  ["03/07/2024", "07/03/2024"],
  ["2024-03-07T14:30", "03/07/2024, --:-- --"],
])("%s is not %s", (value, text) => expect(shows(value, text)).toBe(false));

const cents = fc.integer({ min: -1e9, max: 1e9 }).filter(Boolean);
const locale = fc.constantFrom("en", "de", "fr");
const written = (amount, locale) => amount.toLocaleString(locale, { minimumFractionDigits: 2 });

test("an amount is itself in any country's format, and no other amount is", () => {
  holds(fc.tuple(cents, locale), ([cents, locale]) => {
    const value = String(cents / 100);
    expect(shows(value, written(cents / 100, locale))).toBe(true);
    for (const other of [cents, cents / 10, -cents / 100, (cents + 1) / 100])
      expect(shows(value, written(other, locale))).toBe(false);
    expect(shows(value, cents.toLocaleString("en"))).toBe(false);
  });
});

test("a mask may be added to a number, but no digit may be lost or added", () => {
  holds(fc.stringMatching(/^[1-9]\d{9}$/), (value) => {
    const masked = (digits) => `(${digits.slice(0, 3)}) ${digits.slice(3, 6)}-${digits.slice(6)}`;
    const results = [value, value.slice(0, -1), `${value}0`].map((digits) => shows(value, masked(digits)));
    expect(results).toEqual([true, false, false]);
  });
});

test("a date must be in the order that the control showed before", () => {
  const part = (max) => fc.integer({ min: 1, max }).map(two);
  holds(fc.tuple(part(12), part(28)), ([month, day]) => {
    const value = `2031-${month}-${day}`;
    const [american, british] = [`${month}/${day}/2031`, `${day}/${month}/2031`];
    expect([shows(value, american, "mm/dd/yyyy"), shows(value, british, "dd/mm/yyyy")]).toEqual([true, true]);
    expect(shows(value, british, "mm/dd/yyyy") || shows(value, american, "dd/mm/yyyy")).toBe(day === month);
  });
});

test("a time is itself on both clocks, and not the time twelve hours later", () => {
  holds(fc.tuple(fc.nat(23), fc.nat(59)), ([hour, minute]) => {
    const twelve = (hour) => `${two(hour % 12 || 12)}:${two(minute)} ${hour < 12 ? "AM" : "PM"}`;
    const value = `${two(hour)}:${two(minute)}`;
    expect([shows(value, twelve(hour)), shows(twelve(hour), value)]).toEqual([true, true]);
    expect(shows(value, twelve((hour + 12) % 24))).toBe(false);
  });
});

test("any text is itself in capitals, and is not itself cut short", () => {
  holds(fc.stringMatching(/^[a-z]{2}[ -~]{0,60}[a-z]$/), (value) => {
    expect([shows(value, value.toUpperCase()), shows(value, value.slice(0, -1))]).toEqual([true, false]);
  });
});
