// Screens to look at and act on: X11 displays and browser pages.
export { type Browser, type BrowserOptions, launchBrowser } from "./browser.js";
export { openBrowserScreen } from "./browser-screen.js";
export { ChangeFilter } from "./change-filter.js";
export { changedBoxes, changedPixels } from "./diff.js";
export { type Display, type DisplayOptions, startDisplay } from "./display.js";
export { copyFrame, cropFrame, frameToPng, frameToView, pngToFrame, resizeFrame } from "./frames.js";
export { type AppWindow, type Button, DisplayError, FocusLostError, type Screen, type TypeOptions } from "./screen.js";
export { openX11Screen } from "./x11/x11-screen.js";
