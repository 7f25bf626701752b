import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { attachable, checkedFolder } from "./files.js";

const root = realpathSync(mkdtempSync(join(tmpdir(), "gui-agent-test-")));
const folder = join(root, "files");
for (const name of ["files/sub", "files-other"]) mkdirSync(join(root, name), { recursive: true });
for (const name of ["files/cv.pdf", "files/..cv", "files/a\nb", "files-other/key", "key"])
  writeFileSync(join(root, name), "");
symlinkSync(join(root, "key"), join(folder, "link.pdf"));
symlinkSync(root, join(folder, "up"));
symlinkSync(folder, join(root, "alias"));
afterAll(() => rmSync(root, { recursive: true }));

test("a file is attached by its real path, however the path or the folder is written", async () => {
  for (const path of [join(folder, "cv.pdf"), "cv.pdf", "sub/../cv.pdf", join(root, "alias/cv.pdf")])
    expect(await attachable(path, join(root, "alias"))).toBe(join(folder, "cv.pdf"));
  expect(await attachable("..cv", folder)).toBe(join(folder, "..cv"));
});

test.each(["../key", "link.pdf", "up/key", "../files-other/key", "sub", "", "missing.pdf", "a\nb", "a\0b"])(
  "%j is not attached",
  async (path) => expect(await attachable(path, folder)).toBeUndefined(),
);

test.each(["", join(root, "key"), join(root, "missing")])("--files %j is refused", (path) =>
  expect(checkedFolder(path)).rejects.toThrow(/is no folder/),
);
