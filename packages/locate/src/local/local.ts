// The local provider: the shipped finder and reader, and reasoning over what they saw.
import { type Box, centre, contains, createView, type Frame } from "@gui-agent/actions";
import { frameToView } from "@gui-agent/desktop";
import * as model from "@gui-agent/model";
import { type Answer, type Element, middleOf, type TextMatch } from "../answer.js";
import { alike, wordsOf } from "./spelling.js";
import { spanBox, spansOf } from "./text-matches.js";

export async function openLocal() {
  const { files } = model.readCheckpoint(model.SHIPPED, model.FEATURES);
  const [finder, reader] = await Promise.all([files.finder, files.reader].map((file) => model.openSession(file, 1)));
  const eyes = model.createEyes(finder, reader, true, (width, height, regions) => ({ width, height, regions }));

  async function look(frame: Frame) {
    const view = createView({ x: 0, y: 0, w: frame.width, h: frame.height }, model.textScale(frame));
    const pixels = await frameToView(frame, view);
    const { regions } = await eyes.see(pixels);
    const out = ({ x, y, w, h }: Box): Box => {
      const [a, b, c, d] = [x, y, w, h].map((n) => Math.max(0, Math.round(n * view.scale)));
      return { x: a, y: b, w: c, h: d };
    };
    return { pixels, regions, out };
  }

  async function elements(frame: Frame): Promise<Element[]> {
    const { pixels, regions, out } = await look(frame);
    return model.assembleScene(pixels.width, pixels.height, regions).regions.map((region, _, all) => {
      const near = (line: model.Region) =>
        Math.abs(line.box.x - region.box.x) + 3 * Math.abs(line.box.y - region.box.y);
      const lines = all.filter((one) => model.isLine(one.kind) && !contains(region.box, centre(one.box)));
      const bare = model.isLine(region.kind) || region.kind === "button";
      const label = bare ? "" : (lines.sort((a, b) => near(a) - near(b))[0]?.text ?? "");
      const states = model.STATES.filter((state) => model.stateScore(region, state) > 0.5);
      return { kind: region.kind, box: out(region.box), text: region.text, label, states };
    });
  }

  return {
    elements,
    async findText(frame: Frame, text: string): Promise<TextMatch[]> {
      const { pixels, regions, out } = await look(frame);
      return regions.flatMap((line) =>
        spansOf(line.text, text).map(([from, to]) => {
          const box = out(spanBox(pixels, line, from, to));
          return { text: line.text.slice(from, to), line: line.text, box, click_point: middleOf(box) };
        }),
      );
    },
    async locate(frame: Frame, query: string): Promise<Answer> {
      const name = wordsOf(query.replace(/^the |\b(button|field|link|checkbox)$/gi, "")).join("");
      const all = await elements(frame);
      const labels = new Set(all.map(({ label }) => label));
      const candidates = all
        .filter(({ kind, text }) => kind !== "text" || !labels.has(text))
        .map(({ box, text, label }) => {
          const confidence = Math.max(...[text, label].map((one) => alike(wordsOf(one).join(""), name)));
          return { click_point: middleOf(box), box, confidence };
        })
        .filter(({ confidence }) => confidence > 0.8);
      if (candidates.length > 1) return { status: "ambiguous", provider: "local", candidates };
      return candidates[0]
        ? { status: "found", provider: "local", ...candidates[0] }
        : { status: "not_found", provider: "local" };
    },
    close: async () => void (await Promise.all([finder.close(), reader.close()])),
  };
}
