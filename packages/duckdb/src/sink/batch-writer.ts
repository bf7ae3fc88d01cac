import type { RunUpdate, SinkBatch, SinkContext, Span } from "@runtape/core";
import { literal } from "../database/literals.ts";
import { scoreColumns } from "../rows/columns.ts";
import { Batch, insertLines, type NewRow } from "../rows/rows.ts";
import { RunFindings, STRETCH } from "../rows/run-findings.ts";
import { RunRows } from "../rows/run-rows.ts";
import { Texts } from "../rows/texts.ts";
import { hasKeyIn } from "../schema/storage.ts";
import type { Sql } from "./writer-process.ts";

/** What the file holds of a run. `spans` has only those that are in the batch. */
interface StoredRun {
  id: string;
  key: number;
  status: string;
  count: number;
  llm: number;
  tool: number;
  spans: { id: string; number: number; hasEnded: boolean }[];
}

const listOf = (ids: string[]): string => `(${ids.map(literal).join(", ") || "NULL"})`;

/**
 * Stores batches in the sink's file, each in one transaction. What it remembers only spares it reading the file, so
 * after a failure it is replaced by a new one.
 */
export class BatchWriter {
  readonly #rows: NewRow[] = [];
  readonly #openRuns = new Map<string, RunRows>();
  readonly #findings = new Map<string, RunFindings>();
  #texts = new Texts();

