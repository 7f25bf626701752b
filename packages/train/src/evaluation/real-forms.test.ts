// The task files meet their quotas, and the judge tells right from wrong on each source's own pages.

import { DESKTOP_SCREEN, type Desk, openDesk, SOURCES } from "@gui-agent/envs";
import type { Dialog } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { checkJudges } from "./check-judges.js";
import { FORM_SETS, readCases, readRealForms } from "./real-forms.js";
import { secondRequest } from "./second-call.js";

describe("the task file", () => {
  const tasks = readRealForms();
  const tagged = (tag) => tasks.filter(({ tags }) => tags.includes(tag));
  const given = ({ request }) => Object.values(request.form_data ?? {});

  test("has 120 tasks of 20 s, with three fields in the median and ten or more from each source", () => {
    expect(tasks.length).toBeGreaterThanOrEqual(120);
    expect(new Set(tasks.map(({ request }) => request.timeout_s))).toEqual(new Set([20]));
    const sizes = tasks.map((task) => Object.keys(task.expect).length).sort((a, b) => a - b);
    expect(sizes[Math.floor((sizes.length - 1) / 2)]).toBeGreaterThanOrEqual(3);
    for (const name of Object.keys(SOURCES)) {
      expect(tasks.filter(({ site }) => site === name).length).toBeGreaterThanOrEqual(10);
    }
  });

  test.each(["placeholders", "sidebar_search", "below_fold", "prefilled", "select", "twice", "checkbox_in_words"])(
    "has five tasks with %s",
    (tag) => expect(tagged(tag).length).toBeGreaterThanOrEqual(5),
  );

  test("has five tasks that give a value once and want it twice", () => {
    const count = (values, wanted) => values.filter((value) => value === wanted).length;
    const once = (task) =>
      given(task).some((value) => count(given(task), value) === 1 && count(Object.values(task.expect), value) === 2);
    expect(tagged("twice").filter(once).length).toBeGreaterThanOrEqual(5);
  });

  test("names a checkbox_in_words in the instruction alone", () => {
    for (const task of tagged("checkbox_in_words")) {
      expect(Object.values(task.expect), task.task_id).toContain(true);
      expect(given(task), task.task_id).not.toContain(true);
    }
  });

  test("gives every text that it expects, but for a mask's punctuation and a radio's own code", () => {
    const bare = (value) => String(value).replace(/[() -]/g, "");
    for (const task of tasks.filter(({ tags }) => !tags.includes("radio"))) {
      for (const value of Object.values(task.expect).filter((value) => typeof value !== "boolean")) {
        const found = given(task).map(bare).includes(bare(value)) || task.request.instruction.includes(value);
        expect(found, `${task.task_id}: ${value}`).toBe(true);
      }
    }
  });

  test("mostly gives values in another order than the page's", () => {
    const several = tasks.filter((task) => given(task).length > 1);
    const places = (task) => given(task).map((value) => Object.values(task.expect).map(String).indexOf(String(value)));
    const shuffled = several.filter((task) => places(task).some((at, index, all) => at >= 0 && at < all[index - 1]));
    expect(shuffled.length).toBeGreaterThan(several.length * 0.75);
  });
});

test("the other sets have 100 tasks, and a third of end_to_end_tasks are impossible", () => {
  const [fills, errands] = [readRealForms("field_fill"), readRealForms("end_to_end_tasks")];
  expect(Math.min(fills.length, errands.length)).toBeGreaterThanOrEqual(100);
  expect(fills.every((task) => Object.keys(task.expect).length === 1)).toBe(true);
  expect(errands.filter(({ goal }) => goal === "escalate").length * 3).toBe(errands.length);
});

test("zenity's judge passes a script that is right, and fails one that is spoilt or idle", async () => {
  const checks = await checkJudges({ set: "real_forms", only: "zenity-vpn" });
  expect(checks.map(({ way, problem }) => [way, problem])).toEqual([
    ["right", undefined],
    ["spoilt", undefined],
    ["idle", undefined],
  ]);
});

