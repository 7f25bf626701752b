// Screens to look at and act on: X11 displays and browser pages.
export { type AppWindow, type Button, DisplayError, FocusLostError, type Screen, type TypeOptions } from "./screen.js";
