import type { Run } from "../trace/types.ts";
import { createRedactor, MARKER, type RedactOptions } from "./redactor.ts";

export interface SecretFinding {
  /** `null` for the run's own fields. */
  spanId: string | null;
  /** Such as `input.messages[0].parts[0].content`. */
  path: string;
  kind: string;
}

/** Finds what redaction would remove from a stored run. A finding never holds the secret. */
export function findSecrets(run: Run, redact?: RedactOptions): SecretFinding[] {
  const redactor = createRedactor({ redact, salt: () => "", report: () => {} });
  const findings: SecretFinding[] = [];
  const { spans, ...summary } = run;
  for (const [spanId, owner] of [[null, summary] as const, ...spans.map((span) => [span.id, span] as const)]) {
    for (const [path, kind] of differences(owner, redactor.value(owner, "full"), ""))
      findings.push({ spanId, path, kind });
  }
  return findings;
}

function* differences(stored: unknown, redacted: unknown, path: string): Generator<[string, string]> {
  if (stored === redacted) return;
  if (typeof redacted === "string") {
    for (const kind of newKinds(typeof stored === "string" ? stored : "", redacted)) yield [path, kind];
    return;
  }
  const storedEntries = Object.entries(stored as object);
  // Paths are made of redacted keys, since a key can be the secret.
  for (const [index, [key, value]] of Object.entries(redacted as object).entries()) {
    if (key === "providerData") continue;
    const [storedKey = "", storedValue] = storedEntries[index] ?? [];
    const inner = Array.isArray(redacted) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
    yield* differences(storedKey, key, inner);
    yield* differences(storedValue, value, inner);
  }
}

function newKinds(stored: string, redacted: string): Set<string> {
  const counts = new Map<string, number>();
  for (const [text, step] of [
    [redacted, 1],
    [stored, -1],
  ] as const) {
    for (const [marker] of text.matchAll(MARKER)) {
      const kind = marker.startsWith("[email:") ? "email" : marker.slice(marker.indexOf(":") + 1, -1);
      counts.set(kind, (counts.get(kind) ?? 0) + step);
    }
  }
  return new Set([...counts].filter(([, added]) => added > 0).map(([kind]) => kind));
}
