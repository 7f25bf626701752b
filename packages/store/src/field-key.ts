// The key that a recording's field is stored under, which is made from its label.

const KEY_WORDS = 6;
const KEY_LENGTH = 48;

/** "E-mail address (required) *" becomes `e_mail_address`. */
export function keyFrom(label: string): string {
  const bare = label.replace(/\((optional|required)\)|['’]/gi, "").toLowerCase();
  const words = bare.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return [...words.slice(0, KEY_WORDS).join("_")].slice(0, KEY_LENGTH).join("");
}
