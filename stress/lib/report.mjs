export const isShort = process.env.STRESS_FORM === "short";

export function figure(label, value) {
  console.log(`  ${label}: ${value.toLocaleString("en-US")}`);
}

export function check(label, holds, detail = "") {
  console.log(`  ${holds ? "ok   " : "FAULT"} ${label}${holds ? "" : ` ${JSON.stringify(detail).slice(0, 1200)}`}`);
  if (!holds) process.exitCode = 1;
}

/** Prints how many offenders there are, and some of them. */
export function none(label, offenders) {
  check(`${label}: ${offenders.length}`, offenders.length === 0, offenders.slice(0, 5));
}

/** Each pattern must match one message, and no message may be left over. */
export function toldOnce(label, messages, patterns) {
  const isOnce = (pattern) => messages.filter((message) => pattern.test(message)).length === 1;
  check(`${label}: the user is told once`, messages.length === patterns.length && patterns.every(isOnce), messages);
}
