// Finds the focused element that a native list or picker may belong to, through frames and shadow roots.
import { callOn, type DevToolsSession, type Handle, isolatedWorld, type TabSession } from "./devtools.js";
import type { CssPoint } from "./overlay.js";

/** `offset` is where its frame lies in the viewport. The element stays valid until `release`. */
export type Focused = Handle & { tag: string; offset: CssPoint; release(): void };

type Node = {
  localName: string;
  frameId?: string;
  contentDocument?: object;
  shadowRoots?: { backendNodeId: number; shadowRootType: string }[];
};
type Remote = { objectId?: string };

function contentOrigin(this: Element): CssPoint {
  const { x, y } = this.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(this);
  return {
    x: x + this.clientLeft + Number.parseFloat(paddingLeft),
    y: y + this.clientTop + Number.parseFloat(paddingTop),
  };
}

/** Null for a control that has nothing open and cannot hold another, which saves asking more about it. */
function activeElement(this: ShadowRoot | undefined): Element | null {
  const active = (this instanceof ShadowRoot ? this : document).activeElement;
  return active?.matches(":is(input, select, textarea, button, a):not(:is(:open))") ? null : active;
}

let searches = 0;

export async function focusedElement(tab: TabSession, topFrame: string): Promise<Focused | undefined> {
  const objectGroup = `gui-agent-${++searches}`;
  const frames: DevToolsSession[] = [];
  const release = () => {
    tab.send("Runtime.releaseObjectGroup", { objectGroup }).catch(() => {});
    for (const frame of frames) frame.close();
  };

  async function inFrame(session: DevToolsSession, frameId: string, offset: CssPoint): Promise<Focused | undefined> {
    const executionContextId = await isolatedWorld(session, frameId);
    const activeIn = async (root?: Remote) => {
      const { result } = await session.send<{ result: Remote }>("Runtime.callFunctionOn", {
        functionDeclaration: String(activeElement),
        ...(root ? { objectId: root.objectId } : { executionContextId }),
        objectGroup,
      });
      return result.objectId;
    };
    for (let objectId = await activeIn(); objectId; ) {
      const { node } = await session.send<{ node: Node }>("DOM.describeNode", { objectId, depth: 0 });
      if (node.frameId && /^i?frame$/.test(node.localName)) {
        const { x, y } = await callOn({ session, objectId }, contentOrigin);
        const inner = node.contentDocument ? session : await tab.frame(node.frameId);
        if (inner !== session) frames.push(inner);
        return inFrame(inner, node.frameId, { x: offset.x + x, y: offset.y + y });
      }
      const shadow = node.shadowRoots?.find(({ shadowRootType }) => shadowRootType !== "user-agent");
      if (!shadow) return { session, objectId, tag: node.localName, offset, release };
      const { backendNodeId } = shadow;
      const root = await session.send<{ object: Remote }>("DOM.resolveNode", {
        backendNodeId,
        executionContextId,
        objectGroup,
      });
      objectId = await activeIn(root.object);
    }
  }

  let found: Focused | undefined;
  try {
    found = await inFrame(tab, topFrame, { x: 0, y: 0 });
    return found;
  } finally {
    if (!found) release();
  }
}
