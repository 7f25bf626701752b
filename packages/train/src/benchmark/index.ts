// Timing a policy.
export { type BenchmarkOptions, benchmark } from "./benchmark.js";
export { type Candidate, type Demands, USUAL_DEMANDS, withCandidate } from "./candidate.js";
export { percentile } from "./report.js";
export { runBenchmarkWorker } from "./worker.js";
