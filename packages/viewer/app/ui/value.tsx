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

// In indented JSON a key starts its line and a number or a keyword ends it, so no string is mistaken for either.
const KEY_OR_LITERAL = /(^ *"[^"\n]*": )|((?<= )(?:-?\d[\d.e+-]*|true|false|null)(?=,?$))/m;
const PIECE_CLASSES = [undefined, "json-key", "json-literal"];
const MOST_COLOURED = 50_000;

function colour(json: string): ReactNode {
  if (json.length > MOST_COLOURED) return json;
  return json.split(KEY_OR_LITERAL).map((piece, index) =>
    piece ? (
      <span key={index} className={PIECE_CLASSES[index % 3]}>
        {piece}
      </span>
    ) : null,
  );
}

export const toJson = (value: unknown): string => JSON.stringify(value ?? null, null, 2);

/** Any recorded value: a string as it is, and the rest as indented JSON. */
export function Value({ value, first = 900 }: { value: unknown; first?: number }) {
  const text = useMemo(() => (typeof value === "string" ? value : toJson(value)), [value]);
  return (
    <Clamped text={text} first={first}>
      {(shown) => <pre className="code">{typeof value === "string" ? shown : colour(shown)}</pre>}
    </Clamped>
  );
}
