import type { Span } from "@runtape/core";
import { isRecord } from "@runtape/core/adapter";
import { textOf } from "../format.ts";
import { answersWithExitCode, commandOf } from "./shell.ts";

/** `Error: …`, `TypeError: …`, `Error executing tool …`, `Failed to …`, a Python traceback or a Node error code. */
const ERROR_TEXT =
  /^\s*(?:\[?(?:[A-Z]\w{0,40})?(?:Error|Exception)\]?\s?:|\[?(?:error|ERROR|fatal)[:\]]|<(?:tool_use_)?error>|(?:MCP e|E)rror (?:-?\d{3,5}\b|while |(?:invok|execut|call|runn|fetch)ing )|Failed to |Tool (?:\S+ ){0,2}failed|(?:Request|Command) (?:failed|timed out)|An error occurred|Traceback \(most recent|HTTP [45]\d\d\b|E(?:CONNRE[A-Z]+|TIMEDOUT|NOTFOUND|NOENT|ACCES)\b)/;
const NO_ERROR = /^(?:|none|null|no|ok|false|0)$/i;
/** A line of its own: `<returncode>1</returncode>`, `Exit code: 1`, `[Process exited with code 1]`. */
const EXIT_LINE =
  /^[[(<]?(?:(?:the )?(?:command|process) )?(?:(?:finished|completed|failed|exited) with (?:exit )?(?:code|status)|exit[ _]?(?:code|status)|return[ _]?code)[>:= ]{1,3}(-?\d{1,3})(?:<\/\w+>|[.\])]{0,2})\r?$/im;
/** How much of each end of a text is searched for an exit code. */
const EDGE = 200;
const ERROR_LINE =
  /^(?:E {2,})?[\w.]*(?:Error|Exception)\b.*|^FAIL(?:ED)?:? [^(].*|^.{0,200}(?:\berror\b:|: command not found|: No such file).*/i;
const COLOUR = /\p{Cc}\[[\d;]*m/gu;
/** Tags around the output, and the rules around a summary. */
const FRAME = /^<\/?\w+>|<\/\w+>$|^={3,} ?| ={3,}$/g;
/** How much of the end of a command's output is searched for the cause. */
const TAIL = 4000;

interface Exit {
  code: number;
  output: string;
}

/**
 * Why a tool call failed, or `null` if it did not. Loops hand a failure to the model as a result, so a result that has
 * the shape of an error, or an exit code other than 0, counts as well as a throw.
 */
export function toolFailure(
  span: Pick<Span, "kind" | "name" | "status" | "input" | "output" | "error">,
): string | null {
  if (span.kind !== "tool") return null;
  if (span.status === "error") return span.error?.message || errorIn(span.output) || span.error?.name || "failed";
  if (span.status !== "ok") return null;
  const exit = exitOf(span.output);
  if (!exit) return errorIn(span.output);
  if (exit.code === 0) return null;
  const cause = causeIn(exit.output);
  const isAnswer = exit.code === 1 && answersWithExitCode(commandOf(span.name, span.input) ?? "");
  return isAnswer && !ERROR_LINE.test(cause) ? null : `exit code ${exit.code}${cause && `: ${cause}`}`;
}

/** How a command ended, if a tool's result says so. */
function exitOf(result: unknown): Exit | undefined {
  if (typeof result === "string") {
    const ends = result.length > 2 * EDGE ? `${result.slice(0, EDGE)}…${result.slice(-EDGE)}` : result;
    const [line, code] = EXIT_LINE.exec(ends) ?? [];
    return line ? { code: Number(code), output: result.slice(-TAIL).replace(line, "") } : undefined;
  }
  if (!isRecord(result) || isLookedUp(result)) return undefined;
  const { exitCode, exit_code, returncode, returnCode, return_code, stdout, stderr, output, metadata } = result;
  const ofProcess = stdout === undefined && stderr === undefined ? undefined : (result.code ?? result.status);
  const nested = isRecord(metadata) ? metadata.exit_code : undefined;
  const code = exitCode ?? exit_code ?? returncode ?? returnCode ?? return_code ?? nested ?? ofProcess;
  return typeof code === "number" ? { code, output: textOf(stderr || stdout || output || "").slice(-TAIL) } : undefined;
}

/** The last line that names an error, or else the last line. */
function causeIn(output: string): string {
  const lines = output
    .replace(COLOUR, "")
    .split("\n")
    .flatMap((line) => line.trim().replace(FRAME, "") || []);
  return lines.findLast((line) => ERROR_LINE.test(line)) ?? lines.at(-1) ?? "";
}

function errorIn(result: unknown): string | null {
  if (typeof result === "string") return ERROR_TEXT.test(result.slice(0, EDGE)) ? result : null;
  if (!isRecord(result)) return null;
  // Gemini takes only an object as a result, so apps put their text under one of these keys.
  const wrapped = result.output ?? result.result;
  if (typeof wrapped === "string" && Object.keys(result).length === 1) return errorIn(wrapped);
  const { error, errors, ok, success, isError, is_error, status, statusCode, status_code, type } = result;
  if (ok === true || success === true) return null;
  const httpStatus = statusCode ?? status_code ?? status;
  const failed =
    isError === true ||
    is_error === true ||
    (!isLookedUp(result) &&
      (ok === false ||
        success === false ||
        status === "error" ||
        (typeof type === "string" && /^error(?:-text|-json)?$/.test(type)) ||
        (typeof httpStatus === "number" && httpStatus >= 400 && httpStatus < 600) ||
        isSet(error) ||
        // Beside a result, it means that there was no error.
        (error === "no" && Object.keys(result).length === 1) ||
        (Array.isArray(errors) && errors.length > 0 && "data" in result && result.data === null)));
  if (!failed) return null;
  const cause = isRecord(error) ? (error.message ?? error) : typeof error === "string" ? error : undefined;
  return textOf(cause || result.message || result.value || textIn(result.content) || result);
}

/** A record that a tool looked up, such as a failed job, has an id; a tool's own failure has none. */
function isLookedUp(result: Record<string, unknown>): boolean {
  return "id" in result && !("jsonrpc" in result);
}

/** The text of MCP's or Anthropic's content blocks. */
function textIn(content: unknown): unknown {
  if (!Array.isArray(content)) return content;
  return content.flatMap((block) => (isRecord(block) && typeof block.text === "string" ? block.text : [])).join("\n");
}

function isSet(error: unknown): boolean {
  if (typeof error === "string") return !NO_ERROR.test(error);
  return error === true || (isRecord(error) && Object.keys(error).length > 0);
}
