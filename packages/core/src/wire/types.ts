import type { ErrorInfo, Message, ToolDefinition, Usage } from "../trace/types.ts";

/** What a request asks of a model. */
export interface Prompt {
  /**
   * Built afresh for each call, sharing the app's strings and objects: the core copies what is new and only compares
   * the rest. One message per tool result. For embeddings, one `user` message per text.
   */
  messages: Message[];
  tools?: ToolDefinition[] | undefined;
  /** In camel case, such as `maxOutputTokens`. `toolChoice` is `auto`, `none`, `required` or `{ name }`. */
  settings?: Record<string, unknown> | undefined;
  /** Where the provider keeps the history: the response that this request follows. */
  previousResponseId?: string | undefined;
  /** Where the provider keeps the history: the conversation that this request adds to. */
  providerConversationId?: string | undefined;
}

/** What a response says of itself. Later values replace earlier ones; `undefined` and `null` replace nothing. */
export interface ResponseFacts {
  /** The provider's raw usage object, or a framework's. The core reads every known shape. */
  usage?: unknown;
  model?: string | null | undefined;
  responseId?: string | null | undefined;
  /** In any provider's or framework's spelling. */
  finishReason?: string | null | undefined;
  serviceTier?: string | null | undefined;
  /** Where the request went, if that is known only afterwards. */
  baseUrl?: string | undefined;
  /** A cost that the provider reported outside its usage object. */
  costUsd?: number | null | undefined;
  /**
   * The billable uses of each tool that the provider ran, in the whole response so far. The keys are:
   * - `web_search`: searches, without the pages that were opened; `web_search_preview` for OpenAI's tool of that name;
   * - `file_search`, `code_interpreter` (a hosted shell too) and `image_generation`: calls;
   * - `google_search` and `google_maps`: the queries of Gemini's grounding, or 1 if it lists none.
   *
   * A use under any other key makes the cost unknown, so leave out a tool that has no fee, such as an MCP server.
   */
  hostedTools?: Record<string, number> | undefined;
  cached?: boolean | undefined;
}

export interface ModelResult extends ResponseFacts {
  /** Defaults to what was streamed. */
  messages?: Message[] | undefined;
  embeddings?: ArrayLike<number>[] | undefined;
  /** For `recorder.llm`: what its function gave back. */
  returned?: unknown;
}

/** How a wrapped function ended in a recording. */
export interface RecordedResult {
  output: unknown;
  error: Error | null;
  promised: boolean;
}

/** A recorded answer. The adapter gives it to the app in its framework's types, and then ends the call as usual. */
export interface RecordedAnswer {
  messages: Message[];
  embeddings: number[][] | undefined;
  /** Set for a `recorder.llm` call that no adapter saw. */
  result?: RecordedResult | undefined;
  usage: Usage | null;
  model: string | null;
  responseId: string | null;
  finishReason: string | null;
  /** To be raised as the framework's own error, after `messages` if there are any. */
  error: ErrorInfo | null;
  /** The recording goes on with another attempt at the same model. */
  wasRetried?: boolean;
  /** The app gave the call up before it had ended. */
  wasAborted?: boolean;
  /** Live answers may follow it. */
  inFork?: boolean;
}

export interface ToolCallDelta {
  id?: string | null | undefined;
  name?: string | null | undefined;
  /** Appended to the JSON text so far. */
  arguments?: string | null | undefined;
  providerData?: Record<string, unknown> | undefined;
}

/** A parsed JSON object. */
export type Body = Record<string, unknown>;

/** A request as it is sent. Gemini names its model in the URL, and the Vercel gateway in a header. */
export interface WireRequest {
  body: Body;
  url?: string | undefined;
  headers?: Pick<Headers, "get"> | undefined;
}

export interface DecodedRequest extends Prompt {
  operation: string;
  model: string | null;
  /** It asks for server-sent events. */
  stream: boolean;
}

export interface DecodedResponse extends ModelResult {
  /** The error that the body holds, with its `message` and `code`. A response with status 200 may hold one too. */
  error?: unknown;
}

/** Takes a streamed answer. A `ModelCall` is one. Nothing counts after the first `end` or `fail`. */
export interface AnswerSink {
  text(delta: string): void;
  reasoning(delta: string, providerData?: Record<string, unknown>): void;
  toolCall(key: string | number, delta: ToolCallDelta): void;
  note(facts: ResponseFacts): void;
  end(result?: ModelResult): void;
  /** Gets the provider's error object. */
  fail(error: unknown): void;
}

/** Passes one stream to its sink, and never changes an event. An output count is noted only once it is final. */
export interface StreamReader {
  /** The whole answer has come, so a reader that leaves now has not aborted the call. */
  readonly answered: boolean;
  /** The final usage has been read. */
  readonly hasUsage: boolean;
  read(event: Body): void;
  /** No more events will come. Ends or fails the sink. */
  end(): void;
}

/** One provider format, as pure functions over parsed JSON. */
export interface Codec {
  operation: string;
  /** The maker of the format. Other hosts speak it too, so a known URL wins over this. */
  provider: string;
  /** Its streams have usage only with `stream_options.include_usage`, and end with `[DONE]`. */
  hasUsageOption?: true;
  /** Finds, with the `g` flag, the events of a stream that say more than the next piece of its answer. */
  facts?: RegExp;
  /** Whether a body that was sent to the format's path has the format's shape. */
  accepts(body: Body): boolean;
  readRequest(request: WireRequest): DecodedRequest;
  readResponse(response: Body): DecodedResponse;
  readStream?(sink: AnswerSink, body: Body): StreamReader;
  buildResponse(answer: RecordedAnswer, request: WireRequest): object;
  /** They end with the answer's error, if it has one. */
  buildEvents?(answer: RecordedAnswer, request: WireRequest): object[];
  /** The body of a response that reports `error`. */
  buildError(error: ErrorInfo): object;
}
