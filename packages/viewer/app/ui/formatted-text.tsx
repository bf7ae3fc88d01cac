import type { ElementContent, Root } from "hast";
import { toJsxRuntime } from "hast-util-to-jsx-runtime";
import { useMemo, type ReactNode } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import { hasMatch } from "../../src/views/phrase.ts";
import { useSought } from "./marking.tsx";
import { directedLines, directionOf } from "./text/direction.ts";
import { highlighted } from "./text/highlight.ts";
import { markMatches } from "./text/mark.ts";
import { canFormat, markdownTree } from "./text/markdown.ts";

/** The pattern, only if the text has it, so that a new search draws no other text again. */
function usePatternIn(text: string): RegExp | undefined {
  const pattern = useSought();
  return useMemo(() => (hasMatch(text, pattern) ? pattern : undefined), [pattern, text]);
}

const render = (tree: Root): ReactNode => toJsxRuntime(tree, { Fragment, jsx, jsxs });

function marked(children: ElementContent[], pattern: RegExp | undefined): ReactNode {
  const tree: Root = { type: "root", children };
  if (pattern) markMatches(tree, pattern);
  return render(tree);
}

/** Recorded text as it was written, whole, and each line in its own direction. */
export function PlainText({ text }: { text: string }) {
  const pattern = usePatternIn(text);
  return <div className="prose">{useMemo(() => marked(directedLines(text), pattern), [text, pattern])}</div>;
}

/** A short recorded text within a line, such as a name. Its direction does not disturb its neighbours. */
export function InlineText({ text, className }: { text: string; className?: string }) {
  return (
    <bdi className={className} dir={directionOf(text)}>
      {marked([{ type: "text", value: text }], usePatternIn(text))}
    </bdi>
  );
}

/** Recorded text in a fixed-width font, coloured if its `language` is known. */
export function Code({ text, language }: { text: string; language?: string | undefined }) {
  const pattern = usePatternIn(text);
  const content = useMemo(() => marked(highlighted(text, language), pattern), [text, language, pattern]);
  return <pre className="code">{content}</pre>;
}

/** Recorded Markdown, formatted. Its HTML stays text and its images are not fetched. */
export function FormattedText({ text }: { text: string }) {
  const pattern = usePatternIn(text);
  const content = useMemo(() => {
    if (!canFormat(text)) return undefined;
    const tree = markdownTree(text);
    // What was sought may be a part that formatting hides, such as a link's address.
    return pattern && markMatches(tree, pattern) === 0 ? undefined : render(tree);
  }, [text, pattern]);
  return content ? <div className="formatted">{content}</div> : <PlainText text={text} />;
}
