// A page of the user's own, on disk or on a server, as an environment.
import { painted, unlessDialog } from "../desk/tab.js";
import type { Env, EnvName, ReplyStatus, Verdict } from "../env.js";
import type { FormLocation, FormTask } from "../forms/form.js";
import { formEpisode, judgeStatus } from "../forms/judge.js";
import { watchWebForm } from "./web-form.js";

/** Without `url` it goes on from the screen before it. Without `expect` only its reply can be judged. */
export type OwnTask = Pick<EnvName, "taskId" | "tags"> &
  Pick<FormLocation, "expect" | "submit"> &
  Pick<FormTask, "request"> & { url?: URL; shouldEscalate?: boolean };

export const ownPageEnv = ({ url, request, expect, submit, ...name }: OwnTask): Env => ({
  ...name,
  source: "own",
  continues: !url,
  async reset(desk) {
    const page = (url ? undefined : desk.lastPage()) ?? (await desk.freshPage());
    async function load(): Promise<void> {
      if (url) await page.goto(url.href);
      await unlessDialog(page, painted(page));
    }
    if (name.shouldEscalate) {
      const watched =
        url && formEpisode(await watchWebForm(page, { controls: [] }, load), { request, goal: "escalate" });
      // A change is reported and is no fault: some tasks show that they are impossible only when they are tried.
      const judge = async (reply: ReplyStatus): Promise<Verdict> => ({
        impossible: {},
        ...(await watched?.judge(reply)),
        ...judgeStatus(reply, "escalated"),
      });
      return { request, judge };
    }
    if (expect) {
      const form = await watchWebForm(page, { controls: Object.keys(expect), submit }, load);
      return formEpisode(form, { request, goal: request.submit === false ? "fill" : "send", expect });
    }
    await load();
    return { request, judge: async (reply) => judgeStatus(reply, "done") };
  },
});
