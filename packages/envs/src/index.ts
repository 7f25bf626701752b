// Environments: tasks on generated pages, real pages, real dialogs and MiniWoB++, each with its expert and its judge.
export { type CaseTask, caseEnv } from "./cases.js";
export {
  COMPACT_SCREEN,
  DESKTOP_SCREEN,
  type Desk,
  type DeskBrowser,
  type DeskOptions,
  openDesk,
} from "./desk/desk.js";
export { painted } from "./desk/tab.js";
export * from "./env.js";
export { bare } from "./forms/expert.js";
export * from "./generated/env.js";
export { generatePage, isCompact } from "./generated/page.js";
export { followExpert, isFinal, MAX_STEPS, type SynthOptions, segmentOf, synthesize } from "./generated/synthesize.js";
export * from "./lexicon/index.js";
export { miniwobSet } from "./miniwob.js";
export { PROGRAMS, type ProgramEpisode, type ProgramName, programTaskEnv } from "./programs/env.js";
export { sampledSet } from "./sampling/sampled-env.js";
export { DroppedTask, type FieldType } from "./sampling/survey.js";
export { REAL_KINDS, type RealKind, synthesizeReal } from "./sampling/synthesize.js";
export { isTrainingEnv, type TrainingEnv, trainingEnvs } from "./sampling/training-env.js";
export type { Supply } from "./sources/draw.js";
export { type IconFile, iconFiles } from "./sources/icon-families.js";
export * from "./sources/index.js";
export { cached, debianSource, npmSource, pypiSource, SETS_DIR } from "./sources/packages.js";
export { BLIND_SOURCES, DEVELOPMENT_DIALOGS, DEVELOPMENT_ONLY, DEVELOPMENT_SOURCES } from "./sources/splits.js";
export { TOOLBARS } from "./sources/toolbars.js";
export { sampledSubtasks, subtaskEnv } from "./subtasks/env.js";
export type { SubtaskEpisode } from "./subtasks/episode.js";
export { sketchSubtasks } from "./subtasks/sketch/synthesize.js";
export { checkUrls, harvest } from "./web/harvest.js";
export { ownPageEnv } from "./web/own-page.js";
export { screenshotRealPages } from "./web/screenshots.js";
export { widgetEnv, widgetSet } from "./widgets/env.js";
export type { WidgetEpisode } from "./widgets/page.js";
export { screenshotWindows } from "./windows/screenshots.js";
