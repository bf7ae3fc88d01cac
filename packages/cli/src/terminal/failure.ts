import { CommanderError } from "commander";
import { note } from "./output.ts";

export const EXIT = { ok: 0, failed: 1, usage: 2 } as const;

/** A mistake in the command line that its parser cannot see. Any other error exits with `EXIT.failed`. */
export class UsageError extends Error {}

/** Prints an error's message, and its stack only under `RUNTAPE_DEBUG`. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed the help, the version or the mistake.
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
    return;
  }
  const text = error instanceof Error ? (process.env.RUNTAPE_DEBUG && error.stack) || error.message : String(error);
  note(`error: ${text}`);
  process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.failed;
}

/** `runtape runs | head` is no failure. */
export function exitWhenPipeCloses(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // Windows calls a closed pipe EOF.
    if (error.code !== "EPIPE" && error.code !== "EOF") reportFailure(error);
    process.exit();
  });
  process.stderr.on("error", () => {});
}
