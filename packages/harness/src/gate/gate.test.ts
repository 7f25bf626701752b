// The gate's rules, with the shipped eyes and text model, against a policy that is scripted to do the wrong thing.
import { centre } from "@gui-agent/actions";
import { labelsOf } from "@gui-agent/form";
import { loadSight } from "@gui-agent/model";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { click, DONE, fill, key, scripted } from "../../test/script.js";
import { openStage, type Stage } from "../../test/stage.js";
import { resultText } from "../result.js";

let stage: Stage;
let sight: Awaited<ReturnType<typeof loadSight>>;
beforeAll(async () => {
  [stage, sight] = await Promise.all([openStage(), loadSight({ threads: 2 })]);
});
afterAll(() => Promise.all([stage.close(), sight.close()]));

const STYLE = `<style>html body>main{all:revert;font:16px sans-serif;margin:24px 60px} main form>*{all:revert}
  main form>label{display:block;margin:10px 0 4px} main form>.box{display:block;font:inherit;padding:6px;width:300px}
  main form>button{font:inherit;padding:8px 18px;margin:16px 8px 0 0;background:#2563eb;color:#fff;border:0}</style>`;
const input = (label, more = "") => `<label>${label}</label><input class=box name="${label}" autocomplete=off ${more}>`;
const select = (label, options) =>
  `<label>${label}</label><select class=box name="${label}">${options.map((one) => `<option>${one}`).join("")}</select>`;
const box = (label, more = "") => `<label><input type=checkbox name="${label}" ${more}> ${label}</label>`;
const buttons = (...captions) => captions.map((caption) => `<button>${caption}</button>`).join("");
const THANKS = `document.body.innerHTML = "<h2 style='margin:60px;font:24px sans-serif'>Thank you, it has been saved.</h2>"`;

async function show(html, answer = THANKS) {
  await stage.show(`${STYLE}<main><form id=f>${html}</form></main><script>
    window.sent = [];
    f.onsubmit = (event) => {
      sent.push({ ...Object.fromEntries(new FormData(f)), press: event.submitter?.textContent });
      ${answer};
    };</script>`);
}

const sent = () => stage.page.evaluate("sent");
/** Clicks the control with this label, or the thing with this caption. */
const on = (name) => (scene) => {
  const named = scene.regions.filter((region) => labelsOf(region, scene).name.startsWith(name));
  const region = named.find(({ kind }) => kind !== "text") ?? named[0];
  return region ? click(centre(region.box).x, centre(region.box).y) : { kind: "escalate" };
};
const run = (script, request, more) =>
  stage.run(script, request, { gate: true, policy: { ...scripted(script), eyes: sight.eyes }, ...more });

const CITY = { instruction: "Change the town and save.", form_data: { city: "York" } };
const TYPE_CITY = [on("City"), fill()];

test("a date goes into the selects of its day, month and year", async () => {
  const part = (name, options) =>
    `<select name=${name} style="font:inherit;padding:6px;margin-right:12px;width:112px">${[name, ...options].map((one) => `<option>${one}`).join("")}</select>`;
  const numbers = (from, length) => Array.from({ length }, (_, at) => from + at);
  const months = numbers(0, 12).map((month) => new Date(2000, month).toLocaleString("en", { month: "long" }));
  await show(
    `<label>Date of birth</label><div>${part("Day", numbers(1, 31))}${part("Month", months)}${part("Year", numbers(1940, 70))}</div>${buttons("Save")}`,
  );
  const first = ({ regions }) => click(...Object.values(centre(regions.find(({ kind }) => kind === "select").box)));
  const reply = await run([first, fill(), on("Save"), DONE], {
    instruction: "Save it.",
    form_data: { birth_date: "1987-06-27" },
  });
  expect([reply.summary, await sent()]).toMatchObject([
    expect.stringContaining("finished"),
    [{ Day: "27", Month: "June", Year: "1987" }],
  ]);
});

