// The recorder, and the checks that it can run.
export {};
