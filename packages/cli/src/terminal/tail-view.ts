import {
  formatCost,
  formatDuration,
  formatTokens,
  formatUsd,
  shortId,
  shortVerdict,
  totalTokens,
} from "@runtape/analysis";
import type { Run, RunSummary, RunUpdate, Span } from "@runtape/core";
import { escapeLine } from "./escape.ts";
import { spanPieces } from "./run-view.ts";
import { paintStatus, style } from "./style.ts";
import { tableLines, type Piece } from "./table.ts";
import { dotted, localTime } from "./text.ts";

export type TailEvent = { event: "run" | "end"; run: RunSummary } | { event: "span"; run: RunSummary; span: Span };

/** Turns a store's updates into events. It remembers only the runs that are going. */
export class TailEvents {
  readonly #going = new Set<string>();

  of({ run, finished, ended }: RunUpdate): TailEvent[] {
    const { spans: _spans, ...summary } = run;
    const isNew = !this.#going.has(run.id);
    this.#going.add(run.id);
    return [
      ...(isNew ? [{ event: "run", run: summary } as const] : []),
      ...finished.map((span) => ({ event: "span", run: summary, span }) as const),
      ...(ended ? [this.end(run)] : []),
    ];
  }

  end({ spans: _spans, ...run }: Run): TailEvent {
    this.#going.delete(run.id);
    return { event: "end", run };
  }
}

export function eventLine(event: TailEvent): string {
  const { run } = event;
  const startedAt = Date.parse(event.event === "span" ? event.span.startedAt : run.startedAt);
  const tookMs = event.event === "span" ? event.span.durationMs : event.event === "end" ? run.durationMs : 0;
  const time = localTime(new Date(startedAt + (tookMs ?? Date.now() - startedAt)).toISOString()).slice(11);
  const pieces = [{ text: `${time}  ${escapeLine(shortId(run.id))}  `, paint: style.dim }, ...piecesOf(event)];
  return [...tableLines([{ header: "" }], [[pieces]])].join("");
}

function piecesOf(event: TailEvent): Piece[] {
  const { run } = event;
  if (event.event === "span") {
    const { turn, durationMs, usage, costUsd } = event.span;
    const figures = dotted([
      formatDuration(durationMs),
      usage && `${formatTokens(totalTokens(usage))} tokens`,
      costUsd !== null && formatUsd(costUsd),
    ]);
    return [
      { text: `turn ${turn}`.padEnd(9), paint: style.dim },
      ...spanPieces(event.span).toSpliced(1, 0, { text: ` ${figures}`, paint: style.dim }),
    ];
  }
  const name = { text: `${run.name}  `, paint: style.bold };
  if (event.event === "run") return [name, { text: `started ${localTime(run.startedAt)}`, paint: style.dim }];
  const { billed } = run.totals;
  return [
    name,
    {
      text: dotted([shortVerdict(run), billed.costUsd !== null && formatCost(billed)]),
      paint: paintStatus(run.status),
    },
  ];
}
