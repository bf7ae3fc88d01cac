import { callModel } from "./call-model.ts";
import { setUpModelHook, type AdapterOptions } from "./options.ts";
import type { CallParams, Method, ModelName, SdkModel } from "./sdk-types.ts";

const METHODS: Method[] = ["doGenerate", "doStream", "doEmbed"];
const wrapped = new WeakMap<object, AdapterOptions>();

/**
 * Gives a language or embedding model whose calls are recorded. The original is untouched.
 *
 * @example
 * await generateText({ model: wrapModel(openai("gpt-4o"), { recorder }), prompt: question });
 */
export function wrapModel<Model extends ModelName & ({ doStream: unknown } | { doEmbed: unknown })>(
  model: Model,
  options: AdapterOptions = {},
): Model {
  setUpModelHook("wrapModel", options);
  const original = model as unknown as SdkModel;
  const methods = METHODS.filter((method) => typeof original?.[method] === "function");
  if (!methods.includes("doStream") && !methods.includes("doEmbed")) {
    const hint = typeof model === "string" ? ` For a model id, pass gateway(${JSON.stringify(model)}).` : "";
    throw new TypeError(`wrapModel takes a language or embedding model, such as openai("gpt-4o").${hint}`);
  }
  if (wrapped.has(model) && wrapped.get(model)?.recorder === options.recorder) return model;

  const recorded = new Map<PropertyKey, unknown>(
    methods.map((method) => [
      method,
      (params: CallParams) => callModel("ai-sdk model", original, method, params, options),
    ]),
  );
  // Getters run on the original, where its private fields are.
  const wrapper = new Proxy(model, { get: (_, key) => recorded.get(key) ?? Reflect.get(model, key) });
  wrapped.set(wrapper, options);
  return wrapper;
}
