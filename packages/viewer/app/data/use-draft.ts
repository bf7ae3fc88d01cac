import { useReducer } from "react";

const drafts = new Map<string, string>();

interface Draft {
  /** `undefined` if nothing has been typed. */
  text: string | undefined;
  type: (text: string) => void;
  /** Drops the draft, unless more was typed after `sent`. */
  settle: (sent: string) => void;
}

/** What has been typed into the field with this key and not yet sent. It outlives a visit to another page. */
export function useDraft(key: string): Draft {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return {
    text: drafts.get(key),
    type(text) {
      drafts.set(key, text);
      redraw();
    },
    settle(sent) {
      if (drafts.get(key) === sent) drafts.delete(key);
      redraw();
    },
  };
}
