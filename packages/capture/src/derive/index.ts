// From raw events to actions.
export {};
