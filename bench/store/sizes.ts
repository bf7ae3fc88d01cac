// node -C runtape-source bench/store/sizes.ts
// The bytes of a store beside its distinct text, before compression. The text is random, which no sharing can shrink.
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tapOf } from "../../packages/core/src/adapter.ts";
import { createRecorder } from "../../packages/core/src/index.ts";
import { linesSizeOf, listSegments } from "../../packages/core/src/store.ts";
import { say } from "../tool-loop.ts";

interface Shape {
  chats: number;
  questions: number;
}

const SHAPES: Record<string, Shape> = {
  "a chat of 200 questions": { chats: 1, questions: 200 },
  "a chat of 2,000 questions": { chats: 1, questions: 2000 },
  "50 chats of 100 questions, in turns": { chats: 50, questions: 100 },
  "10,000 runs of one question": { chats: 10_000, questions: 1 },
};

let distinct = 0;
function prose(length: number): string {
  distinct += length;
  return Buffer.from(randomBytes(length).map((byte, at) => (at % 8 === 7 ? 32 : 97 + (byte % 26)))).toString();
}

async function record(dir: string, { chats, questions }: Shape): Promise<void> {
  const recorder = createRecorder({ dir });
  const tools = Array.from({ length: 30 }, (_, n) => ({ name: `tool_${n}`, description: prose(600) }));
  const instructions = say("system", prose(20_000));
  const histories = Array.from({ length: chats }, () => [instructions]);
  for (let question = 0; question < questions; question++) {
    for (const history of histories) {
      history.push(say("user", prose(300)));
      const call = tapOf(recorder).startModelCall({ source: "bench", model: "gpt-4o", messages: [...history], tools });
      history.push(say("assistant", prose(1200)));
      call.end({ messages: history.slice(-1), usage: { inputTokens: 1000, outputTokens: 300 } });
    }
  }
  await recorder.close();
}

function uncompressedBytes(dir: string): number {
  return listSegments(dir).reduce((sum, segment) => sum + linesSizeOf(segment), 0);
}

const rows = [];
for (const [store, shape] of Object.entries(SHAPES)) {
  const dir = mkdtempSync(join(tmpdir(), "runtape-bench-"));
  distinct = 0;
  await record(dir, shape);
  const bytes = uncompressedBytes(dir);
  const besideText = Math.round((bytes - distinct) / (shape.chats * shape.questions));
  rows.push({ store, textMb: distinct / 1e6, journalMb: bytes / 1e6, "bytes a run beside its text": besideText });
  rmSync(dir, { recursive: true });
}
console.table(rows);
