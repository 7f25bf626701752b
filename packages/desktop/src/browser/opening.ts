// What it means for any browser to open an address, and how that fails. No error quotes it, since it may hold a value.

/** Until the server has answered. */
export const OPEN_WITHIN_MS = 30_000;
/** From then until the page has loaded. One that still waits for a picture or an advertisement is used as it is. */
export const LOAD_WITHIN_MS = 10_000;

export class StayedError extends Error {
  override name = "StayedError";
  constructor() {
    super('The open page asks whether to leave it. Answer with a task such as "Click Leave", which opens the new one.');
  }
}

export function checkAddress(url: string): void {
  if (!URL.canParse(url) || !["http:", "https:", "file:"].includes(new URL(url).protocol)) {
    throw new Error("The address to open must be a whole URL that starts with http://, https:// or file://.");
  }
}

/** `failure` is Chromium's or Playwright's account of it. */
export function checkLoaded(failure: string | undefined): void {
  if (!failure) return;
  const cause = /net::\w+|Download is starting/.exec(failure)?.[0] ?? "it did not answer";
  throw new Error(`The page could not be opened (${cause}); check the address.`);
}
