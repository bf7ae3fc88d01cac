import { isRecord } from "../values.ts";
import type { RecorderOptions, RunOptions } from "./options.ts";

/** Says what a value should be, or returns nothing if it is fine. */
type Rule = (value: unknown, path: string) => string | undefined;

const is =
  (test: (value: unknown) => boolean, expected: string): Rule =>
  (value) =>
    test(value) ? undefined : expected;

const isAmount = (value: unknown): boolean => typeof value === "number" && value >= 0;
const isListOf = (value: unknown, test: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(test);

const amount = is(isAmount, "a number, 0 or more");
const count = is((value) => isAmount(value) && Math.floor(value as number) === value, "a whole number, 0 or more");
const callable = is((value) => typeof value === "function", "a function");
const flag = is((value) => typeof value === "boolean", "true or false");
const text = is((value) => value === null || typeof value === "string", "a string");
const oneOf = (...choices: string[]): Rule =>
  is((value) => choices.includes(value as string), choices.map((choice) => `"${choice}"`).join(" or "));
/** For options that the module which uses them checks. */
const checkedElsewhere: Rule = () => undefined;

function fields(rules: Record<string, Rule>, required: string[] = []): Rule {
  return (value, path) => {
    if (!isRecord(value)) return "an object";
    for (const name of new Set([...Object.keys(value), ...required])) {
      const at = path ? `${path}.${name}` : name;
      const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
      if (!rule)
        throw new TypeError(`runtape: "${at}" is not an option. Choose from ${Object.keys(rules).join(", ")}.`);
      if (value[name] !== undefined || required.includes(name)) check(rule, value[name], at);
    }
    return undefined;
  };
}

function check(rule: Rule, value: unknown, path: string): void {
  const expected = rule(value, path);
  if (!expected) return;
  const shown =
    typeof value === "number" || value == null
      ? String(value)
      : `${/^[ao]/.test(typeof value) ? "an" : "a"} ${typeof value}`;
  const given = typeof value === "string" && value.length < 24 ? JSON.stringify(value) : shown;
  throw new TypeError(`runtape: ${path ? `"${path}"` : "the options"} must be ${expected}, not ${given}.`);
}

const limits = fields({
  maxTurns: count,
  maxToolCalls: count,
  maxCostUsd: amount,
  maxTokens: amount,
  maxDurationMs: amount,
  maxRepeats: count,
  repeatable: is((value) => isListOf(value, (item) => typeof item === "string"), "a list of tool names"),
});

const isSink = (sink: unknown): boolean =>
  isRecord(sink) && typeof sink["id"] === "string" && typeof sink["write"] === "function";

const replayOptions = fields(
  {
    run: is((run) => isRecord(run) && Array.isArray(run["spans"]), "a run, as `await readRun(…)` gives it"),
    liveFromTurn: count,
    tools: oneOf("recorded", "live"),
    match: fields({
      ignore: is(
        (value) => isListOf(value, (item) => isRecord(item) && "source" in item),
        "a list of regular expressions",
      ),
      messages: callable,
      tools: flag,
      settings: flag,
    }),
  },
  ["run"],
);

const replay: Rule = (value, path) => (value === false ? undefined : replayOptions(value, path));

const recorderOptions = fields({
  dir: is((value) => value === false || (typeof value === "string" && value !== ""), "a path, or false"),
  limits,
  budget: fields({ maxCostUsd: amount, per: oneOf("hour", "day") }, ["maxCostUsd", "per"]),
  sinks: is((value) => isListOf(value, isSink), "a list of sinks, each with an `id` and a `write` function"),
  redact: checkedElsewhere,
  content: oneOf("full", "preview", "none"),
  prices: checkedElsewhere,
  retention: fields({ maxAgeDays: amount, maxRuns: count, maxBytes: amount }),
  replay,
  clock: is(
    (value) => typeof (isRecord(value) ? value["now"] : value) === "function",
    "a function that gives the time",
  ),
  onError: callable,
});

const runOptions = fields({
  limits,
  metadata: is(isRecord, "an object"),
  traceparent: text,
  replay,
});

const dispatchRules = { agentId: text, modelSource: oneOf("pin", "tier", "default"), requestedTier: text };
const dispatchOptions = fields(dispatchRules);

const finite = is((value) => isAmount(value) && (value as number) < 1e13, "a finite number, 0 or more");
const recordRules: Record<string, Rule> = {
  ...dispatchRules,
  ...Object.fromEntries(
    [
      "name",
      "provider",
      "model",
      "toolName",
      "toolCallId",
      "agentName",
      "responseId",
      "finishReason",
      "serviceTier",
    ].map((name) => [name, text]),
  ),
  input: checkedElsewhere,
  output: checkedElsewhere,
  error: checkedElsewhere,
  usage: is(isRecord, "an object, such as { inputTokens, outputTokens }"),
  costUsd: finite,
  durationMs: finite,
  attempt: count,
  used: flag,
};
const recordFields = fields(recordRules);

/** Leaves out and reports each bad field, since a call that was made must be recorded all the same. */
export function validFields<Fields extends object>(given: Fields, report: (error: unknown) => void): Fields {
  const valid: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    try {
      if (value == null) continue;
      check(recordFields, { [name]: value }, "");
      valid[name] = value;
    } catch (error) {
      report(error);
    }
  }
  return valid as Fields;
}

export const checkRecorderOptions = (options: RecorderOptions): void => check(recorderOptions, options, "");
export const checkRunOptions = (options: RunOptions): void => check(runOptions, options, "");
export const checkDispatchOptions = (options: object): void => check(dispatchOptions, options, "");
