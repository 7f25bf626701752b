// Recordings written out by hand: events in the order that a person makes them, and screens given as their scenes.
import { KINDS, STATES } from "@gui-agent/model";

const SIZE = { width: 640, height: 480 };

export function region(kind, [x, y, w, h], text = "", ...states) {
  const scores = [
    ...KINDS.map((other) => Number(other === kind)),
    ...STATES.map((state) => Number(states.includes(state))),
  ];
  return { kind, box: { x, y, w, h }, text, scores, background: [255, 255, 255], ink: [0, 0, 0] };
}

/** Each call comes 20 ms after the last. A frame's pixels all hold the number of its screen, which is how `eyes` know it. */
export class Script {
  t = 0;
  events = [];
  screens = [];

  eyes = { see: async ({ data }) => ({ ...SIZE, regions: this.screens[data[0]]?.regions ?? [] }) };

  pause(ms) {
    this.t += ms;
    return this;
  }

  event(event) {
    this.events.push({ t: this.pause(20).t, ...event });
    return this;
  }

  show(...regions) {
    this.screens.push({ t: this.pause(20).t, regions });
    return this;
  }

  drag([x, y], [toX, toY], { button = "left", modifiers = [] } = {}) {
    return this.event({ type: "down", button, modifiers, x, y }).event({
      type: "up",
      button,
      modifiers,
      x: toX,
      y: toY,
    });
  }

  click(x, y, how = {}) {
    return this.drag([x, y], [x, y], how);
  }

  type(text) {
    for (const letter of text) this.event({ type: "text", text: letter });
    return this;
  }

  /** Such as "CTRL+a". */
  press(...chords) {
    for (const chord of chords)
      this.event({ type: "key", key: chord.split("+").at(-1), modifiers: chord.split("+").slice(0, -1) });
    return this;
  }

  wheel(dy, dx = 0) {
    return this.event({ type: "wheel", x: 9, y: 9, dx, dy });
  }

  focus(field, label, box, role = "entry") {
    return this.event({ type: "focus", field, label, role, box });
  }

  recording(changes = {}) {
    const { events, screens, t } = this;
    async function* frames() {
      const frame = { ...SIZE, data: new Uint8Array(SIZE.width * SIZE.height * 4) };
      for (const [index, screen] of screens.entries()) {
        frame.data.fill(index);
        yield { t: screen.t, frame };
      }
    }
    return { id: "r", startedAt: 1, durationMs: t, end: "marker", app: "form", ...SIZE, events, frames, ...changes };
  }
}
