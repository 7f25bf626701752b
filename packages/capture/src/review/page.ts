// The review page. It holds no text from a segment: its script sets those as text, never as markup.
import { createHash } from "node:crypto";
import { client } from "./client.js";

const STYLE = `
:root { color-scheme: light dark; font: 15px system-ui, sans-serif }
[hidden] { display: none !important }
body { display: grid; grid-template-columns: 19rem minmax(0, 1fr); height: 100vh; margin: 0 }
nav, main { overflow: auto; padding: 1rem }
nav { border-right: 1px solid #8884 }
h1 { font-size: 1.1rem; margin: 0 0 1rem }
ol { list-style: none; margin: 0; padding: 0 }
button, input { font: inherit; padding: .4rem .7rem }
li button { all: unset; box-sizing: border-box; cursor: pointer; overflow-wrap: anywhere; padding: .4rem; width: 100% }
li button:focus-visible { outline: 2px solid #37d }
li[aria-current=true] { background: #37d3; border-radius: 4px }
small, #about { display: block; opacity: .7 }
form { align-items: center; display: flex; gap: .5rem }
input { flex: 1; min-width: 0 }
#player { align-items: start; display: grid; gap: 1rem; grid-template-columns: minmax(0, 1fr) 15rem }
#steps { margin-top: .5rem; max-height: 70vh; overflow: auto }
#screen { position: relative }
#frame { display: block; outline: 1px solid #8886; width: 100% }
#pointer { border: 3px solid #e33; border-radius: 50%; padding: 10px; position: absolute; translate: -50% -50% }`;

const SCRIPT = `(${client})();`;

const hashOf = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

export const PAGE_POLICY = [
  "default-src 'none'",
  `script-src ${hashOf(SCRIPT)}`,
  `style-src ${hashOf(STYLE)}`,
  "img-src 'self'",
  "connect-src 'self'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

export const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Review recordings</title>
<style>${STYLE}</style>
<nav>
  <h1>Recordings</h1>
  <ol id="segments"></ol>
  <button id="more" hidden>Show more</button>
</nav>
<main>
  <section id="segment" hidden>
    <form id="label">
      <label for="instruction">Instruction</label>
      <input id="instruction" autocomplete="off" spellcheck="false">
      <button>Save</button>
      <button id="drop" type="button">Drop</button>
    </form>
    <p id="about"></p>
    <div id="player">
      <div id="screen"><img id="frame" alt="The screen before this step"><div id="pointer" hidden></div></div>
      <div><button id="play">Play</button><ol id="steps"></ol></div>
    </div>
  </section>
  <p id="message" role="status"></p>
</main>
<script>${SCRIPT}</script>
</html>`;
