import picocolors from "picocolors";

export type Paint = (text: string) => string;

/** Colours for standard output. They do nothing unless it is a terminal that wants them. */
export const style: ReturnType<typeof picocolors.createColors> = picocolors.createColors(
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb",
);

/** Unlimited in a pipe, where a cut would lose data. */
export function terminalWidth(): number {
  return (process.stdout.isTTY && process.stdout.columns) || Infinity;
}

export function paintStatus(status: string): Paint {
  if (status === "completed" || status === "ok") return style.green;
  if (status === "running") return style.cyan;
  return ["failed", "error", "crashed"].includes(status) ? style.red : style.yellow;
}
