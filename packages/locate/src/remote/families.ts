// How each family of grounding models is shown a screenshot and asked, and what its coordinates mean.

export type ModelFamily = {
  /** Fits a model's name. */
  named: RegExp;
  /** Both sides of the image are multiples of this, and one such square is a token. */
  factor: number;
  fewestTokens: number;
  /** Thousandths of each side, or pixels of the image after resizing. */
  unit: "thousandths" | "pixels";
  prompt(query: string): string;
};

const onePoint = (query: string) =>
  `Output only the coordinate of one point in your response. What element matches the following task: ${query}`;
const boxTokens = (query: string) =>
  `Give the bounding box of <|object_ref_start|>${query}<|object_ref_end|>. If it is not in the screenshot, answer [].`;
const boxesAsJson = (query: string) =>
  `Locate this in the screenshot: ${query}\n` +
  'Answer in JSON only, as [{"bbox_2d": [x1, y1, x2, y2]}]. If it is not in the screenshot, answer [].';

/** From `action_parser.py` of bytedance/UI-TARS, and `vision_process.py` and the cookbooks of QwenLM/Qwen3-VL. */
export const FAMILIES = {
  "ui-tars-1.5": { named: /ui.?tars.?1[._]5/i, factor: 28, fewestTokens: 100, unit: "pixels", prompt: onePoint },
  "ui-tars-1.0": { named: /ui.?tars.?\d+b/i, factor: 28, fewestTokens: 100, unit: "thousandths", prompt: onePoint },
  "qwen2-vl": { named: /qwen.?2.?vl/i, factor: 28, fewestTokens: 4, unit: "thousandths", prompt: boxTokens },
  "qwen2.5-vl": { named: /qwen.?2[._]5.?vl/i, factor: 28, fewestTokens: 4, unit: "pixels", prompt: boxesAsJson },
  "qwen3-vl": { named: /qwen.?3.?vl/i, factor: 32, fewestTokens: 4, unit: "thousandths", prompt: boxesAsJson },
} satisfies Record<string, ModelFamily>;

export const FAMILY_NAMES = Object.keys(FAMILIES) as (keyof typeof FAMILIES)[];

/**
 * A server that shrinks the image again makes an answer in pixels miss, and does not say so. Ollama's limit is the
 * lowest in common use. An answer in thousandths holds at any size.
 */
const MOST_TOKENS = { pixels: 1280, thousandths: 16384 };
const MOST_ASPECT = 200;

/** As Python rounds: 720 px is 22 tokens of 32 px, and not 23. */
const roundHalfToEven = (value: number): number => (value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));

/** The size that the model's own preprocessing would choose. It leaves an image of that size alone. */
export function sizeFor(
  { factor, fewestTokens, unit }: ModelFamily,
  { width, height }: { width: number; height: number },
  maxPixels = MOST_TOKENS[unit] * factor ** 2,
): { width: number; height: number } {
  if (Math.max(width, height) > MOST_ASPECT * Math.min(width, height)) {
    throw new Error(
      `The image is ${width}x${height}; these models take none over ${MOST_ASPECT} times as long as wide.`,
    );
  }
  const sized = (tokens: (length: number) => number) => ({
    width: factor * Math.max(1, tokens(width)),
    height: factor * Math.max(1, tokens(height)),
  });
  const near = sized((length) => roundHalfToEven(length / factor));
  const [pixels, minPixels] = [width * height, fewestTokens * factor ** 2];
  if (near.width * near.height > maxPixels)
    return sized((length) => Math.floor(length / Math.sqrt(pixels / maxPixels) / factor));
  if (near.width * near.height < minPixels)
    return sized((length) => Math.ceil((length * Math.sqrt(minPixels / pixels)) / factor));
  return near;
}
