import { plural } from "@runtape/analysis";
import { useMemo, useState, type ReactNode } from "react";

/** Shows the start of a long text, and more on request, so that a huge payload never freezes the page. */
function Clamped({ text, first, children }: { text: string; first: number; children: (shown: string) => ReactNode }) {
  const [length, setLength] = useState(first);
  const hidden = text.length - length;
  return (
    <>
      {children(hidden > 0 ? `${text.slice(0, length)}…` : text)}
      {hidden > 0 && (
        <button className="link more" onClick={() => setLength(length * 10)}>
          Show more ({plural(hidden, "character")} left)
        </button>
      )}
    </>
  );
}

export function Text({ text }: { text: string }) {
  return (
    <Clamped text={text} first={900}>
      {(shown) => <p className="prose">{shown}</p>}
    </Clamped>
  );
}

const JSON_TOKEN = /("(?:[^"\\]|\\.)*"?:?|-?\d[\d.e+-]*|true|false|null)/;
const MOST_COLOURED = 50_000;
const LONGEST_LINE = 44;

function colour(json: string): ReactNode {
  if (json.length > MOST_COLOURED) return json;
  return json.split(JSON_TOKEN).map((piece, index) => {
    const isKey = piece.endsWith(":");
    if (index % 2 === 0 || (piece.startsWith('"') && !isKey)) return piece;
    return (
      <span key={index} className={isKey ? "json-key" : "json-literal"}>
        {piece}
      </span>
    );
  });
}

export const toJson = (value: unknown): string => JSON.stringify(value ?? null, null, 2);

function layOut(value: unknown): string {
  const indented = toJson(value);
  const line = indented.slice(0, 4 * LONGEST_LINE).replaceAll(/\n */g, " ");
  return line.length <= LONGEST_LINE && indented.length <= 4 * LONGEST_LINE ? line : indented;
}

/** Any recorded value: a string as it is, and the rest as indented JSON. */
export function Value({ value, first = 900 }: { value: unknown; first?: number }) {
  const text = useMemo(() => (typeof value === "string" ? value : layOut(value)), [value]);
  return (
    <Clamped text={text} first={first}>
      {(shown) => <pre className="code">{typeof value === "string" ? shown : colour(shown)}</pre>}
    </Clamped>
  );
}
