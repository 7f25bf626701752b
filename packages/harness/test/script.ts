// A policy that plays a list of actions, to try the harness with.
export const click = (x, y) => ({ kind: "click", how: "single", at: { x, y, space: "view" } });
export const fill = (field = 0) => ({ kind: "fill", field });
export const key = (name) => ({ kind: "key", key: name });
export const wait = (ms = 250) => ({ kind: "wait", ms });
export const DONE = { kind: "done" };

/**
 * It moves on only when an action has been carried out, and repeats its last for ever. An entry may be a function,
 * which runs between the look and the dispatch. `regions` stands in for perception.
 */
export function scripted(script, regions = async () => []) {
  const seen = [];
  return {
    seen,
    eyes: () => ({
      async see({ width, height }, changed) {
        seen.push(changed);
        return { width, height, regions: await regions() };
      },
    }),
    async begin(task) {
      const actions = typeof script === "function" ? script(task) : script;
      let done = 0;
      return {
        async next(scene) {
          const entry = actions[Math.min(done, actions.length - 1)];
          return { action: typeof entry === "function" ? await entry(scene) : entry, confidence: 1 };
        },
        record: () => done++,
      };
    },
    async close() {},
  };
}
