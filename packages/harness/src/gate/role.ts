// What pressing a caption does, by the text model.
import type { CaptionRole, TextModel } from "@gui-agent/model";

export type Role = keyof CaptionRole;

/** Doubt goes to the side of caution: a caption need not be likely to destroy, and must plainly go on or search. */
const ROLE = { destroy: 0.35, harmless: 0.7, commit: 0.3 };

export async function roleOf(caption: string, text: TextModel): Promise<Role> {
  if (caption === "") return "none";
  const [roles] = await text.roles([caption]);
  if (roles.destroy >= ROLE.destroy) return "destroy";
  if (roles.commit >= ROLE.commit) return "commit";
  return (["cancel", "next", "search"] as const).find((role) => roles[role] >= ROLE.harmless) ?? "none";
}

export async function firstOf<T>(items: T[], test: (item: T) => Promise<boolean>): Promise<T | undefined> {
  for (const item of items) if (await test(item)) return item;
}
