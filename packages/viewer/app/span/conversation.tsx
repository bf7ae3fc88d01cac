import { formatCount, partsOf, plural, promptOf, replyOf } from "@runtape/analysis";
import type { Message } from "@runtape/core";
import { useMemo, useState } from "react";
import type { SpanView } from "../../src/views/span-view.ts";
import { Badge } from "../ui/status.tsx";
import { PartView } from "./part.tsx";

/** The system prompt and the question, which give the rest its sense. */
const OPENING = 2;
const FIRST_BATCH = 20;

export function Conversation({ view: { span, changes } }: { view: SpanView }) {
  const prompt = promptOf(span);
  const reply = replyOf(span);
  const added = useMemo(() => new Set(changes?.added), [changes]);
  const toolNames = useMemo(
    () => toolNamesIn([...prompt, ...(changes?.removed ?? []).map(({ message }) => message)]),
    [prompt, changes],
  );

  // History that the previous call had too is folded away, so that what is new and the reply are in sight.
  const firstNew = changes ? (changes.added.find((index) => index >= OPENING) ?? prompt.length - 1) : 0;
  const [resumesAt, setResumesAt] = useState(Math.max(firstNew, prompt.length - FIRST_BATCH));
  const hidden = Math.max(resumesAt - OPENING, 0);
  const show = (from: number, to?: number) =>
    prompt
      .slice(from, to)
      .map((message, at) => (
        <MessageView
          key={from + at}
          message={message}
          toolNames={toolNames}
          mark={added.has(from + at) ? "new" : undefined}
        />
      ));

  return (
    <>
      {changes && <ChangeSummary changes={changes} />}
      {show(0, OPENING)}
      {changes && changes.removed.length > 0 && (
        <details className="gone">
          <summary>
            {plural(changes.removed.length, "message")} gone since turn {changes.sinceTurn}
          </summary>
          <div className="stack">
            {changes.removed.slice(0, 10 * FIRST_BATCH).map(({ index, message }) => (
              <MessageView key={index} message={message} toolNames={toolNames} mark="gone" />
            ))}
          </div>
        </details>
      )}
      {hidden > 0 && (
        <button className="divider link" onClick={() => setResumesAt(resumesAt - 10 * FIRST_BATCH)}>
          Show {plural(hidden, "earlier message")}
        </button>
      )}
      {show(OPENING + hidden)}
      <h3 className="divider label">Reply</h3>
      {reply.map((message, index) => (
        <MessageView key={index} message={message} toolNames={toolNames} />
      ))}
      {reply.length === 0 && (
        <p className="muted">{span.status === "running" ? "Waiting for the model…" : "There was no reply."}</p>
      )}
    </>
  );
}

function toolNamesIn(messages: Message[]): Map<string, string> {
  return new Map(
    messages.flatMap(partsOf).flatMap((part) => (part.type === "tool_call" ? [[part.id, part.name]] : [])),
  );
}

function ChangeSummary({ changes: { sinceTurn, added, removed } }: { changes: NonNullable<SpanView["changes"]> }) {
  if (added.length + removed.length === 0) return <p className="muted">The same prompt as in turn {sinceTurn}.</p>;
  return (
    <p className="muted">
      Since turn {sinceTurn}: {plural(added.length, "new message")},{" "}
      {removed.length === 0 ? "none" : formatCount(removed.length)} gone.
    </p>
  );
}

interface MessageProps {
  message: Message;
  toolNames: Map<string, string>;
  mark?: "new" | "gone" | undefined;
}

function MessageView({ message, toolNames, mark }: MessageProps) {
  return (
    <div className="message" data-role={message.role} data-mark={mark}>
      <div className="row">
        <span className="label role">{message.role}</span>
        {mark && <Badge tone={mark === "new" ? "good" : "bad"}>{mark}</Badge>}
      </div>
      {partsOf(message).map((part, index) => (
        <PartView key={index} part={part} toolNames={toolNames} />
      ))}
    </div>
  );
}
