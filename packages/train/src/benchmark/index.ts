// Timing a policy.
export { type BenchmarkOptions, benchmark } from "./benchmark.js";
export { runBenchmarkWorker } from "./worker.js";
