import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

/** These depend on no screen's timing. `scripts/test` runs them beside the rest, at a lower priority. */
const COMPUTING = [
  "tests/{pipeline,released,training,relabel,remote-locate,skill,imports,nano,harvest,disks,systems}.test.ts",
  "tests/{capture,locate,read-back,offline}.test.ts",
  "packages/{actions,common,model,form,locate,store}/**/*.test.ts",
  "packages/data/src/{*,base/*,batches/*,text/*}.test.ts",
  "packages/envs/src/{lexicon,sampling,widgets,windows}/*.test.ts",
  "packages/train/src/{*,base/*,collect/*,text/*,evaluation/{clicks,forms-set,results,task-file}}.test.ts",
  "packages/envs/src/web/sampled.test.ts",
  "packages/desktop/src/vnc/protocol.test.ts",
  "packages/harness/src/{text,watchdog,gate/subtasks,gate/giving-up,gate/mistakes,gate/second-look,executor/wheel,mcp/schemas,executor/chords,executor/files,executor/full-name,steps/requests}.test.ts",
  "packages/capture/src/{promote,encryption,derive/*,redaction/*,review/*,recorder/{segmenter,blocklist,raw-file}}.test.ts",
];

export default defineConfig({
  resolve: { alias: [{ find: /^@gui-agent\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` }] },
  test: {
    // Tests drive real displays and browsers, whose timing suffers when files share two cores.
    fileParallelism: false,
    // For the tests that load ONNX Runtime themselves.
    env: { ORT_DISABLE_TELEMETRY: "1" },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    projects: [
      { extends: true, test: { name: "screens", exclude: [...defaultExclude, ...COMPUTING] } },
      { extends: true, test: { name: "computing", include: COMPUTING, testTimeout: 600_000, hookTimeout: 600_000 } },
    ],
  },
});
