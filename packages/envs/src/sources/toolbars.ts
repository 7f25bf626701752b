// Our own pages of icon buttons for `click_accuracy`, drawn by real style sheets and icon fonts.
import { join } from "node:path";
import { inChromium } from "../web/site.js";
import { SETS_DIR } from "./packages.js";
import { withLibraries } from "./sites.js";

const LIBRARIES = {
  bootstrap: ["bootstrap@5", "dist"],
  bootswatch: ["bootswatch", "dist"],
  fontawesome: ["@fortawesome/fontawesome-free"],
  phosphor: ["@phosphor-icons/web", "src"],
  "bootstrap-icons": ["bootstrap-icons", "font"],
  boxicons: ["boxicons"],
  lucide: ["lucide-static", "font"],
  remixicon: ["remixicon", "fonts"],
};

export const TOOLBARS = {
  split: "development" as const,
  open: inChromium(() => withLibraries(join(SETS_DIR, "click_accuracy", "toolbars"), "node_modules", LIBRARIES)),
};
