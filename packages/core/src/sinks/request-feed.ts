import { type Deadline, Feed } from "./feed.ts";

const POLL_MS = 10;
const SILENCE_OF_THE_CANCELLED_MS = 1000;

/**
 * A feed for Cloudflare Workers, which cancel a request's timers and I/O when it ends. Work that one request did for
 * another would stop half-way and never settle. So only a flush sends, one at a time, and each within its own request.
 */
export class RequestFeed extends Feed {
  /** When the flush whose turn it is was last known to be alive. */
  #seenAt = -Infinity;
  #turn = 0;
  #isStarting = false;

  override wake(): void {
    if (this.#isStarting) super.wake();
  }

  override async flush({ timeoutMs = Infinity, patienceMs = Infinity }: Deadline): Promise<boolean> {
    const startedAt = Date.now();
    while (Date.now() - this.#seenAt < SILENCE_OF_THE_CANCELLED_MS) {
      // The flush that holds the turn reports the sink's fault.
      if (Date.now() - startedAt >= Math.min(timeoutMs, patienceMs)) return false;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    const turn = ++this.#turn;
    this.#seenAt = Date.now();
    const pulse = setInterval(() => turn === this.#turn && (this.#seenAt = Date.now()), POLL_MS * 10);
    // A cancelled request may have left a write behind, which no other request is allowed to abort.
    this.abandon();
    this.#isStarting = true;
    const flushing = super.flush({ timeoutMs: timeoutMs - (Date.now() - startedAt), patienceMs });
    this.#isStarting = false;
    const complete = await flushing;
    clearInterval(pulse);
    if (turn === this.#turn) {
      this.abandon()?.abort();
      this.#seenAt = -Infinity;
    }
    return complete;
  }
}
