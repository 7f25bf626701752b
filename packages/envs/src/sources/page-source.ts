// A source of real pages or dialogs on which tasks are sampled.
import type { Desk } from "../desk/desk.js";
import type { SampledPage } from "../web/sampled-form.js";

export type SourceContext = Pick<Desk, "host"> & {
  /** The folder of the saved forms, which is fetched on first use. */
  forms(): Promise<string>;
};

export type PageSource<Page = SampledPage> = {
  /** The names of its pages, in a fixed order. */
  pages(context: SourceContext): Promise<string[]>;
  /** `seed` chooses what the page leaves open, such as its style sheet. */
  open(page: string, seed: number, context: SourceContext): Promise<Page>;
};

/** Whether a page has two controls or more, besides the search box that nearly every page has. */
export const hasForm = (html: string): boolean =>
  (html.match(/<(select|textarea|input)\b(?![^>]*(search|type=["']?(hidden|submit|button|image|range)))/gi) ?? [])
    .length > 1;
