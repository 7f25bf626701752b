// Screens to look at and act on, and what a recorder needs to watch one. `factory.ts` chooses among the back ends.

export {
  type AccessibleWindow,
  type ControlReport,
  type Controls,
  type FieldType,
  type Widget,
  watchControls,
} from "./accessibility/controls.js";
export { isBlockedApp } from "./apps.js";
export type { DomElement } from "./browser/element.js";
export { findChromium } from "./browser/find.js";
export { openPageScreen } from "./browser/headless.js";
export { type Browser, launchBrowser, OFFLINE_FLAGS } from "./browser/launch.js";
export type { Tab } from "./browser/page-screen.js";
export { openPrivateBrowser } from "./browser/private-browser.js";
export { ChangeFilter } from "./change-filter.js";
export { changedBoxes, changedPixels, commonBox } from "./diff.js";
export { withoutKeys } from "./environment.js";
export { isPrivateBrowser, openScreenSource, type ScreenOptions, withScreen } from "./factory.js";
export { FrameHistory } from "./frame-history.js";
export { copyFrame, cropFrame, frameToPng, frameToView, pngToFrame, resizeFrame } from "./frames.js";
export { inSandbox } from "./sandbox.js";
export {
  type Access,
  type AppWindow,
  BusyError,
  type Button,
  type Chord,
  type Desktop,
  DisplayError,
  FocusLostError,
  OriginError,
  type Screen,
  type ScreenEvent,
  type ScreenSource,
  type Surface,
  type TypeOptions,
} from "./screen.js";
export { ChangeWatcher, type SettleOptions } from "./settle.js";
export type { VncOptions } from "./vnc/options.js";
export { freePort, startXvnc, type VncDisplay } from "./vnc/xvnc.js";
export { type Input, type InputWatch, UNREAD, watchInput } from "./watch/input.js";
export type { Layer, Stack } from "./watch/stack.js";
export { type Band, openViewer, type Viewer } from "./watch/viewer.js";
export { type Display, type DisplayOptions, startDisplay } from "./x11/display.js";
export { isUploadDialog } from "./x11/file-dialog.js";
export { openX11Screen } from "./x11/x11-screen.js";
