/** The value of a text that is a JSON object or list, unless parsing would lose something, such as a number's digits. */
export function parseJsonText(text: string): object | undefined {
  if (!/^\s*[{[]/.test(text)) return undefined;
  const squeezed = (json: string): string => json.replaceAll(/\s+/g, "");
  try {
    const value = JSON.parse(text) as object;
    return squeezed(JSON.stringify(value)) === squeezed(text) ? value : undefined;
  } catch {
    return undefined;
  }
}

export const toJson = (value: unknown): string => JSON.stringify(value ?? null, null, 2);
