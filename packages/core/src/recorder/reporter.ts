import { errorInfoOf } from "../payload/error-info.ts";

const MAX_REMEMBERED = 100;
const QUIET_MS = 3_600_000;

/** Calls the app's code so that neither a throw nor a rejection escapes. */
export function callSafely<T>(callback: (value: T) => unknown, value: T, onError: (error: unknown) => void): void {
  try {
    const result = callback(value);
    if (result !== undefined) Promise.resolve(result).catch(onError);
  } catch (error) {
    onError(error);
  }
}

const toStandardError = (error: Error): void => console.error(`runtape: ${error.message}`);

/** Tells the user of each fault, and of the same one at most once an hour. */
export function createReporter(onError: (error: Error) => void = toStandardError): (error: unknown) => void {
  const toldAt = new Map<string, number>();
  return (error) => {
    const { message } = errorInfoOf(error);
    if (Date.now() - (toldAt.get(message) ?? -Infinity) < QUIET_MS) return;
    if (toldAt.size >= MAX_REMEMBERED) toldAt.clear();
    toldAt.set(message, Date.now());
    const told = error instanceof Error ? error : new Error(message, { cause: error });
    // Later, since a handler that records or throws must not do so in the middle of a write.
    void Promise.resolve().then(() => callSafely(onError, told, () => {}));
  };
}
