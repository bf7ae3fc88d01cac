import { plural } from "@runtape/analysis";
import type { Run, RunSummary } from "@runtape/core";
import { listRuns, listSegments, readRuns, resolveStoreDir, selectionOf } from "@runtape/core/store";
import type { ExportOptions, Format } from "./options.ts";
import { filterOf, isFiltered } from "../commands/filters.ts";
import { loadRun } from "../commands/store.ts";
import { escapeLine } from "../terminal/escape.ts";
import { UsageError } from "../terminal/failure.ts";
import { note, print, printJson, warn } from "../terminal/output.ts";
import type { Exported, Job } from "./job.ts";
import { isUrl, STANDARD_OUTPUT } from "./output-file.ts";

const EXPORTERS: Record<Format, (job: Job) => Promise<Exported>> = {
  json: async (job) => (await import("./json.ts")).exportJson(job),
  duckdb: async (job) => (await import("./tables.ts")).exportDatabase(job),
  parquet: async (job) => (await import("./tables.ts")).exportParquetFiles(job),
  otlp: async (job) => (await import("./otlp.ts")).exportOtlp(job),
  html: async (job) => (await import("./html.ts")).exportHtml(job),
};

export async function runExport(names: string[], options: ExportOptions): Promise<void> {
  const format = formatOf(options);
  const store = resolveStoreDir(options.dir);
  if (names.length === 0 && listSegments(store).length === 0) throw new Error(`There are no runs in ${store}.`);
  const exported = await EXPORTERS[format]({
    store,
    names,
    options,
    ...(await chosenRuns(store, names, options, format)),
  });

  const { out, acceptedSpans, refusedSpans } = exported;
  if (out === STANDARD_OUTPUT) return;
  if (options.json) return printJson({ format, ...exported });
  const spans =
    acceptedSpans === undefined ? "" : `: ${plural(acceptedSpans, "span")} accepted, ${refusedSpans} refused`;
  print(escapeLine(`${isUrl(out) ? "Sent" : "Wrote"} ${plural(exported.runs, "run")} to ${out}${spans}`));
}

function formatOf(options: ExportOptions): Format {
  const { out = "", content, serviceName, protocol, header, backlog, sinkName } = options;
  if (options.out === "") throw new UsageError("--out is empty.");
  const byName = /\.(duckdb|parquet|html)$/i.exec(out)?.[1]?.toLowerCase() as Format | undefined;
  const format = options.format ?? (isUrl(out) ? "otlp" : (byName ?? "json"));
  if (format === "otlp") return format;
  if (isUrl(out)) throw new UsageError("Only --format otlp can be sent to a URL.");
  // Someone who asks for `--content none` must not be handed a file with the content in it.
  if (content ?? serviceName ?? protocol ?? header ?? backlog ?? sinkName) {
    throw new UsageError("--content, --service-name, --protocol, --header and --backlog are for --format otlp.");
  }
  return format;
}

type Chosen = Pick<Job, "ids" | "runs">;

/** All are found before anything is written. */
async function chosenRuns(store: string, names: string[], options: ExportOptions, format: Format): Promise<Chosen> {
  if (!isFiltered(options) && options.limit === undefined) {
    return names.length > 0 ? namedRuns(store, names) : { ids: undefined, runs: readRuns(store, { onWarning: warn }) };
  }
  if (names.length > 0) throw new UsageError("Name the runs or filter them, but not both.");
  const selection = selectionOf(store, filterOf(options));
  // A scorer may have the name of the users' own score, and each evaluation would then add its trials to the cases.
  const skipsTrials = format === "json" && options.score !== undefined && !("outcome" in options.score);
  const trials = new Set<string>();
  const whereLabels = (run: RunSummary): boolean => {
    if (selection.whereLabels?.(run) === false) return false;
    if (run.replayOf && run.metadata["eval"]) trials.add(run.id);
    return !trials.has(run.id);
  };
  const listed = await listRuns(store, { ...selection, ...(skipsTrials && { whereLabels }), limit: options.limit });
  if (trials.size > 0) note(`Left out ${plural(trials.size, "trial")} of evaluations. To export one, give its id.`);
  const oldest = listed.at(-1);
  if (!oldest) throw new Error(`No run in ${store} matches. Nothing was exported.`);
  const ids = new Set(listed.map(({ id }) => id));
  const { userId, conversationId, until } = selection;
  const bounds = { userId, conversationId, since: Date.parse(oldest.startedAt), until };
  return { ids: [...ids], runs: readRuns(store, { ...bounds, whereLabels: ({ id }) => ids.has(id), onWarning: warn }) };
}

async function namedRuns(store: string, names: string[]): Promise<Chosen> {
  const runs = new Map<string, Run>();
  for (const name of names) {
    const run = await loadRun(store, name);
    runs.set(run.id, run);
  }
  return { ids: [...runs.keys()], runs: [...runs.values()] };
}
