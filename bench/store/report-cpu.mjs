// Loaded before the command. Writes the CPU time so far, in ms, to file descriptor 3 at the end and on SIGUSR2.
const { writeSync } = process.getBuiltinModule("node:fs");

function report() {
  const { user, system } = process.cpuUsage();
  writeSync(3, `${(user + system) / 1000}\n`);
}

process.on("exit", report).on("SIGUSR2", report);
