import { shortId } from "@runtape/analysis";
import { MessagesSquare, User } from "lucide-react";
import type { ReactNode } from "react";
import type { ShownRun } from "../../src/views/shown-run.ts";
import { links } from "../data/route.ts";
import { isLive, source } from "../data/source.ts";
import { evaluationIdOf, FirstIds } from "../runs/ids.tsx";
import { InlineText } from "../ui/formatted-text.tsx";
import { formatMoment } from "../ui/time.ts";

const MOST_IDS = 8;

/** Where a run comes from, and what it belongs to. */
export function Origin({ run }: { run: ShownRun }) {
  const { id, startedAt, resumes, userIds, conversationIds } = run;
  const evaluationId = evaluationIdOf(run);
  const { exportedAt } = source;
  return (
    <div className="row wrap origin muted">
      <code title={id}>{shortId(id)}</code>
      <time dateTime={startedAt} title={startedAt}>
        {formatMoment(startedAt)}
      </time>
      <FirstIds ids={userIds} most={MOST_IDS}>
        {(userId) => (
          <Related href={links.runs({ user: userId })}>
            <User /> user <InlineText text={userId} />
          </Related>
        )}
      </FirstIds>
      <FirstIds ids={conversationIds} most={MOST_IDS}>
        {(conversationId) => (
          <Related href={links.conversation(conversationId)}>
            <MessagesSquare /> conversation <InlineText text={conversationId} />
          </Related>
        )}
      </FirstIds>
      {evaluationId && (
        <Related href={links.evaluation(evaluationId)}>
          evaluation <code>{evaluationId}</code>
        </Related>
      )}
      {resumes && (
        <Related href={links.run(resumes)}>
          resumes <code title={resumes}>{shortId(resumes)}</code>
        </Related>
      )}
      {exportedAt && (
        <time dateTime={exportedAt}>
          Exported {new Date(exportedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "long" })}
        </time>
      )}
    </div>
  );
}

/** An exported file holds one run, so there what lies outside it is only named. */
function Related({ href, children }: { href: string; children: ReactNode }) {
  return isLive ? (
    <a className="link" href={href}>
      {children}
    </a>
  ) : (
    <span>{children}</span>
  );
}
