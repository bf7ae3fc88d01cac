import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { links, replaceRoute } from "../data/route.ts";
import { ask } from "../data/server.ts";
import { Loaded } from "../ui/loaded.tsx";
import { PageHeading } from "../ui/page-heading.tsx";

/** Leads to a call whose run is not known, such as one in the result of a join. */
export function SpanPage({ spanId }: { spanId: string }) {
  const runs = useQuery({ queryKey: ["span-runs", spanId], queryFn: () => ask<string[]>(`/spans/${spanId}/runs`) });
  const only = runs.data?.length === 1 ? runs.data[0] : undefined;
  useEffect(() => {
    if (only) replaceRoute(links.span(only, spanId));
  }, [only, spanId]);
  return (
    <main className="page stack">
      <Loaded query={runs}>
        {(ids) => (
          <>
            <PageHeading title={`Span ${spanId}`}>
              {ids.length === 0 ? "No run has" : "These runs have"} the span <code>{spanId}</code>
            </PageHeading>
            {ids.map((id) => (
              <a key={id} className="link mono" href={links.span(id, spanId)}>
                {id}
              </a>
            ))}
          </>
        )}
      </Loaded>
    </main>
  );
}
