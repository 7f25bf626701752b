// The weights that the recipe starts from, read from git.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installRoot, WEIGHTS_PATH } from "@gui-agent/common";
import { fileNameOf, NETWORKS } from "@gui-agent/model";

/** `manifest` is the SHA-256 of its checkpoint.json, which has those of its networks. */
const RELEASE = {
  commit: "2aeb02a3f82ebd32185fa2defc7c786721a2900b",
  manifest: "9c7e7ec39130c6541a2d70ba3af8697dc5d4e5bcd8004b4be5876bca210b2f47",
};

export function checkOutRelease(folder: string): void {
  mkdirSync(folder, { recursive: true });
  try {
    for (const name of ["checkpoint.json", ...NETWORKS.map(fileNameOf)]) {
      const args = ["show", `${RELEASE.commit}:${WEIGHTS_PATH}/${name}`];
      writeFileSync(
        join(folder, name),
        execFileSync("git", args, { cwd: installRoot, maxBuffer: 2 ** 26, stdio: "pipe" }),
      );
    }
  } catch (cause) {
    throw new Error(
      `The recipe starts from the weights of commit ${RELEASE.commit}. Run it in a full git clone of gui-agent.`,
      { cause },
    );
  }
  if (
    createHash("sha256")
      .update(readFileSync(join(folder, "checkpoint.json")))
      .digest("hex") !== RELEASE.manifest
  )
    throw new Error(`${folder} does not hold the released weights. Run the recipe in a fresh clone.`);
}
