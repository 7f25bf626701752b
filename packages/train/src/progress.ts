// What a person sees of one part's training: progress, lines of figures, TensorBoard logs and the picture of curves.
import type { Engine } from "./engine.js";
import { type Accuracies, formatFigures, formatTally, type Metrics, mean, ratesOf } from "./figures.js";
import { type Schedule, shareDone } from "./fit.js";
import { type PartProgress, pathsIn, type TrainingRun } from "./run.js";

export type TrainingProgress = {
  part: string;
  step: number;
  /** Of this part's schedule, from 0 to 1. */
  share: number;
  /** Unknown after only one step. */
  secondsLeft?: number;
  loss: number;
};

export type ProgressReporter = {
  onStep(step: number, figures: Metrics): void;
  onCheck(figures: Metrics, counts: Accuracies): Promise<void>;
  onEnd(): void;
};

const POINTS = 200;
const MAX_STEPS_PER_POINT = 20;

export function watch(options: {
  engine: Engine;
  out: string;
  run: TrainingRun;
  part: string;
  schedule: Schedule;
  place: PartProgress;
  log(line: string): void;
  onProgress?(progress: TrainingProgress): void;
}): ProgressReporter {
  const { engine, run, part, schedule, place, log } = options;
  const paths = pathsIn(options.out);
  const stepsPerPoint = Math.min(MAX_STEPS_PER_POINT, Math.ceil(schedule.steps / POINTS));
  run.curves[part] ??= { train: [], heldOut: [] };
  const curve = run.curves[part];
  const [sincePoint, sinceCheck]: Metrics[][] = [[], []];
  // The first step also waits for the stream to fill, which says nothing about the rest.
  let first: { share: number; seconds: number } | undefined;
  const board = (side: string, step: number, figures: Metrics) =>
    engine.call({ op: "log", folder: paths.board, run: `${part}/${side}`, step, figures });

  return {
    onStep(step, figures) {
      sincePoint.push(figures);
      sinceCheck.push(figures);
      const { seconds } = place;
      const share = shareDone(schedule, { step, seconds });
      first ??= { share, seconds };
      const pace = share > first.share ? (seconds - first.seconds) / (share - first.share) : undefined;
      options.onProgress?.({ part, step, share, secondsLeft: pace && (1 - share) * pace, loss: figures.loss });
      if (step % stepsPerPoint !== 0) return;
      const point = mean(sincePoint.splice(0));
      curve.train.push({ step, loss: point.loss });
      void board("train", step, point);
    },
    async onCheck(figures, counts) {
      const { step } = place;
      if (sinceCheck.length > 0) {
        const { rate: _, ...trained } = mean(sinceCheck.splice(0));
        log(`${part} step ${step}: ${formatFigures(trained)}`);
      }
      log([`${part} held out at step ${step}: ${formatFigures(figures)}`, ...formatTally(counts)].join("\n"));
      curve.heldOut.push({ step, loss: figures.loss, rates: ratesOf(counts) });
      await board("held_out", step, { ...figures, ...ratesOf(counts) });
      await engine.call({ op: "draw", curves: run.curves, path: paths.curves });
    },
    onEnd() {
      const [{ best }, [start]] = [place, curve.heldOut];
      if (!best) return;
      const worse = start.step === 0 && start.loss < best.heldOut.loss;
      const caution = worse ? ` That is worse than the ${start.loss.toFixed(3)} that it began with.` : "";
      log(
        `${part}: kept the weights of step ${best.step}, with a held-out loss of ${best.heldOut.loss.toFixed(3)}.${caution}`,
      );
    },
  };
}
