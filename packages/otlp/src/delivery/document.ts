import { mapSource, type Runs, sourcesOf } from "../mapping/sources.ts";
import { wantsContent } from "../mapping/to-otel.ts";
import { concat, utf8 } from "../wire/bytes.ts";
import { COMMA, envelopeOf, jsonEncoding } from "../wire/json.ts";
import { type DocumentOptions, resourceOf } from "./settings.ts";
import { Variables } from "./variables.ts";

/**
 * One OTLP/JSON document of the runs, in pieces of UTF-8, so that it can be piped to a file at any size.
 *
 * @example
 * await writeFile("traces.json", toOtlpJson(readRuns(".runtape"), { content: "full" }));
 */
export async function* toOtlpJson(runs: Runs, options: DocumentOptions = {}): AsyncGenerator<Uint8Array, void> {
  const withContent = wantsContent(options);
  const encoding = jsonEncoding();
  const { open, close } = envelopeOf(resourceOf(options, new Variables()));
  let first = true;
  yield open;
  for await (const run of runs) {
    for (const source of sourcesOf(run)) {
      const span = encoding.span(mapSource(source, withContent));
      yield concat(first ? span : [COMMA, ...span]);
      first = false;
    }
  }
  yield concat([close, utf8("\n")]);
}
