// Names an icon that a goal asks for and the network is unsure of, if no other on the screen comes close to being it.
import { splitWords } from "@gui-agent/actions";
import { isLine, type Region } from "../scene.js";
import type { Goal } from "../text/types.js";
import type { IconNamer } from "./icons.js";

/** A concept by its place in the network's output. `caption` is the goal's target, unless the goal speaks of an icon. */
export type SoughtIcon = { concept: number; name: string; caption?: string };

/** With less than `least`, an icon is never taken. Under `enough`, it has to be `lead` times as likely as any other. */
const SHARE = { least: 0.05, enough: 0.3, lead: 4 };
/** The same drawing in another row gets nearly the same share. */
const TWIN = 0.6;

const spaced = (text: string): string =>
  ` ${splitWords(text.toLowerCase())
    .map((word) => word.text)
    .join(" ")} `;

/** An icon that destroys has to be known for sure. */
export function soughtIcons(goals: Goal[], { concepts }: IconNamer): SoughtIcon[] {
  return goals.flatMap(({ verb, target, phrase }) => {
    const words = verb === "click" ? spaced((target ?? phrase).text) : "";
    const caption = /icon|symbol/i.test(phrase.text) ? undefined : target?.text.toLowerCase();
    return concepts.flatMap(({ name, otherNames }, concept) =>
      name !== "trash" && [name, ...otherNames].some((one) => words.includes(spaced(one)))
        ? [{ concept, name, caption }]
        : [],
    );
  });
}

export function withFaintIcons(
  parts: Region[],
  sought: SoughtIcon[],
  sharesOf: (part: Region) => Float32Array | undefined,
): Region[] {
  const names = new Map<Region, string>();
  for (const { concept, name, caption } of sought) {
    if (parts.some(({ kind, text }) => isLine(kind) && text.toLowerCase() === caption)) continue;
    const share = (part: Region) => sharesOf(part)?.[concept] ?? 0;
    const best = Math.max(0, ...parts.map(share));
    const likeliest = parts.filter((part) => share(part) >= Math.max(SHARE.least, TWIN * best));
    const next = Math.max(0, ...parts.filter((part) => !likeliest.includes(part)).map(share));
    if (best >= SHARE.enough || best >= SHARE.lead * next) for (const part of likeliest) names.set(part, name);
  }
  return parts.map((part) => (names.has(part) ? { ...part, text: names.get(part) as string, named: true } : part));
}
