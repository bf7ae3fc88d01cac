import { chmod, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Connection, select } from "./database/connect.ts";
import { literal } from "./database/literals.ts";
import { isAnyOf } from "./query/filter.ts";
import { tables } from "./schema/tables.ts";
import { readStore } from "./store-index/read-store.ts";
import type { Exported, ExportOptions } from "./types.ts";

/** Writes the tables to a new DuckDB file. It refuses to replace a file, which may hold other data. */
export async function exportDuckdb(dir: string, file: string, options: ExportOptions = {}): Promise<Exported> {
  const path = resolve(file);
  if (existsSync(path)) throw new Error(`${file} already exists. Delete it, or choose another name.`);
  return exportTo(dir, dirname(path), options, async (db, staging, where) => {
    const name = basename(path);
    await db.run(`ATTACH ${literal(join(staging, name))} AS exported (TYPE duckdb, STORAGE_VERSION 'v1.4.0')`);
    for (const table of tables) await db.run(`CREATE TABLE exported.${table.name} AS FROM ${table.name} ${where}`);
    await db.run("DETACH exported");
    return [name];
  });
}

/** Writes one `<table>.parquet` per table into `folder`. */
export function exportParquet(dir: string, folder: string, options: ExportOptions = {}): Promise<Exported> {
  return exportTo(dir, resolve(folder), options, async (db, staging, where) => {
    for (const { name } of tables) {
      const path = literal(join(staging, `${name}.parquet`));
      await db.run(`COPY (FROM ${name} ${where}) TO ${path} (FORMAT parquet, COMPRESSION zstd, ROW_GROUP_SIZE 16384)`);
    }
    return tables.map(({ name }) => `${name}.parquet`);
  });
}

/** Files are written in a private folder and then moved, so that none is ever half written or open to others. */
async function exportTo(
  dir: string,
  folder: string,
  options: ExportOptions,
  write: (db: Connection, staging: string, where: string) => Promise<string[]>,
): Promise<Exported> {
  const where = options.runIds ? `WHERE ${isAnyOf(options.runIds)}` : "";
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return readStore(dir, options, async (db) => {
    const staging = await mkdtemp(join(folder, ".runtape-export-"));
    try {
      const names = await write(db, staging, where);
      for (const name of names) {
        await chmod(join(staging, name), 0o600);
        await rename(join(staging, name), join(folder, name));
      }
      const [count] = await select<{ runs: number }>(db, `SELECT count(*)::DOUBLE AS runs FROM runs ${where}`);
      return { runs: count?.runs ?? 0, files: names.map((name) => join(folder, name)) };
    } finally {
      await rm(staging, { recursive: true, force: true });
    }
  });
}
