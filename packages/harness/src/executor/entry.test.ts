// Values entered into each kind of control, in a real browser.
import { asOpened } from "@gui-agent/form";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DONE, fill } from "../../test/script.js";
import { openStage, row, type Stage } from "../../test/stage.js";
import { orderShown } from "./segments.js";

const date = (shown, more = "") => `<input type=date data-shown="${shown}" ${more}>`;
const time = (shown, more = "") => `<input type=time data-shown="${shown}" ${more}>`;

/** For each locale: a control, a value, and what the control then holds. */
const CASES = {
  "en-US": [
    ["<input value=old@example.com>", "Zoë Müller-Ångström 東京 €5 @#\\", "Zoë Müller-Ångström 東京 €5 @#\\"],
    ["<input value=old>", "", ""],
    ["<input>", "a\nb\tc\r\n", "a b c"],
    ["<input>", 4.5, "4.5"],
    ["<textarea>old</textarea>", "a\r\n\nb", "a\n\nb"],
    [date("mm/dd/yyyy"), "2024-03-07", "2024-03-07"],
    [date("12/31/2020", "value=2020-12-31"), "02/28/2024", "2024-02-28"],
    [date("rnm/dd/yyy"), "7 March 2024", "2024-03-07"],
    [date("12/31/2020", "value=2020-12-31"), "", ""],
    ["<input data-kind=date>", "next Tuesday", "next Tuesday"],
    [time("--:-- --"), "4:05 PM", "16:05"],
    [time("--:--"), "23:59", "23:59"],
    [time("11:00 PM", "value=23:00"), "12:30 AM", "00:30"],
    [time("--:--:-- --", "step=1"), "12:05:09", "12:05:09"],
    ['<input type=datetime-local data-shown="mm/dd/yyyy, --:-- --">', "2024-03-07T21:15", "2024-03-07T21:15"],
  ],
  "de-DE": [
    [date("tt.mm.jjjj"), "2024-03-07", "2024-03-07"],
    [date("01.02.2020", "value=2020-02-01"), "2024-03-07", "2024-03-07"],
    [time("--:--"), "9:45 PM", "21:45"],
  ],
  "sv-SE": [
    [date("åååå-mm-dd"), "2024-03-07", "2024-03-07"],
    [date("åååå-mm-dd", "max=2030-01-01"), "2024-03-07", "2024-03-07"],
  ],
};

describe.each(Object.keys(CASES))("in %s", (locale) => {
  let stage: Stage;
  beforeAll(async () => {
    stage = await openStage({ locale });
  });
  afterAll(() => stage.close());

  test.each(CASES[locale])("%s takes %j", async (html, value, held) => {
    await stage.show(`<form>${html}<button>Send</button></form>`);
    // This far in, the click lands on a later segment of a date.
    expect((await stage.run([row(0, 60), fill(), DONE], { form_data: { value } })).status).toBe("done");
    await expect.poll(stage.values).toEqual([held]);
    expect(await stage.log()).not.toContain("submit");
  });

  if (locale !== "en-US") return;

  test("a scripted select that takes no typing has its option clicked", async () => {
    await stage.show(`<form><p data-kind=select id=s onclick="list.hidden = false">Choose</p>
      <div id=list hidden onclick="s.textContent = event.target.textContent; this.remove()">
      <p>Nigeria</p><p>Niger</p><p>Norway</p></div></form><style>[hidden]{display:none!important}</style>`);
    expect((await stage.run([row(0), fill(), DONE], { form_data: { country: "Niger" } })).status).toBe("done");
    expect([await stage.page.textContent("#s"), await stage.log()]).toEqual([
      "Niger",
      expect.not.arrayContaining(["keydown"]),
    ]);
  });

  test("a combo box that passes for a text field is known by the list that covers it", () => {
    const field = { kind: "field", text: "", box: { x: 0, y: 40, w: 200, h: 20 } };
    const list = (top) =>
      ["Low", "Normal", "High"].map((text, at) => ({
        kind: "option",
        text,
        box: { x: 4, y: top + at * 20, w: 60, h: 16 },
      }));
    expect([asOpened(field, list(22)).kind, asOpened(field, list(62)).kind]).toEqual(["select", "field"]);
    expect(asOpened({ ...field, text: "Normal" }, list(62)).kind).toBe("select");
  });

  test("a spin box that passes for a select has its number replaced, and no Enter", async () => {
    await stage.show("<form><input type=number value=12 data-kind=select><button>Send</button></form>");
    expect((await stage.run([row(0), fill(), DONE], { form_data: { count: 40 } })).status).toBe("done");
    expect([await stage.values(), await stage.log()]).toEqual([["40"], expect.not.arrayContaining(["submit"])]);
  });

  test("a field that loses fast keys while it reformats is typed into again, slowly", async () => {
    await stage.show(`<input id=f><script>
      let last = 0;
      f.onkeydown = (event) => {
        if (!/^\\d$/.test(event.key)) return;
        if (event.timeStamp - last < 20) event.preventDefault();
        else last = event.timeStamp;
      };
      f.oninput = () => f.value = f.value.replace(/\\D/g, "").replace(/^(\\d{3})(\\d{3})(\\d+)/, "($1) $2-$3");
    </script>`);
    await stage.run([row(0), fill(), DONE], { form_data: { phone: "5550100123" } });
    expect(await stage.values()).toEqual(["(555) 010-0123"]);
  });
});

test.each([
  ["mm/dd/yyyy", "mdy"],
  ["mm / dd / yyyy", "mdy"],
  ["03/dd/yyyy", "mdy"],
  ["03/07/2024", "mdy"],
  ["", "mdy"],
  ["dd.mm.yyyy", "dmy"],
  ["cld/mm/vyyy", "dmy"],
  ["jj/mm/aaaa", "dmy"],
  ["25/12/2024", "dmy"],
  ["yyyy-mm-dd", "ymd"],
  ["2024/03/07", "ymd"],
])("%j is in the order %s", (shown, order) => {
  expect(orderShown(shown)).toBe(order);
});
