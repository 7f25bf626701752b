// `gui-agent capture doctor|record`.
import { type DoctorOptions, doctor, record } from "@gui-agent/capture";
import type { Command } from "commander";

const withPlaces = (command: Command): Command =>
  command
    .option("--pool <dir>", "the pool's folder (default: under the XDG data folder)")
    .option("--config <file>", "the blocklist and other settings (default: capture.toml in the XDG config folder)");

export function register(parent: Command): void {
  withPlaces(parent.command("doctor"))
    .description("try everything that recording needs, and say how to mend what fails")
    .action(async (options: DoctorOptions) => {
      for await (const { check, status, text } of doctor(options)) {
        console.log(`${status.padEnd(5)} ${check.padEnd(18)} ${text}`);
        if (status === "fail") process.exitCode = 1;
      }
    });
  withPlaces(parent.command("record"))
    .description("record work on this display, encrypted, until interrupted")
    .option("--instruction <text>", "what the task is; it labels every segment")
    .action(async (options: DoctorOptions & { instruction?: string }) => {
      const stop = new AbortController();
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop.abort());
      // A terminal that has closed must not cost the last segment.
      process.stdout.on("error", () => stop.abort());
      const saved = await record({ ...options, signal: stop.signal, log: console.log });
      console.log(`${saved} saved.${saved > 0 ? ' Run "gui-agent capture promote" to add them to the pool.' : ""}`);
    });
}
