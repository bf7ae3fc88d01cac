import { isObject } from "../support/values.ts";
import { BUILT_IN_NAMES, type FieldClass } from "./field-names.ts";
import { isSensitive, kindOf } from "./field-values.ts";
import { knownSecrets, type Source } from "./known-secrets.ts";
import { AUTH_SCHEME, isWords, looksGenerated } from "./value-shapes.ts";

/**
 * Has every recorder remove a request's credentials from now on, wherever they appear. Call it before the request is
 * recorded. Each source is a URL, or names with values: headers in any of their forms, or a client's settings.
 * It never throws.
 */
export function learnCredentials(...sources: unknown[]): void {
  for (const source of sources) {
    try {
      if (typeof source === "string") learnUrlCredentials(source, "credential");
      else if (isObject(source)) learnFields(source);
    } catch {
      // The client says itself what is wrong with its URL or its headers.
    }
  }
}

function learnFields(fields: Record<string, unknown>): void {
  if (Symbol.iterator in fields) {
    for (const [name, value] of fields as Iterable<[string, unknown]>) learnCredential(name, value, "credential");
  } else {
    for (const name of Object.keys(fields)) {
      if (BUILT_IN_NAMES.classOf(name)) learnCredential(name, fields[name], "credential");
    }
  }
}

/**
 * Takes OpenTelemetry's list of headers: `name=value,name=value`, percent-encoded. An exporter's key can have any name,
 * such as `x-honeycomb-team`, so each value is one unless it reads as words.
 */
function learnExporterHeaders(list: string, source: Source): void {
  for (const pair of list.split(",")) {
    const [name = "", value = ""] = pair.split(/=(.*)/, 2).map((part) => percentDecoded(part.trim()));
    learnCredential(name, value, source);
    if (!isWords(value)) learnCredential("token", value, source);
  }
}

/** The last value under each name since a secret was new. Nearly every request repeats it, and so does the environment. */
const noted: Record<Source, Map<string, string>> = { environment: new Map(), credential: new Map() };
const MAX_NOTED = 256;
let notedGeneration = 0;

/** Learns the value of a header, a setting or a variable, if its name says that it is a secret. */
export function learnCredential(name: string, value: unknown, source: Source): void {
  if (typeof value !== "string") return;
  // A new secret may push out the one that was seen longest ago, so each must then be seen again.
  if (notedGeneration !== knownSecrets.generation || noted[source].size > MAX_NOTED) {
    notedGeneration = knownSecrets.generation;
    noted.environment.clear();
    noted.credential.clear();
  }
  if (noted[source].get(name) === value) return;
  const fieldClass = BUILT_IN_NAMES.classOf(name);
  if (!fieldClass || kindOf(fieldClass) !== "field") return;
  noted[source].set(name, value);
  learnValue(name, value.trim(), fieldClass, source);
}

function learnValue(name: string, value: string, fieldClass: FieldClass, source: Source): void {
  if (/cookie$/i.test(name)) {
    // Most cookies are settings.
    const values = value.split(";").map((cookie) => cookie.slice(cookie.indexOf("=") + 1));
    for (const each of values.filter(looksGenerated)) knownSecrets.learn(each, source);
  } else if (/headers$/i.test(name)) {
    learnExporterHeaders(value, source);
  } else if (fieldClass === "secret" || fieldClass === "header" || isSensitive("token", value)) {
    knownSecrets.learn(value.replace(AUTH_SCHEME, ""), source);
    if (/^basic [A-Za-z\d+/]{4,}={0,2}$/i.test(value)) knownSecrets.learn(basicPassword(value), source);
  }
}

function percentDecoded(text: string): string {
  return text.replace(/%[2-7][\dA-F]/gi, decodeURIComponent);
}

function basicPassword(header: string): string {
  const encoded = header.slice("basic ".length);
  const pair = encoded.length % 4 === 0 ? atob(encoded) : "";
  return pair.slice(pair.indexOf(":") + 1);
}

/** Learns the password of a URL, and the keys in its query. */
export function learnUrlCredentials(url: string, source: Source): void {
  const password = url.includes("@") ? /^[\w+:-]{1,40}\/\/[^\s:/@]*:([^\s/]+)@/.exec(url)?.[1] : undefined;
  if (password) knownSecrets.learn(percentDecoded(password), source);
  const query = url.indexOf("?");
  if (query < 0) return;
  for (const [name, value] of new URLSearchParams(url.slice(query))) learnCredential(name, value, source);
}
