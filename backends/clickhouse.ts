import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Session } from "chdb";

export const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function textOf(value) {
  if (value.arrayValue) return JSON.stringify(value.arrayValue.values.map(textOf));
  return String(Object.values(value)[0]);
}

const mapOf = (attributes) => Object.fromEntries(attributes.map(({ key, value }) => [key, textOf(value)]));
const timeOf = (nanos) => `${nanos.slice(0, -9)}.${nanos.slice(-9)}`;

/** Stands in for the Collector: one row per span, with each attribute as text. */
function rowsOf({ resourceSpans }) {
  return resourceSpans.flatMap(({ resource, scopeSpans }) =>
    scopeSpans.flatMap(({ scope, spans }) =>
      spans.map(({ events = [], ...span }) => ({
        Timestamp: timeOf(span.startTimeUnixNano),
        TraceId: span.traceId,
        SpanId: span.spanId,
        ParentSpanId: span.parentSpanId ?? "",
        SpanName: span.name,
        SpanKind: span.kind === 3 ? "Client" : "Internal",
        ServiceName: mapOf(resource.attributes)["service.name"],
        ResourceAttributes: mapOf(resource.attributes),
        ScopeName: scope.name,
        SpanAttributes: mapOf(span.attributes),
        Duration: String(BigInt(span.endTimeUnixNano) - BigInt(span.startTimeUnixNano)),
        StatusCode: ["Unset", "Ok", "Error"][span.status.code ?? 0],
        StatusMessage: span.status.message ?? "",
        "Events.Timestamp": events.map((event) => timeOf(event.timeUnixNano)),
        "Events.Name": events.map((event) => event.name),
        "Events.Attributes": events.map((event) => mapOf(event.attributes)),
      })),
    ),
  );
}

/** The embedded ClickHouse engine, with the Collector's table and the fleet's views. */
export function openClickHouse() {
  const dir = mkdtempSync(join(tmpdir(), "runtape-clickhouse-"));
  const session = new Session(join(dir, "data"));
  session.query("SET output_format_json_quote_64bit_integers = 0, date_time_output_format = 'iso'");
  session.query(read("otel-traces.sql"));
  session.query(read("../examples/fleet/views.sql"));
  return {
    query: (sql) =>
      session
        .query(sql, "JSONEachRow")
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    /** Takes the body of an OTLP/JSON request. */
    insert(body) {
      const file = join(dir, "rows.jsonl");
      writeFileSync(
        file,
        rowsOf(JSON.parse(String(body)))
          .map((row) => JSON.stringify(row))
          .join("\n"),
      );
      session.query(`INSERT INTO otel_traces FROM INFILE '${file}' FORMAT JSONEachRow`);
    },
    close() {
      session.close();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
