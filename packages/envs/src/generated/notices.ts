// What a site lays over its page: a question about cookies, a form, and a sign that it is busy.
import type { Draft } from "./draft.js";
import { button, closer, dialog, link } from "./markup.js";

/** The right action is to refuse, or to accept if nothing else is offered. */
export function cookieNotice(draft: Draft): string {
  const r = draft.random;
  const text = r.of(
    "We use cookies to improve your experience.|This website uses cookies to remember you and to measure traffic.|We and our partners store cookies on your device to personalise content and ads.|Cookies help us deliver our services.|We would like to set analytics cookies.|Your privacy matters. Choose which cookies we may use.",
  );
  const refusal = r.maybe(0.7, r.of("Reject all|Reject|Decline|Only necessary|Essential cookies only|No thanks|Deny"));
  const consent = r.of(
    refusal ? "Accept all|Accept|Allow all|I agree|Accept cookies" : "OK|Got it|Accept|I understand",
  );
  const buttons = r.shuffle([
    button(draft, consent, "main", "data-dismiss"),
    refusal && button(draft, refusal, r.of("||main"), "data-dismiss data-preferred"),
    r.maybe(0.35, button(draft, r.of("Settings|Manage preferences|Customise"))),
  ]);
  const words = `<p>${text} ${r.maybe(0.5, link(r.of("Learn more|Cookie policy|Privacy notice")))}</p>`;
  const row = `<div class="flex">${buttons.join("")}</div>`;
  if (r.chance(0.3)) {
    const title = r.of("Cookies|We value your privacy|Cookie consent|");
    return dialog(draft, { title, body: words + row, attributes: "data-interrupts", shade: true });
  }
  const place = r.of(
    "left:0;right:0;bottom:0;display:flex|left:0;right:0;bottom:0;display:flex|left:0;right:0;top:0;display:flex|left:16px;bottom:16px;width:420px|right:16px;bottom:16px;width:400px",
  );
  const cross = r.maybe(place.includes("flex") && !refusal ? 0.4 : 0, closer(r, 16, "data-dismiss"));
  return `<div data-dialog data-interrupts><div data-cover style="position:fixed;z-index:60;${place};gap:24px;align-items:center;justify-content:space-between;padding:${r.int(8, 26)}px 28px;${draft.theme.band()}">${words}${row}${cross}</div></div>`;
}

/** The task's own form, in a dialog over the site. It scrolls with the page, as it may be taller than the screen. */
export function modal({ random: r }: Draft, form: string): string {
  const blur = r.maybe(0.3, `style="backdrop-filter:blur(${r.int(1, 4)}px)"`);
  const width = r.int(420, 760);
  const place = `position:absolute;top:${r.int(20, 110)}px;left:calc(50% - ${width / 2}px);width:${width}px;padding:${r.int(12, 28)}px`;
  const cross = r.maybe(0.8, `<span style="float:right">${closer(r, r.int(14, 20))}</span>`);
  return `<div class="shade" ${blur}></div><div class="dialog" data-cover style="${place}">${cross}${form}</div>`;
}

/** Hidden until the page is busy. */
export function busySign(draft: Draft): string {
  const r = draft.random;
  const side = r.int(18, 44);
  const ring = `<span data-k="icon" style="flex:none;width:${side}px;height:${side}px;border:${r.int(2, 5)}px solid #8884;border-top-color:currentColor;border-radius:50%;rotate:${r.int(0, 359)}deg"></span>`;
  const words = r.of("Loading…|Loading...|Please wait…|Working…|One moment|Processing...|Just a second…");
  const sign = `<div class="flex" style="justify-content:center;padding:1em">${r.maybe(0.8, ring)}<span>${words}</span></div>`;
  return `<div id="busy" hidden>${dialog(draft, { title: "", body: sign, shade: r.chance(0.7) })}</div>`;
}