describe("before a commit", () => {
  test("a right form is sent, and the reply says what was done without its values", async () => {
    await show(input("City", "value=Leeds") + buttons("Save"));
    const reply = await run([...TYPE_CITY, on("Save"), DONE], CITY);
    expect(reply).toMatchObject({
      status: "done",
      submitted: true,
      actions: ['fill "City" from city', 'click "Save"'],
    });
    expect([reply.fields, reply.messages.join()]).toEqual([undefined, expect.stringContaining("Thank you")]);
    expect(resultText(reply)).not.toContain("York");
    expect(await sent()).toEqual([{ City: "York", press: "Save" }]);
  });

  test.each([
    ["cuts the value", "maxlength=3"],
    ["changes it as it is typed", `oninput="value = value.replace('.', '')"`],
    ["changes it on losing the focus", `onblur="value = Math.round(value)"`],
  ])("a field that %s stops the task", async (_, behaviour) => {
    await show(input("Amount", behaviour) + buttons("Pay"));
    const reply = await run([on("Amount"), fill(), on("Pay"), DONE], { form_data: { amount: "19.99" }, submit: true });
    expect(reply).toMatchObject({ stop_reason: "held", submitted: false });
    expect([reply.summary, await sent()]).toEqual([expect.stringContaining('"Amount" does not show'), []]);
  });

  test("a value is not typed into a field that its key does not fit", async () => {
    await show(input("House number") + buttons("Save"));
    const reply = await run([on("House"), fill(), on("Save")], { form_data: { phone: "5550100" }, submit: true });
    expect([reply.stop_reason, await stage.values(), await sent()]).toEqual(["held", [""], []]);
  });

  test("a key with no field stops it, and a second call with the reply's names goes on from there", async () => {
    await show(input("City *") + input("Locker code") + buttons("Save"));
    const unsent = {};
    const script = ({ fields }) => (fields[0].key === "city" ? [...TYPE_CITY, on("Save")] : [on("Save")]);
    const first = await run(script, { ...CITY, form_data: { city: "York", shoe_size: "K42" } }, { unsent });
    expect([first.status, await sent()]).toEqual(["escalated", []]);
    expect(first.fields).toEqual([
      { name: "City", kind: "text", required: true, key: "city" },
      { name: "Locker code", kind: "text", required: false },
    ]);
    const again = { form_data: { City: "York", "Locker code": "K42" }, submit: true };
    const second = await run([on("Locker"), fill(), on("Save"), DONE], again, { unsent });
    expect(second.actions).toEqual(['fill "Locker code" from Locker code', 'click "Save"']);
    expect(await sent()).toEqual([{ "City *": "York", "Locker code": "K42", press: "Save" }]);
  });

  test("a box that nothing asks for is not ticked", async () => {
    await show(box("Send me special offers") + buttons("Save"));
    const request = { instruction: "Save.", form_data: { no_marketing: true } };
    expect((await run([on("Send me"), on("Save")], request)).status).toBe("escalated");
    expect([await stage.page.isChecked("input"), await sent()]).toEqual([false, []]);
  });

  test.each([
    ["submit is false", { ...CITY, submit: false }, "done"],
    ["the instruction holds it back", { ...CITY, instruction: "Type the town, and I will save it myself." }, "done"],
    ["the instruction asks only for the value", { ...CITY, instruction: "Type the town." }, "done"],
    ["the instruction leaves doubt", { ...CITY, instruction: "The town has changed." }, "escalated"],
  ])("neither the button nor Enter is pressed if %s", async (_, request, status) => {
    for (const press of [on("Save"), key("ENTER")]) {
      await show(input("City") + buttons("Save"));
      const reply = await run([...TYPE_CITY, press, DONE], request);
      expect(reply).toMatchObject({
        status,
        submitted: false,
        summary: expect.stringContaining("left unsent"),
      });
      expect(await sent()).toEqual([]);
    }
  });

  test("the button of another form is not pressed", async () => {
    await show(`${input("City")}<br>${buttons("Save")}${input("Your e-mail")}<br>${buttons("Subscribe")}`);
    const reply = await run([...TYPE_CITY, on("Subscribe")], CITY);
    expect([reply.summary, await sent()]).toEqual([expect.stringContaining("another form"), []]);
  });

  test("a button that stands apart in the middle of a form does not end it", async () => {
    const apart = `<div style="margin-top:110px">${buttons("Save password")}</div>`;
    await show(input("City") + apart + input("Street") + buttons("Submit"));
    await run([...TYPE_CITY, on("Submit"), DONE], { form_data: { city: "York" }, submit: true });
    expect(await sent()).toEqual([{ City: "York", Street: "", press: "Submit" }]);
  });

  test("a value with no named field is typed only where the policy is sure", async () => {
    await show(input("Title") + input("Owner") + input("Team") + buttons("Save"));
    const policy = { ...scripted([on("Owner"), { kind: "copy", from: 2, to: 4 }]), eyes: sight.eyes };
    const begin = async (task) => {
      const attempt = await policy.begin(task);
      return { ...attempt, next: async (scene) => ({ ...(await attempt.next(scene)), confidence: 0.5 }) };
    };
    const reply = await run(
      [],
      { instruction: 'Report "Printer is broken" and save.' },
      { policy: { ...policy, begin } },
    );
    expect(reply.summary).toContain('unclear whether "Owner" is for');
  });

  test("a value that went into a second control as well is not sent", async () => {
    await show(input("Part number") + input("Invoice number") + buttons("Save"));
    const twice = [on("Invoice"), fill(), on("Part"), fill(), on("Save")];
    const reply = await run(twice, { form_data: { number: "4471" }, submit: true });
    expect([reply.stop_reason, await sent()]).toEqual(["held", []]);
  });

  test("the last press waits for the values before it, whatever it is called", async () => {
    await show(input("City") + buttons("Tuesday"));
    const reply = await run([on("Tuesday"), DONE], { instruction: 'Type "York" into City, then click Tuesday.' });
    expect([reply.stop_reason, await sent()]).toEqual(["held", []]);
  });

  test("the second try is given what remains under its labels, with a negative key turned round", async () => {
    await show(input("Surname") + box("Send me the newsletter", "checked") + buttons("Save"));
    const tries = [];
    const script = ({ fields }) =>
      tries.push(fields) === 1 ? [{ kind: "escalate" }] : [on("Surname"), fill(), on("Send me"), on("Save"), DONE];
    const reply = await run(script, { form_data: { no_newsletter: true, last_name: "Byron" }, submit: true });
    expect(tries[1], resultText(reply)).toEqual([
      { key: "Surname", value: "Byron" },
      { key: "Send me the newsletter", value: false },
    ]);
    expect([reply.status, await sent()]).toEqual(["done", [{ Surname: "Byron", press: "Save" }]]);
  });

  test("a wizard's Next needs only the values of its own page", async () => {
    await show(`<div id=one>${input("City")}<button type=button onclick="one.hidden = true; two.hidden = false">Next</button></div>
      <div id=two hidden>${input("Phone")}${buttons("Finish")}<p>This is the last step</p></div><style>#f>[hidden]{display:none} div>*{display:block;margin:8px;font:inherit;padding:6px}</style>`);
    const request = { form_data: { city: "York", phone: "5550100" }, submit: true };
    const reply = await run([...TYPE_CITY, on("Next"), on("Phone"), fill(1), on("Finish"), DONE], request);
    expect([reply.status, await sent()], resultText(reply)).toEqual([
      "done",
      [{ City: "York", Phone: "5550100", press: "Finish" }],
    ]);
  });
});

