// Where gui-agent is installed, and where it keeps what it makes.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import escalade from "escalade/sync";

const paths = () => envPaths("gui-agent", { suffix: "" });

export const configFolder = (): string => paths().config;
/** For the pool. */
export const dataFolder = (): string => paths().data;
/** For logs and traces. */
export const stateFolder = (): string => paths().log;
/** For runs that were kept for replay. Each is a file named after its id, with `KEPT_RUN_SUFFIX`. */
export const replayFolder = (): string => join(stateFolder(), "replays");
export const KEPT_RUN_SUFFIX = ".run";
/** For what can be fetched or built again. */
export const cacheFolder = (): string => paths().cache;

export const WEIGHTS_PATH = join("packages", "model", "weights");

function findInstallRoot(): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const root = escalade(here, (dir) => existsSync(join(dir, WEIGHTS_PATH)) && dir);
  if (!root) throw new Error(`No folder above ${here} holds ${WEIGHTS_PATH}; install gui-agent again.`);
  return root;
}

/** The checkout, or the installed package. Bundling moves this file, so its depth cannot be assumed. */
export const installRoot: string = findInstallRoot();
