import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { resolveStoreDir } from "@runtape/core/store";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { addressOf, newSecret } from "./address.ts";
import { createApi } from "./api.ts";
import { guard } from "./guard.ts";
import { contentSecurityPolicy, renderPage } from "./page.ts";

/** The options of `startViewer`. */
export interface ViewerOptions {
  /** The store. Defaults to `$RUNTAPE_DIR`, then `.runtape`. */
  dir?: string | undefined;
  /**
   * Defaults to the port that this store first had, or else 4817, and to any free one if that is taken. A port that is
   * given must be free; 0 means any.
   */
  port?: number | undefined;
}

/** A viewer that is being served. */
export interface Viewer {
  /** Holds the token that every request needs. The store keeps it, so links outlive the viewer. */
  url: string;
  /** Redirects to `url`, once. Hand this one to a browser: other users can read its command line. */
  launchUrl: string;
  /** The port that it listens on. */
  port: number;
  /** Ends the server and its open connections. */
  close(): Promise<void>;
}

const DEFAULT_PORT = 4817;
const LOOPBACK = "127.0.0.1";

/**
 * Serves the viewer for a store, on the loopback interface.
 *
 * @example
 * const viewer = await startViewer({ dir: ".runtape" });
 * console.log(viewer.url);
 */
export async function startViewer({ dir, port }: ViewerOptions = {}): Promise<Viewer> {
  const store = resolveStoreDir(dir);
  const address = addressOf(store);
  const [token, ticket] = [address.token, newSecret()];
  const app = createApp(store, token, ticket);
  // The adapter would otherwise replace the global Request and Response of the app that embeds the viewer.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer((request, response) => void listener(request, response));

  await listen(server, port ?? address.port ?? DEFAULT_PORT).catch((error: NodeJS.ErrnoException) => {
    if (port === undefined) return listen(server, 0);
    const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be used (${error.code})`;
    throw new Error(`Port ${port} ${cause}. Choose another, or name none to get a free one.`, { cause: error });
  });

  const bound = (server.address() as AddressInfo).port;
  if (port === undefined) address.keepPort(bound);
  return {
    url: `http://${LOOPBACK}:${bound}/?token=${token}`,
    launchUrl: `http://${LOOPBACK}:${bound}/?ticket=${ticket}`,
    port: bound,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), "listening");
}

function createApp(dir: string, token: string, ticket: string): Hono {
  const page = renderPage();
  const policy = `${contentSecurityPolicy("'self'")}; frame-ancestors 'none'`;
  return new Hono()
    .use(secureHeaders({ strictTransportSecurity: false, xFrameOptions: "DENY" }), async (c, next) => {
      c.header("Content-Security-Policy", policy);
      c.header("Cache-Control", "no-store");
      await next();
    })
    .use(guard(token, ticket))
    .get("/", (c) => c.html(page))
    .route("/api", createApi(dir));
}
