// One seed, one page of a split's sources.
import { Random, seedOf } from "@gui-agent/common";
import type { FieldType } from "../sampling/survey.js";
import type { SourceContext } from "./page-source.js";
import type { SplitSource } from "./splits.js";

/** What sampling needs that this package does not hold. */
export type Supply = Pick<SourceContext, "forms"> & { types: FieldType[] };

export type PageDraw<Page> = {
  sourceOf(seed: number): string;
  pageOf(seed: number, host: SourceContext["host"]): Promise<Page & { name: string }>;
};

export function drawFrom<Page>(sources: Record<string, SplitSource<Page>>, { forms }: Supply): PageDraw<Page> {
  const shares = Object.fromEntries(Object.entries(sources).map(([name, { share }]) => [name, share]));
  const listed = new Map<string, string[]>();
  const sourceOf = (seed: number) => new Random(seedOf("source", seed)).weighted(shares);
  return {
    sourceOf,
    async pageOf(seed, host) {
      const [source, context] = [sourceOf(seed), { host, forms }];
      const pages = listed.get(source) ?? (await sources[source].pages(context));
      if (pages.length === 0)
        throw new Error(`The source ${source} has no pages; check the folder given with --forms.`);
      listed.set(source, pages);
      const name = new Random(seedOf("page", seed)).pick(pages);
      return { ...(await sources[source].open(name, seedOf("look", seed), context)), name };
    },
  };
}
