// `gui-agent train text|eval-text|encoder`: make the text model, print its figures, and distil the policy's encoder.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  ENCODER_SCHEDULE,
  type EncoderOptions,
  evaluateText,
  TEXT_SCHEDULE,
  type TextEvaluationOptions,
  type TextOptions,
  textFiguresTable,
  trainEncoder,
  trainText,
} from "@gui-agent/train";
import { type Command, Option } from "commander";
import { positive, share, wholeNumber } from "./numbers.js";

const log = (line: string): void => console.error(line);

export const formsOption = (): Option =>
  new Option("--forms <dir>", "a copy of the saved forms; fetched by default").env("GUI_AGENT_FORMS");

export const pretrainedOption = (): Option =>
  new Option("--pretrained <dir>", "config.json, tokenizer.json, model.safetensors and vocab.txt; fetched by default");

export function register(parent: Command): void {
  parent
    .command("text")
    .description("train the text model; run it again to go on after an interruption")
    .option("--out <dir>", "the run's folder; the model is DIR/model", join("runs", "text"))
    .addOption(formsOption())
    .addOption(pretrainedOption())
    .option("--init <dir>", 'go on from this text model, or "shipped", with its vocabulary')
    .option("--rank <n>", "with --init: freeze its matrices, and train adapters of this rank", wholeNumber(1, 256))
    .option("--stress <prefix>", "draw the files of instructions whose names start so seven times as often")
    .option("--teacher", "keep the whole Latin vocabulary, and round no weight")
    .option("--steps <n>", "optimiser steps", wholeNumber(1), TEXT_SCHEDULE.steps)
    .option("--minutes <n>", "end the schedule by then, whatever the steps", positive)
    .option("--rate <rate>", "the peak learning rate", positive, TEXT_SCHEDULE.rate)
    .option(
      "--batch <n>",
      "instructions in a step, each with two keys and two lines",
      wholeNumber(1, 1024),
      TEXT_SCHEDULE.batch,
    )
    .option("--seed <n>", "fixes new weights and the order of the data", wholeNumber(0))
    .addOption(new Option("--device <name>", "by default cuda, where there is one").choices(["cpu", "cuda"]))
    .addOption(
      new Option("--precision <name>", "bf16, the default on a GPU, needs hardware that has it").choices([
        "fp32",
        "bf16",
      ]),
    )
    .option("--threads <n>", "by default all cores", wholeNumber(1))
    .action(async (flags: Omit<TextOptions, "log">) => console.log(await trainText({ ...flags, log })));
  parent
    .command("eval-text")
    .description("print the text model's figures")
    .option("--models <dirs...>", 'models from "train text", or "shipped", to measure side by side')
    .addOption(formsOption())
    .addOption(
      new Option("--split <name>", "choose between models by development")
        .choices(["development", "test"])
        .default("test"),
    )
    .option("--failures", "list what went wrong; only with --split development")
    .option("--json <file>", "also write the figures there")
    .option("--threads <n>", "for inference", wholeNumber(1))
    .action(async (flags: TextEvaluationOptions & { failures?: boolean; json?: string }) => {
      if (flags.failures && flags.split === "test")
        throw new Error("The test split is blind. Add --split development.");
      const columns = await evaluateText({ ...flags, onFailure: flags.failures ? log : undefined });
      if (flags.json) await writeFile(flags.json, `${JSON.stringify(columns)}\n`);
      console.log(textFiguresTable(columns));
    });
  parent
    .command("encoder")
    .description("distil a text encoder for a stage's --encoder")
    .option("--out <dir>", "the run's folder; the encoder is DIR/encoder", join("runs", "encoder"))
    .addOption(formsOption())
    .addOption(pretrainedOption())
    .option("--text-model <dir>", 'a teacher from "train text", in place of the shipped one')
    .option(
      "--tuned-share <share>",
      "how much that teacher counts, against all-MiniLM-L6-v2",
      share,
      ENCODER_SCHEDULE.tunedShare,
    )
    .option("--steps <n>", "optimiser steps", wholeNumber(1), ENCODER_SCHEDULE.steps)
    .option("--threads <n>", "by default all cores", wholeNumber(1))
    .action(async (flags: Omit<EncoderOptions, "log">) => console.log(await trainEncoder({ ...flags, log })));
}
