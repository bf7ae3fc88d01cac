export { watchGlobalFetch } from "./adapters/fetch/global-fetch.ts";
export { Evaluator, type EvaluatorOptions } from "./adapters/evaluator.ts";
export { settingsOfApp } from "./adapters/recorders.ts";
export { limitsRule, matchRule } from "./recorder/validate.ts";
export { toolCallsIn } from "./payload/messages.ts";
export { guardingStrays, reserveProcess } from "./replay/stray-tools.ts";
export type { Trial, TrialFindings, WantedCall } from "./replay/trial.ts";
export * as rules from "./support/rules.ts";
export { MainCalls } from "./trace/run-texts.ts";
