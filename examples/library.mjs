// Fills in contact.html with the library, in a private browser. Run it with: node examples/library.mjs
import assert from "node:assert/strict";
import { executeLowLevelTask } from "gui-agent";

const reply = await executeLowLevelTask(
  {
    instruction: "Fill in the contact form and send it.",
    form_data: { name: "Grace Hopper", email: "grace@example.com", message: "Do you ship to Norway?" },
    success_criteria: 'The page says "Thank you, Grace Hopper"',
  },
  { url: new URL("contact.html", import.meta.url).href, onStep: ({ action }) => console.log(action) },
);

console.log(reply.summary);
assert.equal(reply.status, "done");
assert.equal(reply.verified.met, true);
