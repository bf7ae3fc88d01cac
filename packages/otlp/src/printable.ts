const MAX_LENGTH = 300;

/** Words from a server or a file end up in a terminal, inside a message of one line. */
export function printable(text: unknown): string {
  if (typeof text !== "string") return "";
  return text
    .replaceAll(/[\p{Cc}\s]+/gu, " ")
    .trim()
    .slice(0, MAX_LENGTH);
}
