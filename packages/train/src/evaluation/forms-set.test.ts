// The set `forms` has the make-up that the docs state, and keeps its splits apart from training and from each other.
import { BLIND_SOURCES, DEVELOPMENT_DIALOGS, DEVELOPMENT_ONLY, DEVELOPMENT_SOURCES } from "@gui-agent/envs";
import { describe, expect, test } from "vitest";
import { readRealForms } from "./real-forms.js";
import { secondRequest } from "./second-call.js";

const ALLOWED = {
  development: [...Object.keys(DEVELOPMENT_SOURCES), ...Object.keys(DEVELOPMENT_DIALOGS), ...DEVELOPMENT_ONLY],
  test: BLIND_SOURCES,
};
const WIDGETS =
  "searchable_select multiple_select autocomplete calendar split_value switch tag_input rich_text dependent_select scrolling_dialog confirm";

const all = readRealForms("forms");
const tagged = (tasks, tag) => tasks.filter(({ tags }) => tags.includes(tag));

describe.each(["development", "test"])("the %s split", (split) => {
  const tasks = all.filter((task) => task.split === split);
  const english = tagged(tasks, "english");

  test("has 300 English tasks, 50 in other languages and 50 impossible ones, of 30 s each", () => {
    expect(english.length).toBeGreaterThanOrEqual(300);
    expect(tagged(tasks, "other_language").length).toBeGreaterThanOrEqual(50);
    expect(tasks.filter(({ goal }) => goal === "escalate")).toEqual(tagged(tasks, "impossible"));
    expect(tagged(tasks, "impossible")).toHaveLength(50);
    expect(new Set(tasks.map(({ request }) => request.timeout_s))).toEqual(new Set([30]));
  });

  test("draws on eight or more of its own sources, web and native, and on none for over a quarter", () => {
    const sources = [...new Set(english.map(({ source }) => source))];
    expect(sources.length).toBeGreaterThanOrEqual(8);
    expect(tasks.filter(({ source }) => !ALLOWED[split].includes(source))).toEqual([]);
    expect(new Set(english.map(({ otherProgram }) => otherProgram))).toEqual(new Set([true, false]));
    for (const name of sources) {
      expect(tasks.filter(({ source }) => source === name).length).toBeLessThanOrEqual(tasks.length / 4);
    }
  });

  test("has five fields in the median, and 30% that need scrolling and a widget", () => {
    const sizes = english.map((task) => Object.keys(task.expect).length).sort((a, b) => a - b);
    expect(sizes[Math.floor(sizes.length / 2)]).toBe(5);
    for (const tag of ["scroll", "widget"]) expect(tagged(english, tag).length / english.length).toBeGreaterThan(0.3);
    expect(WIDGETS.split(" ").filter((tag) => tagged(english, tag).length === 0)).toEqual([]);
  });

  test("never gives a submit that contradicts its judge", () => {
    const contrary = ({ goal, request }) => goal !== "escalate" && request.submit === (goal !== "send");
    expect(tasks.filter(contrary).map(({ taskId }) => taskId)).toEqual([]);
  });
});

test("a second call renames nested keys, several choices and a date in words, each once", () => {
  const form_data = { job: { city: "Oslo", from: "April 6, 2026" }, skills: ["Rust", "Go"] };
  const controls = [
    { id: "a", labels: ["Town"], value: "", wanted: "Oslo" },
    { id: "b", labels: ["Start date"], value: "", wanted: "2026-04-06" },
    { id: "c", labels: ["Languages"], value: "", wanted: "Go\nRust", multiple: true },
  ];
  const fields = controls.map(({ labels }) => ({ name: labels[0], kind: "field" }));
  expect(secondRequest({ instruction: "Apply.", form_data }, fields, controls).form_data).toEqual({
    Town: "Oslo",
    "Start date": "April 6, 2026",
    Languages: ["Rust", "Go"],
  });
});
