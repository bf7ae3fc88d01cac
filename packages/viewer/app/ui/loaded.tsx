import type { ReactNode } from "react";

export function Problem({ error }: { error: Error }) {
  return (
    <p className="notice prose" data-tone="bad" role="alert">
      {error.message}
    </p>
  );
}

interface LoadedProps<T> {
  query: { data: T | undefined; error: Error | null };
  waiting?: string;
  children: (data: T) => ReactNode;
}

/** Keeps showing what it has when a refresh fails. */
export function Loaded<T>({ query, waiting = "Loading…", children }: LoadedProps<T>) {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <Problem error={query.error} />;
  return (
    <p className="placeholder" role="status">
      {waiting}
    </p>
  );
}
