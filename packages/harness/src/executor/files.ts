// Which files a task may attach: those that really lie in one folder.
import { realpath, stat } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";

/** Gives the folder without symbolic links. */
export async function checkedFolder(folder: string): Promise<string> {
  const real = folder === "" ? undefined : await realpath(folder).catch(() => undefined);
  if (real && (await stat(real)).isDirectory()) return real;
  throw new Error(
    `--files is ${JSON.stringify(folder)}, which is no folder; name the one whose files may be attached.`,
  );
}

/** The file's real path, unless that is outside `folder`, is missing, or is no plain file. A relative path starts there. */
export async function attachable(path: string, folder: string): Promise<string | undefined> {
  const [real, root] = await Promise.all([resolve(folder, path), folder].map((one) => realpath(one).catch(() => "")));
  const within = relative(root, real);
  // A dialog is typed into, and would take a line break for Enter.
  if (!real || !root || isAbsolute(within) || within.split(sep)[0] === ".." || /\p{Cc}/u.test(real)) return undefined;
  return (await stat(real)).isFile() ? real : undefined;
}