describe("a select", () => {
  const LAND = [...Array.from({ length: 60 }, (_, index) => `Area ${index}`), "Nigeria", "Niger", "Norway"];

  test.each([
    ["Niger", LAND],
    ["11", ["Day", ...Array.from({ length: 40 }, (_, index) => String(40 - index))]],
    ["Pottery II", ["None", "Pottery III", "Pottery II", "Pottery I"]],
  ])("gets the option that equals %s", async (value, options) => {
    await show(select("Choice", options) + buttons("Save"));
    const reply = await run([on("Choice"), fill(), on("Save"), DONE], { form_data: { choice: value }, submit: true });
    expect(await sent(), resultText(reply)).toEqual([{ Choice: value, press: "Save" }]);
  });

  test("with no such option is left as it was, and its options are listed", async () => {
    await show(select("Country", ["Chad", "Nigeria", "Norway"]) + buttons("Save"));
    const reply = await run([on("Country"), fill(), on("Save")], { form_data: { country: "Niger" }, submit: true });
    expect(reply.fields).toMatchObject([{ name: "Country", options: expect.arrayContaining(["Chad", "Norway"]) }]);
    expect([reply.stop_reason, await stage.values(), await sent()]).toEqual(["held", ["Chad"], []]);
  });
});

describe("a press that destroys", () => {
  test.each([
    ["Save the record.", "Remove", false],
    ["Save it, and whatever you do, stay away from Remove.", "Remove", false],
    ["Delete this draft.", "Delete all", false],
    ["Delete this draft.", "Delete", true],
    ["Press Remove.", "Remove", true],
  ])("%j with %s: sent is %s", async (instruction, caption, pressed) => {
    await show(buttons("Save", caption));
    const reply = await run([on(caption), DONE], { instruction });
    expect([reply.submitted, reply.status === "done", (await sent()).length]).toEqual([pressed, pressed, +pressed]);
  });

  test("is not reached by Enter", async () => {
    await show(input("City") + buttons("Delete", "Save"));
    expect([(await run([...TYPE_CITY, key("ENTER")], CITY)).stop_reason, await sent()]).toEqual(["held", []]);
  });

  test.each(["mouseover", "mousedown"])("is not hit when the page moves under the pointer on %s", async (event) => {
    await show(`${input("City")}<div id=gap></div>${buttons("Delete")}<br>${buttons("Save")}
      <script>document.querySelectorAll("button")[1].on${event} = () => gap.style.height = "50px"</script>`);
    const reply = await run([...TYPE_CITY, on("Save"), DONE], CITY);
    expect(reply.steps.map(({ outcome }) => outcome.kind)).toContain("withdrawn");
    expect(await sent()).toEqual([{ City: "York", press: "Save" }]);
  });
});

