import type { Score } from "@runtape/core";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { ThumbsDown, ThumbsUp } from "lucide-react";
import type { KeyboardEvent } from "react";
import { ask } from "../data/server.ts";
import { useDraft } from "../data/use-draft.ts";
import { Problem } from "../ui/loaded.tsx";
import { directionOf } from "../ui/text/direction.ts";

export const isThumb = ({ name, value }: Score): boolean => name === "helpful" && typeof value === "boolean";

const THUMBS = [
  { value: true, label: "Helpful", tone: "good", Icon: ThumbsUp },
  { value: false, label: "Not helpful", tone: "bad", Icon: ThumbsDown },
];

function saveOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** Saves the score `helpful`. A comment belongs to a score, so its field comes with the first thumb. */
export function Feedback({ runId, scores }: { runId: string; scores: Score[] }) {
  const queries = useQueryClient();
  const draft = useDraft(`comment ${runId}`);
  const saved = scores.find(isThumb);
  // The app's own `helpful` may be a number. A thumb replaces its value and keeps its comment.
  const savedComment = scores.find(({ name }) => name === "helpful")?.comment ?? "";
  const comment = draft.text ?? savedComment;
  const save = useMutation({
    // Two quick clicks are saved in their order.
    scope: { id: runId },
    mutationFn: (score: { value: boolean; comment: string }) =>
      ask(`/runs/${runId}/feedback`, { method: "POST", body: JSON.stringify(score) }),
    async onSuccess(_, sent) {
      await queries.invalidateQueries({ queryKey: ["/conversation"] });
      draft.settle(sent.comment);
    },
  });
  const isEdited = comment !== savedComment;
  return (
    <form
      className="row wrap feedback"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ value: saved?.value === true, comment });
      }}
    >
      {THUMBS.map(({ value, label, tone, Icon }) => (
        <button
          key={label}
          type="button"
          className="button"
          title={label}
          aria-label={label}
          aria-pressed={saved?.value === value}
          data-tone={saved?.value === value ? tone : undefined}
          onClick={() => save.mutate({ value, comment })}
        >
          <Icon />
        </button>
      ))}
      {saved && (
        <textarea
          rows={1}
          className="field"
          dir={directionOf(comment)}
          aria-label="Comment"
          placeholder="Add a comment"
          value={comment}
          onChange={({ target }) => draft.type(target.value)}
          onKeyDown={saveOnEnter}
        />
      )}
      {saved && isEdited && <button className="button primary">Save</button>}
      <span className="muted" role="status">
        {save.isSuccess && !isEdited && "Saved"}
      </span>
      {save.error && <Problem error={save.error} />}
    </form>
  );
}
