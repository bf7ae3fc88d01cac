import type { Run, RunSummary, RunUpdate, Span } from "@runtape/core";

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
