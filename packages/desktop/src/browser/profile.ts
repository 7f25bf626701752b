// A profile that the user keeps, with its logins. Nothing in it is ever deleted or replaced.
import { chmod, mkdir, readdir, stat } from "node:fs/promises";
import { resolve } from "node:path";

const PRIVATE = 0o700;

/** Makes the folder if need be, and resolves to its whole path. A folder with other things in it is left alone. */
export async function keptProfile(folder: string): Promise<string> {
  const path = resolve(folder);
  await mkdir(path, { recursive: true, mode: PRIVATE }).catch((cause) => {
    throw new Error(`The profile folder ${path} cannot be made (${cause.code}); give another.`, { cause });
  });
  const names = await readdir(path);
  if (names.length === 0) await chmod(path, PRIVATE);
  else if (!names.includes("Default") && !names.includes("Local State")) {
    throw new Error(`${path} holds files that are no browser profile; give a new or empty folder.`);
  } else if (process.platform !== "win32" && (await stat(path)).mode & 0o077) {
    throw new Error(`Other users can open the profile ${path}, and so its logins; make it private with chmod 700.`);
  }
  return path;
}
