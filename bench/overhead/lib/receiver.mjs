// Stands in for every vendor's backend. While a trial runs it only stores and
// acknowledges; decoding waits for `tally()`, so it takes no CPU from the subject.

import { once } from "node:events";
import { createServer } from "node:http";
import { gunzipSync, zstdDecompressSync } from "node:zlib";
import { countCompleteCalls } from "./markers.mjs";
import { isIngestPath, modelCallRecords } from "./wire.mjs";

const DECOMPRESS = { identity: (body) => body, gzip: gunzipSync, zstd: zstdDecompressSync };

/** Replies to the requests that SDKs make before they send traces. */
const handshakes = (url) => ({
  // LangSmith
  "/info": {
    batch_ingest_config: { use_multipart_endpoint: true, size_limit: 100, size_limit_bytes: 20 * 2 ** 20 },
    instance_flags: { zstd_compression_enabled: true, gzip_body_enabled: true },
  },
  // Braintrust
  "/api/apikey/login": { org_info: [{ id: "org", name: "bench", api_url: url, proxy_url: url }] },
  "/api/project/register": { project: { id: "project", name: "bench" } },
  "/version": {},
  // AI SDK DevTools
  "/api/notify": {},
});

export async function startReceiver({ down = false } = {}) {
  const received = [];
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const replies = handshakes(url);

  // Being down means resetting connections, which keeps the port ours.
  server.on("connection", (socket) => down && socket.resetAndDestroy());

  server.on("request", (request, response) => {
    const chunks = [];
    request.on("data", (chunk) => chunks.push(chunk));
    request.on("end", () => {
      const { url: path, headers } = request;
      if (isIngestPath(path)) received.push({ path, headers, chunks });
      else if (!(path in replies)) return response.writeHead(404).end();

      if (headers["content-type"] === "application/x-protobuf") response.end();
      else response.setHeader("content-type", "application/json").end(JSON.stringify(replies[path] ?? {}));
    });
  });

  return {
    url,
    comeUp() {
      down = false;
    },
    async close() {
      server.close();
      await once(server, "close");
    },
    tally() {
      const totals = { bytes: 0, rawBytes: 0 };
      const requests = received.map(({ path, headers, chunks }) => {
        const sent = Buffer.concat(chunks);
        const body = DECOMPRESS[headers["content-encoding"] ?? "identity"](sent);
        totals.bytes += sent.length;
        totals.rawBytes += body.length;
        return { path, contentType: headers["content-type"], body };
      });
      return { ...totals, delivered: countCompleteCalls(modelCallRecords(requests)) };
    },
  };
}
