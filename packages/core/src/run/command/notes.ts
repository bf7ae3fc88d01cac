import { unless } from "../../journal/store-dir.ts";
import { appendLines } from "../../store/append-lines.ts";
import { parseJson } from "../../support/json.ts";
import { requireDisk } from "../../support/platform.ts";

/** What a process tells its command: that it is watched, or that it has started a run. A run in memory has no `dir`. */
export type CommandNote = { event: "watching" } | { event: "run"; id: string; dir?: string | undefined };

const fileIn = (folder: string): string => requireDisk().path.join(folder, "notes");

export function writeNote(folder: string, note: CommandNote): void {
  try {
    appendLines(fileIn(folder), JSON.stringify(note));
  } catch {
    // The process may have outlived its command. Only the closing verdict reads the notes.
  }
}

export function readNotes(folder: string): CommandNote[] {
  const text = unless("ENOENT", () => requireDisk().fs.readFileSync(fileIn(folder), "utf8")) ?? "";
  return text.split("\n").flatMap((line) => (parseJson(line) as CommandNote | undefined) ?? []);
}
