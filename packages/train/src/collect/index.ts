// Runs of a policy, their corrections, and the loop that learns from them.
export { collectRollouts, type RolloutOptions } from "../rollouts.js";
