import { callModel } from "./call-model.ts";
import { setUpModelHook, type AdapterOptions } from "./options.ts";
import type { CallParams, Method, ModelName, SdkModel } from "./sdk-types.ts";

type Hook<Name extends Method> = <Result>(
  call: Record<Name, () => PromiseLike<Result>> & { model: ModelName; params: object },
) => Promise<Result>;

/** Fits `wrapLanguageModel` of ai 5, 6 and 7, and `wrapEmbeddingModel` of ai 6 and 7. */
export interface TraceMiddleware {
  readonly specificationVersion: "v3";
  readonly middlewareVersion: "v2";
  wrapGenerate: Hook<"doGenerate">;
  wrapStream: Hook<"doStream">;
  wrapEmbed: Hook<"doEmbed">;
}

/** Records each call of a model, checks it against the limits, and answers it in a replay. */
export function traceMiddleware(options: AdapterOptions = {}): TraceMiddleware {
  setUpModelHook("traceMiddleware", options);
  // The SDK's `doGenerate` and the like have their parameters bound, and we add to them, so we call the model itself.
  const hook =
    <Name extends Method>(method: Name): Hook<Name> =>
    ({ model, params }) =>
      callModel("ai-sdk middleware", model as SdkModel, method, params as CallParams, options) as Promise<never>;
  return {
    specificationVersion: "v3",
    middlewareVersion: "v2",
    wrapGenerate: hook("doGenerate"),
    wrapStream: hook("doStream"),
    wrapEmbed: hook("doEmbed"),
  };
}
