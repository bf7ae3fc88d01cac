import { host, requireDisk } from "../support/platform.ts";
import { idFrom } from "../trace/ids.ts";
import type { Owner } from "./records.ts";
import { errorCode } from "./store-dir.ts";

/** A writer touches its files this often, for readers that cannot see its process. */
export const HEARTBEAT_MS = 10_000;
const SILENCE_OF_THE_DEAD_MS = 60_000;

let self: Owner | undefined;

export function thisOwner(): Owner {
  if (self) return self;
  const { fs, os } = requireDisk();
  const pid = host?.pid ?? 0;
  try {
    const boot = fs.readFileSync("/proc/sys/kernel/random/boot_id", "utf8");
    const machine = idFrom(boot + fs.readlinkSync("/proc/self/ns/pid")).slice(0, 12);
    const threadId = fs.readlinkSync("/proc/thread-self").split("/").at(-1) ?? "";
    self = { pid, machine, thread: `${threadId}-${startTime(pid, threadId)}` };
  } catch {
    self = { pid, machine: idFrom(os.hostname()).slice(0, 12) };
  }
  return self;
}

export function isThisOwner(owner: Owner | undefined): boolean {
  const { pid, machine, thread } = thisOwner();
  return owner?.pid === pid && owner.machine === machine && owner.thread === thread;
}

/** Field 22 of proc_pid_stat(5). A zombie has none. */
function startTime(pid: number, threadId: string): string | undefined {
  const stat = requireDisk().fs.readFileSync(`/proc/${pid}/task/${threadId}/stat`, "utf8");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields[0] === "Z" || fields[0] === "X" ? undefined : fields[19];
}

export function isAlive(owner: Owner, lastSeenMs: number): boolean {
  if (owner.machine !== thisOwner().machine) return Date.now() - lastSeenMs < SILENCE_OF_THE_DEAD_MS;
  if (!Number.isInteger(owner.pid) || owner.pid <= 0) return false;
  try {
    const [threadId, started] = /^(\d+)-(\d+)$/.exec(owner.thread ?? "")?.slice(1) ?? [];
    if (threadId) return startTime(owner.pid, threadId) === started;
    // Without /proc a process is known by its id alone, and a restart of the machine hands the same ids out again.
    const bootedAt = Date.now() - requireDisk().os.uptime() * 1000;
    // Signal 0 only asks whether the process exists.
    return lastSeenMs > bootedAt - SILENCE_OF_THE_DEAD_MS && host?.kill(owner.pid, 0) === true;
  } catch (error) {
    return errorCode(error) !== "ENOENT" && errorCode(error) !== "ESRCH";
  }
}
