/** Aborts with either signal. Vercel's edge runtime cannot join signals, nor can a polyfill's be joined: then `first` is used. */
export function eitherSignal(first: AbortSignal, second: AbortSignal): AbortSignal {
  return "any" in AbortSignal && first instanceof AbortSignal ? AbortSignal.any([first, second]) : first;
}

/** A timeout aborts a signal too, but that is a failure. */
export function timeoutOf(signal: AbortSignal | null | undefined): Error | undefined {
  const reason = signal?.reason as Error | null | undefined;
  return reason?.name === "TimeoutError" ? reason : undefined;
}
