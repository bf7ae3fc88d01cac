export { saveRecording } from "./accept.ts";
export { findCases, shortName } from "./cases.ts";
export { checkDefinition } from "./check-definition.ts";
export { defineEval, EVALUATE, evaluate } from "./evaluate.ts";
export { Evaluation } from "./evaluation.ts";
export { evalMarkdown } from "./markdown.ts";
export { isPass } from "./outcomes.ts";
export { closingOf, headlineOf, notesOn, summaryRows, untestedOf } from "./report.ts";
export type * from "./types.ts";
