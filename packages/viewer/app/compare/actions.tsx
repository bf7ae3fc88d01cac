import { plural, type Action, type RunDiff } from "@runtape/analysis";
import { useState } from "react";
import { links } from "../data/route.ts";
import { toJson } from "../ui/text/json-text.ts";
import { Value } from "../ui/value.tsx";
import { SideBySide } from "./side-by-side.tsx";

interface Compared {
  side: string;
  id: string;
}

const FIRST_ACTIONS = 4;

/** What only one of the runs did. A tool that each run used once, in its own way, has the differences marked. */
export function Actions({ diff: { a, b, actions } }: { diff: RunDiff }) {
  const { onlyInA, onlyInB } = actions;
  if (onlyInA.length + onlyInB.length === 0) return null;
  const [runA, runB] = [
    { side: "A", id: a.id },
    { side: "B", id: b.id },
  ];
  const [toolsOfA, toolsOfB] = [Map.groupBy(onlyInA, ({ name }) => name), Map.groupBy(onlyInB, ({ name }) => name)];
  const isPaired = ({ name }: Action): boolean => toolsOfA.get(name)?.length === 1 && toolsOfB.get(name)?.length === 1;
  const pairs = onlyInA.filter(isPaired).map((action) => [action, toolsOfB.get(action.name)![0]!] as const);
  const restOf = (own: Action[]): Action[] => own.filter((action) => !isPaired(action));
  const [restOfA, restOfB] = [restOf(onlyInA), restOf(onlyInB)];
  return (
    <section className="card" aria-label="Actions">
      <h2 className="section-title">Actions that only one run took</h2>
      {pairs.map(([inA, inB]) => (
        <div key={inA.spanId} className="aside sides">
          <SideBySide
            a={{ ...linkTo(runA, inA), text: toJson(inA.input) }}
            b={{ ...linkTo(runB, inB), text: toJson(inB.input) }}
          />
        </div>
      ))}
      {restOfA.length + restOfB.length > 0 && (
        <div className="aside sides">
          <Unpaired run={runA} actions={restOfA} followsPairs={pairs.length > 0} />
          <Unpaired run={runB} actions={restOfB} followsPairs={pairs.length > 0} />
        </div>
      )}
    </section>
  );
}

function linkTo({ side, id }: Compared, { name, spanId }: Action): { label: string; href: string } {
  return { label: `Only in ${side}: ${name}`, href: links.span(id, spanId) };
}

function Unpaired({ run, actions, followsPairs }: { run: Compared; actions: Action[]; followsPairs: boolean }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? actions : actions.slice(0, FIRST_ACTIONS);
  return (
    <div className="side">
      {actions.length === 0 && (
        <p className="muted">
          {run.side} took no {followsPairs && "further "}action that the other run did not.
        </p>
      )}
      {shown.map((action) => {
        const { label, href } = linkTo(run, action);
        return (
          <div key={action.spanId} className="side">
            <a className="link" href={href}>
              {label}
            </a>
            {action.input != null && <Value value={action.input} />}
          </div>
        );
      })}
      {shown.length < actions.length && (
        <button className="link" onClick={() => setShowsAll(true)}>
          Show {plural(actions.length - shown.length, "more action")} of {run.side}
        </button>
      )}
    </div>
  );
}
