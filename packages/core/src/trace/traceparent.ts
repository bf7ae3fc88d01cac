export interface TraceParent {
  traceId: string;
  spanId: string;
}

const TRACEPARENT = /^(?!ff)[\da-f]{2}-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-[\da-f]{2}(?:-|$)/;

export function parseTraceparent(header: string): TraceParent | undefined {
  const [, traceId, spanId] = TRACEPARENT.exec(header.trim().toLowerCase()) ?? [];
  return traceId && spanId ? { traceId, spanId } : undefined;
}

export function formatTraceparent({ traceId, spanId }: TraceParent): string {
  return `00-${traceId}-${spanId}-01`;
}
