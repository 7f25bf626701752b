import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^@gui-agent\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` }] },
  // Tests drive real displays and browsers, whose timing suffers when files share two cores.
  test: { fileParallelism: false, testTimeout: 120_000, hookTimeout: 120_000 },
});
