/** The query is at fault, or passed a cap. The message is DuckDB's own, or names the cap. */
export class QueryError extends Error {
  override name = "QueryError";
}

export function checkWholeNumbers(options: Record<string, number>, least: number): void {
  for (const [name, value] of Object.entries(options)) {
    if (Number.isSafeInteger(value) && value >= least) continue;
    throw new RangeError(`${name} must be a whole number from ${least}.`);
  }
}
