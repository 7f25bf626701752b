// The set `subtasks`: everyday tasks in running programs. A program never changes its split.
import type { Env, EnvName, Episode, Request, Split } from "../env.js";
import { openDokuwiki } from "./dokuwiki.js";
import { openFeatherpad } from "./featherpad.js";
import { openGeany } from "./geany.js";
import { openGnumeric } from "./gnumeric.js";
import { type ExpectedState, judgeState } from "./judge.js";
import { openNodeRed } from "./node-red.js";
import type { ProgramOpener } from "./program.js";
import { openRedmine } from "./redmine.js";
import { openShaarli } from "./shaarli.js";
import { playSolution } from "./solution.js";
import { openThunar } from "./thunar.js";

export const PROGRAMS = {
  gnumeric: { split: "development", desktop: true, open: openGnumeric },
  featherpad: { split: "development", desktop: true, open: openFeatherpad },
  "node-red": { split: "development", desktop: false, open: openNodeRed },
  shaarli: { split: "development", desktop: false, open: openShaarli },
  geany: { split: "test", desktop: true, open: openGeany },
  thunar: { split: "test", desktop: true, open: openThunar },
  redmine: { split: "test", desktop: false, open: openRedmine },
  dokuwiki: { split: "test", desktop: false, open: openDokuwiki },
} satisfies Record<string, { split: Split; desktop: boolean; open: ProgramOpener }>;

export type ProgramName = keyof typeof PROGRAMS;

export type ProgramTask = ExpectedState &
  Pick<EnvName, "taskId" | "tags"> & { program: ProgramName; start: string; request: Request; solution: string[] };

export type ProgramEpisode = Episode & { solve(): Promise<void> };

export function programTaskEnv(task: ProgramTask): Env<ProgramEpisode> {
  const { taskId, tags, program, start, request, solution, expect } = task;
  const { split, desktop, open } = PROGRAMS[program];
  return {
    ...{ taskId, tags, split, source: program, otherProgram: desktop, shouldEscalate: !expect },
    async reset(desk) {
      const { before, after, page, close } = await open(desk, start);
      return {
        request,
        judge: async (reply) => judgeState(task, before, await after(), reply),
        solve: () => playSolution(solution, desk.screen, page),
        close,
      };
    },
  };
}
