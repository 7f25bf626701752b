// Tells a file input, which is drawn as a button, from the buttons that send a form.
import { type Box, gapAcross, inRow, union } from "@gui-agent/actions";
import { isEntry, KINDS, type Region, type Scene, STATES } from "@gui-agent/model";
import { labelLines } from "./labels.js";
import { fold } from "./matching.js";

/** It takes a value as a field does, so it has a field's kind. Its box takes in the file's name beside its `button`. */
export type FileInput = Region & { button: Box };

const THING = "files?|photos?|pictures?|images?|documents?|attachments?|fichiers?|archivos?|arquivos?|ficheiros?|plik";
const CHOOSING = new RegExp(
  `^\\W*((browse|attach|parcourir|durchsuchen|examinar|sfoglia|bladeren|click to upload)\\W*$|` +
    `(choose|select|browse|attach|add|pick|choisir|seleccionar|elegir|escolher|scegli|wybierz) (\\w+ )?(${THING})\\b|` +
    "(datei|bestand)(en)? (auswahlen|kiezen))",
);
/** A button that says so may as well send the form. */
const UPLOADING = /^\W*upload\b/;
/** In view pixels, between the button and the file's name. */
const GAP = 24;
const SCORES = [...KINDS, ...STATES].map((name) => Number(name === "field" || name === "placeholder"));

/** The finder may take a file input for a text field, with its button's caption as the text. */
export const offersFiles = (region: Region): boolean => !isFileInput(region) && CHOOSING.test(fold(region.text));

export const isFileInput = (region: Region): region is FileInput => "button" in region;

/** An absolute or a relative path, or a bare name with an extension. */
export const isPath = (value: string): boolean =>
  /^(\.{0,2}\/|[A-Z]:[\\/])\S/i.test(value) || /^[^@:\n]*\p{L}[^@:\n]*\.[a-z][a-z\d]{1,4}$/iu.test(value.slice(-300));

export function fileInputsIn(scene: Scene): FileInput[] {
  const { regions } = scene;
  const buttons = regions.filter(({ kind }) => kind === "button");
  const choosing = buttons.filter(({ text }) => CHOOSING.test(fold(text)));
  const uploading = choosing.length > 0 ? [] : buttons.filter(({ text }) => UPLOADING.test(fold(text)));
  return [...choosing, ...uploading].flatMap((button): FileInput[] => {
    const beside = regions.filter(({ box }) => inRow(box, button.box) && gapAcross(box, button.box) < GAP);
    // A desktop program has the path in a text box before the button, where it can be typed.
    if (beside.some(({ kind, box }) => isEntry(kind) && box.x + box.w < button.box.x + GAP)) return [];
    const name = beside.find(({ kind, box }) => kind === "text" && box.x > button.box.x);
    const box = name ? union(button.box, name.box) : button.box;
    const input = { ...button, kind: "field" as const, scores: SCORES, box, button: button.box };
    // A form's own button has no label, and no field comes after it.
    const followed = regions.some(
      (other) => (isEntry(other.kind) || other.kind === "button") && other.box.y > box.y + box.h,
    );
    return choosing.includes(button) || (followed && labelLines(input, scene).length > 0) ? [input] : [];
  });
}
