// The shapes of the lexicon's entries.

export type Topic =
  | "person"
  | "account"
  | "address"
  | "payment"
  | "work"
  | "travel"
  | "shop"
  | "content"
  | "support"
  | "health"
  | "education"
  | "finance"
  | "technical"
  | "event"
  | "property"
  | "official";

export type ValueShape =
  | "given"
  | "family"
  | "fullName"
  | "username"
  | "email"
  | "password"
  | "phone"
  | "street"
  | "city"
  | "postcode"
  | "company"
  | "url"
  | "code"
  | "digits"
  | "count"
  | "amount"
  | "day"
  | "month"
  | "year"
  | "date"
  | "time"
  | "word"
  | "phrase"
  | "sentence";

/** One thing that forms ask for. */
export type Concept = {
  id: string;
  topics: Topic[];
  /** As pages print it, commonest first. */
  labels: string[];
  /** As programs name it, in lower-case words with spaces, commonest first. */
  keys: string[];
  /** The shape of a typed value, or the options to choose from. */
  values: ValueShape | string[];
  /** Concepts with overlapping meanings, which never share a form with this one. */
  clashes: string[];
};

/** One thing that a checkbox stands for. */
export type Consent = {
  topics: Topic[];
  labels: string[];
  keys: string[];
  /** Imperative clauses that ask for it to be on, or off, mostly in other words than the labels'. */
  on: string[];
  off: string[];
};

/** One purpose that a form has. */
export type Purpose = {
  topics: Topic[];
  titles: string[];
  /** Ids of concepts, in the order that such a form has them. */
  concepts: string[];
  submits: string[];
  /** Imperative instructions for the whole task, without values. */
  requests: string[];
};
