// Training's progress bar, with lines of figures printed above it. A log file gets a line of progress twice a minute.
import type { TrainingProgress } from "@gui-agent/train";
import progress from "cli-progress";

const duration = (seconds: number): string =>
  progress.Format.TimeFormat(Math.round(seconds), { autopaddingChar: "" }, 1);

export function trainingBar(): { log(line: string): void; onProgress(state: TrainingProgress): void; stop(): void } {
  const bar = new progress.SingleBar({
    format: "{part} [{bar}] {percentage}%, step {step}, loss {loss}, {left} left",
    barsize: 24,
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
  });
  return {
    log(line) {
      bar.stop();
      console.error(line);
    },
    onProgress({ part, step, share, secondsLeft, loss }) {
      const payload = {
        part,
        step,
        loss: loss.toFixed(3),
        left: secondsLeft === undefined ? "?" : duration(secondsLeft),
      };
      if (bar.isActive) bar.update(share, payload);
      else bar.start(1, share, payload);
    },
    stop: () => bar.stop(),
  };
}
