import { formatCount, partsOf, plural, promptOf, replyOf } from "@runtape/analysis";
import type { Message } from "@runtape/core";
import { useMemo, useState, type ReactNode } from "react";
import type { SpanView } from "../../src/views/span-view.ts";
import { useSought } from "../ui/marking.tsx";
import { MessageView } from "./message.tsx";
import { layOutPrompt, placesMatching } from "./prompt-layout.ts";

const BATCH = 200;

interface ConversationProps {
  view: SpanView;
  linkTo: (spanId: string) => string;
  /** Shows text as it was written, and not as Markdown. */
  isPlain: boolean;
}

export function Conversation({ view, linkTo, isPlain }: ConversationProps) {
  const { span, changes } = view;
  const [prompt, reply] = [promptOf(span), replyOf(span)];
  const added = useMemo(() => changes && new Set(changes.added), [changes]);
  const toolNames = useMemo(
    () => toolNamesIn([...prompt, ...(changes?.removed ?? []).map(({ message }) => message)]),
    [prompt, changes],
  );
  const pattern = useSought();
  const stretches = useMemo(() => {
    const matches = placesMatching(prompt, pattern);
    // History unfolds for a match only if this call brought none of its own.
    const isOwn = added && (matches.some((index) => added.has(index)) || placesMatching(reply, pattern).length > 0);
    return layOutPrompt(prompt, added, new Set(isOwn ? [] : matches));
  }, [prompt, reply, added, pattern]);

  const look = { toolNames, isPlain };
  const show = (from: number, to: number): ReactNode =>
    prompt.slice(from, to).map((message, at) => {
      const mark = added?.has(from + at) ? "new" : undefined;
      return <MessageView key={from + at} message={message} mark={mark} {...look} />;
    });

  return (
    <>
      <ChangeSummary view={view} linkTo={linkTo} />
      {changes && changes.removed.length > 0 && (
        <Gone summary={`${plural(changes.removed.length, "message")} gone since turn ${changes.sinceTurn}`}>
          {changes.removed.map(({ index, message }) => (
            <MessageView key={index} message={message} mark="gone" {...look} />
          ))}
        </Gone>
      )}
      {stretches.map(({ from, to, isFolded }) =>
        isFolded ? <Folded key={`${from}-${to}`} from={from} to={to} show={show} /> : show(from, to),
      )}
      <h3 className="divider label">Reply</h3>
      {reply.map((message, index) => (
        <MessageView key={index} message={message} mark="reply" {...look} />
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

function Folded({ from, to, show }: { from: number; to: number; show: (from: number, to: number) => ReactNode }) {
  const [start, setStart] = useState(to);
  return (
    <>
      {start > from && (
        <button className="divider link" onClick={() => setStart(Math.max(start - BATCH, from))}>
          Show {plural(start - from, "earlier message")}
        </button>
      )}
      {show(start, to)}
    </>
  );
}

function Gone({ summary, children }: { summary: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="gone" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}

function ChangeSummary({ view: { changes, isHistoryKept }, linkTo }: Omit<ConversationProps, "isPlain">) {
  const kept = isHistoryKept && " The provider keeps the earlier messages.";
  if (!changes) return kept && <p className="muted">{kept}</p>;
  const { sinceTurn, sinceSpanId, added, removed } = changes;
  const turn = (
    <a className="link underlined" href={linkTo(sinceSpanId)}>
      turn {sinceTurn}
    </a>
  );
  if (added.length + removed.length === 0 && !kept) return <p className="muted">The same prompt as in {turn}.</p>;
  return (
    <p className="muted">
      Since {turn}: {plural(added.length, "new message")}, {removed.length === 0 ? "none" : formatCount(removed.length)}{" "}
      gone.{kept}
    </p>
  );
}
