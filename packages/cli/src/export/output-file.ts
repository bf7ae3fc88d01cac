import { once } from "node:events";
import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { makePrivateDir, streamAtomically } from "@runtape/core/store";

export const STANDARD_OUTPUT = "-";

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export const isUrl = (out: string): boolean => /^[a-z][\d+a-z]+:\/\//i.test(out);

export function isFolder(out: string): boolean {
  return /[/\\]$/.test(out) || (statSync(out, { throwIfNoEntry: false })?.isDirectory() ?? false);
}

/** Throws unless `path` is free, or is a file that may be replaced. */
export function checkReplaceable(path: string, mayReplace: boolean | undefined): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile()) throw new Error(`${path} is not a file. For standard output, give --out -`);
  if (stats && !mayReplace) throw new Error(`${path} exists. Choose another --out, or add --force to replace it.`);
}

/** Writes a private file, whole or not at all, or prints the text. */
export async function writeOutput(out: string, pieces: Pieces, mayReplace: boolean | undefined): Promise<void> {
  if (out === STANDARD_OUTPUT) {
    for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, "drain");
    return;
  }
  checkReplaceable(out, mayReplace);
  makePrivateDir(dirname(resolve(out)));
  await streamAtomically(out, pieces);
}
