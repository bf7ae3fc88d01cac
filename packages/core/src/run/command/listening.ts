import type { Server } from "node:net";
import { host } from "../../support/platform.ts";
import { sharedKey } from "../../support/shared.ts";

/**
 * Returns a function that says whether the process is a server: it listens, or has accepted a connection. So a port
 * that was only probed does not count, and a server that is shutting down does.
 */
export function watchForServers(): () => boolean {
  const channels = host?.getBuiltinModule("node:diagnostics_channel");
  const threads = host?.getBuiltinModule("node:worker_threads");
  // Worker threads inherit the count, since they may do a server's work.
  const key = String(sharedKey("servers").description);
  const count =
    (threads?.getEnvironmentData(key) as Int32Array | undefined) ?? new Int32Array(new SharedArrayBuffer(4));
  threads?.setEnvironmentData(key, count);

  channels?.subscribe("tracing:net.server.listen:asyncEnd", (message) => {
    Atomics.add(count, 0, 1);
    (message as { server: Server }).server.once("close", () => Atomics.sub(count, 0, 1));
  });
  let hasAccepted = false;
  channels?.subscribe("net.server.socket", () => {
    if (!hasAccepted) Atomics.add(count, 0, 1);
    hasAccepted = true;
  });
  return () => Atomics.load(count, 0) > 0;
}
