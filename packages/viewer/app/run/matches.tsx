import type { SearchHit } from "@runtape/duckdb";
import { useQuery } from "@tanstack/react-query";
import { links } from "../data/route.ts";
import { ask } from "../data/server.ts";

/** Where in a run the text is that the reader searched the list for. */
export function Matches({ runId, text }: { runId: string; text: string }) {
  const { data: hits = [] } = useQuery({
    queryKey: ["matches", runId, text],
    queryFn: () => ask<SearchHit[]>(`/runs/${runId}/matches`, { params: { text } }),
  });
  if (hits.length === 0) return null;
  return (
    <section className="card matches" aria-label="Matches">
      <h2 className="clip">First matches for “{text}”</h2>
      {hits.map(({ spanId, turn, field, snippet }, index) => (
        <a key={index} className="row" href={spanId ? links.span(runId, spanId) : links.run(runId)}>
          <span className="link number">{turn ? `turn ${turn}, ${field}` : field}</span>
          <span className="clip muted">{snippet}</span>
        </a>
      ))}
    </section>
  );
}
