// How the screen has answered a press.
import { overlap } from "@gui-agent/actions";
import { alike, labelsOf, newText, skeleton, takesValue, wordsOf } from "@gui-agent/form";
import { isLine, type Region, type Scene, stateScore, type TextModel, writtenText } from "@gui-agent/model";

/** A press, and the scene just before it. */
export type Pressed = { scene: Scene; target?: Region };

export type Answer = {
  state: "none" | "busy" | "answered";
  /** The text that came up, with errors and news of success first. */
  lines: string[];
  /** Whether the press was refused. A control may say so by its colour alone. */
  refused: boolean;
  success: boolean;
  /** A dialog or a page that waits for a yes or a no. */
  question?: { lines: string[]; buttons: Region[] };
};

const [SURE, CERTAIN] = [0.7, 0.97];
const FEW_LINES = 4;
/** Of a new page, the text model reads only so many lines. Messages come near the top. */
const MOST_LINES = 30;
/** Without a question mark, more than this is no dialog. */
const DIALOG = { buttons: 3, lines: 4 };

const isRed = (region: Region): boolean => stateScore(region, "error") >= SURE;

/** Goes by what scrolling leaves alone. */
const sameControl = (a: Region, b: Region): boolean =>
  Math.abs(a.box.x - b.box.x) < 12 && Math.abs(a.box.w - b.box.w) < 24;

async function questionIn(
  fresh: Region[],
  lines: string[],
  overlaid: boolean,
  text: TextModel,
): Promise<Answer["question"]> {
  const buttons = fresh.filter(({ kind }) => kind === "button" || kind === "link");
  const asks = lines.some((line) => /\?( |$)/.test(line));
  if (buttons.length === 0 || !(asks || overlaid)) return undefined;
  const roles = await text.roles(buttons.map((button) => button.text));
  const yes = roles.some(({ commit, destroy }, index) => commit + destroy > 0.5 && buttons[index].kind === "button");
  const no = roles.some(({ cancel }) => cancel > 0.5);
  return yes && (asks ? no || overlaid : no && buttons.length <= DIALOG.buttons && lines.length <= DIALOG.lines)
    ? { lines, buttons }
    : undefined;
}

/** The errors that a screen shows by both their colour and their words, whatever raised them. */
export async function errorsOn({ regions }: Scene, text: TextModel): Promise<string[]> {
  const red = regions.filter((region) => isLine(region.kind) && isRed(region)).map((region) => region.text);
  const traits = await text.traits(red);
  return red.filter((_, index) => traits[index].error > 0.5);
}

export async function answerTo({ scene: before, target }: Pressed, scene: Scene, text: TextModel): Promise<Answer> {
  const appeared = newText(before.regions, scene.regions);
  // A spinner may have taken the place of the button's own text.
  const gone = newText(scene.regions, before.regions).filter(({ box }) => !target || overlap(box, target.box) === 0);
  const overlaid = gone.length < before.regions.length / 2;
  // A browser's status bar passes for a field with no label.
  const isValue = (region: Region) => takesValue(region) && region.box.y + region.box.h < scene.height - 4;
  const said = appeared.filter((region) => !isValue(region) && wordsOf(region.text).length > 0).slice(0, MOST_LINES);
  const traits = await text.traits(said.map((region) => region.text));
  const news = said.filter((_, index) => traits[index].success > 0.5);
  // Among the many lines of a new page, some hint or heading will sound like an error, or be red.
  const few = said.length <= FEW_LINES;
  const errors = said.filter((region, index) => {
    const { error, success } = traits[index];
    if (isRed(region) && isLine(region.kind))
      return success < 0.5 && (error > 0.2 || (overlaid && region.kind === "text"));
    return few ? error > SURE : region.kind === "text" && news.length === 0 && error > CERTAIN;
  });
  const wasRed = before.regions.filter((region) => takesValue(region) && isRed(region));
  const reddened =
    news.length === 0 &&
    scene.regions.some(
      (region) => takesValue(region) && isRed(region) && !wasRed.some((old) => sameControl(old, region)),
    );
  // What a dialog leaves in sight of a line behind it is not what the dialog says.
  const isRemnant = ({ box, text: part }: Region) =>
    before.regions.some((old) => old.box.w > box.w && overlap(old.box, box) > 0 && old.text.startsWith(part));
  const lines = said.filter((one) => one.kind === "text" && !(overlaid && isRemnant(one))).map((region) => region.text);
  // A dialog's OK or Cancel may stand on the page as well.
  const fresh = scene.regions.filter(
    (one) =>
      !before.regions.some(
        (old) => overlap(old.box, one.box) > 0 && alike(skeleton(writtenText(old)), skeleton(writtenText(one)), 4),
      ),
  );
  const another = !overlaid && fresh.filter((region) => takesValue(region) && labelsOf(region, scene).name).length > 1;
  const busy = said.some(
    (region, index) => traits[index].busy > SURE && (few || takesValue(region)) && region.kind !== "link",
  );
  return {
    state: busy ? "busy" : appeared.length + gone.length > 0 || reddened ? "answered" : "none",
    lines: [...new Set([...[...errors, ...news].map((region) => region.text), ...lines])],
    refused: errors.length > 0 || reddened,
    success: news.length > 0,
    question:
      news.length > 0 || another || lines.length === 0 ? undefined : await questionIn(fresh, lines, overlaid, text),
  };
}