  async write(sql: Sql, { updates, scores }: SinkBatch, context: SinkContext): Promise<void> {
    await sql("BEGIN");
    if (updates.length > 0) await this.#addRuns(sql, updates, context);
    for (const score of scores) this.#rows.push(["scores", scoreColumns(score.runId, score)]);
    await insert(sql, this.#rows.splice(0));
    if (scores.length > 0) {
      await sql(`DELETE FROM runtape_data.scores WHERE rowid IN (
        SELECT rowid FROM runtape_data.scores WHERE run_id IN ${listOf(scores.map(({ runId }) => runId))}
        QUALIFY row_number() OVER (PARTITION BY run_id, name ORDER BY scored_at DESC, rowid DESC) > 1)`);
    }
    await sql("COMMIT");
  }

  async #addRuns(sql: Sql, updates: RunUpdate[], context: SinkContext): Promise<void> {
    const [file] = await sql<{ lastKey: number; hasTexts: boolean }>(`SELECT
      (SELECT coalesce(max(run), 0)::DOUBLE FROM runtape_data.runs) AS lastKey,
      EXISTS (FROM runtape_data.shared WHERE text_id = ${this.#texts.newest ?? "NULL"}) AS hasTexts`);
    // The file may have been replaced since the last batch.
    if (this.#texts.newest !== undefined && !file?.hasTexts) {
      this.#texts = new Texts();
      this.#openRuns.clear();
    }
    const stored = await findStored(sql, updates);
    await this.#takeUp(sql, [...stored.values()]);
    let lastKey = file?.lastKey ?? 0;
    const replaced: string[] = [];
    const explainedAgain: number[] = [];
    for (const update of updates) {
      const { run, finished, ended } = update;
      const known = stored.get(run.id);
      const rows = (known && this.#openRuns.get(run.id)) ?? new RunRows(++lastKey, run.id, this.#texts, this.#rows);
      const inFile = new Map(known?.spans.map((span) => [span.id, span]));
      // Once a span has ended, only whether a model's answer was used can change.
      const isNews = ({ id, kind, status }: Span): boolean =>
        !inFile.get(id)?.hasEnded || (kind === "llm" && status !== "running");
      const spans = run.spans.filter(isNews);
      const numbers = new Map(spans.flatMap(({ id }) => (inFile.has(id) ? [[id, inFile.get(id)?.number ?? 0]] : [])));
      if (known) rows.continueFrom({ ...known, numbers });
      for (const number of numbers.values()) replaced.push(`(${rows.key}, ${number})`);
      rows.addSpans(spans, finished);
      rows.addRun(run);
      if (this.#explain(update, rows.key, known, context) && known) explainedAgain.push(known.key);
      if (ended) this.#openRuns.delete(run.id);
      else this.#openRuns.set(run.id, rows);
    }
    if (stored.size === 0) return;
    const where = hasKeyIn([...stored.values()].map(({ key }) => key));
    await sql(`DELETE FROM runtape_data.runs WHERE ${where}`);
    if (explainedAgain.length > 0) await sql(`DELETE FROM runtape_data.findings WHERE ${hasKeyIn(explainedAgain)}`);
    if (replaced.length === 0) return;
    await sql(`DELETE FROM runtape_data.spans WHERE ${where} AND (run, span_number) IN (VALUES ${replaced.join()})`);
  }

  /** Adds the findings of a run that has ended. Gives false if those in the file still stand. */
  #explain(update: RunUpdate, key: number, known: StoredRun | undefined, context: SinkContext): boolean {
    const { run, ended } = update;
    const hasEnded = run.status !== "running";
    const isRepeat = hasEnded && known?.status === run.status && known.spans.length === run.spans.length;
    if (isRepeat && !this.#findings.has(run.id)) return false;
    const hasMissedSpans = known !== undefined && known.spans.length < known.count;
    const findings = this.#findings.get(run.id) ?? new RunFindings({ hasMissedSpans });
    findings.add(update);
    if (ended) this.#findings.delete(run.id);
    else this.#findings.set(run.id, findings);
    if (hasEnded) {
      // A longer run would not fit in bounded memory.
      const whole = findings.hasMissedSpans && (known?.count ?? 0) <= STRETCH ? context.readRun(run.id) : undefined;
      const complete = whole?.status === run.status ? RunFindings.of(whole) : findings;
      for (const row of complete.rows(key, run)) this.#rows.push(row);
    }
    return hasEnded || known?.status !== "running";
  }

  /** Reads the messages of the runs that another writer began, or whose spans are coming a second time. */
  async #takeUp(sql: Sql, stored: StoredRun[]): Promise<void> {
    const unknown = stored.filter(({ id, key, spans }) => {
      const open = this.#openRuns.get(id);
      return open?.key !== key || spans.some((span) => !open.isUnfinished(span.id));
    });
    if (unknown.length === 0) return;
    for (const { id, key } of unknown) this.#openRuns.set(id, new RunRows(key, id, this.#texts, this.#rows));
    const messages = await sql<{ run_id: string; message_id: number; value: string }>(
      `SELECT run_id, message_id, value FROM runtape_data.messages WHERE ${hasKeyIn(unknown.map(({ key }) => key))}`,
    );
    for (const row of messages) this.#openRuns.get(row.run_id)?.messages.restore(row.message_id, row.value);
  }
}

async function findStored(sql: Sql, updates: RunUpdate[]): Promise<Map<string, StoredRun>> {
  const runs = await sql<Pick<StoredRun, "id" | "key" | "status" | "llm" | "tool">>(`
    SELECT run_id AS id, run::DOUBLE AS key, status, llm_calls AS llm, tool_calls AS tool FROM runtape_data.runs
    WHERE run_id IN ${listOf(updates.map(({ run }) => run.id))}`);
  if (runs.length === 0) return new Map();
  const ids = new Set(runs.map(({ id }) => id));
  const spanIds = updates.flatMap(({ run }) => (ids.has(run.id) ? run.spans.map(({ id }) => id) : []));
  const found = await sql<{ id: string; count: number; spans: StoredRun["spans"] | null }>(`
    SELECT run_id AS id, max(span_number) AS count,
      list({ id: span_id, number: span_number, hasEnded: status <> 'running' })
        FILTER (span_id IN ${listOf(spanIds)}) AS spans
    FROM runtape_data.spans WHERE ${hasKeyIn(runs.map(({ key }) => key))} GROUP BY run_id`);
  const spansOf = new Map(found.map((row) => [row.id, row]));
  return new Map(
    runs.map((run) => {
      const own = spansOf.get(run.id);
      return [run.id, { ...run, count: own?.count ?? 0, spans: own?.spans ?? [] }];
    }),
  );
}

async function insert(sql: Sql, rows: NewRow[]): Promise<void> {
  const batch = new Batch();
  for (const row of rows) {
    batch.add(row);
    if (!batch.isFull && row !== rows.at(-1)) continue;
    for (const [table, lines] of batch.take()) {
      await sql(insertLines(table, "(SELECT unnest(string_split($1, chr(10))) AS line)"), [lines.join("\n")]);
    }
  }
}
