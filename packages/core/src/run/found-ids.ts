import { shared } from "../support/shared.ts";
import { eitherIds, type Ids, idsInParams } from "../wire/ids.ts";

/**
 * The ids that some work names, by where they come from. Ids from different places are never compared, since an app
 * may well tell a provider a hash of its user's id.
 */
export interface FoundIds {
  /** Given to runtape or to a framework. These come first. */
  app?: Ids | undefined;
  /** Sent to the provider. */
  request?: Ids | undefined;
}

/** Gives the ids that a framework keeps in the async context of a model call, if any. It must not throw. */
export type IdSource = () => Ids | undefined;

const sources = shared("id sources", () => new Map<string, IdSource>());

/** For a framework that tells neither its models nor their requests whom a call is for. */
export function addIdSource(name: string, create: () => IdSource): void {
  if (!sources.has(name)) sources.set(name, create());
}

/** The parts of a model request that may name ids. */
interface Naming {
  ids?: Ids | undefined;
  params?: object | undefined;
  settings?: object | undefined;
}

export function idsOfCall(call: Naming): FoundIds | undefined {
  let app = call.ids;
  for (const source of sources.values()) app = eitherIds(app, source());
  const request = idsInParams(call.params ?? call.settings);
  return app || request ? { app, request } : undefined;
}

/** Each id of `first`, and else that of `second`. */
export function eitherFound(first: FoundIds | undefined, second: FoundIds | undefined): FoundIds | undefined {
  if (!first || !second) return first ?? second;
  return { app: eitherIds(first.app, second.app), request: eitherIds(first.request, second.request) };
}
