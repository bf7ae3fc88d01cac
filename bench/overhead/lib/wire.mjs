// Decoders for what the subjects send. Each takes the requests for one protocol
// and returns `{ input, output }` for every model-call record in them. Other
// records (agents, chains, tools) cost bytes but do not count as delivered calls.

const DECODERS = { "/v1/traces": otlpRecords, "/runs/multipart": langsmithRecords, "/logs3": braintrustRecords };

export const isIngestPath = (path) => Object.keys(DECODERS).some((suffix) => path.endsWith(suffix));

export function modelCallRecords(requests) {
  return Object.entries(DECODERS).flatMap(([suffix, decode]) =>
    decode(requests.filter(({ path }) => path.endsWith(suffix))),
  );
}

/** The attribute that marks a model call in each OpenTelemetry convention. */
const MODEL_CALL_ATTRIBUTES = new Set([
  "gen_ai.operation.name=chat",
  "openinference.span.kind=LLM",
  "langfuse.observation.type=generation",
]);

function otlpRecords(requests) {
  return requests
    .flatMap(({ contentType, body }) => (contentType.includes("json") ? jsonSpans(body) : protobufSpans(body)))
    .filter((attributes) => attributes.some(([key, value]) => MODEL_CALL_ATTRIBUTES.has(`${key}=${value}`)))
    .map(toRecord);
}

/** A span is reduced to its attributes, as `[key, text]` pairs. */
function jsonSpans(body) {
  return JSON.parse(body)
    .resourceSpans.flatMap((resource) => resource.scopeSpans)
    .flatMap((scope) => scope.spans)
    .map((span) => span.attributes.map(({ key, value }) => [key, value.stringValue ?? JSON.stringify(value)]));
}

/** Field numbers in the OTLP trace schema. */
const FIELD = { resourceSpans: 1, scopeSpans: 2, spans: 2, attributes: 9, key: 1, value: 2, stringValue: 1 };

function protobufSpans(body) {
  return fieldsAt(body, FIELD.resourceSpans, FIELD.scopeSpans, FIELD.spans).map((span) =>
    fieldsAt(span, FIELD.attributes).map((attribute) => {
      const [key] = fieldsAt(attribute, FIELD.key);
      const [value = attribute] = fieldsAt(attribute, FIELD.value, FIELD.stringValue);
      return [key.toString("latin1"), value.toString("latin1")];
    }),
  );
}

/** Follows a path of length-delimited field numbers through a protobuf message. */
function fieldsAt(message, wanted, ...rest) {
  let offset = 0;
  function varint() {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = message.readUInt8(offset++);
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  const found = [];
  while (offset < message.length) {
    const tag = varint();
    const wireType = tag & 7;
    if (wireType === 0) varint();
    else if (wireType === 1) offset += 8;
    else if (wireType === 5) offset += 4;
    else {
      const length = varint();
      if (tag >> 3 === wanted) found.push(message.subarray(offset, offset + length));
      offset += length;
    }
  }
  return rest.length === 0 ? found : found.flatMap((field) => fieldsAt(field, ...rest));
}

/** A LangSmith run arrives as several parts, named `post|patch.<run id>[.inputs|.outputs|...]`. */
function langsmithRecords(requests) {
  const parts = requests
    .flatMap(({ contentType, body }) => body.toString("latin1").split(`--${contentType.split("boundary=")[1]}`))
    .map((text) => ({ text, ...text.match(/name="(?:post|patch)\.(?<id>[\w-]+)\.?(?<field>\w*)/)?.groups }));
  return [...Map.groupBy(parts, ({ id }) => id).values()]
    .filter((run) => run.some(({ text }) => text.includes('"run_type":"llm"')))
    .map((run) => toRecord(run.map(({ field, text }) => [field, text])));
}

/** A Braintrust span arrives as rows that share an id. */
function braintrustRecords(requests) {
  const rows = requests.flatMap(({ body }) => JSON.parse(body).rows);
  return [...Map.groupBy(rows, ({ id }) => id).values()]
    .filter((span) => span.some((row) => row.span_attributes?.type === "llm"))
    .map((span) => toRecord(span.flatMap(Object.entries).map(([key, value]) => [key, JSON.stringify(value)])));
}

/** All of these formats have "input" and "output" in the names of the fields that matter. */
function toRecord(fields) {
  const textOf = (word) => fields.flatMap(([name, value]) => (name.includes(word) ? [value] : [])).join("");
  return { input: textOf("input"), output: textOf("output") };
}
