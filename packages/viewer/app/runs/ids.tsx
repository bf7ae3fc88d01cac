import { formatCount, shortId } from "@runtape/analysis";
import type { RunSummary } from "@runtape/core";
import { MessagesSquare, User } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { links } from "../data/route.ts";
import { InlineText } from "../ui/formatted-text.tsx";

export function RunLink({ id }: { id: string }) {
  return (
    <a className="link mono" href={links.run(id)}>
      {shortId(id)}
    </a>
  );
}

export function UserLink({ id }: { id: string }) {
  return (
    <a className="id-link" href={links.runs({ user: id })} title={`The runs of user ${id}`}>
      <User />
      <InlineText text={id} />
    </a>
  );
}

export function ConversationLink({ id }: { id: string }) {
  return (
    <a className="id-link" href={links.conversation(id)} title={`Conversation ${id}`}>
      <MessagesSquare />
      <InlineText text={id} />
    </a>
  );
}

/** The first `most` of a run's users or conversations. A batch may have served thousands. */
export function FirstIds({
  ids,
  most,
  children,
}: {
  ids: string[];
  most: number;
  children: (id: string) => ReactNode;
}) {
  if (ids.length === 0) return null;
  return (
    <span className="row first-ids">
      {ids.slice(0, most).map((id) => (
        <Fragment key={id}>{children(id)}</Fragment>
      ))}
      {ids.length > most && <span className="muted number">+{formatCount(ids.length - most)}</span>}
    </span>
  );
}

/** The id of the evaluation that a run is a trial of. */
export function evaluationIdOf({ metadata, replayOf }: RunSummary): string | undefined {
  const id = (metadata.eval as { id?: unknown } | null | undefined)?.id;
  return replayOf && typeof id === "string" ? id : undefined;
}
