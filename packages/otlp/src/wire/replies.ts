import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import { parseJson } from "@runtape/core/adapter";
import { printable } from "../printable.ts";

export interface Reply {
  contentType: string;
  body: Uint8Array;
}

export interface PartialSuccess {
  rejectedSpans: number;
  message: string;
}

const RESPONSE = { partialSuccess: 1 };
const PARTIAL_SUCCESS = { rejectedSpans: 1, errorMessage: 2 };
const RPC_STATUS = { message: 2 };

/** Reads an `ExportTraceServiceResponse`. Many receivers answer 200 with something else, which is a full success. */
export function partialSuccessOf({ contentType, body }: Reply): PartialSuccess {
  if (contentType.includes("protobuf")) {
    const fields = decodeFields(decodeFields(body).get(RESPONSE.partialSuccess));
    const rejectedSpans = Number(fields.get(PARTIAL_SUCCESS.rejectedSpans)) || 0;
    return { rejectedSpans, message: printable(textOf(fields.get(PARTIAL_SUCCESS.errorMessage))) };
  }
  const partial = jsonOf(body)?.partialSuccess;
  return { rejectedSpans: Number(partial?.rejectedSpans) || 0, message: printable(partial?.errorMessage) };
}

/** The message of a `google.rpc.Status`, or else the body as it is. */
export function reasonOf({ contentType, body }: Reply): string {
  if (contentType.includes("protobuf")) return printable(textOf(decodeFields(body).get(RPC_STATUS.message)));
  return printable(jsonOf(body)?.message) || printable(textOf(body));
}

type Field = Uint8Array | number | undefined;

function decodeFields(message: Field): Map<number, Field> {
  const fields = new Map<number, Field>();
  if (typeof message !== "object") return fields;
  const reader = new BinaryReader(message);
  try {
    while (reader.pos < reader.len) {
      const [field, type] = reader.tag();
      if (type === WireType.LengthDelimited) fields.set(field, reader.bytes());
      else if (type === WireType.Varint) fields.set(field, Number(reader.int64()));
      else reader.skip(type, field);
    }
  } catch {
    // The status code has already said what matters.
  }
  return fields;
}

interface JsonReply {
  message?: unknown;
  partialSuccess?: { rejectedSpans?: unknown; errorMessage?: unknown } | null;
}

function jsonOf(body: Uint8Array): JsonReply | null | undefined {
  return parseJson(textOf(body)) as JsonReply | null | undefined;
}

function textOf(field: Field): string {
  return typeof field === "object" ? new TextDecoder().decode(field) : "";
}
