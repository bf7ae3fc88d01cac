import { hookEndpoints } from "./endpoints.ts";
import { checkOptions, type OpenAIOptions } from "./record-call.ts";
import { hookFetch, hookRequests } from "./transport.ts";

const hookedTransports = new WeakSet<object>();

/**
 * Records the model calls of every client of this copy of the `openai` package, also those made earlier or inside a
 * library. Returns a function that stops it.
 */
export function patchOpenAI(OpenAI: { prototype: object; OpenAI: object }, options: OpenAIOptions = {}): () => void {
  // `AzureOpenAI` inherits this static field, which names the base class.
  const base = OpenAI?.OpenAI as { prototype?: object } | undefined;
  if (!base?.prototype || !("makeRequest" in base.prototype)) {
    throw new TypeError("patchOpenAI needs the OpenAI class of openai 6 or 7. For one client, use wrapOpenAI.");
  }
  checkOptions("patchOpenAI", options);
  // These stay for the calls in flight when the patch is undone. They do nothing for any other request.
  if (!hookedTransports.has(base)) {
    hookedTransports.add(base);
    hookRequests(base.prototype);
    hookFetch(base.prototype);
  }
  const undos = hookEndpoints(base, (path) => [...path.map(className), "prototype"], options);
  return () => undos.forEach((undo) => undo());
}

function className(resource: string): string {
  return resource.charAt(0).toUpperCase() + resource.slice(1);
}
