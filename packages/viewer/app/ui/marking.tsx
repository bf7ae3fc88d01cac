import { createContext, use, useMemo, type ReactNode } from "react";
import { phrasePattern } from "../../src/views/phrase.ts";

const Sought = createContext<RegExp | undefined>(undefined);

/** Marks `phrases` in all the recorded text inside it. */
export function Marking({ phrases, children }: { phrases: readonly string[]; children: ReactNode }) {
  const key = JSON.stringify(phrases);
  const pattern = useMemo(() => phrasePattern(JSON.parse(key) as string[]), [key]);
  return <Sought value={pattern}>{children}</Sought>;
}

/** What the `Marking` around a component looks for. */
export const useSought = (): RegExp | undefined => use(Sought);
