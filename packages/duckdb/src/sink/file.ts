import { chmodSync, closeSync, existsSync, mkdirSync, openSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { literal } from "../database/literals.ts";
import { CREATE_TABLES, createTable, messagesIn, SCHEMA_VERSION } from "../schema/storage.ts";
import { viewDefinitions } from "../schema/tables.ts";
import type { Sql } from "./writer-process.ts";

/** What takes a file from version 1 to 2, from 2 to 3, and so on. */
const UPGRADES = [
  "ALTER TABLE runtape_data.runs ADD COLUMN resumes VARCHAR;",
  `ALTER TABLE runtape_data.runs ADD COLUMN conversation_id VARCHAR;
  ALTER TABLE runtape_data.runs ADD COLUMN user_id VARCHAR;
  ALTER TABLE runtape_data.shared ADD COLUMN text_id BIGINT;
  ALTER TABLE runtape_data.spans ADD COLUMN result_message_id INTEGER;
  ALTER TABLE runtape_data.spans ADD COLUMN output_id BIGINT;
  ALTER TABLE runtape_data.spans ALTER has_usage TYPE BOOLEAN USING cost_usd IS NULL AND (has_usage OR kind = 'llm'
    AND status NOT IN ('blocked', 'running') AND NOT cached AND NOT replayed
    AND coalesce(try_cast(error_json ->> 'status' AS DOUBLE), 0) < 400);
  ALTER TABLE runtape_data.spans RENAME has_usage TO cost_missing;
  DELETE FROM runtape_data.shared WHERE NOT is_message;
  DROP TABLE runtape_data.segments;
  DROP TABLE runtape_data.superseded;
  ${createTable("repeats")}
  ${createTable("outputs")}
  ${createTable("scores")}`,
  `ALTER TABLE runtape_data.spans ADD COLUMN failure VARCHAR;
  ALTER TABLE runtape_data.spans ADD COLUMN failure_kind VARCHAR;
  ${createTable("findings")}`,
  // Only the wording of a finding differs, and the rows that a file has keep theirs.
  "",
];

/** The views that every version has had. Where a later one's name is taken, it is the user's own table that stays. */
const FIRST_VIEWS = new Set(["runs", "spans", "llm_calls", "messages", "tool_calls"]);

/** Attaches the sink's file as the default database, with this version's tables. A new file is private. */
export async function openFile(sql: Sql, path: string, warn: (message: string) => void): Promise<void> {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // DuckDB refuses an empty file, such as one from `mktemp`.
  if (statSync(path, { throwIfNoEntry: false })?.size === 0) rmSync(path, { force: true });
  const isNew = !existsSync(path);
  // A checkpoint rewrites the last row group and holds it in memory, so the groups are small.
  const options = `TYPE duckdb, ROW_GROUP_SIZE 4096${isNew ? ", STORAGE_VERSION 'v1.4.0'" : ""}`;
  const schemas = await sql(`ATTACH ${literal(path)} AS target (${options}); USE target;
    SELECT 1 FROM duckdb_schemas() WHERE database_name = 'target' AND schema_name = 'runtape_data'`);
  if (isNew) chmodSync(path, 0o600);
  // DuckDB would create its log readable by everyone.
  closeSync(openSync(`${path}.wal`, "a", statSync(path).mode & 0o777));
  const [found] = schemas.length > 0 ? await sql<{ version: number }>("FROM runtape_data.version") : [];
  if (found?.version === SCHEMA_VERSION) return;
  if (found && !(found.version >= 1 && found.version < SCHEMA_VERSION)) {
    throw new Error(`its tables have version ${found.version}, and this runtape has ${SCHEMA_VERSION}`);
  }
  // The file may hold the only copy of its runs, so an earlier version is upgraded in place.
  await sql(`BEGIN; ${found ? UPGRADES.slice(found.version - 1).join("\n") : CREATE_TABLES}
    CREATE OR REPLACE TABLE runtape_data.version AS SELECT ${SCHEMA_VERSION} AS version;
    CREATE OR REPLACE VIEW runtape_data.messages AS ${messagesIn("runtape_data.shared")};
    ${await createViews(sql, found !== undefined, warn)}
    COMMIT`);
}

async function createViews(sql: Sql, isUpgrade: boolean, warn: (message: string) => void): Promise<string> {
  const users = await sql<{ name: string }>(`
    SELECT lower(table_name) AS name FROM duckdb_tables() WHERE database_name = 'target' AND schema_name = 'main'
    UNION ALL SELECT lower(view_name) FROM duckdb_views()
    WHERE database_name = 'target' AND schema_name = 'main' AND NOT contains(sql, 'runtape_data.')`);
  const statements = viewDefinitions.map(({ name, query }) => {
    if (FIRST_VIEWS.has(name)) return `CREATE ${isUpgrade ? "OR REPLACE" : ""} VIEW ${name} AS ${query};`;
    if (!users.some((own) => own.name === name)) return `CREATE OR REPLACE VIEW ${name} AS ${query};`;
    warn(`The DuckDB file has a table ${name} of its own, so runtape's is called runtape_${name}.`);
    return `CREATE OR REPLACE VIEW runtape_${name} AS ${query};`;
  });
  return statements.join("\n");
}
