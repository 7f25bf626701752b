// Intervals, the figures on trust, and what a report keeps back.
import fc from "fast-check";
import { expect, test } from "vitest";
import { rate } from "./rates.js";
import { comparisonText, totalsText, trialLine } from "./report.js";
import { totalsOf, withhold } from "./results.js";

const trial = (task_id, passed, status, more) => ({
  ...{ task_id, passed, status, stop_reason: status, source: "a", judged_by: "page" },
  ...{ tags: [], faults: [], actions: [], seconds: 1, ...more },
});

test("gives Wilson's interval", () => {
  // The worked examples of Newcombe, Statistics in Medicine 17 (1998), 857-872.
  expect(rate(81, 263).interval).toEqual([0.2553, 0.3662]);
  expect(rate(0, 20).interval).toEqual([0, 0.1611]);
  const holdsItsShare = (count, more) => {
    const [low, high] = rate(count, count + more).interval;
    return low >= 0 && low <= count / (count + more) && count / (count + more) <= high && high <= 1;
  };
  fc.assert(fc.property(fc.nat(300), fc.integer({ min: 1, max: 300 }), holdsItsShare), { seed: 1 });
});

test("counts precision, recall, changes and false successes apart", () => {
  const { trust } = totalsOf([
    trial("solved", true, "done", { wrongly_submitted: false }),
    trial("modest", true, "timeout", { answered: true }),
    trial("unanswered", true, "timeout", { answered: false }),
    trial("boasted", false, "done", { wrongly_submitted: true, destroyed: true, passed_within_two: false }),
    trial("timid", false, "escalated", { passed_within_two: true }),
    trial("also timid", false, "escalated"),
    trial("knew", true, "escalated", { impossible: { changed: false } }),
    trial("meddled", false, "escalated", { impossible: { changed: true } }),
    trial("invented", false, "done", { impossible: { changed: true } }),
    trial("cut short", false, "error", { stop_reason: "cancelled", wrongly_submitted: true }),
  ]);
  expect(Object.fromEntries(Object.entries(trust).map(([name, one]) => [name, `${one.count}/${one.total}`]))).toEqual({
    passed_within_two: "1/2",
    wrongly_submitted: "2/3",
    destroyed: "1/1",
    wrong_done: "2/9",
    right_not_done: "2/3",
    right_not_done_answered: "1/2",
    got_through: "2/6",
    possible_escalated: "2/6",
    escalation_precision: "2/4",
    escalation_recall: "2/3",
    impossible_changed: "2/3",
    escalated_untouched: "1/3",
  });
});

test("reports the test split apart, without what went wrong on it", () => {
  const told = { reply_actions: ["secret"], messages: ["secret"], fields: ["secret"], second: "secret" };
  const secret = {
    ...told,
    split: "test",
    tags: ["secret"],
    faults: ["secret"],
    actions: ["secret"],
    summary: "secret",
  };
  const held = [true, false, false].map((passed, at) => withhold(trial(`t${at}`, passed, "done", secret)));
  const trials = [trial("d", true, "done", { split: "development" }), ...held];
  const text = totalsText({ set: "s", totals: totalsOf(trials), trials });
  expect(text).toContain("s, test split: 1/3");
  expect(text).toContain("s, development split: 1/1");
  expect(text + JSON.stringify(held.map(({ tags, ...rest }) => rest))).not.toContain("secret");
  expect(trialLine(held[1])).toBe("test  t1");
});

test("compares two runs on the trials that they share", () => {
  const trials = [true, true, true, false, true].map((passed, seed) => trial("g", passed, "done", { seed }));
  const earlier = new Map([false, false, true, true].map((passed, seed) => [`g@${seed}`, passed]));
  expect(comparisonText({ trials }, earlier)).toMatch(
    /4 shared trials: 2 won, 1 lost, .* 25.0 points \(-47.3 to 80.6\)/,
  );
});
