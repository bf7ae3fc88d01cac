import { diffLines, diffWordsWithSpace } from "diff";
import { parseJsonText, toJson } from "../ui/text/json-text.ts";

export interface Piece {
  text: string;
  isChanged: boolean;
}

/** Past this many edits, what lies between the two texts' common ends counts as changed. */
const MOST_EDITS = 400;

/** Two texts, each cut into what both have and what only it has. JSON is indented first, so that it has lines. */
export function changedText(before: string, after: string): [before: Piece[], after: Piece[]] {
  const [indentedA, indentedB] = [indented(before), indented(after)];
  const [a, b] = indentedA === indentedB ? [before, after] : [indentedA, indentedB];
  const sides: [Piece[], Piece[]] = [[], []];
  const add = (side: 0 | 1, text: string, isChanged: boolean): void => {
    if (text) sides[side].push({ text, isChanged });
  };
  let [removed, added] = ["", ""];
  const flush = (): void => {
    for (const edit of diffWordsWithSpace(removed, added, { maxEditLength: MOST_EDITS }) ?? byEnds(removed, added)) {
      if (!edit.added) add(0, edit.value, edit.removed);
      if (!edit.removed) add(1, edit.value, edit.added);
    }
    [removed, added] = ["", ""];
  };
  for (const edit of diffLines(a, b, { maxEditLength: MOST_EDITS }) ?? byEnds(a, b)) {
    if (edit.removed) removed += edit.value;
    else if (edit.added) added += edit.value;
    else {
      flush();
      add(0, edit.value, false);
      add(1, edit.value, false);
    }
  }
  flush();
  return [joinChanges(sides[0]), joinChanges(sides[1])];
}

function byEnds(a: string, b: string): { value: string; added: boolean; removed: boolean }[] {
  const [charsA, charsB] = [Array.from(a), Array.from(b)];
  const most = Math.min(charsA.length, charsB.length);
  let [start, end] = [0, 0];
  while (start < most && charsA[start] === charsB[start]) start++;
  while (start + end < most && charsA.at(-1 - end) === charsB.at(-1 - end)) end++;
  return [
    { value: charsA.slice(0, start).join(""), added: false, removed: false },
    { value: charsA.slice(start, charsA.length - end).join(""), added: false, removed: true },
    { value: charsB.slice(start, charsB.length - end).join(""), added: true, removed: false },
    { value: charsA.slice(charsA.length - end).join(""), added: false, removed: false },
  ];
}

function indented(text: string): string {
  const value = parseJsonText(text);
  return value ? toJson(value) : text;
}

/** Changed words with only spaces between them read as one change. */
function joinChanges(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  pieces.forEach(({ text, isChanged }, at) => {
    const isGap = text === " " && pieces[at - 1]?.isChanged === true && pieces[at + 1]?.isChanged === true;
    const last = joined.at(-1);
    if (last?.isChanged === (isChanged || isGap)) last.text += text;
    else joined.push({ text, isChanged });
  });
  return joined;
}
