import { type Coverage, coverageOf } from "@runtape/core/adapter";
import { hookEndpoints } from "./endpoints.ts";
import type { OpenAIOptions } from "./record-call.ts";
import { hookFetch, hookRequests } from "./transport.ts";

/** The patches that are in force on each copy of the class, oldest first. */
const patches = new WeakMap<object, Coverage[]>();

/**
 * Records the model calls of every client of this copy of the `openai` package, also those made earlier or inside a
 * library. Returns a function that stops it.
 *
 * @example
 * patchOpenAI(OpenAI, { recorder });
 */
export function patchOpenAI(OpenAI: { prototype: object; OpenAI: object }, options: OpenAIOptions = {}): () => void {
  // `AzureOpenAI` inherits this static field, which names the base class.
  const base = OpenAI?.OpenAI as { prototype?: object } | undefined;
  if (!base?.prototype || !("makeRequest" in base.prototype)) {
    throw new TypeError("patchOpenAI needs the OpenAI class of openai 6 or 7. For one client, use wrapOpenAI.");
  }
  const coverage = coverageOf("patchOpenAI", options);
  // These stay for the calls in flight when the patch is undone. They do nothing for any other request.
  if (!patches.has(base)) {
    hookRequests(base.prototype);
    hookFetch(base.prototype, () => patches.get(base)?.at(-1));
  }
  patches.set(base, [...(patches.get(base) ?? []), coverage]);
  const undos = hookEndpoints(base, (path) => [...path.map(className), "prototype"], options);
  return () => {
    for (const undo of undos) undo();
    patches.set(base, patches.get(base)?.filter((each) => each !== coverage) ?? []);
  };
}

function className(resource: string): string {
  return resource.charAt(0).toUpperCase() + resource.slice(1);
}
