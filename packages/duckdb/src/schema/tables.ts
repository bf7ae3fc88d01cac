import type { TableInfo } from "../types.ts";

/** `from` is the column's SQL over the stored rows, where that is more than its name. */
type Column = [name: string, type: string, description: string, from?: string];

interface View {
  name: string;
  description: string;
  from: string;
  columns: Column[];
}

const runId: Column = ["run_id", "VARCHAR", "The run's id: 32 hex digits."];
const spanId: Column = ["span_id", "VARCHAR", "The span's id: 16 hex digits."];
const turnNumber: Column = ["turn_number", "INTEGER", "The turn that it belongs to, from 1."];
const startedAt: Column = ["started_at", "TIMESTAMP", "When it began, in UTC."];
const duration: Column = ["duration_ms", "DOUBLE", "How long it took. NULL if it has not ended."];
const spanStatus: Column = ["status", "VARCHAR", "running, ok, error, aborted, blocked or crashed."];
const errorName: Column = ["error_name", "VARCHAR", "The name of its error.", "error_json ->> 'name'"];
const errorMessage: Column = ["error_message", "VARCHAR", "The message of its error.", "error_json ->> 'message'"];
const errorJson: Column = ["error_json", "JSON", "The whole error, with its stack and any HTTP status."];
const spend: Column[] = [
  ["input_tokens", "BIGINT", "Input tokens, cache reads and writes included."],
  ["cache_read_tokens", "BIGINT", "Input tokens read from the provider's cache."],
  ["cache_write_tokens", "BIGINT", "Input tokens written to the provider's cache."],
  ["output_tokens", "BIGINT", "Output tokens, reasoning included."],
  ["reasoning_tokens", "BIGINT", "Output tokens spent on reasoning."],
  ["cost_usd", "DOUBLE", "The cost in US dollars."],
];

const agentId: Column = ["agent_id", "VARCHAR", "The agent that its dispatch names."];
const costMissing: Column = ["cost_missing", "BOOLEAN", "It may have cost money, but how much is unknown."];

const tokens = "coalesce(input_tokens + output_tokens, input_tokens, output_tokens)";
const plusShare = (own: string, turn: string): string => `coalesce(${own} + ${turn} / calls, ${own}, ${turn} / calls)`;
/** SQL for the numbers of the shared values in a column of ranges. */
export const expand = (ranges: string): string =>
  `flatten(list_transform(range(1, len(${ranges}), 2), lambda i: range(${ranges}[i], ${ranges}[i + 1])))`;

const runs: View = {
  name: "runs",
  description: "One row per run. Tokens and cost are those billed: they count every attempt.",
  from: "runtape_data.runs",
  columns: [
    runId,
    ["trace_id", "VARCHAR", "The same as run_id, unless the run joined a W3C trace."],
    ["name", "VARCHAR", "The run's name."],
    ["status", "VARCHAR", "running, completed, failed, stopped, interrupted or crashed."],
    startedAt,
    duration,
    ["turns", "INTEGER", "How many turns it took."],
    ["llm_calls", "INTEGER", "Its rows in llm_calls."],
    ["tool_calls", "INTEGER", "Its rows in tool_calls."],
    ...spend,
    ["total_tokens", "BIGINT", "Input plus output tokens.", tokens],
    ["used_cost_usd", "DOUBLE", "The cost without discarded attempts."],
    ["calls_without_usage", "INTEGER", "Calls missing from the token sums, because their usage is unknown."],
    ["calls_without_cost", "INTEGER", "Calls missing from cost_usd, because their cost is unknown."],
    errorName,
    errorMessage,
    errorJson,
    ["stop_limit", "VARCHAR", "The limit that stopped it, such as maxTurns.", "stop_json ->> 'limit'"],
    ["stop_max", "DOUBLE", "That limit's value.", "(stop_json ->> 'max')::DOUBLE"],
    ["stop_actual", "DOUBLE", "The value that the run had reached.", "(stop_json ->> 'actual')::DOUBLE"],
    ["limits_json", "JSON", "The limits that were in force."],
    ["metadata_json", "JSON", "The run's metadata."],
    ["content", "VARCHAR", "preview or none if content was left out, and otherwise NULL."],
    ["replay_of", "VARCHAR", "The run that this one replayed."],
    ["resumes", "VARCHAR", "The earlier run that this one resumed after a pause."],
    ["conversation_id", "VARCHAR", "The conversation that it belongs to."],
    ["user_id", "VARCHAR", "The user that it served, after redaction."],
  ],
};

