// A tab as the place of a demonstration: the expert's actions become the browser's own input.
import { type Action, enteredText, type Task } from "@gui-agent/actions";
import type { Page } from "playwright-core";
import { painted } from "../desk/tab.js";
import type { Stage } from "../sampling/demonstration.js";
import { DroppedTask } from "../sampling/survey.js";
import { drawLists } from "./inpage/stand-ins.js";
import { firstLine } from "./sampled-form.js";

const NOTCH = 120;
const ACT_WITHIN_MS = 5000;

async function enter(tab: Page, text: string): Promise<void> {
  const type = await tab.evaluate(() => (document.activeElement as HTMLInputElement).type);
  const [focused, options] = [tab.locator(":focus"), { force: true, timeout: ACT_WITHIN_MS }];
  if (type === "select-one") await focused.selectOption({ label: text }, options);
  else await focused.fill(text, options);
}

async function act(tab: Page, action: Action, task: Task, scale: number): Promise<void> {
  if (action.kind === "click") await tab.mouse.click(action.at.x / scale, action.at.y / scale);
  else if (action.kind === "scroll") await tab.mouse.wheel(0, action.dy * NOTCH);
  else if (action.kind === "key") await tab.keyboard.press(action.key === "TAB" ? "Tab" : "Escape");
  else if (action.kind === "wait") await tab.waitForTimeout(action.ms);
  else await enter(tab, enteredText(action, task) ?? "");
}

/** Runs inside the page. A wheel's turn arrives a few frames late, and a style sheet may then spread it over many. */
async function scrollingEnded(): Promise<void> {
  let quiet = 0;
  const moved = () => {
    quiet = 0;
  };
  addEventListener("scroll", moved, true);
  for (let frames = 0; quiet++ < 4 && frames < 120; frames++) await new Promise(requestAnimationFrame);
  removeEventListener("scroll", moved, true);
}

export function tabStage(tab: Page): Stage {
  let scale = 1;
  return {
    async begin() {
      const view = await tab.evaluate(() => ({ scale: devicePixelRatio, x: innerWidth / 2, y: innerHeight / 2 }));
      scale = view.scale;
      await tab.evaluate(drawLists);
      await tab.mouse.move(view.x, view.y);
    },
    async act(action, task, wrong) {
      await act(tab, action, task, scale).catch((error) => {
        // A wrong value may be one that the control does not take.
        if (!wrong) throw new DroppedTask("expert stuck", firstLine(error));
      });
      // Either fails if the page gives way to the next.
      const settled = action.kind === "scroll" ? tab.evaluate(scrollingEnded) : painted(tab);
      await settled.catch(() => {});
      await tab.waitForLoadState();
    },
    screenshot: () => tab.screenshot({ caret: "initial" }),
  };
}
