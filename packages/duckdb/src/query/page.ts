export function page(
  options: { limit?: number | undefined; offset?: number | undefined },
  defaultLimit: number,
): string {
  const { limit = defaultLimit, offset = 0 } = options;
  for (const [name, value] of Object.entries({ limit, offset })) {
    if (!Number.isSafeInteger(value) || value < 0) throw new RangeError(`${name} must be a whole number from 0.`);
  }
  return `LIMIT ${limit} OFFSET ${offset}`;
}
