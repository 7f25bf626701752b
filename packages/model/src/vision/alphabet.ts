// The characters that the reader knows. Class 0 is CTC's blank.

export const UNKNOWN = "□";
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join("");
export const ALPHABET = [..."\0", ...ASCII, ..."£€©×›•àáâãäåæçèéêëìíîïñòóôõöøùúûüýßÀÁÄÅÇÉÑÓÖØÜ", UNKNOWN];
const CLASS_OF = new Map(ALPHABET.map((char, index) => [char, index]));
const LOOKALIKES: Record<string, string> = { "’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "…": "..." };

/** `text` as a faultless reader would give it: other accents are dropped, and other scripts become boxes. */
export function asRead(text: string): string {
  return text
    .normalize()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[^ -~]/gu, (char) => {
      const base = char.normalize("NFD")[0];
      return CLASS_OF.has(char) ? char : (LOOKALIKES[char] ?? (ASCII.includes(base) ? base : UNKNOWN));
    });
}

export const lettersOf = (text: string): number[] => [...asRead(text)].map((char) => CLASS_OF.get(char) ?? 0);
