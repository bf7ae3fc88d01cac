import { plural } from "@runtape/analysis";
import { useMemo, useState } from "react";
import { Bounded } from "../ui/bounded.tsx";
import { directionOf } from "../ui/text/direction.ts";
import { changedText, type Piece } from "./changed-text.ts";

/** One run's text, under a link to where it stands. */
export interface Side {
  label: string;
  href: string;
  text: string;
}

/** How much of an unchanged stretch stays in sight on each side of a change. */
const CONTEXT = 160;

/** Two texts, each with what only it has marked. */
export function SideBySide({ a, b }: { a: Side; b: Side }) {
  const pieces = useMemo(() => changedText(a.text, b.text), [a.text, b.text]);
  return [a, b].map(({ label, href }, at) => (
    <div key={at} className="side" data-tone={at === 0 ? "bad" : "good"}>
      <a className="link" href={href}>
        {label}
      </a>
      <ChangedText pieces={pieces[at]!} Change={at === 0 ? "del" : "ins"} />
    </div>
  ));
}

function ChangedText({ pieces, Change }: { pieces: Piece[]; Change: "del" | "ins" }) {
  const text = pieces.map((piece) => piece.text).join("");
  if (text === "") return <p className="muted">Nothing</p>;
  return (
    <Bounded text={text}>
      <pre className="code" dir={directionOf(text)}>
        {pieces.map((piece, index) =>
          piece.isChanged ? <Change key={index}>{piece.text}</Change> : <Unchanged key={index} text={piece.text} />,
        )}
      </pre>
    </Bounded>
  );
}

function Unchanged({ text }: { text: string }) {
  const [isOpen, setOpen] = useState(false);
  if (isOpen || text.length < 3 * CONTEXT) return text;
  return (
    <>
      {text.slice(0, CONTEXT).toWellFormed()}
      <button className="divider link" onClick={() => setOpen(true)}>
        Show {plural(text.length - 2 * CONTEXT, "unchanged character")}
      </button>
      {text.slice(-CONTEXT).toWellFormed()}
    </>
  );
}
