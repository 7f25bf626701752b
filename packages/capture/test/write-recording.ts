// Puts a made-up recording into the inbox, as the recorder would have. The inbox names it.
import type { Frame } from "@gui-agent/actions";
import { changedBoxes, copyFrame } from "@gui-agent/desktop";
import type { Vault } from "@gui-agent/store";
import type { Inbox } from "../src/inbox.js";
import { cutPatch, wholePatch } from "../src/recorder/patch.js";
import { beginRecording, type RecordingFooter, type RecordingHeader, type Shown } from "../src/recorder/raw-file.js";

export async function writeRecording(
  vault: Vault,
  inbox: Inbox,
  recording: RecordingHeader & RecordingFooter & { frames(): AsyncIterable<Shown> | Iterable<Shown> },
): Promise<{ id: string; path: string }> {
  const { startedAt, app, width, height, instruction, durationMs, end, events } = recording;
  const writer = beginRecording(vault, inbox, { startedAt, app, width, height, instruction });
  try {
    let shown: Frame | undefined;
    for await (const { t, frame } of recording.frames()) {
      if (frame.width !== width || frame.height !== height) {
        throw new RangeError(`A ${width}x${height} recording cannot have a ${frame.width}x${frame.height} frame.`);
      }
      const patches = shown ? changedBoxes(shown, frame).map((box) => cutPatch(frame, box)) : [wholePatch(frame)];
      if (patches.length > 0) writer.frame(t, patches);
      shown = copyFrame(frame);
    }
    writer.finish({ durationMs, end, events });
    return { id: writer.id, path: writer.path };
  } finally {
    writer.abandon();
  }
}
