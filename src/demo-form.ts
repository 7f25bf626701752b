// An ordinary registration form on a local server, which keeps what it is sent.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";

export const DEMO_REQUEST = {
  instruction: "Fill in the registration form, accept the terms and submit it.",
  form_data: { email: "ada@example.com", surname: "Lovelace", firstName: "Ada", country: "Portugal" },
};

const EXPECTED = {
  first: "Ada",
  last: "Lovelace",
  email: "ada@example.com",
  company: "",
  country: "Portugal",
  terms: "on",
};

const page = (body: string): string => `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Workshop registration</title>
<style>
  body { margin: 0; background: #f3f4f6; color: #1f2937; font: 16px "Liberation Sans", "DejaVu Sans", sans-serif }
  main { width: 440px; margin: 40px auto; padding: 16px 32px 32px; background: white; border-radius: 8px }
  label { display: block; margin: 16px 0 6px }
  input:not([type=checkbox]), select { box-sizing: border-box; width: 100%; padding: 9px; font: inherit;
    background: white; border: 1px solid #9ca3af; border-radius: 4px }
  button { margin-top: 16px; padding: 10px 24px; font: inherit; color: white; background: #2563eb; border: 0; border-radius: 4px }
</style>
<main>${body}</main></html>`;

const FORM = page(`<h1>Workshop registration</h1>
<form method="post" autocomplete="off">
  <label for="first">First name</label><input id="first" name="first" required>
  <label for="last">Last name</label><input id="last" name="last" required>
  <label for="email">Email address</label><input id="email" name="email" type="email" required>
  <label for="company">Company (optional)</label><input id="company" name="company">
  <label for="country">Country</label>
  <select id="country" name="country" required>
    <option value="">Choose a country<option>Canada<option>Japan<option>Poland<option>Portugal<option>Spain
  </select>
  <label><input type="checkbox" name="terms" required> I agree to the terms and conditions</label>
  <button>Register</button>
</form>`);

const THANKS = page("<h1>Thank you</h1><p>Your registration has been received.</p>");

export type DemoForm = {
  url: string;
  /** What has come since the last verdict. Right is one submission, with the values of the request. */
  verdict(): { submissions: number; passed: boolean };
  close(): void;
};

export async function serveDemoForm(): Promise<DemoForm> {
  const received: unknown[] = [];
  const server = createServer(async (request, response) => {
    const posted = request.method === "POST";
    if (posted) received.push(Object.fromEntries(new URLSearchParams(await text(request))));
    response.setHeader("content-type", "text/html").end(posted ? THANKS : FORM);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    verdict() {
      const all = received.splice(0);
      return { submissions: all.length, passed: isDeepStrictEqual(all, [EXPECTED]) };
    },
    close: () => void server.close(),
  };
}
