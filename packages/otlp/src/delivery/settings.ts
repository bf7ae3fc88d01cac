import { wantsContent } from "../mapping/to-otel.ts";
import type { Attributes, MappingOptions } from "../mapping/types.ts";

export interface DocumentOptions extends MappingOptions {
  /** Defaults to `OTEL_SERVICE_NAME`. */
  serviceName?: string | undefined;
  /** Added to those of `OTEL_RESOURCE_ATTRIBUTES`. */
  resource?: Attributes | undefined;
}

/** Each option wins over its `OTEL_EXPORTER_OTLP_TRACES_*` and `OTEL_EXPORTER_OTLP_*` variables. */
export interface OtlpOptions extends DocumentOptions {
  /** The full traces URL. Defaults to `http://localhost:4318/v1/traces`. */
  url?: string | URL | undefined;
  headers?: Record<string, string | undefined> | undefined;
  /** Defaults to `http/protobuf`. */
  protocol?: "http/protobuf" | "http/json" | undefined;
  /** Defaults to `none`. */
  compression?: "gzip" | "none" | undefined;
  /** For one request. Defaults to 10,000. */
  timeoutMs?: number | undefined;
  /** Requests are cut at this size, before compression. Defaults to 2 MiB. */
  maxRequestBytes?: number | undefined;
  fetch?: typeof fetch | undefined;
}

export interface Settings {
  url: URL;
  /** The URL without its credentials and query, for messages and the sink's id. */
  destination: string;
  headers: Headers;
  protocol: "http/protobuf" | "http/json";
  gzip: boolean;
  timeoutMs: number;
  maxRequestBytes: number;
  withContent: boolean;
  resource: Attributes;
  fetch: typeof fetch | undefined;
}

const MAX_TIMER_MS = 2 ** 31 - 1;

export function settingsOf(options: OtlpOptions): Settings {
  const url = urlOf(options);
  const headers = headersOf(options, url);
  url.username = url.password = "";
  const protocol = options.protocol ?? exporterVariable("PROTOCOL")?.toLowerCase() ?? "http/protobuf";
  const compression = options.compression ?? exporterVariable("COMPRESSION")?.toLowerCase() ?? "none";
  const timeoutMs = options.timeoutMs ?? exporterVariable("TIMEOUT") ?? 10_000;
  return {
    url,
    destination: url.origin + url.pathname,
    headers,
    protocol: oneOf("protocol", protocol, ["http/protobuf", "http/json"]),
    gzip: oneOf("compression", compression, ["gzip", "none"]) === "gzip",
    // To OpenTelemetry, a timeout of 0 means none.
    timeoutMs: Number(timeoutMs) === 0 ? MAX_TIMER_MS : Math.min(positive("timeout", timeoutMs), MAX_TIMER_MS),
    maxRequestBytes: positive("maxRequestBytes", options.maxRequestBytes ?? 2 * 2 ** 20),
    withContent: wantsContent(options),
    resource: resourceOf(options),
    fetch: options.fetch,
  };
}

export function resourceOf({ serviceName, resource = {} }: DocumentOptions): Attributes {
  // Later entries win.
  const entries = [
    ["service.name", "unknown_service"],
    ["telemetry.sdk.name", "runtape"],
    ["telemetry.sdk.language", "nodejs"],
    ...pairsOf(variable("OTEL_RESOURCE_ATTRIBUTES")),
    ["service.name", variable("OTEL_SERVICE_NAME")],
    ...Object.entries(resource),
    ["service.name", serviceName],
  ];
  return Object.fromEntries(entries.filter(([, value]) => value != null)) as Attributes;
}

function urlOf(options: OtlpOptions): URL {
  const full = options.url ?? variable("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT");
  const text = String(full ?? variable("OTEL_EXPORTER_OTLP_ENDPOINT") ?? "http://localhost:4318");
  // The text may hold a password, so it is not quoted.
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new TypeError("The OTLP endpoint must be an http or https URL, such as http://localhost:4318/v1/traces.");
  }
  const url = new URL(text);
  if (full === undefined) url.pathname = `${url.pathname.replace(/\/$/, "")}/v1/traces`;
  return url;
}

function headersOf(options: OtlpOptions, url: URL): Headers {
  const pairs = [
    ...pairsOf(variable("OTEL_EXPORTER_OTLP_HEADERS")),
    ...pairsOf(variable("OTEL_EXPORTER_OTLP_TRACES_HEADERS")),
    ...Object.entries(options.headers ?? {}),
  ];
  const headers = new Headers({ "user-agent": "runtape" });
  // fetch refuses a URL that holds credentials.
  if (url.username || url.password) {
    const bytes = new TextEncoder().encode(`${unescaped(url.username)}:${unescaped(url.password)}`);
    headers.set("authorization", `Basic ${btoa(String.fromCharCode(...bytes))}`);
  }
  for (const [name, value] of pairs) {
    try {
      if (value !== undefined) headers.set(name, value);
    } catch {
      // The runtime's own error quotes the value, which is usually a key.
      throw new TypeError(`The OTLP header "${/^[\w-]*/.exec(name)?.[0]}" has a character that HTTP does not allow.`);
    }
  }
  return headers;
}

/** Reads `a=1,b=2`, percent-encoded. An entry with no name or no `=` is skipped, as the OpenTelemetry SDKs do. */
function pairsOf(list = ""): [string, string][] {
  return list.split(",").flatMap((entry) => {
    const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(entry.trim()) ?? [];
    return name ? [[unescaped(name.trim()), unescaped(value.trim())]] : [];
  });
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function exporterVariable(suffix: string): string | undefined {
  return variable(`OTEL_EXPORTER_OTLP_TRACES_${suffix}`) ?? variable(`OTEL_EXPORTER_OTLP_${suffix}`);
}

/** An empty variable counts as unset. */
function variable(name: string): string | undefined {
  return globalThis.process?.env?.[name]?.trim() || undefined;
}

function oneOf<const Choice extends string>(name: string, value: string, choices: Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === value);
  if (choice) return choice;
  throw new TypeError(`The OTLP ${name} must be "${choices.join('" or "')}", not "${value}".`);
}

function positive(name: string, value: string | number): number {
  if (Number(value) > 0) return Number(value);
  throw new TypeError(`The OTLP ${name} must be a number above 0, not "${value}".`);
}
