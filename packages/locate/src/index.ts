// Finds things on a frame in one step, and remembers where they were. It sends no input.
export { annotate } from "./annotate.js";
export type { ClickTarget, Found, LocateAnswer, ScreenElement } from "./answer.js";
export { runBench, shareText, totalsOf, totalsText } from "./bench/bench.js";
export { sheetOf } from "./bench/sheet.js";
export { isHit, type Query, querySchema, readGrounding, sizeOf } from "./grounding.js";
export { readImage, readScreenshot } from "./image.js";
export { checkQuery, type LocateOptions, type Locator, openLocator } from "./locator.js";
export { type ElementMap, openMap } from "./map/element-map.js";
export { changesAtMark, type MarkSet, markSet } from "./marks/marks.js";
export { type Picture, pictureOf, stripOf } from "./marks/picture.js";
export { initProject } from "./project.js";
export { describeSettings, loadSettings, PROVIDERS, type SettingFlags } from "./settings.js";
export { changesBetween, onScreen, partOf, type Shot } from "./watch/shot.js";
export { Watcher } from "./watch/watcher.js";
