import { isAlive, thisOwner } from "../journal/owner.ts";
import { listFolder } from "../journal/store-dir.ts";
import { requireDisk } from "../support/platform.ts";
import { idFrom } from "../trace/ids.ts";
import type { Sink } from "./types.ts";

/** In place of a holder, once a process has let go of a cursor. */
export const FREE = "free";

/** The backlog that a sink adds to. */
export function backlogOf({ id, backlog }: Sink): string {
  // The kind of sink lets a person tell backlogs apart. The rest of the id may hold a secret.
  return backlog?.name ?? `${/^[a-z]{1,12}(?=:)/.exec(id)?.[0] ?? "sink"}-${idFrom(id).slice(0, 16)}`;
}

/** The names of a store's backlogs, empty ones included. */
export function listBacklogs(dir: string): string[] {
  return listFolder(requireDisk().path.join(dir, "sinks"));
}

/** Whether nobody is sending this segment. */
export function isOrphan({ holder, cursorPath }: UnsentSegment): boolean {
  // Hot reload leaves many of these, and they need no look at the disk.
  if (holder.startsWith(holderPrefix())) return false;
  const file = requireDisk().fs.statSync(cursorPath, { throwIfNoEntry: false });
  return file !== undefined && !isHeld(holder, file.mtimeMs);
}

/** How the names of this thread's holders begin. */
export function holderPrefix(): string {
  const { machine, pid, thread = "" } = thisOwner();
  return `${machine}_${pid}_${thread}_`;
}

export function isHeld(holder: string, lastSeenMs: number): boolean {
  const [machine = "", pid, thread] = holder.split("_");
  return holder !== FREE && isAlive({ machine, pid: Number(pid), thread }, lastSeenMs);
}

export interface UnsentSegment {
  /** The name of the backlog. */
  sink: string;
  segment: string;
  holder: string;
  /** Set if it is only a part of the segment, which was set aside. */
  part: string | undefined;
  cursorPath: string;
}

/** Each segment that these backlogs hold, oldest first in each. */
export function unsentSegments(dir: string, backlogs: string[] = listBacklogs(dir)): UnsentSegment[] {
  const { path } = requireDisk();
  return backlogs.flatMap((sink) => {
    const folder = path.join(dir, "sinks", sink);
    return listFolder(folder).map((name) => {
      const [segment = "", holder = "", part] = name.split("@");
      return { sink, segment, holder, part, cursorPath: path.join(folder, name) };
    });
  });
}