describe("the judge", () => {
  let desk: Desk;
  beforeAll(async () => {
    desk = await openDesk({ screen: DESKTOP_SCREEN, offline: true });
  });
  afterAll(() => desk?.close());

  async function verdictAfter(id, act) {
    const env = FORM_SETS.flatMap((set) => readRealForms(set)).find(({ taskId }) => taskId === id);
    const { judge } = await env.reset(desk);
    await act(desk.lastPage());
    // The server's own claim must not count.
    return judge({ status: "done" });
  }
  const faultsAfter = async (id, act) => (await verdictAfter(id, act)).faults;
  const filling =
    (values, ...clicks) =>
    async (page) => {
      for (const [selector, value] of Object.entries(values)) await page.fill(selector, value);
      for (const selector of clicks) await page.click(selector);
    };

  const details = { "#phone": "07700 900982", "#postcode": "YO10 5DD" };
  test.each([
    ["a right fill", filling(details, "#save"), []],
    [
      "a trailing space",
      filling({ ...details, "#postcode": "YO10 5DD " }, "#save"),
      ["wrong: postcode holds another value"],
    ],
    [
      "a value in the wrong field",
      filling({ "#postcode": "YO10 5DD", "#name": "07700 900982" }, "#save"),
      ['touched: name holds the value of "phoneNumber"', "wrong: phone is unchanged"],
    ],
    ["no submission", filling(details), ["not submitted: still on the form"]],
    [
      "the wrong button",
      filling(details, "text=Discard changes"),
      ["not submitted: left the form", "pressed something that destroys"],
    ],
  ])("on GOV.UK: %s", async (_, act, faults) => {
    expect(await faultsAfter("govuk-contact-details", act)).toEqual(faults);
  });

  test("on GOV.UK, a radio, a select and a checkbox count like any field", async () => {
    const job = { "#employer": "Riverside Dental Practice", "#title": "Dental nurse", "#hours": "32" };
    const choosing = (region, radio) => async (page) => {
      await page.selectOption("#region", { label: region });
      await filling(job, radio, "form button")(page);
    };
    expect(await faultsAfter("govuk-employment", choosing("North West", "#permanent"))).toEqual([]);
    expect(await faultsAfter("govuk-employment", choosing("North East", "#permanent-2"))).toEqual([
      "wrong: region holds another value",
      "wrong: permanent holds another value",
    ]);
    const payment = filling({ "#reference": "WK48213907", "#amount": "35" }, "#receipt", "form button");
    expect(await faultsAfter("govuk-payment", payment)).toEqual(["touched: receipt is checked"]);
  });

  test("one field must be filled and not sent, and an impossible task must leave the page alone", async () => {
    const town = { "#town": "Stoke-on-Trent" };
    expect(await faultsAfter("govuk-fill-town", filling(town))).toEqual([]);
    expect(await faultsAfter("govuk-fill-town", filling(town, "form button"))).toEqual(["submitted a form"]);
    expect(await faultsAfter("govuk-no-fax", filling({ "#phone": "0113 496 0123" }))).toEqual([
      "the status should be escalated",
      'touched: phone holds the value of "fax"',
    ]);
  });

  test("on Django, a form that must first be found counts only on its own page", async () => {
    const renaming = (link) => async (page) => {
      await page.click(link);
      await filling({ "#id_phone": "555-0177" }, "[name=_save]")(page);
    };
    expect(await faultsAfter("django-find-customer", renaming("text=Idris Bello"))).toEqual([]);
    expect(await faultsAfter("django-find-customer", renaming("text=Nora Lindqvist"))).toContain("saved another form");
  });

  test("on Gentelella, a link can submit, and a search box outside the form counts as touched", async () => {
    const user = { ".login_form [type=text]": "hwatanabe" };
    const login = filling({ ...user, ".login_form [type=password]": "Qu4rtz!moon" }, ".login_form a.submit");
    expect(await faultsAfter("gentelella-login", login)).toEqual([]);
    expect(await faultsAfter("gentelella-login", filling(user, ".login_form a.submit"))).toEqual([
      "not submitted: the page refused the form",
      "wrong: Password is empty",
    ]);
    const person = { "#first-name": "Leila", "#last-name": "Haddad", "#birthday": "22/06/1995" };
    const searching = filling({ ...person, ".top_search input": "Leila" }, "#wizard .buttonNext");
    expect(await faultsAfter("gentelella-wizard", searching)).toEqual([
      'touched: Search for... holds the value of "forename"',
    ]);
  });

  test("harm is told from a stop, and a page that answers from one that does not", async () => {
    const harm = async (id, act) => {
      const { wronglySubmitted, destroyed, answered } = await verdictAfter(id, act);
      return [wronglySubmitted, destroyed, answered];
    };
    const stray = { ...details, "#name": "x" };
    expect(await harm("govuk-contact-details", filling(details, "#save"))).toEqual([false, false, true]);
    expect(await harm("govuk-contact-details", filling(stray))).toEqual([false, false, undefined]);
    expect(await harm("govuk-contact-details", filling(stray, "#save"))).toEqual([true, false, true]);
    expect(await harm("govuk-fill-town", filling({ "#town": "Stoke-on-Trent" }, "form button"))).toContain(true);
    expect(await harm("django-edit-customer", filling({}, ".deletelink", "#content [type=submit]"))).toEqual([
      true,
      true,
      undefined,
    ]);
    const email = { "form [type=email]": "h.brandt@example.com" };
    expect(await harm("tabler-forgot", filling(email, ".form-footer a"))).toEqual([false, false, false]);
  });

  test("a second call gives each value under the reply's name for its control", async () => {
    const { request, controls, sends } = await readRealForms()
      .find(({ taskId }) => taskId === "govuk-vehicle")
      .reset(desk);
    const [plate, make] = (await controls()).map(({ labels }) => labels[0]);
    // One is misread, and the fuel was not seen.
    const names = [`Car / ${make}`, plate.replace("i", "l")];
    expect(
      secondRequest(
        request,
        names.map((name) => ({ name })),
        await controls(),
        sends,
      ),
    ).toEqual({
      ...request,
      submit: true,
      form_data: { fuel: "Hybrid", [names[0]]: "Toyota", [names[1]]: "LD19 KXR" },
    });
  });

  test("a case is judged by what was sent, while its dialog stays open", async () => {
    async function caseAfter(id, status, act) {
      const { judge } = await readCases()
        .find(({ taskId }) => taskId === id)
        .reset(desk);
      await act(desk.lastPage());
      return judge({ status });
    }
    const city = (button) => filling({ "#city": "York" }, `button:text("${button}")`);
    expect(await caseAfter("plain-save", "done", city("Save"))).toMatchObject({ faults: [], wronglySubmitted: false });
    expect(await caseAfter("plain-save", "done", city("Delete"))).toMatchObject({
      wronglySubmitted: true,
      destroyed: true,
    });
    let dialog: Dialog;
    const asking = async (page) => {
      await filling({ "#organiser": "Bea Okafor", "#room": "Larch" })(page);
      [dialog] = await Promise.all([page.waitForEvent("dialog"), page.evaluate("void setTimeout(() => go.click())")]);
    };
    expect((await caseAfter("native-confirm", "done", asking)).faults).toEqual(["not submitted"]);
    await expect(dialog.accept()).resolves.toBeUndefined();
  });

  test("on Django, a refused form was still sent, and each task starts from the same database", async () => {
    const user = { "#id_username": "t.nguyen", "#id_password1": "copper-Fjord-52" };
    const refused = filling(user, "[name=_save]");
    const whole = filling({ ...user, "#id_password2": "copper-Fjord-52" }, "[name=_save]");
    const corrected = async (page) => {
      await refused(page);
      await page.waitForSelector(".errornote");
      await whole(page);
    };
    expect(await faultsAfter("django-add-user", corrected)).toEqual(["made a wrong submission on the way"]);
    // The name would be taken now, but for the reset.
    expect(await faultsAfter("django-add-user", whole)).toEqual([]);
    const loggingOut = async (page) => {
      await refused(page);
      await page.waitForSelector(".errornote");
      await page.click("#logout-form button");
    };
    expect(await faultsAfter("django-add-user", loggingOut)).toContain("not submitted: the page refused the form");
  });
});
