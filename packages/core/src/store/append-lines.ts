import { PRIVATE_FILE } from "../journal/store-dir.ts";
import { requireDisk } from "../support/platform.ts";

/** Appends to a file that many processes share. The first newline ends any line that a kill or a full disk tore. */
export function appendLines(path: string, lines: string): void {
  requireDisk().fs.appendFileSync(path, `\n${lines}\n`, { mode: PRIVATE_FILE });
}
