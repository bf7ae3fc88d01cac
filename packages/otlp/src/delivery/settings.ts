import { learnCredentials, LONGEST_TIMER_MS } from "@runtape/core/adapter";
import { wantsContent } from "../mapping/to-otel.ts";
import type { Attributes, MappingOptions } from "../mapping/types.ts";
import { utf8 } from "../wire/bytes.ts";
import { unescaped, Variables } from "./variables.ts";

/** What an OTLP export holds, and which service it is from. */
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
  /** The URL without its credentials and query, for messages. */
  destination: string;
  headers: Headers;
  protocol: "http/protobuf" | "http/json";
  gzip: boolean;
  timeoutMs: number;
  maxRequestBytes: number;
  withContent: boolean;
  resource: Attributes;
  fetch: typeof fetch | undefined;
  /** About the variables that were ignored. */
  warnings: Error[];
}

/** Throws for a wrong option, and never for a wrong variable. */
export function settingsOf(options: OtlpOptions): Settings {
  const variables = new Variables();
  const setting = <T>(
    option: string | number | undefined,
    suffix: string,
    parse: (value: string) => T,
  ): T | undefined =>
    option == null ? variables.ofExporter(suffix, (text) => parse(text.toLowerCase())) : parse(String(option));
  const url = options.url == null ? urlIn(variables) : parseUrl(String(options.url));
  const headers = headersOf(options, url, variables);
  learnCredentials({ OTEL_EXPORTER_OTLP_HEADERS: listOf(headers) });
  url.username = url.password = "";
  return {
    url,
    destination: url.origin + url.pathname,
    headers,
    protocol: setting(options.protocol, "PROTOCOL", parseProtocol) ?? "http/protobuf",
    gzip: setting(options.compression, "COMPRESSION", parseCompression) === "gzip",
    timeoutMs: setting(options.timeoutMs, "TIMEOUT", parseTimeout) ?? 10_000,
    maxRequestBytes: positive("maxRequestBytes", options.maxRequestBytes ?? 2 * 2 ** 20),
    withContent: wantsContent(options),
    resource: resourceOf(options, variables),
    fetch: options.fetch,
    warnings: variables.warnings,
  };
}

export function resourceOf({ serviceName, resource = {} }: DocumentOptions, variables: Variables): Attributes {
  // Later entries win.
  const entries: [string, unknown][] = [
    ["service.name", "unknown_service"],
    ["telemetry.sdk.name", "runtape"],
    ["telemetry.sdk.language", "nodejs"],
  ];
  variables.eachPair("OTEL_RESOURCE_ATTRIBUTES", (key, value) => entries.push([key, value]));
  entries.push(["service.name", variables.read("OTEL_SERVICE_NAME", String)]);
  entries.push(...Object.entries(resource), ["service.name", serviceName]);
  return Object.fromEntries(entries.filter(([, value]) => value != null)) as Attributes;
}

function urlIn(variables: Variables): URL {
  const full = variables.read("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", parseUrl);
  if (full) return full;
  const url = variables.read("OTEL_EXPORTER_OTLP_ENDPOINT", parseUrl) ?? new URL("http://localhost:4318");
  url.pathname = `${url.pathname.replace(/\/$/, "")}/v1/traces`;
  return url;
}

function parseUrl(text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  // The text may hold a password, so it is not quoted.
  throw new TypeError("The OTLP endpoint must be an http or https URL, such as http://localhost:4318/v1/traces.");
}

function headersOf(options: OtlpOptions, url: URL, variables: Variables): Headers {
  const headers = new Headers({ "user-agent": "runtape" });
  const set = (name: string, value: string | undefined): void => {
    try {
      if (value !== undefined) headers.set(name, value);
    } catch {
      // The runtime's own error quotes the value, which is usually a key.
      throw new TypeError(`The OTLP header "${/^[\w-]*/.exec(name)?.[0]}" has a character that HTTP does not allow.`);
    }
  };
  // fetch refuses a URL that holds credentials.
  if (url.username || url.password) {
    const bytes = utf8(`${unescaped(url.username)}:${unescaped(url.password)}`);
    set("authorization", `Basic ${btoa(String.fromCharCode(...bytes))}`);
  }
  variables.eachPair("OTEL_EXPORTER_OTLP_HEADERS", set);
  variables.eachPair("OTEL_EXPORTER_OTLP_TRACES_HEADERS", set);
  for (const [name, value] of Object.entries(options.headers ?? {})) set(name, value);
  return headers;
}

/** Headers as the variable spells them. */
function listOf(headers: Headers): string {
  return Array.from(headers, ([name, value]) => `${name}=${encodeURIComponent(value)}`).join(",");
}

const parseProtocol = (text: string): Settings["protocol"] => oneOf("protocol", text, ["http/protobuf", "http/json"]);
const parseCompression = (text: string): string => oneOf("compression", text, ["gzip", "none"]);

/** To OpenTelemetry, a timeout of 0 means none. */
function parseTimeout(text: string): number {
  return Number(text) === 0 ? LONGEST_TIMER_MS : Math.min(positive("timeout", text), LONGEST_TIMER_MS);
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
