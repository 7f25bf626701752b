// What the text model is made from and the repository does not hold: pretrained weights and saved forms.
import { execFile } from "node:child_process";
import { mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { downloadModel, type PinnedModel } from "@gui-agent/common";
import { FORM_SOURCES } from "@gui-agent/data";
import { cached } from "@gui-agent/envs";

const run = promisify(execFile);

const PRETRAINED: PinnedModel[] = [
  {
    name: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    commit: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    files: {
      "config.json": "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e",
      "tokenizer.json": "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
      "model.safetensors": "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
    },
  },
  // This serves only as a list of English words.
  {
    name: "sentence-transformers/all-MiniLM-L6-v2",
    commit: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    files: { "vocab.txt": "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3" },
  },
];

export const pretrainedFolder = (): Promise<string> =>
  cached("pretrained-text", "access to the Hugging Face hub, or a folder given with --pretrained", async (scratch) => {
    for (const model of PRETRAINED) await downloadModel(model, join(scratch, "package"));
  });

/** From the commonest. */
export const englishWords = async (pretrained: string): Promise<string[]> =>
  (await readFile(join(pretrained, "vocab.txt"), "utf8")).match(/^[a-z]+$/gm) ?? [];

/** Checks out only the folders of forms, at the pinned commits. */
export async function fetchForms(into: string, sources = FORM_SOURCES, server = "https://github.com"): Promise<void> {
  for (const { repository, commit, paths } of sources) {
    const cwd = join(into, repository.split("/")[1]);
    const git = (...args: string[]) => run("git", args, { cwd });
    await mkdir(cwd, { recursive: true });
    await git("init", "--quiet");
    await git("remote", "add", "origin", `${server}/${repository}`);
    await git("sparse-checkout", "set", "--no-cone", ...paths.map((path) => `/${path}/`));
    await git("fetch", "--quiet", "--depth=1", "--filter=blob:none", "origin", commit);
    await git("checkout", "--quiet", commit);
    await rm(join(cwd, ".git"), { recursive: true });
  }
}

export const formsFolder = (): Promise<string> =>
  cached(
    `forms-${FORM_SOURCES.map(({ commit }) => commit.slice(0, 7)).join("-")}`,
    "git and access to GitHub, or a copy given with --forms",
    (scratch) => fetchForms(join(scratch, "package")),
  );
