import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { BinaryReader } from "@bufbuild/protobuf/wire";

function fields(message, wanted) {
  const reader = new BinaryReader(message);
  const found = [];
  while (reader.pos < reader.len) {
    const [field, type] = reader.tag();
    if (field === wanted) found.push(Buffer.from(reader.bytes()));
    else reader.skip(type);
  }
  return found;
}

function protobufSpans(body) {
  const spans = [1, 2, 2].reduce((messages, field) => messages.flatMap((message) => fields(message, field)), [body]);
  return spans.map((span) => ({
    traceId: fields(span, 1)[0].toString("hex"),
    spanId: fields(span, 2)[0].toString("hex"),
    parentSpanId: fields(span, 4)[0]?.toString("hex"),
    name: String(fields(span, 5)[0]),
    attributes: Object.fromEntries(
      fields(span, 9).map((pair) => [String(fields(pair, 1)[0]), fields(fields(pair, 2)[0], 1)[0]?.toString()]),
    ),
  }));
}

function jsonSpans(body) {
  return JSON.parse(String(body)).resourceSpans[0].scopeSpans[0].spans.map((span) => ({
    ...span,
    attributes: Object.fromEntries(span.attributes.map(({ key, value }) => [key, value.stringValue])),
  }));
}

/** The spans of a request, with the attributes that are text. */
export function spansIn(body, contentType) {
  return contentType === "application/json" ? jsonSpans(body) : protobufSpans(body);
}

/**
 * An OTLP/HTTP receiver on the loopback interface. `answer` may return `{ status, headers, body }`, "hang" or "reset";
 * otherwise the request is accepted. `keep` gets each accepted span, and replaces the lists of spans and requests.
 */
export async function startReceiver({ answer, keep } = {}) {
  const requests = [];
  const spans = [];
  let index = 0;

  async function receive(incoming, response) {
    const { headers, url } = incoming;
    const sent = await buffer(incoming);
    const body = headers["content-encoding"] === "gzip" ? gunzipSync(sent) : sent;
    const request = {
      index: index++,
      at: Date.now(),
      url,
      headers,
      body,
      spans: spansIn(body, headers["content-type"]),
    };
    if (!keep) requests.push(request);
    const reply = answer?.(request) || {};
    if (reply === "hang") return;
    if (reply === "reset") return incoming.socket.resetAndDestroy();
    const { status = 200 } = reply;
    if (status === 200) request.spans.forEach(keep ?? ((span) => spans.push(span)));
    response.writeHead(status, { "content-type": headers["content-type"], ...reply.headers }).end(reply.body);
  }

  const server = createServer((incoming, response) => void receive(incoming, response).catch(() => response.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/v1/traces`,
    requests,
    spans,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