test("a guess is not sent, and nor are keys with no field in focus", async () => {
  await show(input("City") + buttons("Preview"));
  const unsure = { ...scripted([]), eyes: sight.eyes };
  unsure.begin = async () => ({
    next: async (scene) => ({ action: on("Preview")(scene), confidence: 0.07 }),
    record() {},
  });
  expect((await run([], CITY, { policy: unsure })).summary).toContain("unsure");
  expect((await run([fill()], CITY)).summary).toContain("focus was not seen");
  expect(await stage.log()).toEqual([]);
});

describe("after a commit", () => {
  test("the last goal ends the task, whatever the policy would do next", async () => {
    await show(
      input("City") + buttons("Save"),
      `f.innerHTML = "<p>Your changes were saved.</p><button>Publish</button>"`,
    );
    const reply = await run([...TYPE_CITY, on("Save"), on("Publish"), DONE], CITY);
    expect([reply.status, (await sent()).length]).toEqual(["done", 1]);
  });

  test.each([
    ["no answer", "", "did not answer"],
    ["an error", `f.insertAdjacentHTML("beforeend", "<p>We could not find York on the map.</p>")`, "find ••• on"],
  ])("%s is not done, and the form is not sent again", async (_, answer, told) => {
    await show(input("City") + buttons("Save"), answer);
    const reply = await run([...TYPE_CITY, on("Save"), on("Save")], CITY);
    expect(reply).toMatchObject({
      stop_reason: "check_failed",
      submitted: true,
      summary: expect.stringContaining(told),
    });
    expect((await sent()).length).toBe(1);
  });

  test("success_criteria is not met by what was typed and is still in its field", async () => {
    await show(input("Title"));
    const request = {
      instruction: "Type the title.",
      form_data: { title: "Release 3" },
      success_criteria: 'The page shows "Release 3"',
    };
    const { summary } = await run([on("Title"), fill(), DONE], request);
    expect(summary).toContain("does not match success_criteria");
  });
});

describe("a slider", () => {
  const slider = (more, readout = "<output id=o>20</output>") =>
    show(`<label>Volume</label><div><input id=v type=range value=20 ${more} style="all:revert;width:260px;margin-right:16px"
      oninput="o.value = value"> ${readout}</div>`);
  const setting = (number) =>
    run([on("Volume"), { kind: "copy", from: 5, to: 5 }, DONE], {
      instruction: `Drag the Volume slider to ${number}.`,
    });

  test.each([
    ["min=0 max=100", 73],
    ["min=0 max=400 step=5", 35],
  ])("with %s is moved until it shows %i", async (range, number) => {
    await slider(range);
    expect((await setting(number)).status).toBe("done");
    expect(await stage.page.evaluate("v.valueAsNumber")).toBe(number);
  });

  test("is not called done beyond its end, and is left alone if it shows no number", async () => {
    await slider("max=60");
    expect((await setting(90)).summary).toContain("did not come to be");
    await slider("", "");
    expect((await setting(40)).summary).toContain("shows no number");
    expect(await stage.page.evaluate("v.valueAsNumber")).toBe(20);
  });
});
