import type { Refusal } from "@runtape/core";

/** The receiver is down or busy. The same spans should be sent again, after `retryAfterMs` if it is set. */
export class OtlpUnavailableError extends Error {
  override name = "OtlpUnavailableError";
  readonly retryAfterMs: number | undefined;

  constructor(message: string, retryAfterMs?: number) {
    super(message);
    this.retryAfterMs = retryAfterMs;
  }
}

/** The receiver refuses for a reason that may pass, such as a wrong key. OTLP forbids trying again at once. */
export class OtlpRefusedError extends Error implements Refusal {
  override name = "OtlpRefusedError";
  readonly refused: Refusal["refused"];

  constructor(message: string, status: number) {
    super(message);
    // A receiver may also fail over one span that it cannot digest.
    this.refused = status >= 500 ? "batch" : "everything";
  }
}

/** Whether a refusal with this status may pass, so that the spans are worth keeping. */
export function mayPass(status: number): boolean {
  return status >= 500 || [401, 403, 404, 407, 408].includes(status);
}
