import {
  formatCost,
  formatDuration,
  formatTokens,
  formatUsd,
  shortId,
  shortVerdict,
  totalTokens,
} from "@runtape/analysis";
import { escapeLine } from "./escape.ts";
import { spanPieces } from "./run-view.ts";
import { paintStatus, style } from "./style.ts";
import { tableLines, type Piece } from "./table.ts";
import type { TailEvent } from "./tail-events.ts";
import { dotted, localTime } from "./text.ts";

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
