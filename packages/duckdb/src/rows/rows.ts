import { literal } from "../database/literals.ts";
import { columnsOf, type StoredTable } from "../schema/storage.ts";

/** A row to be stored: its values by column, or those as JSON text. */
export type NewRow = [table: StoredTable, values: object | string];

/** The values of a row, with one more that is JSON text already. */
export function withJson(values: object, column: string, json: string): string {
  return `${JSON.stringify(values).slice(0, -1)},"${column}":${json}}`;
}

/** DuckDB plans its statements again for each batch. */
const BATCH_LENGTH = 6_000_000;

/** `JSON.stringify` escapes a surrogate only if it is alone, and DuckDB rejects that. */
const LONE_SURROGATE = /\\\\|\\ud[89a-f][\da-f]{2}/g;

function lineOf(values: NewRow[1]): string {
  const line = typeof values === "string" ? values : JSON.stringify(values);
  return line.includes("\\ud")
    ? line.replaceAll(LONE_SURROGATE, (match) => (match === "\\\\" ? match : "\ufffd"))
    : line;
}

/** Rows on their way to DuckDB, as lines of JSON, which it parses faster than we could hand it each value. */
export class Batch {
  #tables = new Map<StoredTable, string[]>();
  #length = 0;

  get length(): number {
    return this.#length;
  }

  get isFull(): boolean {
    return this.#length >= BATCH_LENGTH;
  }

  add([table, values]: NewRow): void {
    const line = lineOf(values);
    const lines = this.#tables.get(table);
    if (lines) lines.push(line);
    else this.#tables.set(table, [line]);
    this.#length += line.length;
  }

  /** Empties the batch, and gives the lines of each table. */
  take(): Map<StoredTable, string[]> {
    const tables = this.#tables;
    this.#tables = new Map();
    this.#length = 0;
    return tables;
  }
}

/** SQL that stores the rows that `source` has in its column `line`. */
export function insertLines(table: StoredTable, source: string): string {
  const shape = literal(JSON.stringify(Object.fromEntries(columnsOf(table))));
  const sortKeys = table === "spans" ? "REPLACE (json_normalize(input_json) AS input_json)" : "";
  return `INSERT INTO runtape_data.${table} BY NAME
    SELECT * ${sortKeys} FROM (SELECT unnest(from_json(line, ${shape})) FROM ${source})`;
}
