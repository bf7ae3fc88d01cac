import {
  askForUsage,
  eventReader,
  heldResponse,
  isObservable,
  jsonReader,
  noteUsageRefusal,
  observeResponse,
  readRefused,
  ResponseRecording,
} from "@runtape/core/adapter";
import { brokenAttempt, type FailedAttempt, refusedAttempt } from "./failed-attempt.ts";
import { observeStream } from "./observe-stream.ts";
import { replay } from "./replay.ts";
import type { APIPromise, Arrival, CallSetup, Client, Recording, RequestOptions, Stream } from "./sdk.ts";

/** Marks the options of a recorded call, so that the transport finds its exchange and other wrappers leave it alone. */
export const EXCHANGE: unique symbol = Symbol.for("runtape.openai.exchange");

export type MarkedOptions = RequestOptions & { [EXCHANGE]?: Exchange };
type Send = (options: MarkedOptions) => Promise<Arrival>;

/** Follows one call through the client, from its first attempt to the result that the app reads. */
export class Exchange {
  /** Dropped once a whole body is parsed: the client's weak tables keep this object until a full collection. */
  #open: Recording | undefined;
  /** The call's promise and those derived from it. Dropped on arrival, since they would keep a stream alive. */
  #promises: APIPromise[] | undefined = [];
  #readsBytes = false;
  #started = false;
  #sending = false;
  #failure: FailedAttempt | undefined;
  #stop: ((error: Error) => void) | undefined;
  #controller: AbortController | undefined;

  constructor(setup: CallSetup) {
    this.#open = new ResponseRecording(setup, (error) => {
      this.#stop?.(error);
      this.#controller?.abort();
    });
  }

  /** For the steps that come before that. */
  get #recording(): Recording {
    return this.#open as Recording;
  }

  watch(promise: APIPromise): APIPromise {
    const parse = promise.parseResponse as APIPromise["parseResponse"] | undefined;
    if (!parse) {
      // A mock or another tracer has put a plain promise in its place.
      Promise.resolve(promise).then(
        (data) => this.#started || this.#open?.whole(data),
        (error: unknown) => this.#open?.failed(error),
      );
      return promise;
    }
    // Bound, since V8 puts a function that is written straight into a property among the old objects, where it would
    // keep the whole call alive until a full collection.
    promise.parseResponse = this.#parse.bind(this, parse);
    return this.#track(promise);
  }

  #track(promise: APIPromise): APIPromise {
    this.#promises?.push(promise);
    promise._thenUnwrap = this.#unwrap.bind(this, promise);
    return promise;
  }

  /** The class's method goes through `parseResponse`. The one that version 7 puts on each promise does not. */
  #unwrap(promise: APIPromise, transform: unknown): APIPromise {
    return this.#track((Object.getPrototypeOf(promise) as APIPromise)._thenUnwrap.call(promise, transform));
  }

  #parse(parse: APIPromise["parseResponse"], client: Client, arrival: Arrival): Promise<unknown> {
    return parse(client, arrival).then(
      (data) => this.#parsed(data, arrival),
      (error: unknown) => {
        throw this.#open ? this.#open.failed(error) : error;
      },
    );
  }

  #parsed(data: unknown, { options }: Arrival): unknown {
    if (options.stream) return observeStream(data as Stream, this.#recording, this.#readsBytes);
    if (!this.#readsBytes) this.#open?.whole(data);
    this.#open = undefined;
    return data;
  }

  /** Stands in for the client's `makeRequest`, which calls itself again for each retry. */
  attempt(options: MarkedOptions, send: Send): Promise<Arrival> {
    // A wrapped client of a patched class passes here twice.
    if (this.#sending) return send(options);
    const recording = this.#recording;
    const { setup } = recording;
    return new Promise((resolve, reject) => {
      if (recording.cutOff) throw recording.cutOff;
      if (this.#started) {
        setup.call.retry(this.#failure?.error ?? brokenAttempt(setup.client, undefined, true).error);
        this.#failure = undefined;
        return resolve(this.#send(options, send));
      }
      this.#started = true;
      this.#stop = reject;
      const live = (ready = options): Promise<Arrival> =>
        setup.addsUsage ? this.#sendForUsage(ready, send) : this.#send(ready, send);
      const { wait } = setup.call;
      (setup.call.replay ? replay(setup, options, live) : wait ? held(options, wait).then(live) : live()).then(
        (arrival) => resolve(setup.call.holdsReply ? this.#held(arrival) : this.#arrived(arrival)),
        (error: unknown) => reject(recording.failed(error)),
      );
    });
  }

  #send(options: MarkedOptions, send: Send): Promise<Arrival> {
    this.#sending = true;
    // In the call's context, so that the fetch tap knows that this request is recorded.
    const arrival = this.#recording.setup.call.within(() => send(options));
    this.#sending = false;
    return arrival;
  }

  #sendForUsage(options: MarkedOptions, send: Send): Promise<Arrival> {
    const { setup } = this.#recording;
    return this.#send({ ...options, body: askForUsage(options.body ?? setup.body) }, send).catch((error: unknown) => {
      const { status, message = "" } = Object(error) as { status?: number; message?: string };
      if (!noteUsageRefusal(setup.client.baseURL, status, message + (this.#failure?.text ?? ""))) throw error;
      setup.addsUsage = false;
      return this.#send(options, send);
    });
  }

  /** Stands in for the client's `fetch`. */
  fetch(controller: AbortController, fetch: () => Promise<Response>): Promise<Response> {
    const recording = this.#recording;
    const { client } = recording.setup;
    if (recording.cutOff) return never();
    this.#controller = controller;
    return fetch().then(
      (response) => (response.ok ? response : this.#refused(response)),
      (error: unknown) => {
        if (recording.cutOff) return never();
        this.#failure = brokenAttempt(client, error, controller.signal.aborted);
        throw error;
      },
    );
  }

  async #refused(response: Response): Promise<Response> {
    const refused = await readRefused(response);
    this.#failure = refusedAttempt(this.#recording.setup.client, response, refused.text);
    return refused.response;
  }

  async #held(arrival: Arrival): Promise<Arrival> {
    const recording = this.#recording;
    try {
      return { ...arrival, response: await heldResponse(this.#arrived(arrival, true).response, recording.setup.call) };
    } catch (error) {
      throw recording.failed(error);
    }
  }

  #arrived(arrival: Arrival, isHeld = false): Arrival {
    const awaited = !isHeld && this.#promises?.some((promise) => promise.parsedPromise !== undefined);
    this.#promises = undefined;
    this.#controller = arrival.controller;
    // The app wants the raw response, or nothing yet. The call is paid for all the same.
    if (awaited || !isObservable(arrival.response)) return arrival;
    try {
      const recording = this.#recording;
      const reader = arrival.options.stream ? eventReader(recording, true) : jsonReader(recording);
      arrival.response = observeResponse(arrival.response, reader);
      this.#readsBytes = true;
    } catch (error) {
      this.#recording.setup.tap.report(error);
    }
    return arrival;
  }
}

/** Gives the options once the call has room, with the body as it is now: the app may go on changing its own. */
async function held(options: MarkedOptions, wait: Promise<void>): Promise<MarkedOptions> {
  const body = JSON.parse(JSON.stringify(options.body)) as MarkedOptions["body"];
  await wait;
  return { ...options, body };
}

/** The app already has the limit error, and the client would take any other outcome as a reason to retry. */
function never(): Promise<never> {
  return new Promise(() => {});
}
