import { expect, test } from "vitest";
import { toolFailure } from "../src/index.ts";
import { span } from "./build-run.ts";

test.each([
  "Error: connect ECONNREFUSED",
  "TypeError: fetch failed",
  "Error executing tool: boom",
  "Traceback (most recent call last):",
  { error: { message: "quota" } },
  { ok: false },
  { success: false, message: "down" },
  { isError: true, content: [] },
  { status: "error" },
  { statusCode: 503 },
  { data: null, errors: [{ message: "no" }] },
  { output: "Error: order 1042 not found" },
  { result: "Failed to reach the warehouse" },
])("%j is a failure", (output) => expect(toolFailure(span({ output }))).toBeTruthy());

test.each([
  "Error handling is described in chapter 4.",
  "Errors: 0",
  "No error was found.",
  { error: null, rows: [] },
  { error: "" },
  { error: 0.02, estimate: 4 },
  { errors: [] },
  { status: 200 },
  { id: "job_1", status: "error" },
  [{ error: "a row of a log" }],
  { output: "Order 1042 has shipped" },
])("%j is a result", (output) => expect(toolFailure(span({ output }))).toBeNull());

test.each<[unknown, string | null]>([
  [{ isError: true, content: [{ type: "text", text: "The index is down" }] }, "The index is down"],
  ["<returncode>1</returncode>\n<output>\nTraceback:\nKeyError: 'a'\nDone\n</output>", "exit code 1: KeyError: 'a'"],
  ["Exit code: 127\nsh: jq: command not found", "exit code 127: sh: jq: command not found"],
  [`${"log\n".repeat(200)}2 failed\n[Process exited with code 2]`, "exit code 2: 2 failed"],
  [{ exitCode: 1, stdout: "", stderr: "denied" }, "exit code 1: denied"],
  [{ code: 3, stdout: "" }, "exit code 3"],
  ["Error: this line is only printed\nExit code: 0", null],
  ["The manual says that exit code 1 means trouble.", null],
  [{ id: "build_7", exitCode: 1 }, null],
])("%j fails with %j", (output, failure) => expect(toolFailure(span({ output }))).toBe(failure));

test("a search with no match has not failed", () => {
  const input = { command: "cd src && grep -r needle ." };
  expect(toolFailure(span({ input, output: { exitCode: 1, stdout: "" } }))).toBeNull();
  expect(toolFailure(span({ input, output: { exitCode: 2, stdout: "" } }))).toBe("exit code 2");
});