const spans: View = {
  name: "spans",
  description: "One row per model call, tool call or step. A parent never repeats its children's usage.",
  from: "runtape_data.spans",
  columns: [
    runId,
    spanId,
    ["parent_id", "VARCHAR", "The enclosing span. NULL directly under the run."],
    ["span_number", "INTEGER", "Its place in the run, in start order, from 1."],
    ["kind", "VARCHAR", "llm, tool or step."],
    ["name", "VARCHAR", "The operation and model, or the tool's or step's name."],
    spanStatus,
    turnNumber,
    startedAt,
    duration,
    ["model", "VARCHAR", "The model of a model call."],
    ...spend,
    costMissing,
    ["input_json", "JSON", "Its input, with sorted keys. A prompt is in messages instead."],
    ["output_json", "JSON", "Its result. A model's answer is in messages instead."],
    errorName,
    errorMessage,
    errorJson,
    ["operation", "VARCHAR", "That of a model call, or of a step that was recorded as one, such as invoke_agent."],
    agentId,
  ],
};

const llmCalls: View = {
  name: "llm_calls",
  description: "One row per attempt at a model call.",
  from: "runtape_data.spans WHERE kind = 'llm'",
  columns: [
    runId,
    spanId,
    turnNumber,
    startedAt,
    duration,
    spanStatus,
    ["operation", "VARCHAR", "chat, embeddings, …"],
    ["provider", "VARCHAR", "openai, anthropic, …"],
    ["requested_model", "VARCHAR", "The model that was asked for."],
    ["model", "VARCHAR", "The model that the response names, or else the one asked for."],
    ["attempt", "INTEGER", "Its place among the attempts of its dispatch, from 1."],
    ["used", "BOOLEAN", "Whether its answer was used."],
    ...spend,
    costMissing,
    ["finish_reason", "VARCHAR", "stop, length, tool_call, content_filter, …"],
    ["first_token_ms", "DOUBLE", "The wait for the first token of a stream."],
    ["response_id", "VARCHAR", "The provider's id for the response."],
    ["service_tier", "VARCHAR", "The provider's service tier."],
    agentId,
    ["model_source", "VARCHAR", "How the model was chosen: pin, tier or default."],
    ["requested_tier", "VARCHAR", "The tier that its dispatch asked for."],
    ["cached", "BOOLEAN", "Answered from a framework's cache."],
    ["replayed", "BOOLEAN", "Answered from a recording."],
    errorName,
    errorMessage,
    ["settings_json", "JSON", "Temperature, tool choice and other settings."],
    ["input_message_ids", "BIGINT[]", "Its prompt, in order, as values of message_id.", expand("input_ranges")],
    ["output_message_ids", "BIGINT[]", "Its answer, likewise.", expand("output_ranges")],
  ],
};

const messages: View = {
  name: "messages",
  description: "One row per distinct message of a run, however many prompts held it.",
  from: "runtape_data.messages",
  columns: [
    runId,
    ["message_id", "INTEGER", "Its number within the run, in order of first appearance."],
    ["span_id", "VARCHAR", "The span that first held it."],
    ["turn_number", "INTEGER", "That span's turn."],
    ["role", "VARCHAR", "system, user, assistant or tool.", "value ->> 'role'"],
    [
      "text",
      "VARCHAR",
      "Its text parts and tool results, joined by line breaks.",
      `nullif(array_to_string(list_transform(json_extract(value, '$.parts[*]'), lambda part:
        CASE WHEN (part ->> 'type') = 'text' THEN part ->> 'content' ELSE part ->> 'response' END), chr(10)), '')`,
    ],
    ["parts_json", "JSON", "All its parts, with tool calls, reasoning and files.", "json_extract(value, 'parts')"],
  ],
};

