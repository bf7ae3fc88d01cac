export function literal(value: string | number | boolean): string {
  if (typeof value !== "string") return String(value);
  return `'${value.toWellFormed().replaceAll("'", "''").replaceAll("\0", "' || chr(0) || '")}'`;
}

/** For `x IN …`. Unlike a list in parentheses, it may be empty. */
export function listLiteral(values: (string | number)[]): string {
  return `[${values.map(literal).join(", ")}]`;
}
