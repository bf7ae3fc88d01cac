import { anthropicCodec } from "./anthropic/codec.ts";
import { gatewayCodec } from "./gateway/codec.ts";
import { geminiCodec } from "./gemini/codec.ts";
import { geminiEmbeddingsCodec } from "./gemini/embeddings.ts";
import { chatCodec, completionsCodec } from "./openai/chat/codec.ts";
import { embeddingsCodec } from "./openai/embeddings.ts";
import { compactionCodec, responsesCodec } from "./openai/responses/codec.ts";
import type { Body, Codec } from "./types.ts";

/** A path at which a provider charges. */
export interface Endpoint {
  operation: string;
  /** Missing where runtape cannot read the format, and knows only that the request is paid for. */
  codec?: Codec;
  /** Other services have such paths too, so the body decides. For a form, pass its text fields. */
  accepts(body: Body): boolean;
}

type Route = [pathEnd: string, endpoint: Endpoint];

const read = (pathEnd: string, codec: Codec): Route => [
  pathEnd,
  { operation: codec.operation, codec, accepts: (body) => codec.accepts(body) },
];

/** With `fields`, the body must have each of them. */
const paid = (pathEnd: string, operation: string, ...fields: string[]): Route => [
  pathEnd,
  { operation, accepts: (body) => fields.every((field) => body[field] != null) },
];

function listRoutes(): Route[] {
  return [
    read("/chat/completions", chatCodec),
    read("/completions", completionsCodec),
    read("/responses", responsesCodec),
    read("/responses/compact", compactionCodec),
    read("/embeddings", embeddingsCodec),
    read("/messages|/publishers/anthropic/models/[^/]+:(?:rawPredict|streamRawPredict)", anthropicCodec),
    read(":(?:generateContent|streamGenerateContent)", geminiCodec),
    read(":(?:embedContent|batchEmbedContents)", geminiEmbeddingsCodec),
    read("/language-model", gatewayCodec),

    paid("/images/(?:generations|edits)", "generate_image", "prompt"),
    paid("/v1/images/variations|/ai/image-model", "generate_image"),
    paid("/audio/speech", "generate_speech", "input"),
    paid("/ai/speech-model", "generate_speech"),
    paid("/audio/(?:transcriptions|translations)", "transcribe", "model"),
    paid("/ai/transcription-model", "transcribe"),
    paid("/videos(?:/(?:edits|extensions|generations|[^/]+/remix))?", "generate_video", "prompt"),
    paid("/ai/video-model(?:/start)?", "generate_video"),
    paid(":predictLongRunning", "generate_video", "instances"),
    paid("/decisions", "decide", "model", "input"),
    paid("/ai/decision-model", "decide"),
    paid("/ai/extraction-model", "extract"),
    paid("/ai/embedding-model", "embeddings"),
    paid("/rerank", "rerank", "model", "query"),
    paid("/ai/reranking-model", "rerank"),
    paid("/batches", "batch", "input_file_id"),
    paid("/messages/batches", "batch", "requests"),
    paid(":(?:batchGenerateContent|asyncBatchEmbedContent)", "batch"),
    paid("/cachedContents", "create_cache", "model"),
    // Imagen and Vertex's embeddings.
    paid("/models/[^/]+:predict", "predict", "instances"),
    // Other makers' models on Vertex and on Bedrock.
    paid("/publishers/[^/]+/models/[^/]+:(?:rawPredict|streamRawPredict)", "chat"),
    paid("/model/[^/]+/converse(?:-stream)?", "chat", "messages"),
    paid("/model/[^/]+\\.[^/]+/invoke(?:-with-response-stream)?", "invoke_model"),
    [
      "/interactions",
      {
        operation: "chat",
        accepts: ({ model, agent, input }) => typeof (model ?? agent) === "string" && input != null,
      },
    ],
  ];
}

interface Table {
  routes: Route[];
  pattern: RegExp;
  /** 1 at the hash of each word in the routes. */
  words: Uint8Array;
}

const HASHES = 4096;
const [HASH_MARK, SLASH, QUESTION_MARK, FIRST_LETTER] = [35, 47, 63, 65] as const;

let table: Table | undefined;
/** An app calls one model again and again, and each request is looked up more than once. */
let last: { url?: string; endpoint?: Endpoint | undefined } = {};

function makeTable(): Table {
  const routes = listRoutes();
  const source = routes.map(([pathEnd]) => `(${pathEnd})`).join("|");
  const words = new Uint8Array(HASHES);
  for (const word of source.match(/[a-z]+/gi) ?? []) words[hashOfLastWord(word)] = 1;
  return { routes, pattern: new RegExp(`(?:${source})/?$`), words };
}

/** The paid endpoint, if any, that a method and a URL or path look like. The host does not matter. */
export function endpointOf(method: string, url: string): Endpoint | undefined {
  if (method !== "POST" && (method === "GET" || method.toUpperCase() !== "POST")) return undefined;
  if (url === last.url) return last.endpoint;
  table ??= makeTable();
  // Every request of the process comes here, and most end in a word that no route has.
  if (!table.words[hashOfLastWord(url)]) return undefined;
  last = { url, endpoint: matchIn(table, url) };
  return last.endpoint;
}

function matchIn({ pattern, routes }: Table, url: string): Endpoint | undefined {
  const match = pattern.exec(url.replace(/[?#].*/s, ""));
  // Counting tokens is free, and on Vertex it has the path of a model.
  if (!match || match[0].includes("/count-tokens:")) return undefined;
  return routes.find((_, at) => match[at + 1] !== undefined)?.[1];
}

/** Of a URL's path. A plain loop, since a call into the runtime costs several times as much when the code is cold. */
function hashOfLastWord(url: string): number {
  let word = 0;
  let lastWord = 0;
  for (let at = 0; at < url.length; at++) {
    const code = url.charCodeAt(at);
    if (code === QUESTION_MARK || code === HASH_MARK) break;
    word = code < FIRST_LETTER ? 0 : (word * 31 + code) % HASHES;
    if (code !== SLASH) lastWord = word;
  }
  return lastWord;
}
