// Batches for the base preset.
export {};
