// Screens to look at and act on: X11 displays and browser pages.

export { isBlockedApp } from "./apps.js";
export { type Browser, type BrowserOptions, launchBrowser } from "./browser.js";
export { openBrowserScreen } from "./browser-screen.js";
export { ChangeFilter } from "./change-filter.js";
export { changedBoxes, changedPixels, commonBox } from "./diff.js";
export { type Display, type DisplayOptions, startDisplay } from "./display.js";
export { withoutKeys } from "./environment.js";
export { copyFrame, cropFrame, frameToPng, frameToView, pngToFrame, resizeFrame } from "./frames.js";
export {
  type AppWindow,
  type Button,
  type Chord,
  type Desktop,
  DisplayError,
  FocusLostError,
  type Monitor,
  type Screen,
  type ScreenEvent,
  type Surface,
  type TypeOptions,
} from "./screen.js";
export type { PageElement } from "./tab/element.js";
export { attachTab, type Tab } from "./tab/tab.js";
export { type Control, type ControlReport, type Controls, type FieldType, watchControls } from "./watch/controls.js";
export type { Indicator } from "./watch/indicator.js";
export { type Input, type InputListener, type InputWatch, UNREAD, watchInput } from "./watch/input.js";
export type { Layer, Stack } from "./watch/stack.js";
export { type Band, openViewer, type Viewer } from "./watch/viewer.js";
export { openX11Screen } from "./x11/x11-screen.js";