const toolCalls: View = {
  name: "tool_calls",
  description: "One row per tool call. Its tokens and cost add up to what the turns that called tools cost.",
  from: `runtape_data.spans LEFT JOIN (
      SELECT run_id, turn_number, count(*) FILTER (kind = 'tool') AS calls,
        sum(${tokens}) FILTER (kind = 'llm') AS turn_tokens, sum(cost_usd) FILTER (kind = 'llm') AS turn_cost
      FROM runtape_data.spans GROUP BY run_id, turn_number
    ) USING (run_id, turn_number) WHERE kind = 'tool'`,
  columns: [
    runId,
    turnNumber,
    ["tool_name", "VARCHAR", "The tool's name.", "name"],
    ["input_json", "JSON", "Its input, with sorted keys, so that equal inputs are equal text."],
    ["output_json", "JSON", "Its result."],
    errorMessage,
    duration,
    ["timestamp", "TIMESTAMP", "When it began, in UTC.", "started_at"],
    [
      "token_count",
      "DOUBLE",
      "The tool's own tokens, plus its even share of those of the turn's model calls.",
      plusShare(tokens, "turn_tokens"),
    ],
    ["cost_estimate", "DOUBLE", "The same for the cost, in US dollars.", plusShare("cost_usd", "turn_cost")],
    spanId,
    spanStatus,
    ["tool_call_id", "VARCHAR", "The id that the model gave the call."],
    ["inferred", "BOOLEAN", "Seen only in the messages: it lasts until the next model call."],
    [
      "failure",
      "VARCHAR",
      "Why it failed, whether it threw or returned an error. NULL if it did not.",
      "CASE status WHEN 'error' THEN coalesce(nullif(error_json ->> 'message', ''), failure, 'failed') ELSE failure END",
    ],
    ["failure_kind", "VARCHAR", "The same with # for ids, numbers and times, to group by."],
  ],
};

const scores: View = {
  name: "scores",
  description: "One row per run and name of score. A later score of one name replaces the earlier.",
  from: "runtape_data.scores",
  columns: [
    runId,
    ["name", "VARCHAR", "The score's name."],
    ["value", "VARCHAR", "Its value as text: a number, true, false or a word.", "value_json ->> '$'"],
    [
      "number",
      "DOUBLE",
      "Its value if that is a number, 1 for true, 0 for false, and NULL for a word.",
      "CASE WHEN json_type(value_json) <> 'VARCHAR' THEN value_json::DOUBLE END",
    ],
    ["comment", "VARCHAR", "The comment that came with it."],
    ["span_id", "VARCHAR", "The span that it is about. NULL for the whole run."],
    ["scored_at", "TIMESTAMP", "When it was given, in UTC."],
  ],
};

const findings: View = {
  name: "findings",
  description: "One row per finding of explain, apart from the remarks that compare a run with others.",
  from: "runtape_data.findings",
  columns: [
    runId,
    ["kind", "VARCHAR", "loop, failing_tool, limit, crash, …"],
    ["severity", "VARCHAR", "problem, or remark for what healthy runs have too."],
    ["signature", "VARCHAR", "The trouble without this run's ids, numbers and times, to group by."],
    ["title", "VARCHAR", "The trouble in this run, in a clause."],
    ["message", "VARCHAR", "What happened."],
    ["advice", "VARCHAR", "What to try."],
    ["turn_number", "INTEGER", "The turn of the call that it blames."],
    ["last_turn_number", "INTEGER", "The last turn that it is about."],
    ["span_ids", "VARCHAR[]", "The first 20 spans of its evidence. It blames the first."],
    ["wasted_usd", "DOUBLE", "The money wasted. Two findings of a run may count the same call."],
    ["estimated", "BOOLEAN", "The waste is a part of some calls' cost, worked out from their tokens."],
  ],
};

const views = [runs, spans, llmCalls, messages, toolCalls, scores, findings];

/** The tables that queries can read. */
export const tables: TableInfo[] = views.map(({ name, description, columns }) => ({
  name,
  description,
  columns: columns.map((column) => ({ name: column[0], type: column[1], description: column[2] })),
}));

/** One line per table with its columns, to show beside a `QueryError`. */
export function describeTables(): string {
  return tables.map(({ name, columns }) => `${name}(${columns.map((column) => column.name).join(", ")})`).join("\n");
}

/** The tables are views, so that a payload is stored once and a turn's share is never out of date. */
export const viewDefinitions: { name: string; query: string }[] = views.map(({ name, from, columns }) => {
  const select = columns.map(([column, , , sql]) => (sql ? `${sql} AS "${column}"` : `"${column}"`));
  return { name, query: `SELECT ${select.join(", ")} FROM ${from}` };
});
