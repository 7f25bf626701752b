// The characters that the reader knows. Class 0 is CTC's blank, and the list is append-only: readers index it by position.

export const UNKNOWN = "□";
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join("");
/** Every reader knows these. */
const COMMON = [..."\0", ...ASCII, ..."£€©×›•àáâãäåæçèéêëìíîïñòóôõöøùúûüýßÀÁÄÅÇÉÑÓÖØÜ", UNKNOWN];
const SMALL = "āăąćċčďđēėęěğġģħīįıķĺļľłńņňőœŕřśşšșţťțūůűųŵŷÿźżžðþ";
/** The rest of the Latin letters of Europe's languages. */
const FURTHER = [...SMALL, ...SMALL.toUpperCase().replace("I", "İ"), ..."ÂÃÆÈÊËÌÍÎÏÒÔÕÙÚÛÝ"];
export const ALPHABET = [...COMMON, ...FURTHER];
const CLASS_OF = new Map(ALPHABET.map((char, index) => [char, index]));
const COMMON_CHARACTERS = new Set(COMMON);
const LOOKALIKES: Record<string, string> = { "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "…": "..." };

function speltWith(known: { has(char: string): boolean }, text: string): string {
  return text
    .normalize()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[^ -~]/gu, (char) => {
      const base = char.normalize("NFD")[0];
      return known.has(char) ? char : (LOOKALIKES[char] ?? (ASCII.includes(base) ? base : UNKNOWN));
    });
}

/**
 * What is left of `text` whichever reader has read it, and so the form in which to compare it: rarer accents are
 * dropped, and other letters become boxes.
 */
export const asRead = (text: string): string => speltWith(COMMON_CHARACTERS, text);

export const lettersOf = (text: string): number[] =>
  [...speltWith(CLASS_OF, text)].map((char) => CLASS_OF.get(char) ?? 0);
