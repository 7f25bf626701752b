// Follows a stored episode with the form state that serving keeps, so that training sees the same page memory.
import { type Action, enteredText, type Frame, type Task } from "@gui-agent/actions";
import { FormState, pageMemory, regionAt } from "@gui-agent/form";
import type { PageMemory, Scene } from "@gui-agent/model";

/** Most steps keep no screenshot, so a tick is known by the finder's word alone. */
const NO_FRAME: Frame = { width: 0, height: 0, data: new Uint8Array(0) };

export class FormReplay {
  private readonly form = new FormState();

  get memory(): PageMemory {
    return pageMemory(this.form);
  }

  observe(scene: Scene): void {
    this.form.observe({ scene, frame: NO_FRAME });
  }

  record(scene: Scene, action: Action, task: Task): void {
    const { focused, list } = this.form;
    const text = enteredText(action, task);
    const by = focused?.kind === "list" || (focused?.kind === "select" && list.length > 1) ? "option" : "typing";
    if (text !== undefined) this.form.update({ action, target: focused, text, by });
    else this.form.update({ action, target: "at" in action ? regionAt(scene, action.at) : undefined });
  }
}
