// Short tasks that each teach one skill, with the instruction as the only guide.
import type { Draft } from "../draft.js";
import type { Piece } from "../form.js";
import * as entering from "./entering.js";
import * as pressing from "./pressing.js";
import * as seeking from "./seeking.js";

const DRILLS = { ...pressing, ...entering, ...seeking };

export function drill(draft: Draft): Piece & { family: string } {
  const family = draft.random.weighted({
    ...{
      pressButton: 13,
      pressInOrder: 9,
      pressLink: 8,
      pressNavigation: 2,
      closeDialog: 9,
      openPanel: 12,
      pressByKind: 8,
    },
    ...{ focusBox: 10, tickNamed: 12, chooseFromList: 8, enterValue: 8, byPosition: 9, chooseThenPress: 6 },
    ...{ chooseFromMenu: 9, findInTree: 4, findInPanels: 6, pressInRow: 8 },
  });
  return { ...DRILLS[family](draft), family };
}
