import { parseJson } from "@runtape/core/adapter";
import { TRACE_FORMATS } from "@runtape/mcp/trace-export";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { RecordOptions, TraceExportOptions } from "../trace/run-trace.ts";
import { type CommonOptions, jsonOption, parseAmount, parseCount } from "./options.ts";

const actions = () => import("../trace/run-trace.ts");

export function registerTrace(program: Command): void {
  const trace = program.command("trace").description("build a trace step by step, such as from a shell script");
  trace
    .command("record")
    .description("add an operation that has just ended")
    .argument("<operation>", "chat, text_completion, generate_content, embeddings, execute_tool, or a step's name")
    .option("--model <name>", "the model, by which the call is priced")
    .option("--provider <name>", "such as openai")
    .option("--input-tokens <count>", "with cache reads and writes", parseCount)
    .option("--cache-read-tokens <count>", "the part of the input that came from the cache", parseCount)
    .option("--cache-write-tokens <count>", "the part of the input that went into the cache", parseCount)
    .option("--output-tokens <count>", "with reasoning", parseCount)
    .option("--reasoning-tokens <count>", "the part of the output that was reasoning", parseCount)
    .option("--cost-usd <usd>", "replaces the list price", parseAmount)
    .option("--duration-ms <ms>", "how long it took", parseAmount)
    .option("--tool-name <name>", "for execute_tool")
    .option("--tool-call-id <id>", "the id that the model gave the call")
    .option("--name <name>", "the span's name")
    .option("--input <value>", "text, or a JSON object or array", parsePayload)
    .option("--output <value>", "text, or a JSON object or array", parsePayload)
    .option("--error <message>", "it failed with this message")
    .option("--finish-reason <reason>", "such as stop or length")
    .option("--attempt <number>", "2 or more for a retry", parseAttempt)
    .option("--discarded", "the answer was paid for and not used")
    .option("--agent-id <id>", "the agent that made the call")
    .addOption(jsonOption("print the span"))
    .action(async (operation: string, options: RecordOptions) => (await actions()).record(operation, options));
  trace
    .command("summary")
    .description("sum up the trace")
    .addOption(jsonOption())
    .action(async (options: CommonOptions) => (await actions()).summarise(options));
  trace
    .command("export")
    .description("print the trace as JSON")
    .addOption(
      new Option("--format <format>", "a Run, a trace file, or OpenTelemetry spans")
        .choices(TRACE_FORMATS)
        .default("run"),
    )
    .addOption(jsonOption().hideHelp())
    .action(async (options: TraceExportOptions) => (await actions()).printTrace(options));
  trace
    .command("reset")
    .description("end the trace, which stays in the store as a completed run")
    .addOption(jsonOption())
    .action(async (options: CommonOptions) => (await actions()).reset(options));
}

function parseAttempt(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1.");
  return Number(text);
}

/** Anything but a JSON object or array is text, so that `007` and `null` stay as they were written. */
function parsePayload(text: string): unknown {
  return (/^\s*[[{]/.test(text) && parseJson(text.trim())) || text;
}
