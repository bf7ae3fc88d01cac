import { type Coverage, learnCredentials, patchMethod, tapFetch } from "@runtape/core/adapter";
import { EXCHANGE, type Exchange, type MarkedOptions } from "./exchange.ts";
import type { Arrival, Client } from "./sdk.ts";

const prepared = new WeakMap<object, Exchange>();
/** A client that is wrapped twice passes its hook twice for one request. */
let isInExchange = false;

/** The client calls `makeRequest` once per attempt, and does not retry what that method itself throws. */
export function hookRequests(target: object): void {
  patchMethod<Client, [MarkedOptions | Promise<MarkedOptions>, ...unknown[]], Promise<Arrival>>(
    target,
    "makeRequest",
    (makeRequest) =>
      function (input, ...rest) {
        const send = (options: MarkedOptions): Promise<Arrival> => makeRequest.call(this, options, ...rest);
        const route = (options: MarkedOptions): Promise<Arrival> =>
          options[EXCHANGE]?.attempt(options, send) ?? send(options);
        return input instanceof Promise ? input.then(route) : route(input);
      },
  );
}

/**
 * Borrows the client's own `AbortController` for each attempt, which costs far less than passing it a signal. The
 * client's other requests go through the fetch tap, which knows the paid ones.
 */
export function hookFetch(target: object, coverageOf: () => Coverage | undefined): void {
  patchMethod<Client, [object, { options: MarkedOptions }], unknown>(
    target,
    "prepareRequest",
    (prepareRequest) =>
      function (request, context) {
        const exchange = context.options[EXCHANGE];
        if (exchange) prepared.set(request, exchange);
        return prepareRequest.call(this, request, context);
      },
  );
  patchMethod<Client, [string, object, number, AbortController, ...unknown[]], Promise<Response>>(
    target,
    // Early releases of version 6 lack the first. Version 7 treats signals differently if the second is replaced.
    "fetchWithAuth" in target ? "fetchWithAuth" : "fetchWithTimeout",
    (fetch) =>
      function (...args) {
        const [url, request, ms, controller, ...rest] = args;
        const exchange = prepared.get(request);
        prepared.delete(request);
        // A key that comes from a function is known only now.
        if (exchange && typeof this._options.apiKey === "function") learnCredentials({ apiKey: this.apiKey });
        if (exchange) {
          isInExchange = true;
          try {
            return exchange.fetch(controller, () => fetch.apply(this, args));
          } finally {
            isInExchange = false;
          }
        }
        const coverage = isInExchange ? undefined : coverageOf();
        if (!coverage) return fetch.apply(this, args);
        return tapFetch(coverage, (_, init = {}) => fetch.call(this, url, init, ms, controller, ...rest), url, request);
      },
  );
}
