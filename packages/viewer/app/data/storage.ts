/** Storage throws in a sandboxed frame, which is how ticket systems show attachments. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
