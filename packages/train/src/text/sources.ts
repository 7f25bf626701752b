// What the text model is made from and the repository does not hold: pretrained weights and saved forms.
import { execFile } from "node:child_process";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { FORM_SOURCES } from "@gui-agent/data";
import { cached } from "@gui-agent/envs";
import { enginePython } from "../python.js";

const run = promisify(execFile);

/** `vocab.txt` serves only as a list of English words. */
const PRETRAINED_FILES = {
  "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": ["config.json", "tokenizer.json", "model.safetensors"],
  "sentence-transformers/all-MiniLM-L6-v2": ["vocab.txt"],
};
const DOWNLOAD =
  "import sys, huggingface_hub as hub; [hub.hf_hub_download(sys.argv[1], f, local_dir='package') for f in sys.argv[2:]]";

export const pretrainedFolder = (): Promise<string> =>
  cached("pretrained-text", "access to the Hugging Face hub, or a folder given with --pretrained", async (cwd) => {
    for (const [model, files] of Object.entries(PRETRAINED_FILES))
      await run(await enginePython(), ["-c", DOWNLOAD, model, ...files], { cwd });
  });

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
