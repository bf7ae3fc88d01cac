import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { decodeText, MAX_FILE_BYTES, readText } from "@runtape/core/store";

export interface Source {
  name: string;
  /** Throws an error that gives the cause. May be called again. */
  read(): { text: string; savedAt: number };
}

const TRACE_NAME = /\.(?:jsonl?|ndjson)$/i;

/** The files that the arguments name. A path that cannot be used is a source that fails. */
export async function* sourcesAt(paths: string[], store: string): AsyncGenerator<Source> {
  for (const path of new Set(paths)) {
    try {
      if (path === "-") yield await piped("standard input", process.stdin);
      else if (!existsSync(path)) throw new Error("There is no such file or folder.");
      else if (statSync(path).isDirectory()) yield* folderSources(path, store);
      else if (statSync(path).isFile()) yield fileSource(path);
      else yield await piped(path, createReadStream(path));
    } catch (error) {
      yield failing(path, error);
    }
  }
}

function* folderSources(folder: string, store: string): Generator<Source> {
  let count = 0;
  for (const source of walk(folder, store)) yield (count++, source);
  if (count === 0) throw new Error("It holds no .json, .jsonl or .ndjson file.");
}

/** Leaves out hidden entries, packages and the store's own journal, and follows no link to a folder. */
function* walk(folder: string, store: string): Generator<Source> {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
      if (entry.isDirectory()) {
        if (resolve(path) !== join(store, "journal")) yield* walk(path, store);
      } else if (TRACE_NAME.test(entry.name) && (entry.isFile() || entry.isSymbolicLink())) yield fileSource(path);
    }
  } catch (error) {
    yield failing(folder, error);
  }
}

function fileSource(path: string): Source {
  return { name: path, read: () => ({ text: readText(path), savedAt: statSync(path).mtimeMs }) };
}

function failing(name: string, error: unknown): Source {
  return {
    name,
    read() {
      throw error;
    },
  };
}

/** A pipe can be read only once, so its text is kept. */
async function piped(name: string, stream: AsyncIterable<Buffer>): Promise<Source> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > MAX_FILE_BYTES) throw new RangeError(`It is larger than ${MAX_FILE_BYTES / 1e6} MB.`);
    chunks.push(chunk);
  }
  const text = decodeText(Buffer.concat(chunks));
  return { name, read: () => ({ text, savedAt: Date.now() }) };
}
